// The scanner: one pass over a text that reads each run of linked numbers and settles what they share.
import type { Range } from '../../model/document.ts';
import { type Amount, readAmount } from './amount.ts';
import { isDigit, isLetter, skipSpace, textBefore } from './characters.ts';
import { isMoney, type Locale } from './locale.ts';
import { matchAt, startsNumeral } from './numeral.ts';
import { leadingRate } from './rate.ts';
import { joinSeries, type Link, type Quantity } from './series.ts';

export const NUMBER = /[\d¼-¾⅓-⅞]/g;
/** Keeps the work on a long row of figures in proportion. */
const LONGEST_SERIES = 12;
/** The letter or word that names a side of a box: 30 (W) × D45 × 高さ12 cm. */
const SIDE_AFTER = /°| ?(?:\((?:[LWHDBT]|幅|高さ|奥行き?)\)|[LWHD](?= ?[x×]))/y;
const SIDE_BEFORE = /\(?(?:[LWHDBT]|幅|高さ?|奥行き?|厚さ?|長さ?|縦|横|[长宽深])\)? ?/y;
/** What may stand between a link and the next number's digits: an approximation, a sign, a currency. */
const OPENING = /(?:(?:about|around|over|nearly|etwa|rund|knapp|minus|плюс|минус) |約|约|マイナス|零下)?[-−–+]?(?:[A-Z]{0,3}[$€£¥￥₹₩₽] ?|[A-Z]{3} ?)?/y;

function readLink(text: string, from: number, locale: Locale): { link: Link; end: number; next: number } | undefined {
  let at = from + (matchAt(SIDE_AFTER, text, from)?.[0].length ?? 0);
  // "3- to 5-year", "5 lbs. to 7 lbs."
  if (/^[-.] (?:to|bis|and|und|or|x|до|do|-|–) /.test(text.substr(at, 6))) at++;
  const comma = text.startsWith(', ', at);
  const start = skipSpace(text, comma ? at + 1 : at);
  const word = locale.lexicon.find('links', text, start);
  if (!word && !comma && text[start] !== 'х') return undefined;
  if (comma && word && word.meaning !== 'and' && word.meaning !== 'or') return undefined;
  const link = (word?.meaning ?? (comma ? 'comma' : 'by')) as Link;
  let end = skipSpace(text, word?.end ?? (comma ? start : start + 1));
  if (link === 'by') end += matchAt(SIDE_BEFORE, text, end)?.[0].length ?? 0;
  const next = end + (matchAt(OPENING, text, end)?.[0].length ?? 0);
  return startsNumeral(text, next) ? { link, end, next } : undefined;
}

/** Every quantity that starts within `range`, up to about `limit` of them. Those without a unit are included if `bare`. */
export function scanQuantities(text: string, range: Range, locale: Locale, limit: number, bare = false): Quantity[] {
  const found: Quantity[] = [];
  let floor = 0;
  for (let from = range.start; found.length < limit; from = floor) {
    NUMBER.lastIndex = from;
    if (!NUMBER.test(text) || NUMBER.lastIndex > range.end) break;
    let at = NUMBER.lastIndex - 1;
    if (text[at - 1] === '.' && at > floor && isDigit(text.charCodeAt(at)) && /^[\s($€£~<>=-]?\.$/.test(textBefore(text, at, 2))) at--;

    const first = readAmount(text, at, floor, locale);
    const amounts: Amount[] = [first];
    const links: Link[] = [];
    for (let last = first; amounts.length < LONGEST_SERIES; ) {
      const joint = readLink(text, last.end, locale);
      if (!joint || joint.next >= range.end) break;
      if (Number.isNaN(last.value) && (joint.end > last.end + 1 || isLetter(text.charCodeAt(last.end)))) break;
      const tight = joint.link === 'dash' || joint.link === 'to' || joint.link === 'by';
      last = readAmount(text, joint.next, joint.end, locale, {
        start: tight && !last.unit ? last.start : joint.next,
        dimension: joint.link === 'by',
        money: tight && last.prefixed && isMoney(last.unit ?? ''),
      });
      amounts.push(last);
      links.push(joint.link);
    }
    floor = Math.max(at + 1, amounts[amounts.length - 1].end);
    if (!bare && !amounts.some((amount) => amount.unit)) continue;
    // The 1kg of 1kgあたり500円 is the base of a rate.
    if (first.value === 1 && /^(?:あたり|当たり|につき)/.test(text.substr(floor, 3))) continue;

    const rate = leadingRate(text, first.start, locale);
    for (const quantity of joinSeries(text, amounts, links, locale)) {
      const fits = !quantity.rate && !/^(year|month|percent.*|celsius)$|_per_/.test(quantity.unit ?? '') && rate !== `_per_${quantity.unit}`;
      if (fits && (quantity.start === first.start || !links.includes('comma'))) quantity.rate = rate;
      if (Number.isFinite(quantity.value) && (bare || quantity.unit)) found.push(quantity);
    }
  }
  return found;
}
