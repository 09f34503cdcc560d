// Tells the headed groups of a price list from its records: a group has no price of its own.
import { sliceText } from '../../model/blocks.ts';
import type { Range, Slice } from '../../model/document.ts';
import type { Card } from './names.ts';
import type { RecordPage } from './record-page.ts';

/** The sizes or rates of several records have the same few names. */
const MIN_DISTINCT = { short: 0.9, long: 0.6 };
export const LONG_LIST = 8;
const MIN_GROUP_SHARE = 0.3;

export function haveOwnNames(records: { name?: Slice }[]): boolean {
  const names = new Set(records.map(({ name }) => name && sliceText(name)));
  return names.size >= MIN_DISTINCT[names.size < LONG_LIST ? 'short' : 'long'] * records.length;
}

/** The cards that have a price, if each has a name of its own. `pricesBefore` counts the candidates that may state one. */
export function offersAmong(cards: Card[], pricesBefore: Int32Array): Card[] {
  const priced = cards.filter(({ start, end }) => pricesBefore[end] > pricesBefore[start]);
  return haveOwnNames(priced) ? priced : [];
}

/** Gives those of some like parts that hold two offers of one list, or all of them if many do. */
export function groupFinder({ blocks }: RecordPage, lists: Range[][]): <Part extends Range>(parts: Part[]) => Part[] {
  // By candidate: where the first two offers from there on end.
  const ends = new Int32Array(blocks.length + 1).fill(blocks.length + 1);
  for (const offers of lists)
    for (const [place, { start }] of offers.slice(0, -1).entries())
      ends[start] = Math.min(ends[start], offers[place + 1].end);
  for (let at = blocks.length - 1; at >= 0; at--) ends[at] = Math.min(ends[at], ends[at + 1]);
  return (parts) => {
    const groups = parts.filter(({ start, end }) => ends[start + 1] <= end);
    return groups.length >= MIN_GROUP_SHARE * parts.length ? parts : groups;
  };
}
