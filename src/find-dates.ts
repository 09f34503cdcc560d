import { Failure, OptionError } from './model/warnings.ts';
import { readHtml } from './read/html/reader.ts';
import { select } from './select/select.ts';
import type { PageDates } from './state/metadata/dates.ts';
import { describe } from './state/metadata/describe.ts';

/** The days on which a page was published and last updated, as `sieve()` gives them. An unreadable page has none. */
export function findDates(html: string): PageDates {
  if (typeof html !== 'string') throw new OptionError('findDates takes the HTML of a page, as a string.');
  try {
    const document = readHtml(html, undefined);
    const { metadata, dateSource } = describe(document, select(document, { keep: 'main', images: false }));
    const { publishedAt, updatedAt } = metadata;
    return {
      ...(publishedAt && { publishedAt }),
      ...(updatedAt && { updatedAt }),
      ...(dateSource && { source: dateSource }),
    };
  } catch (error) {
    if (error instanceof Failure) return {};
    throw error;
  }
}
