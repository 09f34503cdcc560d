// The day of a timestamp in a feed or a message.
import { monthNamed } from '../lang/months.ts';

/** YYYY-MM-DD of an ISO 8601 or RFC 822 date or of `March 6, 2024`, as written, with no change of time zone. */
export function dayOf(stamp: string): string | undefined {
  const dayFirst = stamp.slice(0, 40).replace(/(\p{L}{3,12})\.? (\d\d?), (?=\d{4})/u, '$2 $1 ');
  const [, date, month = '', year = ''] = /\b(\d\d?) (\p{L}{3,12})\.? (\d{4}|\d\d)\b/u.exec(dayFirst) ?? [];
  const fullYear = year.length === 2 ? (year < '70' ? '20' : '19') + year : year;
  const parts = /^(\d{4})[-/](\d\d?)[-/](\d\d?)/.exec(stamp)?.slice(1) ?? [fullYear, monthNamed(month, '', true), date];
  const day = parts.map((part) => String(part).padStart(2, '0')).join('-');
  return new Date(day).toJSON()?.startsWith(day) ? day : undefined;
}
