import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type RequestListener } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { onTestFinished } from 'vitest';

/** A string is served as HTML, or as plain text from a `.txt` path. */
export type Route = string | RequestListener;

export interface Site {
  origin: string;
  port: number;
  /** By path without the query; `*` takes the rest, which are otherwise 404. A test may change them. */
  routes: Record<string, Route>;
  requests: { path: string; headers: IncomingHttpHeaders }[];
  /** Every connection so far. */
  sockets: Socket[];
  server: ReturnType<typeof createServer>;
  url(path?: string): string;
  /** The paths asked for, in order. */
  paths(): string[];
  close(): Promise<void>;
}

export const reply =
  (status: number, headers: Record<string, string | string[]> = {}, body: string | Uint8Array = ''): RequestListener =>
  (_request, response) => {
    response.writeHead(status, { 'content-length': Buffer.byteLength(body), ...headers }).end(body);
  };

export const redirect = (location: string, status = 302): RequestListener => reply(status, { location });

/** A loopback web site that the caller closes, for use in `beforeAll`. Reaching it takes `allowPrivate`. */
export async function startSite(routes: Record<string, Route> = {}): Promise<Site> {
  const requests: Site['requests'] = [];
  const sockets: Socket[] = [];
  const server = createServer((request, response) => {
    const path = request.url ?? '/';
    requests.push({ path, headers: request.headers });
    const route = routes[path.split('?')[0]] ?? routes['*'] ?? reply(404);
    const type = `text/${path.endsWith('.txt') ? 'plain' : 'html'}; charset=utf-8`;
    (typeof route === 'string' ? reply(200, { 'content-type': type }, route) : route)(request, response);
  });
  server.on('connection', (socket) => sockets.push(socket));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const origin = `http://127.0.0.1:${port}`;
  return {
    origin,
    port,
    routes,
    requests,
    sockets,
    server,
    url: (path = '/') => origin + path,
    paths: () => requests.map(({ path }) => path),
    async close() {
      for (const socket of sockets) socket.destroy();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

/** A site that closes when the running test ends. */
export async function serve(routes: Record<string, Route> = {}): Promise<Site> {
  const site = await startSite(routes);
  onTestFinished(site.close);
  return site;
}
