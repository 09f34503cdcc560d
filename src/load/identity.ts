// Who a request says it is from: our name, and a caller's credentials.
import querystring from 'node:querystring';
import manifest from '../../package.json' with { type: 'json' };
import { checkHeaders, type HeaderMap } from '../model/headers.ts';

/** The name that robots.txt rules address. */
export const PRODUCT_TOKEN = 'ctxsieve';

const USER_AGENT = `${PRODUCT_TOKEN}/${manifest.version} (page reader for AI agents)`;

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

/** Adds the operator's contact to the comment that ends our user agent. */
export const withContact = (headers: HeaderMap, contact: string | undefined): HeaderMap =>
  contact ? { ...headers, 'user-agent': `${headers['user-agent'].slice(0, -1)}; ${contact})` } : headers;
