// What the stages after `read` hand to one another.
import type { Block, Document, Post, Slice } from './document.ts';
import type { Metadata, PageType } from './result.ts';
import type { Warning } from './warnings.ts';

/** The verdict of `select`. Its arrays are indexed by block. */
export interface Selection {
  /** 1 for the blocks to return: the main content, or under `keep: 'all'` every visible block. */
  kept: Uint8Array;
  /** 1 for the main content, whatever `keep` says. */
  main: Uint8Array;
  /** 1 for the blocks that a visitor can see or reveal. No other block may reach the output. */
  visible: Uint8Array;
  /** The estimated chance that the block is main content. */
  scores: Float32Array;
  /** Why a block is not kept, in words for a person. */
  reason(block: Block): string;
  pageType: PageType | undefined;
  /** The posts of a thread or the comments of an article, kept or not, in page order. */
  posts: Post[];
  warnings: Warning[];
}

/** What `state` finds out about the whole page. */
export interface Description {
  metadata: Metadata;
  /** The visible block whose text is the title, if there is one. */
  titleBlock: Block | undefined;
  dateSource: string | undefined;
}

export interface Page extends Description {
  document: Document;
  selection: Selection;
}

/** Where a citation should open the page, and what that part is called. */
export interface Place {
  block: Block;
  name: string | undefined;
}

/** Markdown that no rendering of slices gives: a note, a heading path, or a line of a view. */
export interface Insert {
  text: string;
  /** The page text that it quotes. */
  sources: Slice[];
  /** No blank line parts it from a tight insert before it. */
  tight?: boolean;
  /** It heads this part of the page. */
  place?: Place;
}

export type Layout = (Slice | Insert)[];

/** The part of a page that `focus` returns. */
export interface Excerpt {
  markdown: string;
  /** The exact token count of `markdown`. */
  tokens: number;
  /** The token count of all the kept content. */
  cleanTokens: number;
  /** The page text that `markdown` holds, in its order. */
  slices: Slice[];
  /** All that `markdown` is made of, if that is more than the title and the slices. */
  layout?: Layout;
  next?: string;
  warnings: Warning[];
}
