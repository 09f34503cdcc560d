// The sums that a record shows, and which of them one pays now. Reading their values is the job of facts.

import { textAfter, textBefore } from '../../lang/characters.ts';
import { figuresIn, holdsPrice } from '../../lang/money.ts';
import {
  followsOtherSum,
  leadsToMembersPrice,
  leadsToOldPrice,
  leadsToOtherSum,
  leadsToUsualPrice,
} from '../../lang/price-labels.ts';
import { endsInColon } from '../../lang/prose.ts';
import { PERIOD, PRICE_LABEL } from '../../lang/shopping.ts';
import { changedBlock } from '../../model/create.ts';
import type { Block, Container, Range, Slice } from '../../model/document.ts';
import { isPriceAt, linkShare, type PageRecord } from '../../model/structure.ts';
import { HINT } from './hints.ts';
import { isQuoted, type RecordPage, readOnce } from './record-page.ts';

/** The digits of a sum of money. */
export interface Sum extends Slice {
  at: number;
  isJoined: boolean;
  standing: 'now' | 'old' | 'other';
  /** Only its element's name, or a label such as that for members, says that it is not the price. Both are often given to the only one. */
  mayBeNow: boolean;
  /** Its element is named as a price. */
  isNamed: boolean;
  /** Good enough to compare sums that are written alike. */
  size: number;
}

/** A longer block tells of money, and states no price. */
const MAX_WORDS = 40;
const MAX_ROW_WORDS = 200;
const MAX_LINE_WORDS = 12;
const LABEL_CHARS = 24;
const LEAD_CHARS = 40;
const BARE_SUM = /^\D{0,12}\d[\d.,\s]*(?:[–-] ?\d[\d.,\s]*)?\D{0,12}$/;
const PAIR_LABEL = /\b(?:[A-Z]{1,3}|[Ss]ale|[Rr]egular|[Nn]ow|[Cc]urrent|[Ss]pecial|[Oo]ur|[Pp]rice)\b/g;
/** A sum that is higher by a larger factor is not the same price with tax. */
const SLIGHTLY_HIGHER = 1.3;
const MAX_PIECE_CHARS = 12;
const PIECE = /^\D{0,3}\d[\d., ]*$/;
const CENTS = /^[.,]?\d\d$/;
const RAISED_CENTS = /^(\D*\d[\d., ]*(?<=\d))[.,]?([⁰¹²³⁴-⁹]{2})(\D*)$/;

const CURRENCY_FIRST = /^(?!RRP|UVP|MRP|NOW|WAS)[A-Z]{3} ?[:=≈] ?\D{0,4}\d/;
const MAX_CURRENCIES = 60;

const pointAfter = (whole: string): string => (/\.\d{3}$/.test(whole) ? ',' : '.');

const isSign = (text: string): boolean =>
  text.length <= 3 && !/\d/.test(text) && (holdsPrice(`${text}100`) || holdsPrice(`100${text}`));

/** Whether the text is "Price:" or the like, with at most a currency after it. */
export const isPriceLabel = (text: string): boolean =>
  text.length < LABEL_CHARS && /^(?:\S{2,10}\s?[:：]|\S{0,6}価格)\s*\S{0,3}$/.test(text) && PRICE_LABEL.test(text);

/** The text before a sum, less its currency and the dots or dashes that lead to it. */
export function withoutSign(before: string): string {
  const kept = Math.max(0, before.length - 2 * LABEL_CHARS);
  return (
    before.slice(0, kept) +
    before
      .slice(kept)
      .replace(/(?:\b[A-Z]{3} ?|\b[A-Z]{1,2}\$)?$/, '')
      .replace(/[^\p{L}\d)）]*$/u, '')
  );
}

function sizeOf(figure: string): number {
  const [, whole, fraction = ''] = /^(.*?)(?:[.,](\d\d?))?$/.exec(figure.normalize('NFKC')) as RegExpExecArray;
  return Number(`${whole.replace(/\D/g, '')}.${fraction}`);
}

