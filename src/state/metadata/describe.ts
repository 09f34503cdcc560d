import type { Document } from '../../model/document.ts';
import type { Description, Selection } from '../../model/page.ts';
import { findAuthor } from './author.ts';
import { findPageDates } from './dates.ts';
import { findLanguage } from './language.ts';
import { Layout } from './layout.ts';
import { SiteName } from './site-name.ts';
import { findSubject } from './subject.ts';
import { findTitle } from './title.ts';

/** Finds what describes the whole page. */
export function describe(document: Document, selection: Selection): Description {
  const subject = findSubject(document);
  const site = new SiteName(document, subject);
  const title = findTitle(document, selection, subject, site);
  const language = findLanguage(document, selection, subject);
  const layout = new Layout(document, selection, title.headline);
  const clues = { document, selection, subject, site, layout, language };
  const author = findAuthor(clues);
  const { source, ...dates } = findPageDates(clues);
  return {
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
