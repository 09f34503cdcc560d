// Labels one of the quantities of a text, which may share its words with others: the sides of a box, a list of sizes.

import { textAfter, textBefore } from '../../lang/characters.ts';
import { matchAt } from '../../lang/match-at.ts';
import { foldWidth } from '../../lang/width.ts';
import type { Range } from '../../model/document.ts';
import { labelIn } from './clause.ts';
import { isMoney } from './locale.ts';
import { SIDE_NAME } from './scan.ts';
import type { Quantity } from './series.ts';

const MOST_LINKED = 6;
const LINK_LENGTH = 4;
/** Even a short gap parts two quantities if it holds a semicolon, or a word of Chinese or Japanese. */
const PARTS = /[;\u30a1-\u30fa\u4e00-\u9fff]/;
const SIDE_BEFORE = new RegExp(`(?:[約约]|(?<![A-Za-z\u4e00-\u9fff]))[(]?(${SIDE_NAME})[)]? ?[約约]?$`);
const SIDE_AFTER = new RegExp(String.raw`^ ?(?:\((${SIDE_NAME})\)|([LWHD])(?= ?[x×]|$))`);
/** A letter in brackets tells one figure from the next: 10 oz (M), 8 oz (W). */
const LETTER_AFTER = /\.? ?\(([A-Z])\)/y;
const SIDE_INSIDE = /\(([LWHD])\)/;

interface Figure extends Range {
  side: string;
}

export const isLength = ({ unit = '' }: Quantity): boolean => /^(?:[cm]?m|in|ft)$/.test(unit);

/** A quantity with the name of the side that it measures, if it has one: 高さ4.3センチ, 30 (W). */
function withSide(text: string, quantity: Quantity): Figure {
  const { start, end } = quantity;
  const letter = matchAt(LETTER_AFTER, text, end);
  if (letter) return { start, end: end + letter[0].length, side: letter[1] };
  if (!isLength(quantity)) return { start, end, side: '' };
  const before = SIDE_BEFORE.exec(foldWidth(textBefore(text, start, 8)));
  if (before) return { start: start - before[0].length, end, side: before[1] };
  const after = SIDE_AFTER.exec(foldWidth(textAfter(text, end, 8)));
  if (after) return { start, end: end + after[0].length, side: after[1] ?? after[2] };
  return { start, end, side: SIDE_INSIDE.exec(text.slice(start, end))?.[1] ?? '' };
}

/** For each quantity, the words around it and those linked to it, and then the name of its side. */
export function namesAmong(text: string, quantities: Quantity[], bounds: Range): string[][] {
  const figures: Figure[] = [];
  for (const quantity of quantities) figures.push(withSide(text, quantity));
  const isLinked = (at: number): boolean =>
    at < figures.length &&
    figures[at].start - figures[at - 1].end <= LINK_LENGTH &&
    isMoney(quantities[at].unit ?? '') === isMoney(quantities[at - 1].unit ?? '') &&
    !PARTS.test(text.slice(figures[at - 1].end, figures[at].start));
  const names: string[][] = [];
  for (let first = 0, next = 1; first < figures.length; first = next++) {
    while (next - first < MOST_LINKED && isLinked(next)) next++;
    const linked = { start: figures[first].start, end: figures[next - 1].end };
    const near = {
      start: first > 0 ? figures[first - 1].end : bounds.start,
      end: next < figures.length ? figures[next].start : bounds.end,
    };
    const goesOn = first > 0 && isLinked(first);
    const words = goesOn ? names[first - 1][0] : labelIn(text, linked, near, bounds);
    for (const { side } of figures.slice(first, next)) names.push([words, side]);
  }
  return names;
}
