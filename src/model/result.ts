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
  facts: Fact[];
  chunks: Chunk[];
}

/** A number with a unit; a range runs from `value` to `max`. */
export interface Fact {
  value: number;
  max?: number;
  unit: string;
  label: string;
  context: string;
  /** A block's id, or `metadata` for a declared offer that no block shows. */
  from: string;
}

export interface Chunk {
  id: string;
  tokens: number;
  chars: number;
  /** The chunk's first heading. */
  anchor?: string;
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
