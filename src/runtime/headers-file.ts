// Reads the operator's file of headers by origin.
import { readFileSync } from 'node:fs';
import { checkHeaders, type HeaderMap } from '../model/headers.ts';
import { isNode as isObject } from '../model/linked-data.ts';
import { OptionError } from '../model/warnings.ts';

/** Gives the `headers` option for a URL, or undefined if its origin has none. */
export type OriginHeaders = (url: string) => HeaderMap | undefined;

const SHAPE = '{"https://example.com": {"Authorization": "Bearer …"}}';

/** Reads a JSON file of headers by origin. Its errors never quote the file, which holds secrets. */
export function readOriginHeaders(path: string): OriginHeaders {
  const byOrigin = new Map<string | undefined, HeaderMap>();
  for (const [index, [key, headers]] of Object.entries(readObject(path)).entries()) {
    const url = URL.parse(key);
    // A path or wildcard would promise a scope that is not kept.
    if (!url || !/^https?:\/\/[^*]+$/.test(url.origin) || url.href !== `${url.origin}/` || !isObject(headers)) {
      throw new OptionError(`Entry ${index + 1} of ${path} must map an origin, with no path, to headers: ${SHAPE}.`);
    }
    byOrigin.set(url.origin, { ...byOrigin.get(url.origin), ...checkHeaders(headers) });
  }
  return (url) => byOrigin.get(URL.parse(url)?.origin);
}

function readObject(path: string): Record<string, unknown> {
  let parsed: unknown;
  try {
    parsed = JSON.parse(new TextDecoder().decode(readFileSync(path)));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code) throw new OptionError(`Cannot read the headers file ${path} (${code}).`);
  }
  if (!isObject(parsed)) throw new OptionError(`The headers file ${path} must be UTF-8 JSON like ${SHAPE}.`);
  return parsed;
}
