import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { Client as ClientV1 } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport as StdioV1 } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport as HttpV1 } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { onTestFinished } from 'vitest';
import { serve } from '../support/site.ts';

export const BIN = resolve(process.env.CTXSIEVE_TEST_BIN ?? 'dist/cli.js');

export const PROSE = 'The harbour office keeps a ledger of every crossing, and the clerk reads it aloud each evening.';

export const article = (title, body = '', head = '') =>
  `<!doctype html><html lang="en"><title>${title}</title>${head}<nav><a href="/">Home</a> <a href="/shop">Shop</a></nav>` +
  `<main><article><h1>${title}</h1><p>${PROSE} It has done so for years.</p>${body}` +
  `<p>Nobody minds. ${PROSE}</p></article></main><footer hidden>Closed shop</footer></html>`;

export const FERRY = article(
  'Skerry ferry',
  `<h2 id="fares">Fares</h2><p>A single ticket costs $14.50 and is sold at the pier before each crossing.</p>
   <h2 id="pets">Pets</h2><p>Dogs travel free on the open deck, as long as they are kept on a lead.</p>`,
);

export const repeat = (count, write) => Array.from({ length: count }, (_, index) => write(index + 1)).join('');

/** A folder with these files and its own history. It lasts for one test. */
export function workspace(files = {}) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ctxsieve-mcp-')));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  const path = (name) => join(folder, name);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  const historyFile = path('home/stats.jsonl');
  return {
    path,
    url: (name) => pathToFileURL(path(name)).href,
    env: { PATH: process.env.PATH, HOME: folder, CTXSIEVE_HOME: path('home') },
    history: () =>
      (existsSync(historyFile) ? readFileSync(historyFile, 'utf8') : '')
        .split('\n')
        .filter(Boolean)
        .map((line) => JSON.parse(line)),
  };
}

/** A site that is not on a loopback address, as far as the server can tell: with `env`, a proxy answers for it. */
export async function serveRemote(routes) {
  const origin = 'http://ferry.test';
  const proxy = await serve(Object.fromEntries(Object.entries(routes).map(([path, route]) => [origin + path, route])));
  return {
    env: { ...workspace().env, http_proxy: proxy.origin },
    url: (path = '/') => origin + path,
    paths: () => proxy.paths().map((url) => url.slice(origin.length)),
    change: (path, route) => Object.assign(proxy.routes, { [origin + path]: route }),
  };
}

export function startServer(flags, env) {
  const child = spawn(process.execPath, [BIN, 'mcp', ...flags], { env });
  onTestFinished(() => void child.kill('SIGKILL'));
  return child;
}

export async function startHttp(flags, env) {
  const [line] = await once(startServer(['--http', '0', ...flags], env).stderr, 'data');
  return new URL(/http:\S+/.exec(line)[0]);
}

/** The built server with an official client. Listing the tools makes the client check replies against their schemas. */
export async function connect(flags = [], { version = 2, transport = 'stdio', env = workspace().env } = {}) {
  const info = { name: 'test', version: '1.0.0' };
  const isV1 = version === 1;
  const client = isV1 ? new ClientV1(info) : new Client(info, { versionNegotiation: { mode: { pin: '2026-07-28' } } });
  await client.connect(
    transport === 'http'
      ? new (isV1 ? HttpV1 : StreamableHTTPClientTransport)(await startHttp(flags, env))
      : new (isV1 ? StdioV1 : StdioClientTransport)({ command: process.execPath, args: [BIN, 'mcp', ...flags], env }),
  );
  onTestFinished(() => client.close());
  const { tools } = await client.listTools();

  async function call(name, args, options = undefined) {
    const request = { name, arguments: args };
    const reply = await (isV1 ? client.callTool(request, undefined, options) : client.callTool(request, options));
    const text = reply.content.map((part) => part.text).join('');
    return { text, data: reply.structuredContent, isError: reply.isError ?? false };
  }
  return { client, tools, call };
}
