import type { Document } from '../../model/document.ts';
import { type AnalysedPage, plainSelection, type SelectedPage } from '../../model/page.ts';
import type { Metadata } from '../../model/result.ts';
import type { Failure } from '../../model/warnings.ts';
import { findAuthor } from './author.ts';
import { findPageDates } from './dates.ts';
import { withRest } from './heading-cuts.ts';
import { findLanguage } from './language.ts';
import { Layout } from './layout.ts';
import { SiteName } from './site-name.ts';
import { findSubject } from './subject.ts';
import { findTitle } from './title.ts';

/** Finds what describes the whole page. If the title is part of a heading, the page's document holds the other part in its place. */
export function describe(page: SelectedPage): AnalysedPage {
  const { document, selection } = page;
  const subject = findSubject(document);
  const site = new SiteName(document, subject);
  const title = findTitle(document, selection, subject, site);
  const language = findLanguage(document, selection, subject);
  const layout = new Layout(document, selection, title.headline);
  const clues = { document, selection, subject, site, layout, language };
  const author = findAuthor(clues);
  const { source, ...dates } = findPageDates(clues);
  return {
    ...page,
    document: title.headline && title.rest ? withRest(document, title.headline, title.rest) : document,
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

/** What a script's shell declares about its page, even if saved without the scripts. Other failures describe no page. */
export function describeUnseen(document: Document, { code }: Failure): Metadata {
  if (code !== 'empty-without-js' && !(code === 'no-main-content' && document.blocks.length === 0)) return {};
  return describe({ document, selection: plainSelection(new Uint8Array(document.blocks.length)) }).metadata;
}
