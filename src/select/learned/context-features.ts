// The second round's features: how the first round judged everything around a block.

import type { Range } from '../../model/document.ts';
import { endOf, startOf } from '../../model/structure.ts';
import { countByte, type FeatureTable, share, signedCountByte } from './feature-table.ts';
import { ANCESTORS, firstAncestor } from './features.ts';
import { likenessWriter } from './likeness.ts';
import { PAGE_TYPES } from './page-type.ts';
import { recordFeatureWriter } from './record-features.ts';
import { contentTotals, type Survey } from './survey.ts';

/** Below this first score, with no likelier block near, a block is not worth a second look. */
const HOPELESS = 0.04;
/** Nor is one above this. */
const SURE = 0.97;
/** The text begins within this many likely words of the headline. */
const OPENING_REACH = 300;
const MAX_STEPS = 8;

const NEAR_SCORES = [-1, 0, 1].map((offset) => ({ offset, name: `score of block ${offset}` }));
const ANCESTOR_SCORES = ANCESTORS.map((name) => ({ mean: `${name}: mean score`, part: `${name}: share of content` }));

/** Where the text begins: the likeliest long block, with a penalty for the likely content between the headline and it. */
function openingOf({ words, headline }: Survey, scores: Float32Array): number {
  let opening = 0;
  let best = 0;
  for (let at = headline + 1, passed = 0; at < scores.length && passed < OPENING_REACH; at++) {
    const merit = scores[at] ** 2 * Math.min(words[at], 40) * (1 - passed / OPENING_REACH);
    passed += scores[at] * words[at];
    if (merit <= best) continue;
    opening = at;
    best = merit;
  }
  return opening;
}

/** The ever wider elements around a candidate, up to the whole page. */
function rangesAround(survey: Survey, at: number): Range[] {
  const { tree, document, blocks } = survey;
  const ranges: Range[] = [];
  for (let index = blocks[at].container.index; index > 0 && ranges.length < MAX_STEPS; index = tree.wider[index])
    ranges.push({ start: startOf(survey, document.containers[index]), end: endOf(survey, document.containers[index]) });
  return [...ranges, { start: 0, end: blocks.length }];
}

/** Appends to the rows of the candidates still in doubt, and returns those candidates. */
export function addContextFeatures(
  survey: Survey,
  table: FeatureTable,
  scores: Float32Array,
  typeChances: number[],
): number[] {
  const { blocks, wordsBefore, tree, document, originals } = survey;
  const count = blocks.length;
  const contentBefore = contentTotals(survey, scores);
  const content = contentBefore[count];
  const meanOver = (start: number, end: number): number =>
    share(contentBefore[end] - contentBefore[start], wordsBefore[end] - wordsBefore[start]);
  const writeRecord = recordFeatureWriter(survey, { scores, chances: typeChances }, contentBefore);
  const opening = openingOf(survey, scores);
  const writeLikeness = likenessWriter(survey, scores, opening);
  const aroundOpening = rangesAround(survey, opening);

  const firstColumn = table.width;
  const open: number[] = [];
  for (const at of survey.judged) {
    if (scores[at] > SURE) continue;
    const near = Math.max(0, at - 4);
    const far = Math.min(count, at + 5);
    if (scores[at] < HOPELESS && meanOver(near, far) < 250 * HOPELESS && content > 40) continue;
    open.push(at);
    table.startRow(at, firstColumn);
    for (const { offset, name } of NEAR_SCORES)
      table.put(name, at + offset < 0 || at + offset >= count ? 0 : 100 * scores[at + offset]);
    table.put('mean score just before', meanOver(near, at));
    table.put('mean score after', meanOver(at + 1, Math.min(count, at + 17)));
    let ancestor = firstAncestor(survey, blocks[at].container);
    for (const { mean, part } of ANCESTOR_SCORES) {
      const start = startOf(survey, document.containers[ancestor]);
      const end = endOf(survey, document.containers[ancestor]);
      table.put(mean, meanOver(start, end));
      table.put(part, share(contentBefore[end] - contentBefore[start], content));
      ancestor = tree.wider[ancestor];
    }
    writeLikeness(at, table);
    table.put('score of original', originals[at] === at ? 255 : 100 * scores[originals[at]]);
    table.put('share of content before', share(contentBefore[at], content));
    table.put('content before', countByte(contentBefore[at]));
    table.put('content', countByte(content) >> 1);
    const shared = aroundOpening.find(({ start, end }) => start <= at && at < end) as Range;
    table.put('content from opening', signedCountByte(contentBefore[at] - contentBefore[opening]));
    table.put('steps from opening', aroundOpening.indexOf(shared));
    table.put('mean score with opening', meanOver(shared.start, shared.end));
    writeRecord(at, table);
    for (let type = 0; type < PAGE_TYPES.length; type++) table.put(PAGE_TYPES[type], 10 * typeChances[type]);
  }
  return open;
}
