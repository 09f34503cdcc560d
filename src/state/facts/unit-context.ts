// The text around a number and a possible unit, from which to tell whether the word is a unit.
import type { Word } from './lexicon.ts';
import type { Locale } from './locale.ts';

export interface UnitMention {
  text: string;
  /** Where the number starts, or the range that it closes. */
  start: number;
  numberEnd: number;
  value: number;
  scaled: boolean;
  /** The number closes a product such as 4 × 6. */
  dimension: boolean;
  word: Word;
  locale: Locale;
}

export interface UnitContext extends UnitMention {
  before: string;
  after: string;
  /** Nothing stands between number and word. */
  glued: boolean;
  whole: boolean;
}

export function contextOf({
  text,
  start,
  numberEnd,
  value,
  scaled,
  dimension,
  word,
  locale,
}: UnitMention): UnitContext {
  const before = text.slice(Math.max(0, start - 40), start);
  const after = text.slice(word.end, word.end + 30);
  const glued = word.end - word.spelling.length === numberEnd;
  const whole = Number.isInteger(value);
  return { text, start, numberEnd, value, scaled, dimension, word, locale, before, after, glued, whole };
}

export const nearby = ({ text, start, word }: UnitMention, cue: RegExp): boolean =>
  cue.test(text.slice(Math.max(0, start - 60), word.end + 40));

export const mayBeEnglish = ({ language }: Locale): boolean => language === 'en' || language === '';

/** The text ends in a product's or place's name, so that a number after it belongs to that name. */
export const endsInName = (before: string): boolean =>
  /(?:[\w,] [A-Z][A-Za-z]+|[a-z][A-Z][A-Za-z]*|[A-Z]{2}) $/.test(before);

export const looksLikeYear = (value: number, written: string): boolean =>
  value > 1800 && value < 2100 && written.length === 4;
