// The structure stage: what a document is made of, before anything is judged to be content.

import type { Container, Document } from '../model/document.ts';
import { findSections } from '../model/sections.ts';
import { endOf, type MainContent, type Structure } from '../model/structure.ts';
import { memoise, once } from '../runtime/memo.ts';
import { measureCandidates } from './candidates.ts';
import { chromeNamesOf } from './chrome-names.ts';
import { findDeclaredTitles } from './declared-titles.ts';
import { findElementTree, type PageElements } from './element-tree.ts';
import { findHeadline } from './headline.ts';
import { findNextPage } from './next-page.ts';
import { findOwnLinkedData } from './own-linked-data.ts';
import { pairEndedBy } from './pairs.ts';
import { postsOf } from './posts.ts';
import { isPricingPage } from './pricing-page.ts';
import { Hints } from './records/hints.ts';
import { listedRecords } from './records/listed.ts';
import type { RecordPage } from './records/record-page.ts';
import { findRecords } from './records/records.ts';
import { findThread } from './records/thread.ts';
import { KnownSiteName } from './site-name.ts';
import { findVisible } from './visibility.ts';

/** `visible` marks the blocks to look at, if not those that a visitor can see. */
export function findStructure(document: Document, visible?: Uint8Array): Structure {
  const chrome = chromeNamesOf(document);
  const candidates = measureCandidates(document, visible ?? findVisible(document, chrome));
  const tree = findElementTree(document, candidates);
  const linked = findOwnLinkedData(document);
  const site = new KnownSiteName(document, linked);
  const titles = findDeclaredTitles(document, linked, site);
  // One literal with no memo hung on it has one shape, so V8 compiles the finders that read it only once.
  const { ranks, blocks, words, wordsBefore, linkWordsBefore, proseBefore, pricesBefore } = candidates;
  const { originals, copies, texts, characters } = candidates;
  const page: RecordPage & Pick<Structure, 'site'> = {
    document,
    visible: candidates.visible,
    ranks,
    blocks,
    words,
    wordsBefore,
    linkWordsBefore,
    proseBefore,
    pricesBefore,
    originals,
    copies,
    texts,
    characters,
    tree,
    titles,
    site,
    hints: new Hints(document, candidates),
    headline: -1,
    isPricingPage: once(() => isPricingPage(page)),
    readings: [],
  };
  const { headline, topHeadings } = findHeadline(page);
  page.headline = headline;
  const thread = once(() => findThread(page));
  const structure: Structure & RecordPage = {
    chrome,
    linked,
    topHeadings,
    sections: findSections(blocks, (at) => sectionLimit(page, at)),
    records: once(() => findRecords(page)),
    thread,
    pairEndedBy: (block) => pairEndedBy(page, block),
    nextPage: once(() => findNextPage(document)),
    findPosts: once(() => postsOf(page, thread())),
    listedIn: memoise((selection: MainContent) => listedRecords({ structure, selection })),
    ...page,
  };
  return structure;
}

/** A section runs no further than the element around its heading. */
function sectionLimit(page: PageElements, at: number): number {
  const widerThan = ({ index }: Container): Container => page.document.containers[page.tree.wider[index]];
  const around = widerThan(page.blocks[at].container);
  // A heading's own wrapper may hold a subtitle or a link too.
  return endOf(page, endOf(page, around) - at < 3 ? widerThan(around) : around);
}
