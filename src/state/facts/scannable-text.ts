// A block's text with struck prices, time stamps, code and URLs blanked out. Offsets stay those of the block.

import { foldWidth } from '../../lang/width.ts';
import type { Block, Container, Mark, Range } from '../../model/document.ts';

/** Stands in for text that states no fact. It neither links numbers nor belongs to a word. */
const BLANK = '¦';
const STRUCK_CLASS =
  /strike|line-?through|crossed|(?:old|was|former|previous|compare(?:[-_]?at)?)[-_]*price|price[-_]+(?:old|was|compare)(?![a-z])/i;
/** Inline code counts only if it is nothing but a quantity, like a default of `128MB`. */
const QUANTITY_ALONE = /^\d[\d.]* ?[A-Za-z%]{1,7}$/;
/** A block that is just a price is no longer than this. */
export const PRICE_LENGTH = 60;
const ADDRESS = /(?:https?:\/\/|www\.)[!-~]+/g;

/** Japanese newspapers write 17.6 as 17・6. Before a unit of time, or in a longer row, the dot parts choices. */
const RAISED_POINT = /(?<=(?<![\d・.])\d{1,4})・(?=\d(?![\d・.年月日週時かカヶ])|\d\d%)/g;

const isStruck = ({ className }: Container): boolean => className !== '' && STRUCK_CLASS.test(className);

/** What the markup gives a day for is a date, even if it reads "1 yr". */
const isStamp = ({ value }: Container): boolean => value !== '' && /^\d{4}-\d\d-\d\d/.test(value);

/** Makes 19.99 of a price whose cents only their class sets apart. */
function joinCents(text: string, marks: Mark[]): string {
  if (text.length > PRICE_LENGTH) return text;
  const cents = marks.find(
    ({ start, end, element }) =>
      end - start === 2 &&
      /cent(?!er)|fraction|decimal/i.test(element.className) &&
      /^\d \d\d$/.test(text.slice(start - 2, end)),
  );
  return cents ? `${text.slice(0, cents.start - 1)}.${text.slice(cents.start)}` : text;
}

export function scannableText(block: Block): string {
  const folded = foldWidth(block.text);
  const text = joinCents(folded.includes('・') ? folded.replace(RAISED_POINT, '.') : folded, block.marks);
  const blanks: Range[] = [];
  for (const span of block.spans) {
    const { kind, start, end } = span;
    if (kind === 'strike' || kind === 'math' || (kind === 'code' && !QUANTITY_ALONE.test(text.slice(start, end))))
      blanks.push(span);
  }
  for (const mark of block.marks) if (isStruck(mark.element) || isStamp(mark.element)) blanks.push(mark);
  if (
    block.kind !== 'row' &&
    text.length <= PRICE_LENGTH &&
    (isStruck(block.container) || isStamp(block.container)) &&
    text.split(/\d[\d.,]*/).length === 2
  )
    blanks.push({ start: 0, end: text.length });
  if (text.includes('://') || text.includes('www.')) {
    for (const { index, 0: address } of text.matchAll(ADDRESS))
      blanks.push({ start: index, end: index + address.length });
  }

  if (blanks.length === 0) return text;

  let scannable = '';
  for (const { start, end } of blanks.sort((a, b) => a.start - b.start)) {
    if (end <= scannable.length) continue;
    scannable += text.slice(scannable.length, Math.max(start, scannable.length));
    scannable += BLANK.repeat(end - scannable.length);
  }
  return scannable + text.slice(scannable.length);
}
