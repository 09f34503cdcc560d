// Drops what the markup plainly calls chrome, since the model takes most prose for content.

import { isMostlyLink } from '../../model/blocks.ts';
import type { Block, Container } from '../../model/document.ts';
import { bitOf } from '../../model/landmarks.ts';
import { type ChromeKind, isProseAt, isWithin } from '../../model/structure.ts';
import { themeBit } from '../learned/themes.ts';
import type { Verdict } from '../verdict.ts';
import { inPart } from './named-parts.ts';

const CONSENT: ChromeKind[] = ['consent'];
const AFTER_ARTICLE: ChromeKind[] = ['comments', 'authorBox', 'related'];
const RANKING: ChromeKind[] = ['ranking'];
const PROMOTION: ChromeKind[] = ['promotion'];
const SMALL_PRINT = /disclaimer|legal/i;
const LEGAL = themeBit('legal');
const [SELECT, FORM] = [bitOf('select'), bitOf('form')];
const MAX_PLEA_BLOCKS = 8;
const DIALOG = bitOf('dialog');
/** With less prose than this beside it, the part in question is the page's real content. */
const MIN_REMAINING_PROSE = 40;

/** Drops such blocks from before and after the rest of the prose. Amid it, a name like "consent" is a topic. */
function dropAround({ survey, kept }: Verdict, isChrome: (block: Block) => boolean): void {
  const { blocks, words } = survey;
  const isText = (at: number): boolean => kept[at] === 1 && isProseAt(survey, at) && !isChrome(blocks[at]);
  let text = 0;
  for (let at = 0; at < kept.length && text < MIN_REMAINING_PROSE; at++) if (isText(at)) text += words[at];
  if (text < MIN_REMAINING_PROSE) return;
  for (let at = 0; !isText(at); at++) if (kept[at] && isChrome(blocks[at])) kept[at] = 0;
  for (let at = kept.length - 1; !isText(at); at--) if (kept[at] && isChrome(blocks[at])) kept[at] = 0;
}

/** Dialogs, notices, pleas to subscribe, and what follows an article. */
export function dropAsides(verdict: Verdict): void {
  const { survey, pageType } = verdict;
  const { blocks, headline, chrome, themes } = survey;
  const isAside = (element: Container): boolean =>
    chrome.mentions(element, CONSENT) ||
    (pageType !== 'forum' && chrome.isNamed(element, AFTER_ARTICLE)) ||
    (pageType === 'article' && element.end - element.first <= MAX_PLEA_BLOCKS && chrome.mentions(element, PROMOTION));
  const isNamed = inPart(survey, isAside, 1);
  const dialogs = headline >= 0 && isWithin(survey, blocks[headline], DIALOG) ? 0 : DIALOG;
  const isRanking = inPart(survey, (element) => chrome.mentions(element, RANKING));
  const isSmallPrint = inPart(
    survey,
    (element) =>
      pageType === 'article' &&
      (themes[element.index] & LEGAL) !== 0 &&
      SMALL_PRINT.test(element.className + element.id),
    1,
  );
  dropAround(
    verdict,
    (block) =>
      isWithin(survey, block, dialogs) ||
      isNamed(block) ||
      isSmallPrint(block) ||
      (isMostlyLink(block) && isRanking(block)),
  );
}

/** The choices of a form's list, and the draft in its text box. Outside forms and threads, such a box holds a sample. */
export function dropOptions({ survey, kept, pageType }: Verdict): void {
  for (let at = 0; at < kept.length; at++) {
    const block = survey.blocks[at];
    if (!kept[at] || !isWithin(survey, block, SELECT)) continue;
    if (
      block.kind !== 'code' ||
      pageType === 'forum' ||
      (pageType !== 'documentation' && isWithin(survey, block, FORM))
    )
      kept[at] = 0;
  }
}
