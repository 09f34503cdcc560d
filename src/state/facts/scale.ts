// Scale words, and the unit that follows a number or its scale.

import { codeAt, isDigit, isEastAsian, isHangul, isLetter, skipSpace } from '../../lang/characters.ts';
import { skip } from '../../lang/match-at.ts';
import type { Word } from './lexicon.ts';
import { isMoney, type Locale, unitNamed } from './locale.ts';
import { type Numeral, readNumeral, timesTenTo } from './numeral.ts';

export interface Scaled extends Numeral {
  /** The power of ten that scale words added. */
  power: number;
}

/** What may stand before the unit: "2 millions d'euros", "3万多元"; "10+ years", "5-ти лет", "4 (in)". */
const AFTER_SCALE = /\.? ?(?:de |di |d['’]|of (?=[a-z]+s\b))|\. ?|[多余餘 -]/y;
const AFTER_NUMBER =
  /\+ ?|-plus[ -]|-(?:ти|ми|х|и) | ?\((?=(?:in|cm|mm|kg|lbs?|oz|ft|ml)\.?\))| ?\([LWHD]\) ?|[多余餘 \-‑‐]/y;
const MOST_SCALE_WORDS = 8;

export const unitAfter = (text: string, from: number, scaled: boolean, locale: Locale): Word | undefined =>
  locale.lexicon.find('units', text, skip(scaled ? AFTER_SCALE : AFTER_NUMBER, text, from));

/** Whether a short scale such as k or m is confirmed by the word after it: 5k miles, 3 M€, 3 mil millones. */
function scalesWhatFollows(text: string, { spelling, end }: Word, locale: Locale): boolean {
  if (spelling === 'mil' && locale.lexicon.find('scales', text, end + 1)) return true;
  const unit = unitAfter(text, end, true, locale);
  if (!unit || unit.meaning === 'none' || (text[end] === '.' && spelling.length === 1)) return false;
  if (isMoney(unitNamed(unit.meaning, locale) ?? '')) return !isDigit(codeAt(text, skipSpace(text, unit.end)));
  if (unit.spelling.length > 2) return spelling !== 'mm' && unit.meaning !== 'px' && unit.meaning !== 'Hz';
  return spelling === 'mil' || (/^(km|t|lb)$/.test(unit.spelling) && /^(k|K|mn|bn)$/.test(spelling));
}

/** The scale word after a number, which `money` says has a currency before it. */
export function scaleAfter(text: string, from: number, money: boolean, locale: Locale): Word | undefined {
  const { lexicon } = locale;
  const at = from < text.length && ' -多余'.includes(text[from]) ? from + 1 : from;
  const scale = lexicon.find('scales', text, at);
  if (!scale) return undefined;
  const { spelling, end } = scale;
  // 千米 and "mile" are units that start like a scale.
  if (isEastAsian(codeAt(text, at)) || (spelling.length > 2 && spelling !== 'mil')) {
    return (lexicon.find('units', text, at)?.end ?? 0) > end ? undefined : scale;
  }
  const startsCompound = at > from && text[end] === '-' && isLetter(codeAt(text, end + 1));
  if (startsCompound || isDigit(codeAt(text, end)) || text[end] === '²' || text[end] === '³') return undefined;
  return money || scalesWhatFollows(text, scale, locale) ? scale : undefined;
}

/** The number that goes on after a scale word: the 2000 of 1億2000万, the 300 of "2 млн 300 тыс.". */
function smallerPart(text: string, from: number, power: number, locale: Locale): Numeral | undefined {
  const at = skipSpace(text, from);
  if (power === 0 || !isDigit(codeAt(text, at))) return undefined;
  const part = readNumeral(text, at, locale);
  if (!(part.value < 10 ** power)) return undefined;
  const last = codeAt(text, from - 1);
  if (isEastAsian(last)) return at === from || isHangul(last) ? part : undefined;
  return Number(scaleAfter(text, part.end, false, locale)?.meaning) < power ? part : undefined;
}

/** Multiplies in the scale words after a numeral, and adds its smaller parts. */
export function readScaled(text: string, numeral: Numeral, money: boolean, locale: Locale): Scaled {
  if (!scaleAfter(text, numeral.end, money, locale)) return { value: numeral.value, power: 0, end: numeral.end };
  const parts = [{ value: numeral.value, power: 0 }];
  let { end } = numeral;
  for (let words = 0; words < MOST_SCALE_WORDS; words++) {
    const last = parts[parts.length - 1];
    const scale = scaleAfter(text, end, money && words === 0, locale);
    const power = Number(scale?.meaning);
    if (scale && power >= last.power) {
      // In 1千200万 the last word scales the earlier part too.
      for (const part of parts.filter((each) => each === last || each.power < power)) {
        part.value = timesTenTo(part.value, power);
        part.power += power;
      }
      end = scale.end;
      continue;
    }
    const smaller = smallerPart(text, end, last.power, locale);
    if (!smaller) break;
    parts.push({ value: smaller.value, power: 0 });
    end = smaller.end;
  }
  return { value: parts.reduce((sum, part) => sum + part.value, 0), power: parts[0].power, end };
}
