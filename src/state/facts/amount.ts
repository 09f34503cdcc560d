// One number with all that is attached to it: sign, currency, scale words, unit and rate.

import { codeAt, isDigit, isEastAsian, isLetter } from '../../lang/characters.ts';
import { matchAt } from '../../lang/match-at.ts';
import { resolveUnit } from './ambiguous-units.ts';
import type { Word } from './lexicon.ts';
import { isMoney, isSharedCurrency, type Locale, unitNamed } from './locale.ts';
import { readNumeral, timesTenTo } from './numeral.ts';
import { insideToken, minusBefore, type Prefix, prefixOf } from './prefix.ts';
import { readRate } from './rate.ts';
import { readScaled, unitAfter } from './scale.ts';

export interface Amount {
  start: number;
  end: number;
  /** With sign and scale. NaN if the digits are no number. */
  value: number;
  /** The upper end of a range, once two amounts are joined to one. */
  max: number | undefined;
  /** The power of ten that scale words added. */
  power: number;
  unit: string | undefined;
  /** `_per_month`, or empty. */
  rate: string;
  /** Its unit stands before it, and may apply to the next number too: "$3–5". */
  prefixed: boolean;
}

/** What the earlier numbers of a series, as in "$3–5" or "4 × 6 cm", tell about the next. */
export interface SeriesSoFar {
  start: number;
  dimension: boolean;
  money: boolean;
}

const BELOW_ZERO =
  / (?:below zero|unter [Nn]ull|bajo cero|sotto (?:lo )?zero|sous zéro|abaixo de zero|negativos|poniżej zera|mrozu|мороза|ниже нуля)/y;
/** 19€90, 1m80 */
const UNIT_AS_POINT = / ?([€m])(\d\d|[⁰¹²³⁴-⁹]{2})(?![\d%a-z]|[.,]\d)/y;
/** 2割5分 is 25%. */
const TENTHS = /割(?![るりれっ合当])(?:(\d)分(?:(\d)厘)?)?/y;
const CODE_AFTER = / ?\(?([A-Z]{3})(?![A-Za-z]| ?\$?\d)\)?/y;
/** "$150 NZ". Before another word it may be a place: "$10 CA residents". */
const COUNTRY_AFTER = /([A-Z]{2})(?![A-Za-z\d$])| ([A-Z]{2})(?= (?:per|an?|each) | ?(?:[^\w $]|$))/y;
const NEVER_NEGATIVE = /^(?:[mk]?g|m?l|oz|lb|cup|tbsp|tsp|[KMGT]B|h|min|in|[cm]m)$/;

/** Every amount is made here, so that all have one shape. */
function createAmount(start: number, end: number, value: number, power: number): Amount {
  return { start, end, value, max: undefined, power, unit: undefined, rate: '', prefixed: false };
}

export const changedAmount = (amount: Amount, changes: Partial<Amount>): Amount =>
  Object.assign(createAmount(amount.start, amount.end, amount.value, amount.power), amount, changes);

/** A currency sign that touches the next number belongs to that one: "2 $5 bills". */
const opensNext = (text: string, from: number, { meaning, end }: Word, locale: Locale): boolean =>
  text[from] === ' ' &&
  isDigit(codeAt(text, end)) &&
  !isLetter(codeAt(text, end - 1)) &&
  isMoney(unitNamed(meaning, locale) ?? '');

/** Reads a country after a sum in dollars, as if it stood before the sign. */
function takeCountry(text: string, amount: Amount, locale: Locale): boolean {
  const match = matchAt(COUNTRY_AFTER, text, amount.end);
  const sign = match && locale.lexicon.find('signs', `${match[1] ?? match[2]}$`, 0);
  if (!match || sign?.end !== 3) return false;
  amount.unit = unitNamed(sign.meaning, locale);
  amount.end += match[0].length;
  return true;
}

