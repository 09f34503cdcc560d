// Tells the headed groups of a price list from its records: a group has no price of its own.
import { sliceText } from '../../model/blocks.ts';
import type { Range, Slice } from '../../model/document.ts';
import type { Card } from './names.ts';

/** The sizes or rates of several records have the same few names. */
const MIN_DISTINCT = 0.9;
const MIN_GROUP_SHARE = 0.3;

export const haveOwnNames = (records: { name?: Slice }[]): boolean =>
  new Set(records.map(({ name }) => name && sliceText(name))).size >= MIN_DISTINCT * records.length;

/** The cards that have a price, if each has a name of its own. `pricesBefore` counts the candidates that may state one. */
export function offersAmong(cards: Card[], pricesBefore: Int32Array): Card[] {
  const priced = cards.filter(({ start, end }) => pricesBefore[end] > pricesBefore[start]);
  return haveOwnNames(priced) ? priced : [];
}

/** The parts that hold several of the offers, or all of them if many do. Both are in page order. */
export function groupsOf<Part extends Range>(parts: Part[], offers: Range[]): Part[] {
  let next = 0;
  const groups = parts.filter(({ start, end }) => {
    while (next < offers.length && offers[next].start <= start) next++;
    return next + 1 < offers.length && offers[next + 1].end <= end;
  });
  return groups.length >= MIN_GROUP_SHARE * parts.length ? parts : groups;
}
