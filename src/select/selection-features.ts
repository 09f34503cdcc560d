// Features of a finished selection, from which the model estimates its word F1.
import { linkShare } from '../model/structure.ts';
import { countByte, type FeatureTable, share } from './learned/feature-table.ts';
import { PAGE_TYPES } from './learned/page-type.ts';
import type { Verdict } from './verdict.ts';

const SURE = 0.95;
const DOUBTED = 0.3;

export function selectionFeatures({ survey, scores, chances, kept }: Verdict): FeatureTable {
  const { blocks, words, wordsBefore, proseBefore, originals, headline } = survey;
  const sums = { words: 0, content: 0, sure: 0, doubted: 0, links: 0, prose: 0, repeated: 0, blocks: 0, gaps: 0 };
  let content = 0;
  for (const at of survey.judged) {
    content += words[at] * scores[at];
    if (!kept[at]) continue;
    sums.words += words[at];
    sums.content += words[at] * scores[at];
    sums.links += words[at] * linkShare(survey, at);
    sums.prose += proseBefore[at + 1] - proseBefore[at];
    sums.blocks++;
    if (scores[at] > SURE) sums.sure += words[at];
    if (scores[at] < DOUBTED) sums.doubted += words[at];
    if (originals[at] !== at) sums.repeated += words[at];
    if (at === 0 || !kept[at - 1]) sums.gaps++;
  }
  const span = wordsBefore[kept.lastIndexOf(1) + 1] - wordsBefore[Math.max(0, kept.indexOf(1, headline + 1))];
  const table = new survey.Table(1, 24);
  table.put('expected F1', share(2 * sums.content, sums.words + content));
  table.put('expected precision', share(sums.content, sums.words));
  table.put('expected recall', share(sums.content, content));
  table.put('words', countByte(sums.words));
  table.put('words per block', countByte(sums.words / (sums.blocks + 1)));
  table.put('share of page', share(sums.words, wordsBefore[blocks.length]));
  table.put('share of prose', share(sums.prose, proseBefore[blocks.length]));
  table.put('sure share', share(sums.sure, sums.words));
  table.put('doubted share', share(sums.doubted, sums.words));
  table.put('share of span', share(sums.words, span));
  table.put('link share', share(sums.links, sums.words));
  table.put('repeated share', share(sums.repeated, sums.words));
  table.put('gaps', countByte(sums.gaps));
  table.put('score of headline', headline < 0 ? 0 : 100 * scores[headline]);
  for (let type = 0; type < PAGE_TYPES.length; type++) table.put(PAGE_TYPES[type], 10 * chances[type]);
  return table;
}
