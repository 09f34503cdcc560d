// The seam between the rules of loading (robots.txt, redirects, retries) and whatever moves the bytes.

import type { HeaderMap } from '../model/headers.ts';
import type { Guard } from './address.ts';

export interface Request extends Guard {
  /** Without user info or fragment. */
  url: URL;
  /** Names are in lower case. */
  headers: HeaderMap;
  signal: AbortSignal;
  /** It carries a caller's headers or a cookie, so its reply must not be stored. */
  personal?: boolean;
  /** A stored reply will not do. */
  fresh?: boolean;
  /** Return the start of a body that is longer than this, where a page would be refused. */
  keepBytes?: number;
  /** How long the reply stays fresh if it does not say so itself. */
  defaultLifetimeMs?: number;
  /** Set for a request of a page's script, which reads the bodies of errors too. */
  scripted?: { method: string; body: Uint8Array | undefined };
}

export interface Reply {
  status: number;
  /** Names are in lower case, and repeated fields are joined. */
  headers: Partial<HeaderMap>;
  /** The `Set-Cookie` fields, which cannot be joined. */
  cookies: string[];
  /** Decompressed. */
  body: string | Uint8Array;
  /** Set by a transport that followed redirects itself. */
  finalUrl?: string;
  /** Set by the cache: when the server last confirmed the reply. */
  fetchedAt?: string;
}

/** Makes one exchange. It throws a `Failure`, or the signal's reason. */
export type Transport = (request: Request) => Promise<Reply>;

export const isSuccess = (status: number): boolean => status >= 200 && status < 300;

export function replyHead(status: number, fields: Record<string, string | string[] | undefined>): Omit<Reply, 'body'> {
  const headers: HeaderMap = {};
  const cookies: string[] = [];
  for (const [field, value] of Object.entries(fields)) {
    if (value === undefined) continue;
    const name = field.toLowerCase();
    const values = [value].flat();
    if (name === 'set-cookie') cookies.push(...values);
    else if (name === 'location' || name === 'content-type') headers[name] = values[values.length - 1];
    else headers[name] = values.join(', ');
  }
  return { status, headers, cookies };
}
