// What a caller gives, and what `load` makes of it.
import type { Warning } from './warnings.ts';

export type Input =
  | { kind: 'url'; url: string }
  /** `url` serves only for links and anchors. */
  | { kind: 'html'; html: string; url?: string }
  | { kind: 'markdown'; markdown: string; url?: string }
  | { kind: 'bytes'; bytes: Uint8Array; contentType?: string; url?: string }
  | { kind: 'file'; path: string; url?: string };

/** An input that has been loaded but not read. It is plain data, so it can be remembered or sent to a worker. */
export interface Source {
  body: string | Uint8Array;
  /** Set when the caller named the format, which is then not second-guessed. */
  format?: 'html' | 'markdown';
  contentType?: string;
  /** The caller's `charset`, which wins over any declaration. */
  charset?: string;
  /** A file's name, as a hint to its format. */
  fileName?: string;
  /** The final URL, without user info or fragment. */
  url?: string;
  /** The decoded fragment of a fetched URL. */
  fragment?: string;
  fetchedAt?: string;
  status?: number;
  /** Headers or user info went with the request, so nothing about the page may be stored. */
  credentialed?: boolean;
  /** It came from a public host, so nothing that it leads to may be at a private address under `given`. */
  isPublic?: boolean;
  /** A browser has already run the page's scripts. */
  rendered?: boolean;
  /** Why the body may not be the whole page. */
  warnings?: Warning[];
}

/** What is kept of a source once it has been read. */
export type Origin = Omit<Source, 'body'>;

export const originOf = ({ body: _, ...origin }: Source): Origin => origin;

export interface FetcherReply {
  status: number;
  bytes?: Uint8Array;
  html?: string;
  headers?: Record<string, string | string[] | undefined>;
  finalUrl?: string;
}

/** Replaces the transport. robots.txt goes through it too, and which addresses it reaches is its own business. */
export interface Fetcher {
  get(
    url: string,
    init: { headers: Record<string, string>; signal: AbortSignal },
  ): Promise<FetcherReply> | FetcherReply;
}
