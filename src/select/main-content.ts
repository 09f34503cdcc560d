// Chooses the main content: the model's cut, and then the rules, in order.

import type { Container } from '../model/document.ts';
import { AROUND_CONTENT, bitOf } from '../model/landmarks.ts';
import { type ChromeKind, isWithin } from '../model/structure.ts';
import { bestCut } from './cut.ts';
import { dropAsides, dropNavigation } from './drop-chrome.ts';
import { keepEssentials } from './essentials.ts';
import { keepFlows } from './flow.ts';
import { keepInserts } from './inserts.ts';
import type { Scoring } from './learned/score.ts';
import type { Survey } from './learned/survey.ts';
import { keepManual } from './manual.ts';
import { plausibleType } from './plausible-type.ts';
import type { Verdict } from './verdict.ts';
import { completePassages } from './whole-passages.ts';

const ANY_CHROME: ChromeKind[] = [
  'navigation',
  'header',
  'footer',
  'sidebar',
  'consent',
  'overlay',
  'promotion',
  'advertisement',
  'sharing',
  'comments',
  'related',
];
const SHORT_PAGE_WORDS = 300;

/** A fragment or a plain page has nothing to cut away, whatever its text looks like. */
function hasNoChrome(survey: Survey, kept: Uint8Array): boolean {
  const { blocks, tree, wordsBefore, linkWordsBefore } = survey;
  const words = wordsBefore[blocks.length];
  if (blocks.some((block) => isWithin(survey, block, AROUND_CONTENT))) return false;
  const isChrome = (element: Container): boolean =>
    element.tag !== 'body' && element.tag !== 'section' && survey.chrome.mentions(element, ANY_CHROME);
  if (tree.elements.some(isChrome)) return false;
  const isFragment = !tree.elements.some(({ tag }) => tag === 'body');
  if (isFragment && survey.document.declared.title === undefined) return true;
  // Old pages name nothing, and only their links show where the menus are.
  let droppedLinks = 0;
  for (let at = 0; at < blocks.length; at++) {
    const isOutside = !isWithin(survey, blocks[at], bitOf('main') | bitOf('article'));
    if (!kept[at] && isOutside) droppedLinks += linkWordsBefore[at + 1] - linkWordsBefore[at];
  }
  return droppedLinks < 3 || (words < SHORT_PAGE_WORDS && linkWordsBefore[blocks.length] > words / 2);
}

/** Scores the candidates, cuts where F1 is expected to be highest, and then restores what a reader would miss. */
export function chooseMainContent(survey: Survey, { scores, chances }: Scoring): Verdict {
  const cut = bestCut(scores, survey.words);
  const kept = new Uint8Array(survey.blocks.length);
  for (let at = 0; at < kept.length; at++) if (scores[at] > cut) kept[at] = 1;
  const verdict = { survey, scores, kept, pageType: plausibleType(survey, chances, kept) };
  if (hasNoChrome(survey, kept)) kept.fill(1);
  else {
    dropNavigation(verdict);
    keepEssentials(verdict);
    keepManual(verdict);
    keepFlows(verdict);
    if (verdict.pageType === 'article' || verdict.pageType === 'documentation') keepInserts(verdict);
    dropAsides(verdict);
    completePassages(verdict);
  }
  return verdict;
}
