// The server's HTTP transport.
import { createHash, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Server } from '@modelcontextprotocol/server';
import { report } from '../runtime/terminal.ts';
import { MAX_MESSAGE_BYTES } from './limits.ts';
import { sdk } from './sdk.ts';

const HOST = '127.0.0.1';
const PATH = '/mcp';
/** Longer than clients keep a connection. At Node's 5 s, a busy server closes one that a call is just coming in on. */
const KEEP_ALIVE_MS = 120_000;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Streamable HTTP on loopback. The Host and Origin checks keep out web pages that the user has open. */
export async function serveHttp(factory: () => Server, port: number): Promise<void> {
  const { localhostHostValidation, localhostOriginValidation, toNodeHandler } = sdk('node');
  const limit = { maxRequestBodySize: MAX_MESSAGE_BYTES };
  const handle = toNodeHandler(sdk('server').createMcpHandler(factory, limit), limit);
  const guards = [localhostHostValidation(), localhostOriginValidation()];
  const token = process.env.CTXSIEVE_MCP_TOKEN;

  const server = createServer((request, response) => {
    if (!guards.every((passes) => passes(request, response))) return;
    if (request.url?.split('?')[0] !== PATH) return refuse(response, 404, `MCP is served at ${PATH}.`);
    const given = request.headers.authorization?.replace(/^bearer +/i, '') ?? '';
    if (token && !timingSafeEqual(digest(given), digest(token))) {
      response.setHeader('www-authenticate', 'Bearer');
      return refuse(response, 401, 'Send the value of CTXSIEVE_MCP_TOKEN as a bearer token.');
    }
    handle(request, response).catch(() => response.destroy());
  });
  server.keepAliveTimeout = KEEP_ALIVE_MS;
  await once(server.listen(port, HOST), 'listening').catch(({ code }) => {
    throw new Error(`Cannot listen on ${HOST}:${port} (${code}). Choose another port, or 0 for any free one.`);
  });
  report(`serving MCP at http://${HOST}:${(server.address() as AddressInfo).port}${PATH}`);
}

function refuse(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'content-type': 'text/plain' }).end(`${message}\n`);
}
