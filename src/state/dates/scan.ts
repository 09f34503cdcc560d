// Finds the dates in a text, by trying each way of writing one at each number.

import { matchAt } from '../../lang/match-at.ts';
import { parseTag } from '../../lang/tags.ts';
import { foldWidth } from '../../lang/width.ts';
import { type DateForm, type DateOrder, type FoundDate, orderOf } from './calendar.ts';
import { dottedEraDate, markedDate, vietnameseDate } from './east-asian.ts';
import { dayFirst, monthAndYear, monthFirst, printedDate, romanMonth, yearFirst } from './named.ts';
import { numericDate, numericMonth } from './numeric.ts';
import { HEBREW_DAY, OTHER_CALENDARS } from './other-calendars.ts';

export type { FoundDate } from './calendar.ts';

export interface DateOptions {
  /** A language tag such as `de` or `en-US`. It settles the order of a date like 03/04/2025. */
  language?: string;
  /** That order, whatever the language. */
  prefer?: DateOrder;
}

/** Tried in this order at each number: whole dates before those that lack a day. */
const FORMS: DateForm[] = [
  numericDate,
  markedDate,
  dottedEraDate,
  monthFirst,
  dayFirst,
  printedDate,
  yearFirst,
  romanMonth,
  vietnameseDate,
  monthAndYear,
  numericMonth,
];

const ALL_FORMS = [...OTHER_CALENDARS, ...FORMS];
/** Hebrew, Arabic and Thai letters. */
const OTHER_SCRIPT = /[\u05d0-\u06ff\u0e01-\u0e4e]/;
const PERSIAN_DIGIT = /[۰-۹]/;

const NUMBER = new RegExp(String.raw`\d+|[〇○零一二三四五六七八九十百元]{1,4}(?=年)|${HEBREW_DAY}`, 'g');
/** Every form holds one of these, so most text is passed over without trying any. */
const YEAR_SIGN = /\d{4}|[-‐‑–/.'’] ?\d|[年년]|[א-ת]["״][א-ת]/;

/** Every absolute date in the text, in order. A date that is ambiguous, impossible or lacks its year is left out. */
export function scanDates(input: string, options: DateOptions = {}): FoundDate[] {
  const hasOtherScript = OTHER_SCRIPT.test(input);
  // Right-to-left text sets marks of direction around its numbers.
  const text = foldWidth(hasOtherScript ? input.replace(/[\u200e\u200f]/g, ' ').replaceAll('،', ',') : input);
  if (!YEAR_SIGN.test(text)) return [];
  const { language, region } = parseTag(options.language ?? (PERSIAN_DIGIT.test(input) ? 'fa' : undefined));
  const forms = hasOtherScript || language === 'fa' ? ALL_FORMS : FORMS;
  const order = options.prefer ?? orderOf(language, region);
  const source = { text, language, order };

  const dates: FoundDate[] = [];
  let taken = 0;
  for (let number = matchAt(NUMBER, text, 0); number; ) {
    let next = number.index + number[0].length;
    for (const form of number[0].length > 4 ? [] : forms) {
      const found = form(source, number.index);
      if (!found || found[0].start < taken) continue;
      dates.push(...found.filter(({ date }) => date));
      next = taken = found[found.length - 1].end;
      break;
    }
    number = matchAt(NUMBER, text, next);
  }
  return dates;
}

/** The first date in the text, as `YYYY-MM-DD`, or `YYYY-MM` if it states no day. */
export const parseDate = (text: string, options?: DateOptions): string | undefined => scanDates(text, options)[0]?.date;
