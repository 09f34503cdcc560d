// The first round's features. Training and inference both call this, so they cannot drift apart.
import type { Container } from '../../model/document.ts';
import { elementFeatures, HOLDING_FEATURES, LINEAGE_FEATURES } from './element-features.ts';
import type { Lexicon } from './model.ts';
import { bitOf } from './outline.ts';
import { countByte, logOddsByte, Row, share, signedCountByte } from './row.ts';
import { endOf, OWN, OWN_FEATURES, type Survey, startOf } from './survey.ts';
import { themeBit, themesOf } from './themes.ts';

/** The stride of a row, which leaves room for the second round's features. */
export const ROW_BYTES = 256;
export const ANCESTORS = 4;

const DECLARED_KINDS = [
  /Article|BlogPosting/,
  /^og:article/,
  /^Product|^og:product/,
  /ItemList|CollectionPage/,
  /Discussion|QAPage|Comment|Answer/,
  /FAQPage/,
];
const [MAIN, ARTICLE] = [bitOf('main'), bitOf('article')];

const HEADING_THEMES = (['review', 'related', 'question', 'detail'] as const).map(themeBit);

export interface Rows {
  bytes: Uint8ClampedArray;
  /** How many features of each row are written. */
  width: number;
  /** For each candidate, the heading that governs it, or -1. */
  headings: Int32Array;
}

function pageFeatures(survey: Survey): Uint8ClampedArray {
  const { blocks, document, outline, headline, wordsBefore, proseBefore, pricesBefore, types } = survey;
  const count = blocks.length;
  const landmarks = blocks.reduce((bits, block) => bits | outline.within[block.container.index], 0);
  const densestProse = proseBefore[endOf(survey, outline.densest)] - proseBefore[startOf(survey, outline.densest)];
  return Uint8ClampedArray.of(
    countByte(wordsBefore[count]) >> 1,
    countByte(proseBefore[count]) >> 1,
    share(proseBefore[count], wordsBefore[count]) / 10,
    share(densestProse, proseBefore[count]) / 10,
    countByte(pricesBefore[count]) >> 1,
    landmarks & MAIN ? 1 : 0,
    landmarks & ARTICLE ? 1 : 0,
    headline < 0 ? 0 : 1,
    document.declared.meta.has('article:published_time') ? 1 : 0,
    ...survey.signs,
    ...DECLARED_KINDS.map((kind) => (types.some((type) => kind.test(type)) ? 1 : 0)),
  );
}

/** The heading that each candidate stands under, and each heading's parent. A heading governs no further than the element around it. */
export function governingHeadings(survey: Survey): { headings: Int32Array; parents: Int32Array } {
  const { blocks, outline, document } = survey;
  const headings = new Int32Array(blocks.length);
  const parents = new Int32Array(blocks.length);
  const open: { at: number; level: number; end: number }[] = [];
  for (let at = 0; at < blocks.length; at++) {
    const { level, container } = blocks[at];
    while (open.length > 0 && (open[open.length - 1].end <= at || (level > 0 && open[open.length - 1].level >= level)))
      open.pop();
    if (level > 0) {
      parents[at] = open.length > 0 ? open[open.length - 1].at : -1;
      let scope = document.containers[outline.wider[container.index]];
      // A heading's own wrapper may hold a subtitle or a link too.
      if (endOf(survey, scope) - at < 3) scope = document.containers[outline.wider[scope.index]];
      open.push({ at, level, end: endOf(survey, scope) });
    }
    headings[at] = open.length > 0 ? open[open.length - 1].at : -1;
  }
  return { headings, parents };
}

function pathFeatures(
  { blocks, words, outline, linkWordsBefore, wordsBefore }: Survey,
  textScores: Float32Array,
): Uint8ClampedArray {
  const { paths, pathCount } = outline;
  const sums = new Float32Array(4 * pathCount);
  for (let at = 0; at < blocks.length; at++) {
    const path = 4 * paths[at];
    sums[path]++;
    sums[path + 1] += words[at];
    sums[path + 2] += linkWordsBefore[at + 1] - linkWordsBefore[at];
    sums[path + 3] += textScores[at];
  }
  const row = new Row(new Uint8ClampedArray(5 * pathCount));
  for (let path = 0; path < sums.length; path += 4) {
    row.put(countByte(sums[path]));
    row.put(countByte(4 * share(sums[path + 1], wordsBefore[blocks.length])));
    row.put(countByte(sums[path + 1] / sums[path]));
    row.put(share(sums[path + 2], sums[path + 1]));
    row.put(logOddsByte(sums[path + 3] / sums[path]));
  }
  return row.bytes;
}

/** The nearest element that holds the candidate and at least one other. */
export function firstAncestor(survey: Survey, container: Container): number {
  return endOf(survey, container) - startOf(survey, container) > 1
    ? container.index
    : survey.outline.wider[container.index];
}

