import { dropAsides, dropNavigation } from './chrome.ts';
import { bestCut } from './cut.ts';
import { keepEssentials } from './essentials.ts';
import { keepFlows } from './flow.ts';
import { keepInserts } from './inserts.ts';
import type { Model } from './learned/model.ts';
import { bitOf } from './learned/outline.ts';
import { score } from './learned/score.ts';
import type { Survey } from './learned/survey.ts';
import { keepManual } from './manual.ts';
import { mend } from './mend.ts';
import { plausibleType } from './plausible-type.ts';
import { AROUND_CONTENT, isWithin, type Verdict } from './verdict.ts';

const CHROME_NAME =
  /nav|menu|foot|side|banner|cookie|consent|comment|share|social|related|widget|promo|breadcrumb|modal|subscri|newsletter|header|\bads?\b/i;
const SHORT_PAGE_WORDS = 300;

/** A fragment or a plain page has nothing to cut away, whatever its text looks like. */
function hasNoChrome(survey: Survey, kept: Uint8Array): boolean {
  const { blocks, outline, wordsBefore, linkWordsBefore } = survey;
  const words = wordsBefore[blocks.length];
  if (blocks.some((block) => isWithin(survey, block, AROUND_CONTENT))) return false;
  if (
    outline.elements.some(
      ({ tag, className, id }) => tag !== 'body' && tag !== 'section' && CHROME_NAME.test(`${className} ${id}`),
    )
  )
    return false;
  const isFragment = !outline.elements.some(({ tag }) => tag === 'body');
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
export function chooseMainContent(survey: Survey, model: Model): Verdict {
  const scoring = score(survey, model);
  const cut = bestCut(scoring.scores, survey.words);
  const kept = new Uint8Array(survey.blocks.length);
  for (let at = 0; at < kept.length; at++) if (scoring.scores[at] > cut) kept[at] = 1;
  const { scores, headings, rankedTypes } = scoring;
  const verdict = { survey, scores, headings, kept, pageType: plausibleType(survey, rankedTypes, kept) };
  if (hasNoChrome(survey, kept)) kept.fill(1);
  else {
    dropNavigation(verdict);
    keepEssentials(verdict);
    keepManual(verdict);
    keepFlows(verdict);
    if (verdict.pageType === 'article' || verdict.pageType === 'documentation') keepInserts(verdict);
    dropAsides(verdict);
    mend(verdict);
  }
  return verdict;
}
