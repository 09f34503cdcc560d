// The history of token bills: a JSON line for each page read, in ctxpack's format.
import { closeSync, fstatSync, mkdirSync, openSync, readSync, writeSync } from 'node:fs';
import type { LoadingOptions } from '../model/options.ts';
import type { Metadata, Result } from '../model/result.ts';
import type { SiteResult } from '../model/site.ts';
import { type Bill, billOf } from './bill.ts';
import { historyPath, homeDir } from './home.ts';
import { report } from './terminal.ts';

export interface Run {
  result: Pick<Result, 'ok' | 'source'> & { state: Metadata; usage: Parameters<typeof billOf>[0] };
  /** Names an input that has no URL: a file's path, `stdin`. */
  name?: string;
  query?: string;
}

export interface HistoryEntry {
  source_url: string;
  title: string | null;
  fetched_at: string;
  query: string | null;
  stats: Bill;
}

/** Adds a successful run to the history. It never throws: trouble is reported on stderr, once. */
export function recordRun(run: Run): void {
  if (run.result.ok) appendEntry(historyEntry(run));
}

/** A search of a site is one run, under the URL that it started from. */
export function recordSearch(
  { ok, usage }: SiteResult,
  url: string | undefined,
  { headers = {}, query, name }: Omit<Run, 'result'> & Pick<LoadingOptions, 'headers'>,
): void {
  const { username, password } = URL.parse(url ?? '') ?? {};
  const isPrivate = Boolean(username || password) || Object.keys(headers).length > 0;
  const source = { url, ...(isPrivate && { credentialed: true as const }) };
  recordRun({ result: { ok, source, state: {}, usage: { ...usage, cleanTokens: usage.finalTokens } }, name, query });
}

/** A URL loses its query and `;name=value` parts, which often hold a token. Behind a login, only its origin stays. */
function historyEntry({ result, name = '', query }: Run): HistoryEntry {
  const { credentialed } = result.source;
  const url = result.source.url ? URL.parse(result.source.url) : null;
  if (url) url.username = url.password = url.search = url.hash = '';
  if (url) url.pathname = url.pathname.replace(/;[^/;=]*=[^/;]*/g, '');
  return {
    source_url: credentialed ? (url?.origin ?? '') : (url?.href ?? name),
    title: (!credentialed && result.state.title) || null,
    fetched_at: result.source.fetchedAt ?? new Date().toISOString(),
    query: (!credentialed && query) || null,
    stats: billOf(result.usage),
  };
}

let hasReported = false;

function appendEntry(entry: HistoryEntry): void {
  let file: number | undefined;
  try {
    mkdirSync(homeDir(), { recursive: true, mode: 0o700 });
    file = openSync(historyPath(), 'a+', 0o600);
    // One write in append mode, so that concurrent runs do not mix their lines.
    writeSync(file, `${endsMidLine(file) ? '\n' : ''}${JSON.stringify(entry)}\n`);
  } catch (error) {
    if (!hasReported) report(`warning: The history was not written: ${(error as Error).message}`);
    hasReported = true;
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function endsMidLine(file: number): boolean {
  const { size } = fstatSync(file);
  const last = new Uint8Array(1);
  return size > 0 && readSync(file, last, 0, 1, size - 1) === 1 && last[0] !== 0x0a;
}
