import { createRequire } from 'node:module';
import querystring from 'node:querystring';
import { OptionError } from '../model/warnings.ts';

export type HeaderMap = Record<string, string>;

const NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const VALUE = /^[\t\x20-\x7e\x80-\xff]*$/;

/** A caller's headers with their names in lower case. A mistake is reported without the value, which may be secret. */
export function checkHeaders(headers: object): HeaderMap {
  const checked = Object.entries(headers).map(([name, value]) => {
    if (!NAME.test(name)) throw new OptionError('A header name holds a space or another character that HTTP forbids.');
    if (typeof value !== 'string' || !VALUE.test(value.trim())) {
      throw new OptionError(`The value of the header ${name} must be one line of Latin-1 text.`);
    }
    return [name.toLowerCase(), value.trim()];
  });
  return Object.fromEntries(checked);
}

/** The name that robots.txt rules address. */
export const PRODUCT_TOKEN = 'ctxsieve';

const { version } = createRequire(import.meta.url)('ctxsieve/package.json');
export const USER_AGENT = `${PRODUCT_TOKEN}/${version} (page reader for AI agents)`;

/** What a caller gave for one origin: headers, and the URL's user info as Basic authentication. */
export interface Credentials {
  origin: string;
  headers: HeaderMap;
}

export function credentialsFor(url: URL, given: object = {}): Credentials | undefined {
  const headers = checkHeaders(given);
  if (url.username || url.password) {
    const login = querystring.unescape(`${url.username}:${url.password}`);
    headers.authorization ??= `Basic ${Buffer.from(login).toString('base64')}`;
  }
  if (headers['user-agent']) headers['user-agent'] += ` ${USER_AGENT}`;
  return Object.keys(headers).length > 0 ? { origin: url.origin, headers } : undefined;
}

/** The headers of a request for `url`: `base`, with our name, and with the credentials if they are its origin's. */
export function headersFor(url: URL, base: HeaderMap, credentials?: Credentials): HeaderMap {
  const own = credentials?.origin === url.origin ? credentials.headers : {};
  const headers: HeaderMap = { ...base, 'user-agent': USER_AGENT, ...own };
  if (base.cookie && own.cookie) headers.cookie = `${own.cookie}; ${base.cookie}`;
  return headers;
}
