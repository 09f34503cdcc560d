// The MCP server, as the official client sees it: its start, what a warm call adds to the library, and its memory.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { CHUNK, REPLY } from '../src/mcp/limits.ts';
import { corpusIds, readPage } from './corpus.ts';
import { type Bench, median, printTable, quantile, runNode, times } from './harness.ts';

const STARTS = 21;
const PAGES = 100;
const ROUNDS = 5;
const CALLS = 2000;
const AT_ONCE = [1, 50];
const CALLS_PER_READING = 250;
const LARGE_BYTES = 2_000_000;
const QUERIES = ['how much does it cost', 'security of customer data', 'when was it founded', 'install on linux'];
const TRANSPORTS = ['stdio', 'HTTP'] as const;
const FLAGS = ['mcp', '--allow-private', '--no-cache'];
const CLIENT = { name: 'bench', version: '1.0.0' };
/** The library's options that match each tool's defaults. */
const TOOLS = { read_page: { maxTokens: REPLY.maxTokens }, sieve_page: { budget: CHUNK } };

interface Site {
  pages: Buffer[];
  /** Any number names a page, so that there are as many URLs as needed. */
  url(number: number): string;
}

export async function mcp(bench: Bench): Promise<void> {
  await starts(bench);
  const pages: Buffer[] = [];
  for (const id of corpusIds(bench.corpus, Math.min(bench.limit, PAGES))) {
    pages.push(Buffer.from((await readPage(bench.corpus, id)).html));
  }
  const large = largePage(pages);
  const server = createServer((request, response) => {
    const page = request.url?.includes('large') ? large : pages[Number(request.url?.slice(1)) % pages.length];
    response.writeHead(page ? 200 : 404, { 'content-type': 'text/html; charset=utf-8' }).end(page);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const site = {
    pages,
    url: (number: number) => `http://127.0.0.1:${(server.address() as AddressInfo).port}/${number}`,
  };
  try {
    await warmCalls(bench, site);
    await followUps(bench, site);
    await memory(bench, site);
  } finally {
    server.close();
  }
}

const request = (id: number | undefined, method: string, params = {}): string =>
  `${JSON.stringify({ jsonrpc: '2.0', id, method, params })}\n`;
const MODERN = {
  _meta: {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': CLIENT,
    'io.modelcontextprotocol/clientCapabilities': {},
  },
};
/** What a client of each revision sends, each part after the answer to the one before. */
const OPENINGS = {
  '2025-11-25': [
    request(1, 'initialize', { protocolVersion: '2025-11-25', capabilities: {}, clientInfo: CLIENT }),
    request(undefined, 'notifications/initialized') + request(2, 'tools/list'),
  ],
  '2026-07-28': [request(1, 'server/discover', MODERN), request(2, 'tools/list', MODERN)],
};

async function msToToolList({ dist }: Bench, opening: string[]): Promise<number> {
  const startedAt = performance.now();
  const child = spawn(process.execPath, [join(dist, 'cli.js'), 'mcp'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let answer = '';
  for (const part of opening) {
    child.stdin.write(part);
    answer = (await answers.next()).value;
  }
  const ms = performance.now() - startedAt;
  child.stdin.end();
  if (!answer?.includes('"read_page"')) throw new Error(`The server listed no tools: ${answer}`);
  await once(child, 'close');
  return ms;
}

async function starts(bench: Bench): Promise<void> {
  const rows = [
    { label: 'node -e 0', time: async () => runNode(['-e', '0']).wallMs },
    ...Object.entries(OPENINGS).map(([revision, opening]) => ({
      label: `ctxsieve mcp, protocol ${revision}`,
      time: () => msToToolList(bench, opening),
    })),
  ].map((row) => ({ ...row, ms: [] as number[] }));
  for (let round = 0; round < STARTS; round++) for (const row of rows) row.ms.push(await row.time());
  printTable(
    `MCP, from start to the first tool list: medians of ${STARTS} runs`,
    ['Command', 'Wall ms', 'Against empty Node'],
    rows.map(({ label, ms }) => [label, median(ms).toFixed(0), times(median(ms) / median(rows[0].ms))]),
  );
}

async function connect({ dist }: Bench, over: (typeof TRANSPORTS)[number]) {
  const args = [join(dist, 'cli.js'), ...FLAGS];
  const client = new Client(CLIENT, { versionNegotiation: { mode: 'auto' } });
  const child = over === 'HTTP' ? spawn(process.execPath, [...args, '--http', '0']) : undefined;
  const transport = child
    ? new StreamableHTTPClientTransport(new URL(/http:\S+/.exec((await once(child.stderr, 'data'))[0])?.[0] as string))
    : new StdioClientTransport({ command: process.execPath, args, env: process.env as Record<string, string> });
  await client.connect(transport);
  await client.listTools();
  return {
    pid: child?.pid ?? (transport as StdioClientTransport).pid,
    /** Resolves to whether the page was read. */
    call: async (name: string, url: string, more = {}) =>
      !(await client.callTool({ name, arguments: { url, ...more } })).isError,
    close: () => client.close().finally(() => child?.kill()),
  };
}

async function timed(work: () => Promise<boolean>): Promise<{ ok: boolean; ms: number }> {
  const startedAt = performance.now();
  return { ok: await work(), ms: performance.now() - startedAt };
}

async function warmCalls(bench: Bench, { pages, url }: Site): Promise<void> {
  const { sieve } = await import(pathToFileURL(join(bench.dist, 'index.js')).href);
  const rows: string[][] = [];
  for (const over of TRANSPORTS) {
    const server = await connect(bench, over);
    for (const [tool, options] of Object.entries(TOOLS)) {
      const [library, served] = [0, 1].map(() => pages.map(() => Number.POSITIVE_INFINITY));
      // The first round fetches and warms up. The best round is the one that other work disturbed least.
      for (let round = 0; round < ROUNDS; round++) {
        for (const [at, bytes] of pages.entries()) {
          const input = { kind: 'bytes', bytes, contentType: 'text/html; charset=utf-8', url: url(at) };
          const alone = await timed(async () => (await sieve(input, options)).ok);
          const through = await timed(() => server.call(tool, url(at)));
          if (alone.ok !== through.ok)
            throw new Error(`${tool} and the library disagree on whether page ${at} is read.`);
          library[at] = Math.min(library[at], alone.ms);
          served[at] = Math.min(served[at], through.ms);
        }
      }
      const added = served.map((ms, at) => ms - library[at]);
      const figures = [median(library), median(served), median(added), quantile(added, 0.9)];
      rows.push([`${tool} over ${over}`, ...figures.map((ms) => ms.toFixed(2))]);
    }
    await server.close();
  }
  printTable(
    `MCP, a warm call, with the client's own work and a fetch on loopback: ${pages.length} pages, best of ${ROUNDS}`,
    ['Call', 'Library ms', 'MCP ms', 'Added ms', 'Added, 90th percentile'],
    rows,
  );
}

/** The corpus's paragraphs and headings, end to end, among as much markup as a manual has. */
function largePage(pages: Buffer[]): Buffer {
  const parts = pages.flatMap((page) => page.toString().match(/<(p|h2)\b[^>]*>[^<]{20,}<\/\1>/g) ?? []);
  let html = '<!doctype html><title>Manual</title><main><h1>Manual</h1>';
  for (let at = 0; html.length < LARGE_BYTES; at++) {
    html += `<div class="section level-${at % 3}" id="part-${at}"><div class="body">${parts[at % parts.length]}</div></div>`;
  }
  return Buffer.from(`${html}</main>`);
}

async function followUps(bench: Bench, { url }: Site): Promise<void> {
  const server = await connect(bench, 'stdio');
  const [first, later]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [at, query] of QUERIES.entries()) {
      const { ms } = await timed(() => server.call('read_page', `${url(round)}?large`, { query, maxTokens: 800 }));
      (at === 0 ? first : later).push(ms);
    }
  }
  await server.close();
  printTable(
    `MCP, different queries to one page of ${LARGE_BYTES / 1e6} MB: medians`,
    ['First call ms', 'Later call ms', 'Share'],
    [[median(first).toFixed(0), median(later).toFixed(1), (median(later) / median(first)).toFixed(2)]],
  );
}

async function memory(bench: Bench, { url }: Site): Promise<void> {
  const rows: string[][] = [];
  const tools = Object.keys(TOOLS);
  for (const { over, atOnce } of TRANSPORTS.flatMap((over) => AT_ONCE.map((atOnce) => ({ over, atOnce })))) {
    const server = await connect(bench, over);
    const readings: string[] = [];
    let [started, read] = [0, 0];
    const keepCalling = async (): Promise<void> => {
      while (started < CALLS) {
        const number = ++started;
        if (await server.call(tools[number % tools.length], url(number))) read++;
        if (number % CALLS_PER_READING === 0) readings.push(residentMb(server.pid as number).toFixed(0));
      }
    };
    await Promise.all(Array.from({ length: atOnce }, keepCalling)).finally(server.close);
    rows.push([over, String(atOnce), ...readings, String(read)]);
  }
  const marks = Array.from({ length: CALLS / CALLS_PER_READING }, (_, at) => String((at + 1) * CALLS_PER_READING));
  printTable(
    `MCP, the server's resident MB after so many calls, each for a new URL`,
    ['Transport', 'At once', ...marks, 'Pages read'],
    rows,
  );
}

const residentMb = (pid: number): number =>
  (Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)])) * 1024) / 1e6;
