// One source through the library, as `run` and `inspect` both need it.
import { load } from '../load/load.ts';
import { readPast } from '../load/size.ts';
import type { Input, Source } from '../model/input.ts';
import { MAX_BYTES } from '../model/limits.ts';
import type { Options } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { Result } from '../model/result.ts';
import type { Warning } from '../model/warnings.ts';
import { resolveSettings } from '../settings.ts';
import { sieveWith } from '../sieve.ts';
import { EXIT } from './exit.ts';
import type { Flags } from './flags.ts';
import { headersOf, inputOf, isUrl, withFragment } from './options.ts';
import { tuneForOneFetch, tuneForShortRead } from './short-run.ts';
import { report } from './terminal.ts';

export interface Reading {
  result: Result;
  page: AnalysedPage | undefined;
  credentialed: boolean | undefined;
  exitCode: number;
}

const NOT_A_FILE = ['ENOENT', 'ENOTDIR', 'EISDIR'];
const LIKE_A_HOST = /^(?:www\.|localhost\b|[\w-]+(?:\.[\w-]+)+(?::\d+)?\/|[\w.-]+\.(?:com|org|net|io|dev|jp)$)/i;

export async function readSource(
  source: string,
  flags: Flags,
  options: Options,
  reserve?: (page: AnalysedPage, loaded: Source) => number,
): Promise<Reading> {
  const headers = isUrl(source) ? headersOf(flags, URL.parse(source)?.origin)(source) : undefined;
  tuneForOneFetch();
  let loaded: Source | undefined;
  let page: AnalysedPage | undefined;
  let isMissing = false;
  const result = await sieveWith(
    source === '-' ? await readStdin(flags, options) : inputOf(source, flags.url),
    { ...options, headers },
    {
      async load(input, settings, deadline) {
        try {
          loaded = withFragment(await load(input, settings, deadline), source);
          tuneForShortRead(loaded);
          return loaded;
        } catch (error) {
          isMissing =
            input.kind === 'file' && NOT_A_FILE.includes((error as { cause?: { code: '' } }).cause?.code ?? '');
          throw error;
        }
      },
      reserve: reserve && ((read) => reserve(read, loaded as Source)),
      markdownOnly: !flags.state,
      onPage(read) {
        page = read;
      },
    },
  );
  if (isMissing && LIKE_A_HOST.test(source)) result.warnings[0].detail += ' For a web page, start with https://.';
  return { result, page, credentialed: loaded?.credentialed, exitCode: isMissing ? EXIT.usage : exitCodeOf(result) };
}

async function readStdin(flags: Flags, options: Options): Promise<Input> {
  // A wrong option is reported before waiting on input that may never end.
  resolveSettings(options);
  return { kind: 'bytes', bytes: await readPast(process.stdin, MAX_BYTES), url: flags.url };
}

function exitCodeOf({ ok, warnings }: Result): number {
  if (ok) return EXIT.done;
  return warnings.some(({ code }) => code === 'empty-without-js') ? EXIT.needsScripts : EXIT.failed;
}

export function reportWarnings(ok: boolean, warnings: Warning[]): void {
  for (const { code, detail } of warnings) report(`${ok ? 'warning: ' : ''}${code}: ${detail}`);
}
