// From the command line to the library's input and options.
import { fileURLToPath } from 'node:url';
import {
  approxTokenizer,
  type BatchRequest,
  checkOptions,
  type LoadingOptions,
  OPTION_TABLE,
  OptionError,
  type Options,
  o200kTokenizer,
  type Tokenizer,
} from '../index.ts';
import { type OriginHeaders, readOriginHeaders } from '../runtime/headers-file.ts';
import { cacheDir } from '../runtime/home.ts';
import { printable } from '../runtime/terminal.ts';
import { type Flags, timeoutMsOf } from './flags.ts';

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
    tokenizer: tokenizerOf(flags, false),
    facts: Boolean(flags.state),
    chunks: Boolean(flags.state),
    ...loadingOf(flags),
  };
}

export const loadingOf = (flags: Flags): LoadingOptions => ({
  timeoutMs: timeoutMsOf(flags),
  render: flags.render,
  fresh: flags.fresh,
  charset: flags.charset,
  contact: process.env.CTXSIEVE_CONTACT,
  allowAddresses: flags.allowAddresses,
  allowPrivate: 'given',
  cacheDir: flags.noCache ? undefined : cacheDir(),
});

/** A cap on text that `isPrinted` holds for what is printed, in which control characters are replaced. */
export function tokenizerOf(flags: Flags, isPrinted: boolean): Tokenizer {
  const tokenizer = flags.tokenizer === 'approx' ? approxTokenizer : o200kTokenizer;
  return isPrinted && flags.maxTokens ? { count: (text) => tokenizer.count(printable(text)) } : tokenizer;
}

export const isUrl = (source: string): boolean => /^(?!file:)[a-z][a-z\d+.-]+:\/\//i.test(source);

/** What the library is asked for a source. `base` is where a file came from. */
export function requestOf(
  source: string,
  options: Options,
  headers: OriginHeaders,
  base?: string,
): Required<BatchRequest> {
  if (isUrl(source)) return { input: { kind: 'url', url: source }, options: { ...options, headers: headers(source) } };
  const file = fileAt(source);
  return { input: { kind: 'file', path: file.path, url: base }, options: { ...options, fragment: file.fragment } };
}

/** A `file:` URL that names no local path is taken as it is, so that loading it reports no such file. */
export function fileAt(source: string): { path: string; fragment?: string } {
  if (!/^file:\/\//i.test(source)) return { path: source };
  try {
    return { path: fileURLToPath(source), fragment: new URL(source).hash };
  } catch {
    return { path: source };
  }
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

function parseHeaders(lines: string[]): Record<string, string> {
  const headers = new Map<string, string>();
  for (const line of lines) {
    const colon = line.indexOf(':');
    if (colon < 1) throw new OptionError("-H takes 'Name: value', in quotes.");
    const name = line.slice(0, colon).toLowerCase();
    const values = [headers.get(name), line.slice(colon + 1).trim()];
    headers.set(name, values.filter(Boolean).join(name === 'cookie' ? '; ' : ', '));
  }
  const parsed = Object.fromEntries(headers);
  checkOptions({ headers: parsed });
  return parsed;
}
