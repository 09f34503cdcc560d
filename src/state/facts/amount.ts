// One number with all that is attached to it: sign, currency, scale words, unit and rate.
import { isDigit, isEastAsian, isLetter, skipSpace, textBefore } from './characters.ts';
import { looksLikeYear, settleUnit } from './doubts.ts';
import type { Word } from './lexicon.ts';
import { isMoney, isSharedCurrency, type Locale } from './locale.ts';
import { matchAt, readNumeral, timesTenTo } from './numeral.ts';
import { readRate } from './rate.ts';

export interface Amount {
  start: number;
  end: number;
  /** With sign and scale. NaN if the digits are no number. */
  value: number;
  /** The power of ten that scale words added. */
  power: number;
  unit: string | undefined;
  /** `_per_month`, or empty. */
  rate: string;
  /** Its unit stands before it, and so may reach the numbers that follow. */
  prefixed: boolean;
}

/** What the series that an amount continues knows about it. */
export interface Lead {
  start: number;
  dimension: boolean;
  money: boolean;
}

const LEADING_UNITS: Record<string, string> = {
  百分之: 'percent', 大さじ: 'tbsp', 小さじ: 'tsp', 摂氏: 'celsius', 摄氏: 'celsius', 攝氏: 'celsius', 華氏: 'fahrenheit', 华氏: 'fahrenheit',
  人民币: 'CNY', 人民幣: 'CNY', 新台幣: 'TWD', 新台币: 'TWD', 新臺幣: 'TWD', 港幣: 'HKD', 港币: 'HKD',
};
/** Codes that are also names: PHP 8, COP28, RON 95. */
const DOUBTFUL_SIGNS = /^(PHP|COP|TRY|CAD|PEN|RON|ARS|SAR|MAD|BOB|GEL|CRC|DOP|AED|RM|NIS|IRR|VES|S\/|Fr\.)$/;
const NEVER_NEGATIVE = /^(?:[mk]?g|m?l|oz|lb|cup|tbsp|tsp|[KMGT]B|h|min|in|[cm]m)$/;
const MINUS_WORD = /(?:(?:^|[^a-zа-я])(?:minus|negative|moins|menos|meno|минус) |マイナス|氷点下|零下|[负負▲△]|영하 ?)$/i;
const BELOW_ZERO = / (?:below zero|unter null|bajo cero|sotto (?:lo )?zero|sous zéro|abaixo de zero|negativos|poniżej zera|mrozu|мороза|ниже нуля)/iy;
/** What may stand between a number and its unit: "2 millions d'euros", "10+ years", "3万多元", "5-ти лет". */
const AFTER_SCALE = /\.? ?(?:de |di |d['’]|of (?=[a-z]+s\b))|\. ?|[多余餘]|[ -]/y;
const AFTER_NUMBER = /\+ ?|-plus[ -]|-(?:ти|ми|х|и) |[多余餘]|[ \-‑‐]/y;
const BRACKETED_UNIT = / ?\((?=(?:in|cm|mm|kg|lbs?|oz|ft|ml)\.?\))/iy;
/** 19€90, 1m80 */
const UNIT_AS_POINT = / ?([€m])(\d\d|[⁰¹²³⁴-⁹]{2})(?![\d%a-z]|[.,]\d)/y;
const CODE_AFTER = / ?\(?([A-Z]{3})(?![A-Za-z]| ?\$?\d)\)?/y;

const codeOf = ({ meaning }: Word, locale: Locale): string | undefined =>
  isSharedCurrency(meaning) ? locale.currencies[meaning] : meaning;

/** The currency sign or unit that ends at `at`, or a space before it. */
function unitBefore(text: string, at: number, floor: number, locale: Locale): { unit: string | undefined; spelling: string; start: number } | undefined {
  const end = text[at - 1] === ' ' ? at - 1 : at;
  const last = text.charCodeAt(end - 1);
  if (isEastAsian(last)) {
    const name = Object.keys(LEADING_UNITS).find((each) => text.endsWith(each, end));
    return name ? { unit: LEADING_UNITS[name], spelling: name, start: end - name.length } : undefined;
  }
  if (last === 37 && locale.language === 'tr') return { unit: 'percent', spelling: '%', start: end - 1 };
  if (!(last > 32) || isDigit(last) || last === 44 || (last >= 97 && last <= 122 && !/[rpshd]/.test(text[end - 1]))) return undefined;
  for (let start = Math.max(floor, end - 5); start < end; start++) {
    const previous = text.charCodeAt(start - 1);
    if (isLetter(text.charCodeAt(start)) && (isLetter(previous) || (start > floor && isDigit(previous)))) continue;
    const sign = locale.lexicon.find('signs', text, start);
    if (sign?.end === end) return { unit: codeOf(sign, locale), spelling: sign.spelling, start };
  }
  return undefined;
}

/** Where the minus sign before `at` starts. A dash that joins two things is none. */
function minusBefore(text: string, at: number, floor: number): number | undefined {
  const sign = text[at - 1];
  if (at > floor && (sign === '-' || sign === '−' || sign === '–')) {
    const previous = text.charCodeAt(at - 2);
    const free = at - 1 === floor && !isDigit(previous) && !isLetter(previous);
    return sign === '−' || (free && text[at - 2] !== '-') || /[\s(:=~≈/]/.test(text[at - 2]) || isEastAsian(previous) ? at - 1 : undefined;
  }
  const last = text.charCodeAt(at - 2);
  if (sign === ' ' ? last !== 115 && last !== 101 && last !== 111 && last < 128 : text.charCodeAt(at - 1) < 128) return undefined;
  const before = textBefore(text, at, 18);
  const word = MINUS_WORD.exec(before);
  return word && !/(?:plus|más|mais|più|плюс|プラス|\bal|\bau|\bdu|\blo|pelo|\bao|正)\W?(?:or|ou|o)? ?$/i.test(before.slice(0, word.index)) ? at : undefined;
}

function unitAfter(text: string, from: number, scaled: boolean, locale: Locale): Word | undefined {
  const gap = matchAt(scaled ? AFTER_SCALE : AFTER_NUMBER, text, from) ?? undefined;
  const word = locale.lexicon.find('units', text, from + (gap?.[0].length ?? 0));
  if (word || scaled) return word;
  const bracket = matchAt(BRACKETED_UNIT, text, from);
  return bracket ? locale.lexicon.find('units', text, from + bracket[0].length) : undefined;
}

/** The scale word after a number. A letter such as k or m counts only with a currency before it or a unit after it. */
function scaleAfter(text: string, from: number, money: boolean, locale: Locale): Word | undefined {
  const { lexicon } = locale;
  const at = text[from] === '-' || text[from] === '多' || text[from] === '余' ? from + 1 : skipSpace(text, from);
  const scale = lexicon.find('scales', text, at);
  if (!scale) return undefined;
  if (isEastAsian(text.charCodeAt(at))) return (lexicon.find('units', text, at)?.end ?? 0) > scale.end ? undefined : scale;
  if (scale.spelling.length > 2 && scale.spelling !== 'mil') return (lexicon.find('units', text, at)?.end ?? 0) > scale.end ? undefined : scale;
  if (isDigit(text.charCodeAt(scale.end)) || /^[²³]|^-[A-Za-z]/.test(text.substr(scale.end, 2)) && at > from) return undefined;
  if (money || (scale.spelling === 'mil' && lexicon.find('scales', text, scale.end + 1))) return scale;
  const unit = unitAfter(text, scale.end, true, locale);
  if (!unit || unit.meaning === 'none' || text[scale.end] === '.' && scale.spelling.length === 1) return undefined;
  const sum = isMoney(codeOf(unit, locale) ?? '') && !/^ ?\d/.test(text.substr(unit.end, 2));
  return sum || scale.spelling === 'mil' || (unit.spelling.length > 2 && scale.spelling !== 'mm' && !/^(px|Hz)$/.test(unit.meaning)) || /^(km|t|lb)$/.test(unit.spelling) && /^(k|K|mn|bn)$/.test(scale.spelling) ? scale : undefined;
}

/** Multiplies in the scale words, and adds the smaller parts of 1億2000万 and "2 млн 300 тыс.". */
function readScaled(text: string, first: { value: number; end: number }, money: boolean, locale: Locale) {
  const parts = [{ value: first.value, power: 0 }];
  let { end } = first;
  for (let words = 0; words < 8; words++) {
    const part = parts[parts.length - 1];
    const scale = scaleAfter(text, end, money && words === 0, locale);
    if (scale) {
      const power = Number(scale.meaning);
      if (part.power > power) break;
      // In 1千200万 the last word scales the earlier part too.
      for (const each of parts) {
        if (each !== part && each.power >= power) continue;
        each.value = timesTenTo(each.value, power);
        each.power += power;
      }
      end = scale.end;
      continue;
    }
    const at = skipSpace(text, end);
    if (part.power === 0 || !isDigit(text.charCodeAt(at))) break;
    const next = readNumeral(text, at, locale);
    const nextPower = Number(scaleAfter(text, next.end, false, locale)?.meaning ?? 0);
    const attached = isEastAsian(text.charCodeAt(end - 1)) && (at === end || text.charCodeAt(end - 1) > 0xabff);
    const spelledOut = !attached && nextPower > 0 && nextPower < part.power;
    if (!(attached || spelledOut) || !(next.value < 10 ** part.power)) break;
    parts.push({ value: next.value, power: 0 });
    end = next.end;
  }
  return { value: parts.reduce((sum, part) => sum + part.value, 0), power: parts[0].power, end };
}

/** Whether digits at `at` belong to a name, code or address: A320, COVID-19, #5, /2024. */
function insideToken(text: string, at: number): boolean {
  const previous = text.charCodeAt(at - 1);
  if (isLetter(previous)) return !/(?:^|[^A-Za-z])(?:[WHDLØøφΦ]|\d ?[xXх])$/.test(textBefore(text, at, 3)) || !/^[\d.]+ ?(?:[×x]|[cm]m)/.test(text.substr(at, 9));
  if (previous === 45) return /[A-Z\d]-$|[А-Я][А-я]*-$|[A-Z][a-z]+-$/.test(textBefore(text, at, 12)) && !/(?:Sub|Under|Over)-$/.test(textBefore(text, at, 6));
  return previous === 35 || previous === 95 || previous === 94 || previous === 92 || (previous === 37 && text[at - 2] !== ' ');
}

/** Reads the amount whose digits start at `at`. Nothing before `floor` may belong to it. */
export function readAmount(text: string, at: number, floor: number, locale: Locale, lead?: Lead): Amount {
  const numeral = readNumeral(text, at, locale);
  const innerMinus = minusBefore(text, at, floor);
  let prefix = unitBefore(text, innerMinus ?? (text[at - 1] === '-' ? at - 1 : at), floor, locale);
  if (prefix && prefix.spelling.length > 1) {
    const written = text.slice(at, numeral.end);
    const sized = (numeral.value >= 100 || /\.\d\d$/.test(written) || scaleAfter(text, numeral.end, true, locale)) && !looksLikeYear(numeral.value, written);
    if (text[at - 1] === '-' && !prefix.spelling.endsWith('$') && innerMinus === undefined) prefix = undefined;
    else if (DOUBTFUL_SIGNS.test(prefix.spelling) && !sized && !(prefix.spelling === 'CAD' && numeral.value < 100)) prefix = undefined;
  }
  const minus = innerMinus ?? (prefix && (text[at - 1] === '-' ? prefix.start : minusBefore(text, prefix.start, floor)));
  const start = Math.min(minus ?? at, prefix?.start ?? at);
  const amount: Amount = { start, end: numeral.end, value: Number.NaN, power: 0, unit: undefined, rate: '', prefixed: false };
  if (Number.isNaN(numeral.value) || (!prefix && at !== floor && insideToken(text, at))) return amount;

  const money = Boolean(prefix?.unit && isMoney(prefix.unit));
  const { value, power, end } = readScaled(text, numeral, money || Boolean(lead?.money), locale);
  amount.value = value;
  amount.power = power;
  amount.end = end;
  const word = unitAfter(text, end, power > 0, locale);
  // A sign before a further number opens that number: "2 $5 bills".
  const opensNext = word && text[end] === ' ' && !isLetter(text.charCodeAt(word.end - 1)) && isDigit(text.charCodeAt(word.end)) && isMoney(codeOf(word, locale) ?? '');
  const site = word && !opensNext && { text, start: lead?.start ?? at, numberEnd: end, value, scaled: power > 0, dimension: Boolean(lead?.dimension), word, locale };
  const unit = site ? settleUnit(site) : undefined;

  if (prefix && !(unit === 'percent' && prefix.spelling.length > 1)) {
    amount.unit = prefix.unit;
    amount.prefixed = true;
    const code = money ? matchAt(CODE_AFTER, text, end) : null;
    if (code && locale.lexicon.find('signs', code[1], 0)?.end === 3 && (prefix.spelling.length === 1 || code[1] === prefix.unit)) {
      amount.unit = code[1];
      amount.end = end + code[0].length;
    } else if (word && unit && money && isMoney(unit) && word.spelling.length > 1) {
      if (prefix.spelling === '$' && !isSharedCurrency(word.meaning)) amount.unit = unit;
      amount.end = word.end;
    } else if (word && isEastAsian(text.charCodeAt(end)) && /^(yuan|degree|JPY)$/.test(word.meaning)) amount.end = word.end;
    else if (isLetter(text.charCodeAt(end)) && !/^(?:per|ea|each|pp|pm|[A-Z][a-z]{2})/.test(text.substr(end, 4))) amount.unit = undefined;
  } else if (word && unit) {
    amount.unit = unit;
    amount.end = word.end;
  }
  const split = locale.decimalComma && !prefix && Number.isInteger(value) ? matchAt(UNIT_AS_POINT, text, end) : null;
  if (split && (split[1] !== 'm' || value < 10)) {
    amount.unit = split[1] === 'm' ? 'm' : 'EUR';
    amount.value = Number(`${value}.${split[2].normalize('NFKC')}`);
    amount.end = end + split[0].length;
  }
  if (amount.unit && /^(year|min|h|month)$/.test(amount.unit) && /^(?:半| 반)/.test(text.substr(amount.end, 2))) amount.value += 0.5;
  // Before a duration or an ingredient, a hyphen is a bullet.
  const bullet = text[start] === '-' && (/^(day|week|month|year)$/.test(amount.unit ?? '') || (/^\n?$/.test(textBefore(text, start, 1)) && NEVER_NEGATIVE.test(amount.unit ?? '')));
  if ((minus !== undefined && !bullet) || (amount.unit && /^(celsius|fahrenheit)$/.test(amount.unit) && matchAt(BELOW_ZERO, text, amount.end))) amount.value = 0 - amount.value;
  if (amount.unit) {
    const rate = readRate(text, amount.end, amount.unit, locale);
    amount.rate = rate.suffix;
    amount.end = rate.end;
  }
  return amount;
}

