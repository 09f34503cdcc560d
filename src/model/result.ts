// What a call returns.
import type { Metadata } from './metadata.ts';
import type { Warning } from './warnings.ts';

export type { Metadata };

export interface Result {
  /** False when no page could be had or read; `warnings` say why. */
  ok: boolean;
  /** `credentialed` says that headers or user info went with the request, so the page may be private. */
  source: { url?: string; fetchedAt?: string; status?: number; credentialed?: true };
  /** Starts with `# title`, if the page has one. */
  markdown: string;
  /** The cursor to go on with, when `maxTokens` left something out. */
  next?: string;
  state: State;
  usage: Usage;
  warnings: Warning[];
  trace?: Trace;
}

export type PageType = 'article' | 'documentation' | 'forum' | 'product' | 'listing' | 'collection' | 'service';

export interface State extends Metadata {
  pageType?: PageType;
  /** The URL of the next page of an article, list or thread. */
  nextPage?: string;
  /** In page order, covering what `markdown` returns. */
  items?: Item[];
  facts: Fact[];
  chunks: Chunk[];
}

/** In the units of facts: `USD`, `JPY_per_month`. */
export interface Amount {
  value: number;
  max?: number;
  unit: string;
}

/** A product, plan, entry or post. A field that is in doubt is left out. */
export interface Item {
  kind: 'product' | 'plan' | 'entry' | 'post';
  /** What the page itself is about, as on a product page. */
  main?: true;
  name?: string;
  url?: string;
  /** What one pays now. */
  price?: Amount;
  /** The struck-out or recommended price. */
  listPrice?: Amount;
  sku?: string;
  available?: boolean;
  rating?: { value: number; best?: number; count?: number };
  author?: string;
  /** YYYY-MM-DD. */
  date?: string;
  /** A post's own words, without its header or signature. */
  text?: string;
  score?: number;
  accepted?: true;
  /** The first block of the post that this one answers. */
  replyTo?: string;
  blocks: string[];
}

/** A number with a unit; a range runs from `value` to `max`. */
export interface Fact extends Amount {
  label: string;
  /** The name of its item or table row, else of the section or page that it is about. */
  subject?: string;
  qualifier?: 'about' | 'at-least' | 'at-most' | 'from';
  tax?: 'included' | 'excluded';
  context: string;
  /** A block's id, or `metadata` for a declared offer that no block shows. */
  from: string;
}

export interface Chunk {
  id: string;
  tokens: number;
  chars: number;
  /** The chunk's first heading, else the one above it, the title or its first words. */
  anchor: string;
  /** A link that opens the page at this chunk. */
  url?: string;
  headings: string[];
  blocks: string[];
  text: string;
}

export interface Usage {
  /** The input as it came. */
  rawTokens: number;
  rawTokensEstimated?: true;
  /** All the kept content. */
  cleanTokens: number;
  /** `markdown`. */
  finalTokens: number;
  /** The chunks. */
  stateTokens: number;
  visibleChars: number;
  stateChars: number;
  chunks: number;
  ms: number;
}

export interface Trace {
  dropped: { id: string; reason: string; text: string }[];
  dateSource?: string;
}