function writePlace(survey: Survey, at: number, row: Row): void {
  const { blocks, wordsBefore, proseBefore, headline, outline } = survey;
  const count = blocks.length;
  const denseStart = startOf(survey, outline.densest);
  const denseEnd = endOf(survey, outline.densest);
  row.put(share(at, count));
  row.put(share(wordsBefore[at], wordsBefore[count]));
  row.put(share(proseBefore[at], proseBefore[count]));
  row.put(countByte(proseBefore[count] - proseBefore[at + 1]));
  row.put(headline < 0 ? 0 : signedCountByte(at - headline));
  row.put(headline < 0 ? 0 : signedCountByte(proseBefore[at] - proseBefore[headline]));
  row.put(signedCountByte(at < denseStart ? at - denseStart : at >= denseEnd ? at - denseEnd + 1 : 0));
  row.put(at < denseStart || at >= denseEnd ? 255 : countByte(denseEnd - at));
}

function writeNeighbours(
  { blocks, own, outline, wordsBefore, linkWordsBefore }: Survey,
  textScores: Float32Array,
  at: number,
  row: Row,
): void {
  for (let offset = -2; offset <= 2; offset++) {
    if (offset === 0) continue;
    const other = Math.max(0, Math.min(blocks.length - 1, at + offset));
    row.put(own[other * OWN_FEATURES + OWN.words]);
    row.put(own[other * OWN_FEATURES + OWN.links]);
    row.put(logOddsByte(textScores[other]));
    if (offset === -2 || offset === 2) continue;
    row.put(own[other * OWN_FEATURES + OWN.kind]);
    row.put(outline.paths[other] === outline.paths[at] ? 1 : 0);
  }
  const start = Math.max(0, at - 6);
  const end = Math.min(blocks.length, at + 7);
  row.put(countByte(wordsBefore[at] - wordsBefore[start]));
  row.put(countByte(wordsBefore[end] - wordsBefore[at + 1]));
  row.put(share(linkWordsBefore[end] - linkWordsBefore[start], wordsBefore[end] - wordsBefore[start]));
}

export function firstFeatures(survey: Survey, lexicon: Lexicon): Rows {
  const { blocks, texts, words, own, outline, originals, copies } = survey;
  const count = blocks.length;
  const textScores = new Float32Array(count);
  const textBefore = new Float64Array(count + 1);
  for (let at = 0; at < count; at++) {
    textScores[at] = texts.score(at, lexicon.text);
    textBefore[at + 1] = textBefore[at] + textScores[at] * words[at];
  }
  const { lineage, holdings, slots } = elementFeatures(survey, lexicon.names, textBefore);
  const page = pageFeatures(survey);
  const paths = pathFeatures(survey, textScores);
  const { headings, parents } = governingHeadings(survey);
  const headingThemes = new Int32Array(count);
  const headingScores = new Float32Array(count);

  const row = new Row(new Uint8ClampedArray(count * ROW_BYTES));
  for (let at = 0; at < count; at++) {
    const { container, level } = blocks[at];
    const heading = headings[at];
    if (level > 0) {
      headingScores[at] = texts.score(at, lexicon.headings);
      headingThemes[at] =
        themesOf(texts, at) | (parents[at] < 0 || parents[at] === survey.headline ? 0 : headingThemes[parents[at]]);
    }
    row.at = at * ROW_BYTES;
    row.copy(own, at * OWN_FEATURES, OWN_FEATURES);
    row.copy(lineage, slots[container.index] * LINEAGE_FEATURES, LINEAGE_FEATURES);
    let ancestor = firstAncestor(survey, container);
    for (let step = 0; step < ANCESTORS; step++, ancestor = outline.wider[ancestor]) {
      row.copy(holdings, slots[ancestor] * HOLDING_FEATURES, HOLDING_FEATURES);
    }
    row.copy(holdings, slots[outline.records[container.index]] * HOLDING_FEATURES, HOLDING_FEATURES - 1);
    row.copy(paths, 5 * outline.paths[at], 5);
    row.copy(page, 0, page.length);
    row.put(logOddsByte(textScores[at]));
    row.put(logOddsByte(texts.lowest(at, lexicon.text)));
    row.put(container.tag === 'p' ? 2 : container.tag === 'div' ? 1 : 0);
    row.put(countByte(outline.twins[container.index]));
    row.put(countByte(copies[originals[at]]));
    row.put(countByte(at - originals[at]));
    row.put(heading < 0 ? 0 : blocks[heading].level);
    row.put(heading < 0 ? 255 : countByte(at - heading));
    row.put(logOddsByte(heading < 0 ? 0 : headingScores[heading]));
    row.put(heading < 0 ? 0 : own[heading * OWN_FEATURES + OWN.links]);
    for (const theme of HEADING_THEMES)
      row.put(heading >= 0 && heading !== survey.headline && headingThemes[heading] & theme ? 1 : 0);
    row.put(logOddsByte(heading < 0 || parents[heading] < 0 ? 0 : headingScores[parents[heading]]));
    writePlace(survey, at, row);
    writeNeighbours(survey, textScores, at, row);
  }
  return { bytes: row.bytes, width: row.at - (count - 1) * ROW_BYTES, headings };
}