/** What leads up to a sum. One that opens its block may have its label in the block before. */
function leadOf(page: RecordPage, at: number, { block, start }: Slice): string {
  const before = textBefore(block.text, start, LEAD_CHARS);
  const label = page.blocks[at - 1];
  if (start > 3 || !label || page.words[at - 1] > 6 || page.characters.digits[at - 1] > 0 || label.level > 0)
    return before;
  // "Free delivery" above a price is a boast, and no label.
  const isLabel =
    label.kind === 'term' || endsInColon(label.text) || (page.words[at - 1] < 2 && linkShare(page, at - 1) === 0);
  return isLabel ? `${label.text} ${before}` : before;
}

function standingOf({ block: { text, spans }, start, end }: Slice, lead: string, hints: number): Sum['standing'] {
  if (spans.some((span) => span.kind === 'strike' && span.start <= start && start < span.end)) return 'old';
  if (hints & HINT.oldPrice || leadsToOldPrice(lead)) return 'old';
  const isOther = hints & HINT.otherSum || leadsToOtherSum(lead) || followsOtherSum(textAfter(text, end, LABEL_CHARS));
  return isOther ? 'other' : 'now';
}

/** Whether the sum is paid by the month or the like, by its own line or a short one beside it. */
export const isRecurring = (page: RecordPage, { at, block }: Sum): boolean =>
  PERIOD.test(block.text) ||
  [at - 1, at + 1].some(
    (near) => page.words[near] < 5 && page.characters.digits[near] === 0 && PERIOD.test(page.blocks[near].text),
  );

/** A number with no known currency counts if its element is named as a price: a style sheet may draw the sign. */
function figuresOfSums(page: RecordPage, at: number, block: Block): Range[] {
  const { text } = block;
  const isPriced =
    block !== page.blocks[at] || isPriceAt(page, at) || (page.words[at] >= MAX_LINE_WORDS && holdsPrice(text));
  if (!isPriced && (!BARE_SUM.test(text) || text.includes('%'))) return [];
  return figuresIn(text).filter(({ start }, place, all) => {
    if (!isPriced) return (page.hints.around(at) | page.hints.over(at, start)) & HINT.price;
    const around = text.slice(place > 0 ? all[place - 1].end : 0, all.at(place + 1)?.start);
    return all.length === 1 || holdsPrice(place + 1 < all.length ? around.replace(/ \S{1,3}$/, '') : around);
  });
}

/** Whether the line is one of several below a price that give it in other currencies: "GBP: 110.82". */
function isConversion(page: RecordPage, at: number): boolean {
  const isInList = (place: number): boolean => CURRENCY_FIRST.test(page.blocks[place]?.text ?? '');
  if (!isInList(at) || !(isInList(at - 1) || isInList(at + 1))) return false;
  let above = at - 1;
  while (at - above < MAX_CURRENCIES && isInList(above)) above--;
  return above >= 0 && isPriceAt(page, above);
}

export const sumsAt = readOnce((page, at): Sum[] => {
  const sums: Sum[] = [];
  if (page.characters.digits[at] === 0 || page.words[at] > (page.blocks[at].cells ? MAX_ROW_WORDS : MAX_WORDS))
    return sums;
  if (at > 0 && CENTS.test(page.blocks[at].text) && joinedAt(page, at - 1)) return sums;
  if (isConversion(page, at)) return sums;
  const block = joinedAt(page, at) ?? page.blocks[at];
  const figures = figuresOfSums(page, at, block);
  for (const { start, end } of figures) {
    const figure = { block, start, end };
    // An element around several sums may be named for any one of them.
    const hints = page.hints.over(at, start) | (page.hints.around(at) & (figures.length === 1 ? -1 : HINT.price));
    const lead = leadOf(page, at, figure);
    const standing = standingOf(
      figure,
      lead,
      hints | (leadsToMembersPrice(lead) ? HINT.otherSum : 0) | (leadsToUsualPrice(lead) ? HINT.oldPrice : 0),
    );
    sums.push({
      block,
      start,
      end,
      at,
      isJoined: block !== page.blocks[at],
      standing,
      mayBeNow: standing === 'now' || standingOf(figure, lead, 0) === 'now',
      isNamed: ((hints | page.hints.aroundPart(at)) & HINT.price) !== 0 || isPriceLabel(lead),
      size: sizeOf(block.text.slice(start, end)),
    });
  }
  return sums;
});

