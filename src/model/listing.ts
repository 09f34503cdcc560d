// Text, source code and data files, which are printed as written and cited by line.
import type { Block, Range } from './document.ts';

export interface Listing {
  /** The file, with `\n` line ends. */
  text: string;
  /** What a code fence calls it. Plain text has none, and is never fenced. */
  language: string | undefined;
  /** The whole file is printed without a fence, so that it still parses. */
  isBare: boolean;
  /** Its parts are the values of keys and lists, and have JSON Pointers. */
  isData: boolean;
  /** Parents before children. */
  parts: Part[];
  /** Where the first block starts and the last one ends. */
  extent: Range;
}

/** A definition, or the value of a key. Its range is one of `Listing.text`. */
export interface Part extends Range {
  name: string;
  parent: Part | undefined;
  /** It is a section, which the outline lists. */
  isSection: boolean;
  /** Its lines, as `L10-L14`; in minified data, its pointer. */
  anchor: string | undefined;
}

export interface ListedBlock extends Block {
  listing: Listing;
  /** Where its text starts in `Listing.text`, and on which line, from 1. */
  offset: number;
  line: number;
  /** The innermost part that holds it. */
  part: Part | undefined;
}

/** A definition up to this size is one block, and a query gives it whole. */
export const WHOLE_DEFINITION = 2_400;

export const isListed = (block: Block | undefined): block is ListedBlock => block !== undefined && 'listing' in block;

export const lineLabel = (first: number, last: number): string => (last > first ? `L${first}-L${last}` : `L${first}`);

/** The part and those around it, outermost first. */
export const partsDownTo = (part: Part | undefined): Part[] => (part ? [...partsDownTo(part.parent), part] : []);

export const pointerOf = (part: Part | undefined): string =>
  partsDownTo(part)
    .map(({ name }) => `/${name.replaceAll('~', '~0').replaceAll('/', '~1')}`)
    .join('');

export function countLineBreaks(text: string, start: number, end: number): number {
  const stretch = text.slice(start, end);
  let count = 0;
  for (let at = stretch.indexOf('\n'); at >= 0; at = stretch.indexOf('\n', at + 1)) count++;
  return count;
}
