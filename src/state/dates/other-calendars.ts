// Dates in the Solar Hijri, Hebrew and Thai Buddhist calendars, which Intl converts. It is loaded only for such a date.

import { matchAt } from '../../lang/match-at.ts';
import { type DateForm, type FoundDate, isoDate } from './calendar.ts';

interface Calendar {
  locale: string;
  width: 'long' | 'short';
  /** Added to one of its years, the Gregorian year in which that begins. */
  offset: number;
  /** The latest Gregorian month, from 0, and day on which it does. */
  opensBy: [month: number, day: number];
}

interface Month {
  name: string;
  /** In days since 1970. */
  first: number;
  length: number;
}

const PERSIAN: Calendar = { locale: 'fa-u-ca-persian-nu-latn', width: 'long', offset: 621, opensBy: [2, 22] };
const HEBREW: Calendar = { locale: 'he-u-ca-hebrew', width: 'long', offset: -3761, opensBy: [9, 6] };
const THAI: Calendar = { locale: 'th-u-ca-buddhist-nu-latn', width: 'long', offset: -543, opensBy: [0, 1] };
const THAI_SHORT: Calendar = { ...THAI, width: 'short' };

const DAY_MS = 86_400_000;
const SOLAR_YEAR = '(1[34]\\d\\d)(?!\\d)';
const PERSIAN_WORD = '([\\u0621-\\u06d3]{2,9})';
const PERSIAN_DAY_FIRST = new RegExp(
  `(\\d\\d?)(?:ام)?[ /-]{0,3}${PERSIAN_WORD}(?:[ \\u200c]ماه)?[ /,-]{0,3}(?:سال )?${SOLAR_YEAR}`,
  'y',
);
const PERSIAN_MONTH_FIRST = new RegExp(`(?<=${PERSIAN_WORD} )(\\d\\d?), ?${SOLAR_YEAR}`, 'y');
const PERSIAN_NUMERIC = new RegExp(
  `(?:${SOLAR_YEAR}([-/.])(\\d\\d?)\\2(\\d\\d?)(?!\\d)|(\\d\\d?)([-/.])(\\d\\d?)\\6${SOLAR_YEAR})`,
  'y',
);
const THAI_DATE = /(\d\d?) ?([\u0e01-\u0e4e.]{3,12}?) ?(?:พ\.ศ\. ?)?(2[4-6]\d\d)(?!\d)/y;
/** The day and the year of a Hebrew date are letters, with a quote mark before the last. */
export const HEBREW_DAY = `(?<![א-ת])(?:[טיכ]["״][א-ט]|[א-ל]['׳])`;
const HEBREW_DATE = new RegExp(`(${HEBREW_DAY}) ([א-ת]{2,8}(?: [אב]['׳]?)?),? (?:ה['׳]?)?(ת[א-ת]{0,2}["״][א-ת])`, 'y');
const HEBREW_LETTERS = 'אבגדהוזחטיכלמנסעפצקרשת';

/** Writers differ in Arabic and Persian forms of a letter, in doubled vowels and in marks of abbreviation. */
const foldMonth = (name: string): string =>
  name
    .replace(/[.'׳]|ماه$|^ا(?=مرداد)|^מר(?=חש)/g, '')
    .replace(/([וי])\1/, '$1')
    .replaceAll('ي', 'ی')
    .replaceAll('ك', 'ک')
    .replace('آ', 'ا');

const partOf = (format: Intl.DateTimeFormat, part: string, day: number): string =>
  format.formatToParts(day * DAY_MS).find(({ type }) => type === part)?.value ?? '';

const years = new Map<string, Month[]>();

/** The patterns admit a few hundred years, so all may be remembered. */
function monthsOf({ locale, width, offset, opensBy }: Calendar, year: number): Month[] {
  const key = `${locale} ${width} ${year}`;
  const known = years.get(key);
  if (known) return known;
  const format = new Intl.DateTimeFormat(locale, { month: width, day: 'numeric', timeZone: 'UTC' });
  const numbers = new Intl.DateTimeFormat(`en${locale.slice(2)}`, { dateStyle: 'short', timeZone: 'UTC' });
  const numberOf = (part: 'day' | 'year', day: number): number => Number(partOf(numbers, part, day));
  const firstOf = (day: number): number => day + 1 - numberOf('day', day);
  const opening = (of: number): number => {
    const first = firstOf(Date.UTC(of + offset, ...opensBy) / DAY_MS);
    return numberOf('year', first - 1) === numberOf('year', first) ? firstOf(first - 1) : first;
  };
  const months: Month[] = [];
  for (let first = opening(year), end = opening(year + 1); first < end; first += months[months.length - 1].length) {
    months.push({ name: foldMonth(partOf(format, 'month', first)), first, length: firstOf(first + 32) - first });
  }
  years.set(key, months);
  return months;
}

const named = (calendar: Calendar, year: number, name: string): Month | undefined =>
  monthsOf(calendar, year).find((month) => month.name === foldMonth(name));

function found(month: Month | undefined, day: number, start: number, end: number): FoundDate[] | undefined {
  if (!month) return undefined;
  const date = new Date((month.first + day - 1) * DAY_MS);
  const isDay = day >= 1 && day <= month.length;
  return [{ date: isDay ? isoDate(date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()) : '', start, end }];
}

/** ۱۵ اسفند ۱۴۰۲, and in Persian text 1402/12/15. */
const solarHijriDate: DateForm = ({ text, language }, at) => {
  const digits = language === 'fa' && matchAt(PERSIAN_NUMERIC, text, at);
  if (digits) {
    const [year, month, day] = (digits[1] ? [1, 3, 4] : [8, 7, 5]).map((group) => Number(digits[group]));
    return found(monthsOf(PERSIAN, year)[month - 1], day, at, at + digits[0].length);
  }
  const dayFirst = matchAt(PERSIAN_DAY_FIRST, text, at);
  const match = dayFirst ?? matchAt(PERSIAN_MONTH_FIRST, text, at);
  if (!match) return undefined;
  const [day, name] = dayFirst ? [match[1], match[2]] : [match[2], match[1]];
  const start = dayFirst ? at : at - name.length - 1;
  return found(named(PERSIAN, Number(match[3]), name), Number(day), start, at + match[0].length);
};

const lettersAsNumber = (letters: string): number =>
  Array.from(letters, (letter) => {
    const final = 'ךםןףץ'.indexOf(letter);
    const place = HEBREW_LETTERS.indexOf(final < 0 ? letter : 'כמנפצ'[final]);
    return place < 0 ? 0 : ((place % 9) + 1) * 10 ** Math.floor(place / 9);
  }).reduce((sum, value) => sum + value);

/** כ״ה באדר א׳ תשפ״ד. The year leaves out its 5000, and the month may open with "in". */
const hebrewDate: DateForm = ({ text }, at) => {
  const match = matchAt(HEBREW_DATE, text, at);
  if (!match) return undefined;
  const month = named(HEBREW, 5000 + lettersAsNumber(match[3]), match[2].replace(/^ב/, ''));
  return found(month, lettersAsNumber(match[1]), at, at + match[0].length);
};

/** 5 มีนาคม 2567, 5 มี.ค. 2567. */
const buddhistDate: DateForm = ({ text }, at) => {
  const match = matchAt(THAI_DATE, text, at);
  if (!match) return undefined;
  const month = named(match[2].includes('.') ? THAI_SHORT : THAI, Number(match[3]), match[2]);
  return found(month, Number(match[1]), at, at + match[0].length);
};

export const OTHER_CALENDARS: DateForm[] = [solarHijriDate, hebrewDate, buddhistDate];
