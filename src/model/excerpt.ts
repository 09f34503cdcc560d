// The part of a page that a call returns.
import type { Block, Slice } from './document.ts';
import type { Warning } from './warnings.ts';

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
