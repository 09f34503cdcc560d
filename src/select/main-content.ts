// Chooses the main content: the model's cut, and then the guarantees.

import type { Container } from '../model/document.ts';
import { AROUND_CONTENT, bitOf } from '../model/landmarks.ts';
import { type ChromeKind, isWithin, type Run } from '../model/structure.ts';
import { cutFor } from './cut.ts';
import { GUARANTEES } from './guarantees/table.ts';
import type { Forest } from './learned/forest.ts';
import type { Model, Scoring } from './learned/model.ts';
import { runFeatures, runsToJudge } from './learned/run-features.ts';
import { scoreRows } from './learned/score.ts';
import type { Survey } from './learned/survey.ts';
import { plausibleType } from './plausible-type.ts';
import type { Verdict } from './verdict.ts';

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

function judgeRuns(survey: Survey, scoring: Scoring, judge: Forest): Map<Run, number> {
  const runs = runsToJudge(survey, scoring);
  if (runs.length === 0) return new Map();
  const chances = scoreRows(judge, runFeatures(survey, runs, scoring), [...runs.keys()]);
  return new Map(runs.map((run, row) => [run, chances[row]]));
}

function above(scores: Float32Array, cut: number): Uint8Array {
  const kept = new Uint8Array(scores.length);
  for (let at = 0; at < kept.length; at++) if (scores[at] > cut) kept[at] = 1;
  return kept;
}

/** Cuts where F1 is expected to be highest, and then sees to the guarantees. */
export function chooseMainContent(
  survey: Survey,
  scoring: Scoring,
  model: Pick<Model, 'runs'>,
  guarantees = GUARANTEES,
): Verdict {
  const { scores, chances } = scoring;
  const kept = above(scores, cutFor(scoring, survey.words));
  const runs = judgeRuns(survey, scoring, model.runs);
  const pageType = plausibleType(survey, scoring, kept, runs);
  const verdict: Verdict = { survey, scores, chances, kept, pageType, runs, bareHeadings: new Set() };
  const isBare = hasNoChrome(survey, kept);
  if (isBare) kept.fill(1);
  for (const { apply, types, always } of guarantees)
    if ((always || !isBare) && (types?.includes(pageType) ?? true)) apply(verdict);
  return verdict;
}
