// The options of the library.
import type { BlockKind } from './document.ts';
import type { Fetcher, Input } from './input.ts';

export interface Tokenizer {
  count(text: string): number;
}

export interface Budget {
  maxTokens: number;
  maxChars: number;
}

/** A block as a caller's judge sees it. */
export interface JudgedBlock {
  id: string;
  kind: BlockKind;
  text: string;
  level?: number;
  anchor?: string;
}

/** A relevance judge: it returns those of the blocks that matter to the task. */
export interface Selector {
  keep(blocks: JudgedBlock[], task: string): Promise<JudgedBlock[]> | JudgedBlock[];
}

/** Options that shape the result. */
export interface ReadingOptions {
  /** Puts relevant sections first; with `maxTokens`, returns the best passages that fit. */
  query?: string;
  /** Other words that the answer is likely to use, in the page's language. They help the ranking, and are never required. */
  keywords?: string[];
  /** A hard cap on `markdown`, its notes included. At least 100. */
  maxTokens?: number;
  /** A hard cap on the characters of `markdown`. At least 200. */
  maxChars?: number;
  /** Tokens to keep free under `maxTokens`, for what the caller prints around `markdown`. */
  reserveTokens?: number;
  /** The `next` of an earlier result. */
  cursor?: string;
  /** Only the part with this id or heading. */
  section?: string;
  /** A URL's `#fragment`, in place of the fetched one's. It acts as `section` if it names something. */
  fragment?: string;
  /** Default `content`. */
  view?: 'content' | 'outline' | 'links';
  /** Default `main`; `all` keeps every visible block. */
  keep?: 'main' | 'all';
  /** Default `auto`: text only in prose, URLs on the items of listing and index pages. */
  links?: 'auto' | 'all' | 'none';
  images?: boolean;
  /** The caps of each chunk. Default `DEFAULT_BUDGET`. */
  budget?: Partial<Budget>;
  /** Readies the result for `resultPart` under this budget: labels are cut, block ids come in runs, every chunk fits. */
  inParts?: Budget;
  /** Default true. Without them a call is faster, and `state.facts` is empty. */
  facts?: boolean;
  /** Default true. Without them a call is faster, and `state.chunks` is empty. */
  chunks?: boolean;
  /** Lists what was dropped, and why. */
  trace?: boolean;
  /** Default o200k. */
  tokenizer?: Tokenizer;
  /** Runs only when `task` is given too. */
  selector?: Selector;
  task?: string;
}

/** Options that say how an input is obtained. */
export interface LoadingOptions {
  fetcher?: Fetcher;
  /** The clock behind `source.fetchedAt` and `usage.ms`. */
  now?: () => Date;
  /** Sent only to the origin of the URL asked for. */
  headers?: Record<string, string>;
  /** One limit over the whole call. Default 30,000. */
  timeoutMs?: number;
  signal?: AbortSignal;
  /** Allows loopback, private and link-local addresses; `given` allows them only when the URL asked for is one. */
  allowPrivate?: boolean | 'given';
  /** Ranges that pass the address guard, like `198.18.0.0/15`, or single addresses. */
  allowAddresses?: string[];
  /** An address or URL for the user agent. It is not a credential. */
  contact?: string;
  /** Asks the server again, whatever is cached or remembered. */
  fresh?: boolean;
  /** The input's charset, over any declaration. */
  charset?: string;
  /** A folder for the HTTP cache. Without it, no file is written. */
  cacheDir?: string;
  /** Runs the page's scripts in Chrome or Chromium. */
  render?: boolean;
  /** Does all the work on a large page or a document on a worker thread, so that it holds up nothing else. */
  worker?: boolean;
}

export interface Options extends ReadingOptions, LoadingOptions {}

/** Reading options given to `openPage` are their defaults. */
export type PageOptions = ReadingOptions & Pick<LoadingOptions, 'timeoutMs' | 'signal'>;

export interface BatchRequest {
  input: Input;
  options?: Options;
}

export interface BatchOptions {
  /** Pages to read at once. The default, and the most, is one for each core. */
  jobs?: number;
  /** Requests to one host at once. Default 2. */
  perHost?: number;
  /** Told of each host whose robots.txt asks for a pause between requests. */
  onCrawlDelay?(host: string, delayMs: number): void;
}

type Defaulted = 'view' | 'keep' | 'links' | 'images' | 'trace' | 'tokenizer' | 'now' | 'timeoutMs';

/** Options that have been checked, with their defaults filled in. */
export interface Settings extends Omit<Options, Defaulted | 'budget'>, Required<Pick<Options, Defaulted>> {
  budget: Budget;
}
