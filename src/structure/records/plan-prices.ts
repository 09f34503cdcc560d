// Which sum or words of a plan's card say what it costs. Its features name other sums, and other things that are free.

import { textAfter, textBefore } from '../../lang/characters.ts';
import { EXTRA, FREE, ON_REQUEST } from '../../lang/plans.ts';
import type { Block, Range, Slice } from '../../model/document.ts';
import { linkShare } from '../../model/structure.ts';
import { HINT } from './hints.ts';
import { isRecurring, type Sum } from './prices.ts';
import { placesOf, type RecordPage } from './record-page.ts';

const MAX_LABEL_WORDS = 5;
const LABEL_CHARS = 32;
/** Room for a currency before a sum. */
const SIGN_CHARS = 4;

/** "$4 per extra seat". After the price, "+ $4 per extra seat" says nothing of the price, nor does a name. */
export function isForExtra({ block, start, end }: Sum, name: Slice | undefined): boolean {
  const { text } = block;
  const reach = block === name?.block && name.end <= start ? Math.min(LABEL_CHARS, start - name.end) : LABEL_CHARS;
  const before = /[^\d\n\t]*$/.exec(textBefore(text, start, reach))?.[0];
  const after = /^[^\d\n\t+,.(（]*/.exec(textAfter(text, end, LABEL_CHARS))?.[0];
  return EXTRA.test(`${before} ${after}`);
}

/** A plan's price recurs or stands alone. A sum after words, as in "then $18 a month", beats no bare one above it. */
export function meritInPlan(page: RecordPage, sum: Sum): number {
  const opens = sum.start <= SIGN_CHARS;
  const merit = isRecurring(page, sum) ? (opens ? 1.25 : 1) : Number(opens && !/\p{L}{4}/u.test(sum.block.text));
  return merit - (sum.block.kind === 'item' ? 1.5 : 0) - (page.words[sum.at] > 4 && sum.start > 8 ? 1.5 : 0);
}

export const saysAt = (page: RecordPage, at: number, words: RegExp): boolean =>
  page.words[at] <= MAX_LABEL_WORDS && words.test(page.blocks[at].text);

/** The place of the first line that stands for a price, "Free" or "Custom", other than the name, a feature or a button. */
export function wordsForPrice(page: RecordPage, card: Range, name?: Block): number | undefined {
  const { group } = page.blocks[card.start];
  return placesOf(card).find(
    (at) =>
      page.blocks[at] !== name &&
      page.blocks[at].group === group &&
      (saysAt(page, at, FREE) ||
        (saysAt(page, at, ON_REQUEST) && linkShare(page, at) === 0 && !(page.hints.around(at) & HINT.control))),
  );
}

/** Whether the place is in a list within the card, below a line that already stands for its price. */
export const isFeature = (page: RecordPage, card: Range, at: number): boolean =>
  page.blocks[at].kind === 'item' &&
  page.blocks[at].group !== page.blocks[card.start].group &&
  wordsForPrice(page, { start: card.start, end: at }) !== undefined;
