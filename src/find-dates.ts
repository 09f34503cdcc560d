import type { Document } from './model/document.ts';
import type { Selection } from './model/page.ts';
import { Failure, OptionError } from './model/warnings.ts';
import { readHtml } from './read/html/reader.ts';
import { select } from './select/select.ts';
import { findVisible } from './select/visibility.ts';
import type { PageDates } from './state/metadata/dates.ts';
import { describe } from './state/metadata/describe.ts';

function unlessFailing<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Failure) return undefined;
    throw error;
  }
}

/** A page with nothing to read, such as a script's shell, may still declare its dates. */
function selectVisible(document: Document): Selection {
  const visible = findVisible(document);
  const scores = Float32Array.from(visible);
  return {
    kept: visible,
    main: visible,
    visible,
    scores,
    reason: () => '',
    pageType: undefined,
    posts: [],
    warnings: [],
  };
}

/** The days on which a page was published and last updated. A page past the limits of the reader has none. */
export function findDates(html: string): PageDates {
  if (typeof html !== 'string') throw new OptionError('findDates takes the HTML of a page, as a string.');
  const document = unlessFailing(() => readHtml(html, undefined));
  if (!document) return {};
  const selection = unlessFailing(() => select(document, { keep: 'main', images: false })) ?? selectVisible(document);
  const { metadata, dateSource: source } = describe(document, selection);
  const { publishedAt, updatedAt } = metadata;
  return { ...(publishedAt && { publishedAt }), ...(updatedAt && { updatedAt }), ...(source && { source }) };
}
