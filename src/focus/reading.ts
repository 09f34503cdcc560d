import type { Block, Slice } from '../model/document.ts';
import type { Insert, Layout, Place } from '../model/excerpt.ts';
import type { Settings } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { Warning } from '../model/warnings.ts';
import type { RenderStyle } from '../write/markdown/style.ts';

/** What every way of focusing works from. */
export interface Job {
  page: AnalysedPage;
  settings: Settings;
  style: RenderStyle;
  /** The tokens that the Markdown may take; Infinity without `maxTokens`. */
  limit: number;
  cleanTokens: number;
  /** Of the kept content, for estimates. */
  charsPerToken: number;
}

/** Markdown, with the page text that it holds. */
export interface Printed {
  text: string;
  slices: Slice[];
  layout: Layout;
}

/** Text in the order in which it is given out. A reply is a run of `items`, and a cursor is a place among them. */
export interface Reading {
  items: Slice[];
  /** A `terse` run goes without whatever context is only there to help. */
  print(run: Slice[], from: number, terse: boolean): Printed;
  /** The page text in a run, if its items are not page text themselves. */
  sourcesOf?(run: Slice[]): Slice[];
  /** What a partial reply is, for its closing note and its warning. */
  partial: string;
  /** Printed above the closing note of a reply that stops before the item `next`. */
  ahead?(next: number): string;
  /** A reply that starts at `from` needn't go past this item, however much room is left. */
  enough?(from: number): number;
  /** An item is cut to fill a reply, and not only when it can't be given otherwise. */
  fills?: boolean;
  /** Whether this item may go ahead of one that is too large for the room left. */
  mayOvertake?(item: number): boolean;
  /** Printed under the title. */
  note?: string;
  /** Where the first reply leads, unless its passages each say so. */
  place?: Place;
  warnings?: Warning[];
}

export const paragraphs = (...parts: (string | undefined)[]): string => parts.filter(Boolean).join('\n\n');

export const inserted = (text: string | undefined, place?: Place): Insert[] =>
  text ? [{ text, sources: [], place }] : [];

export const placeAt = (block: Block): Place => ({
  block,
  name: block.kind === 'heading' || block.kind === 'term' ? block.text : undefined,
});
