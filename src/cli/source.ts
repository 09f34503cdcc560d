// The one source that `run` and `inspect` read, and what they report of it.
import { statSync } from 'node:fs';
import { checkOptions, type Input, LIMITS, type Options, openPage, type Page, type Result } from '../index.ts';
import { uptimeMs } from '../runtime/deadline.ts';
import { readPast } from '../runtime/read-past.ts';
import { report } from '../runtime/terminal.ts';
import { EXIT } from './exit.ts';
import type { Flags } from './flags.ts';
import { headersOf, isUrl, requestOf } from './options.ts';
import { refuseToOverwrite } from './output.ts';

const LIKE_A_HOST = /^(?:www\.|localhost\b|[\w-]+(?:\.[\w-]+)+(?::\d+)?\/|[\w.-]+\.(?:com|org|net|io|dev|jp)$)/i;

export interface Opened {
  page: Page;
  /** The source is a path, and names no file. */
  isMissing: boolean;
  /** The page's result under the options that it was opened with, within what is left of their time. */
  sieve(reserveTokens?: number): Promise<Result>;
}

export async function openSource(source: string, flags: Flags, given: Options): Promise<Opened> {
  const headers = headersOf(flags, isUrl(source) ? URL.parse(source)?.origin : undefined);
  const request = requestOf(source, given, headers, flags.url);
  refuseToOverwrite(source, flags.output);
  // A wrong option is reported before waiting on input that may never end.
  checkOptions(request.options);
  const input: Input =
    source === '-'
      ? { kind: 'bytes', bytes: await readPast(process.stdin, LIMITS.bytes), url: flags.url }
      : request.input;
  const started = uptimeMs();
  const page = await openPage(input, request.options);
  const isMissing = !page.ok && input.kind === 'file' && namesNoFile(input.path);
  const sieve = async (reserveTokens?: number): Promise<Result> => {
    const left = (given.timeoutMs ?? LIMITS.timeoutMs) - Math.floor(uptimeMs() - started);
    const result = await page.sieve({ reserveTokens, timeoutMs: Math.max(1, left) });
    result.usage.ms = Math.round(uptimeMs() - started);
    if (isMissing && LIKE_A_HOST.test(source)) result.warnings[0].detail += ' For a web page, start with https://.';
    return result;
  };
  return { page, isMissing, sieve };
}

function namesNoFile(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch (error) {
    return ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
  }
}

/** Reports the warnings, and gives the exit code. */
export function conclude(
  { isMissing }: Pick<Opened, 'isMissing'>,
  { ok, warnings }: Pick<Result, 'ok' | 'warnings'>,
): number {
  for (const { code, detail } of warnings) report(`${ok ? 'warning: ' : ''}${code}: ${detail}`);
  if (ok) return EXIT.done;
  if (isMissing) return EXIT.usage;
  return warnings.some(({ code }) => code === 'empty-without-js') ? EXIT.needsScripts : EXIT.failed;
}
