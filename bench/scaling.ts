// How a call's time and memory grow with ten times the input: for each format, with a query, for items and for a site.
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import { type Bench, besideBench, costOf, median, printTable, times } from './harness.ts';
import { grid, sitemap, sitePage, thread, WRITERS } from './inputs.ts';

/** A function of the library, and its arguments. */
type Call = [name: string, input: unknown, options: object];

interface Case {
  label: string;
  /** The sections, records or pages of the smaller input. */
  size: number;
  /** Writes an input into an empty folder, which `url` serves. */
  prepare(size: number, folder: string, url: string): Promise<Call>;
  /** The call must find as many items or pages as the input has, or its cost is that of another job. */
  findsAll?: boolean;
  nodeFlags?: string[];
}

/** A process's first calls mostly pay for compiling, which would hide how the work itself grows. */
const [WARMING_CALLS, SMALL_CALLS, LARGE_CALLS] = [8, 5, 3];
const FRESH_RUNS = 3;
const PATIENT = { timeoutMs: 600_000 };
const QUERY = { query: 'how much rope did the pilot order', maxTokens: 2000 };
/** Without `fresh`, a repeated call would use what the process remembers of the site. */
const LOOPBACK = { ...PATIENT, fresh: true, allowAddresses: ['127.0.0.1'] };
/** Optimising the HTTP client's WebAssembly makes a brief peak of memory, under which a small site's would not show. */
const WITHOUT_WASM_PEAK = ['--liftoff-only'];

const file =
  (extension: string, write: (size: number) => string | Promise<Uint8Array>, options = {}): Case['prepare'] =>
  async (size, folder) => {
    const path = join(folder, `ledger.${extension}`);
    writeFileSync(path, await write(size));
    return ['sieve', { kind: 'file', path }, { ...PATIENT, ...options }];
  };

const ledgerIn = (format: keyof typeof WRITERS, options = {}) => file(format, WRITERS[format], options);

/** The start page is one of the pages. */
function writeSite(size: number, folder: string, url: string): void {
  writeFileSync(join(folder, 'index.html'), sitePage(0));
  writeFileSync(join(folder, 'sitemap.xml'), sitemap(size - 1, url));
}

const CASES: Case[] = [
  { label: 'HTML', size: 2000, prepare: ledgerIn('html') },
  { label: 'HTML with a query', size: 2000, prepare: ledgerIn('html', QUERY) },
  { label: 'Markdown', size: 2000, prepare: ledgerIn('md') },
  { label: 'Text', size: 2000, prepare: ledgerIn('txt') },
  { label: 'PDF', size: 500, prepare: ledgerIn('pdf') },
  { label: 'DOCX', size: 2000, prepare: ledgerIn('docx') },
  { label: 'CSV', size: 2000, prepare: ledgerIn('csv') },
  { label: 'CSV with a query', size: 2000, prepare: ledgerIn('csv', QUERY) },
  { label: 'XLSX', size: 2000, prepare: ledgerIn('xlsx') },
  { label: 'JSON', size: 2000, prepare: ledgerIn('json') },
  { label: 'JSON with a query', size: 2000, prepare: ledgerIn('json', QUERY) },
  { label: 'YAML', size: 2000, prepare: ledgerIn('yaml') },
  { label: 'Source code', size: 2000, prepare: ledgerIn('py') },
  { label: 'Notebook', size: 2000, prepare: ledgerIn('ipynb') },
  { label: 'Feed', size: 2000, prepare: ledgerIn('rss'), findsAll: true },
  { label: 'Sitemap', size: 5000, prepare: file('xml', sitemap), findsAll: true },
  { label: 'MHTML', size: 2000, prepare: ledgerIn('mhtml') },
  { label: 'E-mail', size: 2000, prepare: ledgerIn('eml') },
  { label: 'Items of a grid', size: 1000, prepare: file('html', grid), findsAll: true },
  { label: 'Items of a thread', size: 1000, prepare: file('html', thread), findsAll: true },
  {
    label: 'Search of a site',
    size: 10,
    findsAll: true,
    nodeFlags: WITHOUT_WASM_PEAK,
    async prepare(size, folder, url) {
      writeSite(size, folder, url);
      for (let page = 1; page < size; page++) writeFileSync(join(folder, `entry-${page}.html`), sitePage(page));
      // No page answers this, so the search never stops early.
      const query = 'which mayor signed the invoice for rope';
      return ['searchSite', url, { ...LOOPBACK, query, maxPages: size }];
    },
  },
  {
    label: 'Map of a site',
    size: 5000,
    findsAll: true,
    nodeFlags: WITHOUT_WASM_PEAK,
    async prepare(size, folder, url) {
      writeSite(size, folder, url);
      return ['mapSite', url, LOOPBACK];
    },
  },
];

/** Makes the calls in a fresh process. */
function run(
  calls: Call[],
  { dist, folder }: Bench,
  nodeFlags: string[],
): { peakMb: number; outcomes: { ms: number; found: number }[] } {
  const job = join(folder, 'job.json');
  writeFileSync(job, JSON.stringify({ library: pathToFileURL(join(dist, 'index.js')), calls }));
  const { peakMb } = costOf([...nodeFlags, besideBench('time-calls.mjs'), job]);
  return { peakMb, outcomes: JSON.parse(readFileSync(job, 'utf8')) };
}

async function measure({ label, size, prepare, findsAll, nodeFlags = [] }: Case, bench: Bench): Promise<string[]> {
  const servers: Worker[] = [];
  const callOn = async (size: number): Promise<Call> => {
    const folder = mkdtempSync(join(bench.folder, 'input-'));
    const server = new Worker(besideBench('serve-folder.mjs'), { workerData: folder, execArgv: [] });
    servers.push(server);
    const [url] = await once(server, 'message');
    return prepare(size, folder, url);
  };
  try {
    const calls = [await callOn(1), await callOn(size), await callOn(10 * size)];
    const [least, smallMb, largeMb] = calls.map((call) =>
      median(Array.from({ length: FRESH_RUNS }, () => run([call], bench, nodeFlags).peakMb)),
    );
    const [, small, large] = calls;
    const turns = [...Array(WARMING_CALLS + SMALL_CALLS).fill(small), ...Array(LARGE_CALLS).fill(large)];
    const outcomes = run(turns, bench, nodeFlags).outcomes.slice(WARMING_CALLS);
    const { found } = outcomes[SMALL_CALLS];
    if (findsAll && found !== 10 * size) throw new Error(`${label}: found ${found} of ${10 * size}.`);
    const ms = outcomes.map((outcome) => outcome.ms);
    const [smallMs, largeMs] = [ms.slice(0, SMALL_CALLS), ms.slice(SMALL_CALLS)].map(median);
    const pair = (...values: number[]): string => values.map((value) => value.toFixed(0)).join(', ');
    return [
      label,
      pair(size, 10 * size),
      pair(smallMs, largeMs),
      times(largeMs / smallMs),
      pair(smallMb, largeMb),
      times((largeMb - least) / (smallMb - least)),
    ];
  } finally {
    await Promise.all(servers.map((server) => server.terminate()));
  }
}

export async function scaling(bench: Bench): Promise<void> {
  const rows: string[][] = [];
  for (const each of CASES) rows.push(await measure(each, bench));
  printTable(
    "Ten times the input. Time is a warm process's; memory is a fresh one's, and its growth leaves out a tiny input's",
    ['Input', 'Sections, records or pages', 'Processor ms', 'Growth', 'Peak MB', 'Growth'],
    rows,
  );
}
