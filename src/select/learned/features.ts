// The first round's features. Training and inference both call this, so they cannot drift apart.
import type { Container } from '../../model/document.ts';
import { endOf, startOf } from '../../model/structure.ts';
import { blockFeatureWriter } from './block-features.ts';
import { elementFeatures } from './element-features.ts';
import { countByte, type FeatureTable, logOddsByte, share, signedCountByte } from './feature-table.ts';
import { bagScore, type Lexicon } from './lexicon.ts';
import type { Survey } from './survey.ts';

/** With room for the second round's features. A tree names a feature in one byte, so 256 is the most. */
const ROW_BYTES = 184;
const PATH_SUMS = 5;
export const ANCESTORS = ['ancestor 1', 'ancestor 2', 'ancestor 3'];

const PAGE_SIGNS = [
  'homeAddress',
  'commentWords',
  'postWords',
  'productWords',
  'cardWords',
  'buyButtons',
  'filters',
  'times',
  'thread',
] as const;

function pageFeatures(survey: Survey): FeatureTable {
  const { blocks, tree, wordsBefore, proseBefore, pricesBefore } = survey;
  const count = blocks.length;
  const densestProse = proseBefore[endOf(survey, tree.densest)] - proseBefore[startOf(survey, tree.densest)];
  const table = new survey.Table(1, 16);
  table.put('words', countByte(wordsBefore[count]) >> 1);
  table.put('prose', countByte(proseBefore[count]) >> 1);
  table.put('prose share', share(proseBefore[count], wordsBefore[count]) / 10);
  table.put('densest share', share(densestProse, proseBefore[count]) / 10);
  table.put('prices', countByte(pricesBefore[count]) >> 1);
  for (const name of PAGE_SIGNS) table.put(name, survey.signs[name]);
  table.put('declared article', survey.isDeclaredArticle ? 1 : 0);
  return table;
}

function pathFeatures(
  { Table, blocks, judged, words, tree, linkWordsBefore, wordsBefore, teasersBefore }: Survey,
  textScores: Float32Array,
): FeatureTable {
  const { paths, pathCount } = tree;
  const sums = new Float32Array(PATH_SUMS * pathCount);
  for (const at of judged) {
    const path = PATH_SUMS * paths[at];
    sums[path]++;
    sums[path + 1] += words[at];
    sums[path + 2] += linkWordsBefore[at + 1] - linkWordsBefore[at];
    sums[path + 3] += textScores[at];
    if (teasersBefore[at] > teasersBefore[Math.max(0, at - 2)]) sums[path + 4]++;
  }
  const table = new Table(pathCount, 6);
  for (let path = 0; path < sums.length; path += PATH_SUMS) {
    if (sums[path] === 0) continue;
    table.startRow(path / PATH_SUMS);
    table.put('blocks', countByte(sums[path]));
    table.put('word share', countByte(4 * share(sums[path + 1], wordsBefore[blocks.length])));
    table.put('words per block', countByte(sums[path + 1] / sums[path]));
    table.put('link share', share(sums[path + 2], sums[path + 1]));
    table.put('wording', logOddsByte(sums[path + 3] / sums[path]));
    table.put('share after a teaser', share(sums[path + 4], sums[path]));
  }
  return table;
}

/** The nearest element that holds the candidate and at least one other. */
export function firstAncestor(survey: Survey, container: Container): number {
  return endOf(survey, container) - startOf(survey, container) > 1
    ? container.index
    : survey.tree.wider[container.index];
}

function writePlace(survey: Survey, at: number, table: FeatureTable): void {
  const { blocks, wordsBefore, proseBefore, teasersBefore, headline, tree } = survey;
  const count = blocks.length;
  const denseStart = startOf(survey, tree.densest);
  const denseEnd = endOf(survey, tree.densest);
  table.put('share of words before', share(wordsBefore[at], wordsBefore[count]));
  table.put('share of prose before', share(proseBefore[at], proseBefore[count]));
  table.put('blocks from headline', headline < 0 ? 0 : signedCountByte(at - headline));
  table.put('prose from headline', headline < 0 ? 0 : signedCountByte(proseBefore[at] - proseBefore[headline]));
  table.put('teasers from headline', headline < 0 ? 0 : signedCountByte(teasersBefore[at] - teasersBefore[headline]));
  table.put(
    'blocks from densest',
    signedCountByte(at < denseStart ? at - denseStart : at >= denseEnd ? at - denseEnd + 1 : 0),
  );
  table.put('blocks left in densest', at < denseStart || at >= denseEnd ? 255 : countByte(denseEnd - at));
}

export function firstFeatures(survey: Survey, lexicon: Lexicon): FeatureTable {
  const { blocks, texts, words, tree, originals, copies } = survey;
  const count = blocks.length;
  const textScores = new Float32Array(count);
  const textBefore = new Float64Array(count + 1);
  for (let at = 0; at < count; at++) {
    if (!survey.inMenu[blocks[at].container.index]) textScores[at] = bagScore(texts, at, lexicon.text);
    textBefore[at + 1] = textBefore[at] + textScores[at] * words[at];
  }
  const { lineage, holdings, slots } = elementFeatures(survey, lexicon.names, textBefore);
  const page = pageFeatures(survey);
  const paths = pathFeatures(survey, textScores);
  const writeOwn = blockFeatureWriter(survey);
  const { headings } = survey.sections;
  const headingScores = new Float32Array(count);

  const table = new survey.Table(count, ROW_BYTES);
  for (const at of survey.judged) {
    const { container, level } = blocks[at];
    const heading = headings[at];
    if (level > 0) headingScores[at] = bagScore(texts, at, lexicon.headings);
    table.startRow(at);
    writeOwn(at, table);
    table.copy('element', lineage, slots[container.index]);
    let ancestor = firstAncestor(survey, container);
    for (const name of ANCESTORS) {
      table.copy(name, holdings, slots[ancestor]);
      ancestor = tree.wider[ancestor];
    }
    table.copy('record', holdings, slots[tree.records[container.index]]);
    table.copy('path', paths, tree.paths[at]);
    table.copy('page', page, 0);
    table.put('wording', logOddsByte(textScores[at]));
    table.put('twins', countByte(tree.twins[container.index]));
    table.put('copies', countByte(copies[originals[at]]));
    table.put('blocks from original', countByte(at - originals[at]));
    table.put('heading level', heading < 0 ? 0 : blocks[heading].level);
    table.put('blocks from heading', heading < 0 ? 255 : countByte(at - heading));
    table.put('heading wording', logOddsByte(heading < 0 ? 0 : headingScores[heading]));
    writePlace(survey, at, table);
  }
  return table;
}