/** Takes the unit from the prefix, and reads past a second mention of it, which may narrow it: "$5 MXN". */
function takePrefix(text: string, amount: Amount, prefix: Prefix, word: Word | undefined, locale: Locale): void {
  const { end } = amount;
  amount.unit = prefix.unit;
  amount.prefixed = true;
  if (prefix.spelling === '$' && takeCountry(text, amount, locale)) return;
  const code = matchAt(CODE_AFTER, text, end);
  const isCode = code && locale.lexicon.find('signs', code[1], 0)?.end === 3;
  const repeated = word && unitNamed(word.meaning, locale);
  if (isCode && (prefix.spelling.length === 1 || code[1] === prefix.unit)) {
    amount.unit = code[1];
    amount.end = end + code[0].length;
  } else if (word && repeated && isMoney(repeated) && (word.spelling.length > 2 || isEastAsian(codeAt(text, end)))) {
    const narrows = prefix.spelling === '$' && !isSharedCurrency(word.meaning) && !/^[A-Z]{3}$/.test(word.spelling);
    if (narrows) amount.unit = repeated;
    if (narrows || repeated === prefix.unit || isSharedCurrency(word.meaning)) amount.end = word.end;
  } else if (word?.meaning === 'degree') amount.end = word.end;
  else if (isLetter(codeAt(text, end)) && !/^(?:per|ea|pp|pm|[A-Z][a-z]{2})/.test(text.slice(end, end + 3))) {
    amount.unit = undefined;
  }
}

function takeUnitAsPoint(text: string, amount: Amount): boolean {
  const match = Number.isInteger(amount.value) ? matchAt(UNIT_AS_POINT, text, amount.end) : null;
  if (!match || (match[1] === 'm' && amount.value > 9)) return false;
  amount.unit = match[1] === 'm' ? 'm' : 'EUR';
  amount.value = Number(`${amount.value}.${match[2].normalize('NFKC')}`);
  amount.end += match[0].length;
  return true;
}

function takeTenths(text: string, amount: Amount): boolean {
  const match = text[amount.end] === '割' && amount.value <= 10 ? matchAt(TENTHS, text, amount.end) : null;
  if (!match) return false;
  amount.value = timesTenTo(amount.value, 1) + Number(`${match[1] ?? 0}.${match[2] ?? 0}`);
  amount.power = 1;
  amount.unit = 'percent';
  amount.end += match[0].length;
  return true;
}

function isNegative(text: string, { start, end, unit = '' }: Amount, hasMinus: boolean): boolean {
  if (!hasMinus) return (unit === 'celsius' || unit === 'fahrenheit') && matchAt(BELOW_ZERO, text, end) !== null;
  if (text[start] !== '-') return true;
  // Before a duration or an ingredient, a hyphen is a bullet.
  const opensLine = start === 0 || text[start - 1] === '\n';
  return !/^(day|week|month|year)$/.test(unit) && !(opensLine && NEVER_NEGATIVE.test(unit));
}

/** Reads the amount whose digits start at `at`. Nothing before `floor` may belong to it. */
export function readAmount(text: string, at: number, floor: number, locale: Locale, lead?: SeriesSoFar): Amount {
  const numeral = readNumeral(text, at, locale);
  const prefix = prefixOf(text, at, numeral, floor, locale);
  const minus = minusBefore(text, at, floor) ?? (prefix && minusBefore(text, prefix.start, floor));
  const start = Math.min(minus ?? at, prefix?.start ?? at);
  if (Number.isNaN(numeral.value) || (!prefix && at !== floor && insideToken(text, at))) {
    return createAmount(start, numeral.end, Number.NaN, 0);
  }

  const { value, power, end } = readScaled(text, numeral, isMoney(prefix?.unit ?? '') || Boolean(lead?.money), locale);
  const amount = createAmount(start, end, value, power);
  if (takeTenths(text, amount)) return amount;
  const word = unitAfter(text, end, power > 0, locale);
  // In "USD 5%", the code names what moved.
  if (prefix && !(word?.meaning === 'percent' && prefix.spelling.length > 1))
    takePrefix(text, amount, prefix, word, locale);
  else if (!(locale.decimalComma && takeUnitAsPoint(text, amount)) && word && !opensNext(text, end, word, locale)) {
    const dimension = lead?.dimension ?? false;
    amount.unit = resolveUnit({
      text,
      start: lead?.start ?? at,
      numberEnd: end,
      value,
      scaled: power > 0,
      dimension,
      word,
      locale,
    });
    if (amount.unit) amount.end = word.end;
  }

  if (isNegative(text, amount, minus !== undefined)) amount.value = 0 - amount.value;
  if (!amount.unit) return amount;
  const andAHalf = text[amount.end] === '半' || text.startsWith(' 반 ', amount.end);
  if (andAHalf && /^(year|month|h|min)$/.test(amount.unit)) amount.value += 0.5;
  const rate = readRate(text, amount.end, amount.unit, locale);
  amount.rate = rate.suffix;
  amount.end = rate.end;
  return amount;
}
