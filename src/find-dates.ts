// The dates of an HTML page, without the rest of a result.

import { plainSelection } from './model/page.ts';
import { Failure, OptionError } from './model/warnings.ts';
import { readHtml } from './read/html/reader.ts';
import { select } from './select/select.ts';
import type { PageDates } from './state/metadata/dates.ts';
import { describe } from './state/metadata/describe.ts';
import { findStructure } from './structure/structure.ts';

function unlessFailing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** The days on which a page was published and last updated. A page past the limits of the reader has none. */
export function findDates(html: string): PageDates {
  if (typeof html !== 'string') throw new OptionError('findDates takes the HTML of a page, as a string.');
  const document = unlessFailing(() => readHtml(html, undefined));
  if (!document) return {};
  const structure = findStructure(document);
  // A page with nothing to read, such as a script's shell, may still declare its dates.
  const page = unlessFailing(() => select(structure, { keep: 'main', images: false }));
  const { metadata, dateSource: source } = describe(
    page ?? { document, structure, selection: plainSelection(structure.visible) },
  );
  const { publishedAt, updatedAt } = metadata;
  return { ...(publishedAt && { publishedAt }), ...(updatedAt && { updatedAt }), ...(source && { source }) };
}
