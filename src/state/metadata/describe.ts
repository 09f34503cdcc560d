import type { Document } from '../../model/document.ts';
import type { Description, Selection } from '../../model/page.ts';
import type { Metadata } from '../../model/result.ts';
import type { Failure } from '../../model/warnings.ts';
import { findAuthor } from './author.ts';
import { findPageDates } from './dates.ts';
import { leaveRest } from './heading-cuts.ts';
import { findLanguage } from './language.ts';
import { Layout } from './layout.ts';
import { SiteName } from './site-name.ts';
import { findSubject } from './subject.ts';
import { findTitle } from './title.ts';

/** Finds what describes the whole page. If the title is part of a heading, that block is left with the other part. */
export function describe(document: Document, selection: Selection): Description {
  const subject = findSubject(document);
  const site = new SiteName(document, subject);
  const title = findTitle(document, selection, subject, site);
  const language = findLanguage(document, selection, subject);
  const layout = new Layout(document, selection, title.headline);
  const clues = { document, selection, subject, site, layout, language };
  const author = findAuthor(clues);
  const { source, ...dates } = findPageDates(clues);
  if (title.headline && title.rest) leaveRest(document, title.headline, title.rest);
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

/** What a script's shell declares about its page, even if saved without the scripts. Other failures describe no page. */
export function describeUnseen(document: Document, { code }: Failure): Metadata {
  if (code !== 'empty-without-js' && !(code === 'no-main-content' && document.blocks.length === 0)) return {};
  const none = new Uint8Array(document.blocks.length);
  const scores = new Float32Array(none.length);
  const selection = {
    kept: none,
    main: none,
    visible: none,
    scores,
    reason: () => '',
    pageType: undefined,
    posts: [],
    warnings: [],
  };
  return describe(document, selection).metadata;
}
