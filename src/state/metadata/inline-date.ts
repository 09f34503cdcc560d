// A publication date in the data of a page's scripts, for pages that give no other.

import type { Document } from '../../model/document.ts';
import { type DateVote, dayOf } from './date-evidence.ts';

const MAX_SCANNED = 1_000_000;
const MAX_KEYS = 200;
const MAX_DEPTH = 20;
/** The end of a key such as `publishedAt` or `first_publish_date`, and its value, however the quotes are escaped. */
const VALUE_OF_KEY =
  /^(?:ed)?[-_]?(?:at|on|date|time)?(?:\\{0,3}"|&quot;|')?\s?:\s?(?:\\{0,3}"|&quot;|')(\d{4}-\d\d-\d\d)/i;
/** Less its first letter, which may be a capital. A plain search is many times as fast as a pattern. */
const KEY = 'ublish';

function mentions(value: unknown, day: string, depth = 0): boolean {
  if (typeof value === 'string') return value.startsWith(day);
  return (
    value instanceof Object &&
    depth < MAX_DEPTH &&
    Object.values(value).some((member) => mentions(member, day, depth + 1))
  );
}

/** Nothing says whose day it is, so it counts only if the source names no other. */
export function inlineDate({ raw, declared, blocks }: Document): DateVote | undefined {
  const source = raw.slice(0, MAX_SCANNED);
  const days = new Set<string>();
  let keys = 0;
  for (let at = source.indexOf(KEY); at >= 0; at = source.indexOf(KEY, at + 1)) {
    const day = VALUE_OF_KEY.exec(source.slice(at + KEY.length, at + 50))?.[1];
    if (day) days.add(day);
    if (days.size > 1 || ++keys > MAX_KEYS) return undefined;
  }
  const value = dayOf([...days][0], undefined);
  // JSON-LD and the text have been weighed already: a day that is there is a review's, say, or a code sample's.
  if (!value || mentions(declared.linkedData, value) || blocks.some(({ text }) => text.includes(value)))
    return undefined;
  return { value, source: 'inline', role: 'published', weight: 1 };
}
