// Features of each element, written once and copied into the row of every block that it holds.
import type { Container } from '../../model/document.ts';
import { bitOf, LANDMARK_COUNT } from './outline.ts';
import { countByte, logOddsByte, Row, share } from './row.ts';
import { endOf, type Survey, startOf } from './survey.ts';
import { THEME_COUNT } from './themes.ts';

/** What an element passes down: its landmarks, the names above it, and its place relative to headline and prose. */
export const LINEAGE_FEATURES = LANDMARK_COUNT + THEME_COUNT + 13;
/** What an element holds. */
export const HOLDING_FEATURES = 12;

const ARTICLE = bitOf('article');

export interface ElementFeatures {
  lineage: Uint8ClampedArray;
  holdings: Uint8ClampedArray;
  /** By container, its position in `outline.elements`, which indexes the two above. */
  slots: Int32Array;
}

/** `textBefore` is the running total of the blocks' word scores, weighted by length. */
export function elementFeatures(survey: Survey, nameWeights: Int8Array, textBefore: Float64Array): ElementFeatures {
  const { outline, blocks, wordsBefore, linkWordsBefore, proseBefore, pricesBefore, headline } = survey;
  const { elements, names, within, twins, densest } = outline;
  const pageWords = wordsBefore[blocks.length];
  const pageProse = proseBefore[blocks.length];
  const lineage = new Row(new Uint8ClampedArray(elements.length * LINEAGE_FEATURES));
  const holdings = new Row(new Uint8ClampedArray(elements.length * HOLDING_FEATURES));
  const slots = new Int32Array(survey.document.containers.length);
  const nearScores = new Float32Array(elements.length);
  const localScores = new Float32Array(elements.length);
  const above = lineage.bytes;

  for (let slot = 0; slot < elements.length; slot++) {
    const element = elements[slot];
    const { index } = element;
    slots[index] = slot;
    const parentSlot = slot === 0 ? 0 : slots[(element.parent as Container).index];
    const start = startOf(survey, element);
    const end = endOf(survey, element);
    const words = wordsBefore[end] - wordsBefore[start];
    const prose = proseBefore[end] - proseBefore[start];
    const holdsHeadline = headline >= start && headline < end;
    const holdsDensest = element.depth <= densest.depth && element.first <= densest.first && element.end >= densest.end;
    const isWrapper = slot === 0 || (words > 0.9 * pageWords && element.tag !== 'main' && element.tag !== 'article');
    const score = isWrapper ? 0 : names.score(index, nameWeights);
    const isOnlyChild = slot > 0 && outline.wider[index] !== (element.parent as Container).index;
    nearScores[slot] = score + 0.75 * nearScores[parentSlot];
    localScores[slot] = score + (isOnlyChild ? localScores[parentSlot] : 0);

    const inherited = parentSlot * LINEAGE_FEATURES + LANDMARK_COUNT + THEME_COUNT;
    for (let bit = 0; bit < LANDMARK_COUNT; bit++) lineage.put((within[index] >> bit) & 1);
    for (let bit = 0; bit < THEME_COUNT; bit++) lineage.put((outline.themes[index] >> bit) & 1);
    // Names above the headline describe the whole page, however much they sound like chrome.
    lineage.put(holdsHeadline || slot === 0 ? 128 : Math.min(above[inherited], logOddsByte(score)));
    lineage.put(slot === 0 ? 128 : Math.min(above[inherited + 1], logOddsByte(score)));
    lineage.put(Math.max(above[inherited + 2], logOddsByte(score)));
    lineage.put(
      holdsHeadline || isWrapper ? 128 : Math.min(above[inherited + 3], logOddsByte(names.lowest(index, nameWeights))),
    );
    lineage.put(holdsHeadline || slot === 0 ? 0 : above[inherited + 4] + (isOnlyChild ? 0 : 1));
    lineage.put(holdsHeadline ? share(words, pageWords) : above[inherited + 5]);
    lineage.put(holdsHeadline ? share(prose, pageProse) : above[inherited + 6]);
    lineage.put(holdsDensest ? 0 : above[inherited + 7] + (isOnlyChild ? 0 : 1));
    lineage.put(holdsDensest ? share(words, pageWords) : above[inherited + 8]);
    lineage.put(
      element.tag === 'article'
        ? holdsHeadline
          ? 3
          : holdsDensest
            ? 2
            : 1
        : within[index] & ARTICLE
          ? above[inherited + 9]
          : 0,
    );
    lineage.put(above[inherited + 10] + (element.tag === 'li' ? 1 : 0));
    lineage.put(logOddsByte(nearScores[slot]));
    lineage.put(logOddsByte(score));

    holdings.put(countByte(end - start));
    holdings.put(countByte(share(words, pageWords) * 4));
    holdings.put(share(prose, pageProse));
    holdings.put(share(linkWordsBefore[end] - linkWordsBefore[start], words));
    holdings.put(countByte((2 * words) / (end - start)));
    holdings.put(countByte((16 * element.images) / (end - start)));
    holdings.put(countByte(element.inputs));
    holdings.put(countByte((32 * (pricesBefore[end] - pricesBefore[start])) / (end - start)));
    holdings.put(countByte(twins[index]));
    holdings.put(logOddsByte(localScores[slot]));
    holdings.put(logOddsByte((textBefore[end] - textBefore[start]) / words));
    holdings.put((holdsHeadline ? 2 : 0) + (holdsDensest ? 1 : 0));
  }
  return { lineage: lineage.bytes, holdings: holdings.bytes, slots };
}
