// Finds what describes the whole page: its title, author, language and dates.

import type { Document } from '../../model/document.ts';
import type { AnalysedPage, SelectedPage } from '../../model/page.ts';
import type { Failure } from '../../model/warnings.ts';
import { findAuthor } from './author.ts';
import { BylineLayout } from './byline-layout.ts';
import { findPageDates, type PageDates } from './dates.ts';
import { withRest } from './heading-cuts.ts';
import { findLanguage } from './language.ts';
import { findTitle } from './title.ts';

/** If the title is part of a heading, the returned page's document holds the other part in its place. */
export function describe(page: SelectedPage): AnalysedPage {
  const { document, structure, selection } = page;
  const title = findTitle(page);
  const language = findLanguage(page);
  const context = { document, structure, selection, language, layout: new BylineLayout(page, title.headline) };
  // The bylines of a feed are its entries'.
  const isFeed = document.format === 'feed';
  const author = isFeed ? undefined : findAuthor(context);
  const { source, ...dates }: PageDates = isFeed ? {} : findPageDates(context);
  return {
    document: title.headline && title.rest ? withRest(document, title.headline, title.rest) : document,
    structure,
    selection,
    metadata: {
      ...(title.text && { title: title.text }),
      ...(author && { author }),
      ...(language && { language }),
      ...dates,
    },
    titleBlock: title.block,
    dateSource: source,
  };
}

/** A script's shell declares what its page is, even if saved without the scripts. Other failures describe no page. */
export const isShellFailure = (document: Document, { code }: Failure): boolean =>
  code === 'empty-without-js' || (code === 'no-main-content' && document.blocks.length === 0);
