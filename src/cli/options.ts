// From the command line to the library's input and options.
import { fileURLToPath } from 'node:url';
import { fragmentOf } from '../load/fragment.ts';
import { checkHeaders, type HeaderMap } from '../load/headers.ts';
import { type OriginHeaders, readOriginHeaders } from '../load/origin-headers.ts';
import type { Input, Source } from '../model/input.ts';
import { OPTION_TABLE } from '../model/option-table.ts';
import type { Options } from '../model/options.ts';
import { OptionError } from '../model/warnings.ts';
import { o200kTokenizer } from '../o200k.ts';
import { approxTokenizer } from '../tokens/tokenizers.ts';
import { type Flags, timeoutMsOf } from './flags.ts';
import { cacheDir } from './home.ts';

/** All but the headers, which depend on the URL. */
export function optionsOf(flags: Flags): Options & Required<Pick<Options, 'tokenizer'>> {
  if (flags.json && flags.state) throw new OptionError('Choose one of --json and --state.');
  if (flags.all && flags.keep === 'main') throw new OptionError('Choose one of --all and --keep main.');
  if (flags.url !== undefined && !URL.canParse(flags.url)) throw new OptionError('--url takes an absolute URL.');
  const shared = Object.keys(OPTION_TABLE).filter((name) => name in flags) as (keyof typeof OPTION_TABLE)[];
  return {
    ...Object.fromEntries(shared.map((name) => [name, flags[name]])),
    ...(flags.all && { keep: 'all' }),
    budget: {
      ...(flags.chunkTokens && { maxTokens: flags.chunkTokens }),
      ...(flags.chunkChars && { maxChars: flags.chunkChars }),
    },
    tokenizer: flags.tokenizer === 'approx' ? approxTokenizer : o200kTokenizer,
    timeoutMs: timeoutMsOf(flags),
    render: flags.render,
    allowPrivate: 'given',
    cacheDir: flags.noCache ? undefined : cacheDir(),
  };
}

export const isUrl = (source: string): boolean => /^(?!file:)[a-z][a-z\d+.-]+:\/\//i.test(source);

const isFileUrl = (source: string): boolean => /^file:\/\//i.test(source);

/** A `file:` URL is loaded by its path, which has lost the fragment. */
export const withFragment = (loaded: Source, source: string): Source =>
  isFileUrl(source) ? { ...loaded, fragment: fragmentOf(new URL(source)) } : loaded;

export function inputOf(source: string, base?: string): Extract<Input, { kind: 'url' | 'file' }> {
  if (isUrl(source)) return { kind: 'url', url: source };
  return { kind: 'file', path: isFileUrl(source) ? fileURLToPath(source) : source, url: base };
}

/** A source as it may be shown. User info is cut from the text, so that it also goes from a URL that does not parse. */
export function nameOf(source: string): string {
  if (source === '-') return 'stdin';
  if (!isUrl(source)) return source;
  return source.replace(URL.canParse(source) ? /(?<=^[^/]*\/+)[^/?#\\]*@/ : /(?<=^[^/]*\/+).*@/s, '');
}

/** The headers file gives headers by origin. Those of `-H` are for `origin` alone, and win. */
export function headersOf(flags: Flags, origin: string | undefined): OriginHeaders {
  const fromFile = flags.headersFile === undefined ? undefined : readOriginHeaders(flags.headersFile);
  const given = flags.headers && parseHeaders(flags.headers);
  return (url) => (given && URL.parse(url)?.origin === origin ? { ...fromFile?.(url), ...given } : fromFile?.(url));
}

function parseHeaders(lines: string[]): HeaderMap {
  const headers = new Map<string, string>();
  for (const line of lines) {
    const colon = line.indexOf(':');
    if (colon < 1) throw new OptionError("-H takes 'Name: value', in quotes.");
    const name = line.slice(0, colon).toLowerCase();
    const values = [headers.get(name), line.slice(colon + 1).trim()];
    headers.set(name, values.filter(Boolean).join(name === 'cookie' ? '; ' : ', '));
  }
  return checkHeaders(Object.fromEntries(headers));
}
