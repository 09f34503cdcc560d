// What the forms of dates share: their types, valid days, ranges, and the order of day and month.
export type DateOrder = 'DMY' | 'MDY' | 'YMD';

export interface FoundDate {
  /** `YYYY-MM-DD`, or `YYYY-MM` for a month and year. */
  date: string;
  start: number;
  end: number;
}

/** A text being scanned, and the conventions that it is read by. */
export interface DateText {
  text: string;
  /** Without region; empty if unknown. */
  language: string;
  order: DateOrder | undefined;
}

/** Reads one way of writing dates at the number that starts at `at`. An empty `date` marks an impossible one. */
export type DateForm = (source: DateText, at: number) => FoundDate[] | undefined;

const pad = (number: number): string => String(number).padStart(2, '0');

/** The date in ISO form, or empty if the calendar has no such day. */
export function isoDate(year: number, month: number, day?: number): string {
  if (!(year >= 1000 && year < 2200 && month >= 1 && month <= 12)) return '';
  if (day === undefined) return `${year}-${pad(month)}`;
  const lastDay = new Date(Date.UTC(year, month, 0)).getUTCDate();
  return day >= 1 && day <= lastDay ? `${year}-${pad(month)}-${pad(day)}` : '';
}

export function fullYear(digits: string): number {
  const year = Number(digits);
  return digits.length > 2 ? year : year + (year < 50 ? 2000 : 1900);
}

/** The ends of a range that states its year once. An end that would fall in another year is left out. */
export function dateRange(first: FoundDate, last: FoundDate, stated: FoundDate): FoundDate[] {
  return first.date && first.date < last.date ? [first, last] : [stated];
}

/** The order in which a language writes day, month and year; none where its writers disagree. */
export function orderOf(language: string, region: string): DateOrder | undefined {
  if (language === 'en') {
    if (region === 'US' || region === 'PH') return 'MDY';
    return region && region !== 'CA' && region !== 'EN' ? 'DMY' : undefined;
  }
  if (!language || region === 'US') return undefined;
  return /^(ja|zh|ko|hu|lt|mn)$/.test(language) ? 'YMD' : 'DMY';
}