export function sumsIn(page: RecordPage, { start, end }: Range): Sum[] {
  const sums: Sum[] = [];
  for (let at = start; at < end; at++) sums.push(...sumsAt(page, at));
  return sums;
}

/** Whether the sum stands by itself, rather than in a sentence. */
export const standsOut = (page: RecordPage, { at, isNamed, block, start }: Sum): boolean =>
  isNamed || start < 4 || page.words[at] < MAX_LINE_WORDS || block.cells !== undefined;

/** A sum that is set in pieces, "€", "17" and "37", as one block that stands in for its middle piece. */
function joinedAt(page: RecordPage, at: number): Block | undefined {
  const block = page.blocks[at];
  const raised =
    block.text.length < LABEL_CHARS && block.spans.length === 0 && !block.cells && RAISED_CENTS.exec(block.text);
  if (raised)
    return changedBlock(block, {
      text: `${raised[1]}${pointAfter(raised[1])}${raised[2].normalize('NFKC')}${raised[3]}`,
      marks: [],
    });
  if (block.text.length > MAX_PIECE_CHARS || block.cells || !PIECE.test(block.text)) return undefined;
  if (/^\D+\d[\d,]* \d\d$/.test(block.text))
    return changedBlock(block, { text: block.text.replace(/ (?=\d\d$)/, '.'), spans: [], marks: [] });
  const before = page.blocks[at - 1];
  const after = page.blocks[at + 1];
  const sign = before && isSign(before.text) && !holdsPrice(block.text) ? before.text : '';
  const isCents =
    after &&
    CENTS.test(after.text) &&
    [after.container.parent, after.container.parent?.parent].some(
      (element) => element === block.container.parent || element === block.container,
    ) &&
    !/[.,]\d\d$/.test(block.text);
  const cents = isCents ? `${pointAfter(block.text)}${after.text.slice(-2)}` : '';
  const next = page.blocks[at + (cents ? 2 : 1)];
  // The sign may open a line that goes on: "円/月".
  const isCloser = next && next.text.length < LABEL_CHARS && isSign(next.text.split(/[/／(（]/, 1)[0].trim());
  const closer = !sign && isCloser && !holdsPrice(block.text) ? ` ${next.text}` : '';
  const text = sign + block.text.replace(/[.,]$/, '') + cents + closer;
  return (sign || cents || closer) && holdsPrice(text)
    ? changedBlock(block, { text, spans: [], marks: [] })
    : undefined;
}

/** Whether the block may state a price: a quicker test than finding its sums. */
function mayBePrice(page: RecordPage, at: number): boolean {
  if (page.characters.digits[at] === 0) return false;
  // A sum that someone is quoted on is no offer. A table in a `blockquote` is only indented.
  if (!page.blocks[at].cells && isQuoted(page, at)) return false;
  if (isPriceAt(page, at)) return true;
  const { container, cells, marks, text } = page.blocks[at];
  const isNamed = (element: Container | undefined): boolean => /price/i.test(element?.className ?? '');
  if (cells) return page.words[at] <= MAX_ROW_WORDS && holdsPrice(text);
  if (page.words[at] > 4)
    return page.words[at] <= MAX_WORDS && marks.some(({ element }) => isNamed(element)) && holdsPrice(text);
  return (
    isNamed(container) ||
    isNamed(container.parent) ||
    marks.some(({ element }) => isNamed(element)) ||
    joinedAt(page, at) !== undefined
  );
}

/** For each candidate, how many before it may state a price. */
export function countPrices(page: RecordPage): Int32Array {
  const before = new Int32Array(page.blocks.length + 1);
  for (let at = 0; at < page.blocks.length; at++) before[at + 1] = before[at] + Number(mayBePrice(page, at));
  return before;
}

/** Whether the block is a sign or the cents of the price beside it. */
export const isPieceOf = (page: RecordPage, at: number, price: PageRecord['price']): boolean =>
  price?.isJoined === true &&
  Math.abs(at - page.ranks[price.block.index]) <= 2 &&
  page.blocks[at].text.length <= 3 &&
  price.block.text.includes(page.blocks[at].text.slice(-2));

/** Whether the blocks from `first` to just after `last` state this percentage. */
function statesCut(page: RecordPage, first: number, last: number, percent: number): boolean {
  const text = page.blocks
    .slice(first, last + 2)
    .map((block) => block.text)
    .join(' ');
  const stated = /(?<![\d.,])(\d\d?) ?%|%(\d\d?)/.exec(text);
  return stated !== null && percent >= 10 && Math.abs(Number(stated[1] ?? stated[2]) - percent) < 1;
}

/** Two sums are a price and its reduction if the cut is stated, or with only signs or a label between them and no dash or "to". */
function isPair(page: RecordPage, first: Sum, second: Sum): boolean {
  const [low, high] = [first.size, second.size].sort((a, b) => a - b);
  if (second.at - first.at > 2 || high >= 10 * low || Math.floor(low) === Math.floor(high)) return false;
  // A plan shows its monthly and its yearly rate, and a script hides one.
  if (PERIOD.test(second.block.text) || PERIOD.test(page.blocks[second.at + 1]?.text.slice(0, 12) ?? '')) return false;
  if (statesCut(page, first.at, second.at, 100 - (100 * low) / high)) return true;
  const middle = second.at - first.at > 1 ? page.blocks[first.at + 1].text : '';
  const between =
    first.at === second.at
      ? first.block.text.slice(first.end, second.start)
      : `${first.block.text.slice(first.end)} ${middle} ${second.block.text.slice(0, second.start)}`;
  const [one, other] = [first, second].map(
    ({ block, start }) => /(?:\p{Sc}|\b[A-Z]{3})(?=:? ?$)/u.exec(textBefore(block.text, start, 5))?.[0],
  );
  if (one && other && one !== other) return false;
  const currency = /^ ?(\p{L}{1,4}\.?)/u.exec(second.block.text.slice(second.end))?.[1] ?? '';
  return !/[\p{L}\d\t/~〜～–—(（-]/u.test(between.replace(currency, '').replace(PAIR_LABEL, ''));
}

/** Whether the sum at `place` stands beside a higher one that is struck out. */
export const isReduced = (sums: Sum[], place: number): boolean =>
  [sums[place - 1], sums[place + 1]].some(
    (other) => other?.standing === 'old' && other.size > sums[place].size && Math.abs(other.at - sums[place].at) < 3,
  );

/** Whether one may pay the sum at `place`. A lone one may be styled as an old price, with no lower one beside it. */
export function isPayable(sums: Sum[], place: number): boolean {
  const { standing, mayBeNow, size, at, block } = sums[place];
  // A maker's catalogue gives only its list price.
  if (standing === 'old' && sums.length === 1 && sums[0].isNamed && !block.spans.some(({ kind }) => kind === 'strike'))
    return true;
  const isLower = (other: Sum | undefined): boolean =>
    other?.standing === 'now' && other.size > 0 && other.size <= size && Math.abs(other.at - at) < 3;
  return (
    standing === 'now' ||
    (mayBeNow &&
      (standing === 'old'
        ? !isLower(sums[place - 1]) && !isLower(sums[place + 1])
        : sums.length === 1 && sums[0].isNamed))
  );
}

/** Gives the record `chosen` as its price, or the sum beside it if that is lower, and the old price if there is one. */
export function setPrices(page: RecordPage, record: PageRecord, sums: Sum[], chosen: Sum | undefined): void {
  if (!chosen) return;
  const place = sums.indexOf(chosen);
  const near = sums.slice(Math.max(0, place - 3), place + 5).filter(({ at }) => Math.abs(at - chosen.at) < 4);
  const rival = sums.slice(place + 1, place + 3).find(({ size }) => size !== chosen.size);
  const arePair = rival?.standing === 'now' && isPair(page, sums[sums.indexOf(rival) - 1], rival);
  const [price, higher] = (arePair ? [chosen, rival] : [chosen]).sort((a, b) => a.size - b.size);
  const old = higher ?? near.find(({ standing, size }) => standing === 'old' && size > price.size);
  // Of two copies of the price, the one beside the old price makes the other needless.
  record.price =
    near.find(({ at, size, standing }) => at === old?.at && size === price.size && standing === 'now') ?? price;
  record.oldPrice = old;
  if (rival && rival.at - chosen.at < 3 && rival.size > price.size && rival.size < SLIGHTLY_HIGHER * price.size)
    record.higherSum = rival;
}
