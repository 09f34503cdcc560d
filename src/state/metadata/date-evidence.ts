// One source's vote for a date, and how a date meant for machines is read.

import { isoDate } from '../dates/calendar.ts';
import { parseDate } from '../dates/scan.ts';
import type { Vote } from './votes.ts';

export type DateRole = 'published' | 'updated';

export interface DateVote extends Vote {
  source: 'json-ld' | 'meta' | 'time' | 'byline' | 'url' | 'inline';
  /** None if the page doesn't say what happened on that day. */
  role: DateRole | undefined;
  /** The role stands in words beside the date, not only in markup. */
  isLabelled?: boolean;
  /** The value is stamped in UTC, so the publisher's own day may be the next. */
  inUtc?: boolean;
}

/** A year of the 1300s or 1400s may be Solar Hijri, and is left to the scanner. */
const MACHINE_DATE = /^\s*(?!1[34])(\d{4})(?:[-/](\d\d?)[-/](\d\d?)(?!\d)|(\d\d)(\d\d)(?:T|\d{4}|\d{6}|$))/;
/** What programs print for a date that was never set. */
const UNSET = /^(?:1970-01-01|1969-12-31|1900-01-01|1899-12-3[01])$/;

/** The day in a value meant for machines, as written there: a time zone never moves it. */
export function dayOf(value: unknown, language: string | undefined): string | undefined {
  if (typeof value !== 'string' || value.length > 80) return undefined;
  const parts = MACHINE_DATE.exec(value);
  const day = parts
    ? isoDate(Number(parts[1]), Number(parts[2] ?? parts[4]), Number(parts[3] ?? parts[5]))
    : parseDate(value, { language });
  return day?.length === 10 && !UNSET.test(day) ? day : undefined;
}

/** What the name of a meta tag, property or class says that its date is. */
export function roleInName(name: string): DateRole | undefined {
  if (/publi|pub[-_]?date|date[-_]pub|posted|creat|issued/.test(name)) return 'published';
  return /modif|updat|lastmod|revis|edited/.test(name) ? 'updated' : undefined;
}

const DAY_MS = 86_400_000;

/** Negative if the second day is the earlier. */
export const daysBetween = (first: string, second: string): number => (Date.parse(second) - Date.parse(first)) / DAY_MS;

export const daysOf = (votes: DateVote[]): Set<string> => new Set(votes.map(({ value }) => value));
