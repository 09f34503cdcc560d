// Serves a folder on loopback, as a worker thread, so that it answers while the benchmark waits for a process.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';

const server = createServer(async ({ url, headers }, reply) => {
  const { pathname } = new URL(url, `http://${headers.host}`);
  const name = pathname === '/' ? 'index.html' : pathname;
  const body = await readFile(join(workerData, name)).catch(() => undefined);
  reply.writeHead(body ? 200 : 404, { 'content-type': name.endsWith('.xml') ? 'application/xml' : 'text/html' });
  reply.end(body);
});
server.listen(0, '127.0.0.1', () => parentPort.postMessage(`http://127.0.0.1:${server.address().port}/`));
