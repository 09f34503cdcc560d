// Features of each element, written once and copied into the row of every block that it holds.
import type { Container } from '../../model/document.ts';
import { LANDMARKS } from '../../model/landmarks.ts';
import { endOf, startOf } from '../../model/structure.ts';
import { countByte, type FeatureTable, logOddsByte, share } from './feature-table.ts';
import { bagScore, lowestWeight } from './lexicon.ts';
import type { Survey } from './survey.ts';
import { THEME_NAMES } from './themes.ts';

const IN_LANDMARK = LANDMARKS.map((landmark) => `in ${landmark}`);
const IN_THEME = THEME_NAMES.map((theme) => `${theme} theme`);

export interface ElementFeatures {
  /** What an element passes down: its landmarks, the names above it, and its place relative to headline and prose. */
  lineage: FeatureTable;
  /** What an element holds. */
  holdings: FeatureTable;
  /** By container, its position in `tree.elements`, which indexes the two above. */
  slots: Int32Array;
}

/** For each element around the headline, the prose in its child that holds the headline. */
function proseByHeadline(survey: Survey): Map<Container, number> {
  const { blocks, headline, proseBefore } = survey;
  const prose = new Map<Container, number>();
  for (let child = blocks[headline]?.container; child?.parent; child = child.parent)
    prose.set(child.parent, proseBefore[endOf(survey, child)] - proseBefore[startOf(survey, child)]);
  return prose;
}

/** `textBefore` is the running total of the blocks' word scores, weighted by length. */
export function elementFeatures(survey: Survey, nameWeights: Int8Array, textBefore: Float64Array): ElementFeatures {
  const { tree, blocks, wordsBefore, linkWordsBefore, proseBefore, pricesBefore, teasersBefore, headline } = survey;
  const { elements, names, within, twins, densest } = tree;
  const pageWords = wordsBefore[blocks.length];
  const pageProse = proseBefore[blocks.length];
  const lineage = new survey.Table(elements.length, 52);
  const holdings = new survey.Table(elements.length, 12);
  const slots = new Int32Array(survey.document.containers.length);
  const nearScores = new Float32Array(elements.length);
  const localScores = new Float32Array(elements.length);
  const branchProse = proseByHeadline(survey);

  for (let slot = 0; slot < elements.length; slot++) {
    const element = elements[slot];
    const { index } = element;
    if (survey.inMenu[index]) continue;
    slots[index] = slot;
    const parentSlot = slot === 0 ? 0 : slots[(element.parent as Container).index];
    const start = startOf(survey, element);
    const end = endOf(survey, element);
    const words = wordsBefore[end] - wordsBefore[start];
    const prose = proseBefore[end] - proseBefore[start];
    const holdsHeadline = headline >= start && headline < end;
    const holdsDensest = element.depth <= densest.depth && element.first <= densest.first && element.end >= densest.end;
    const isWrapper = slot === 0 || (words > 0.9 * pageWords && element.tag !== 'main' && element.tag !== 'article');
    const score = isWrapper ? 0 : bagScore(names, index, nameWeights);
    const isOnlyChild = slot > 0 && tree.wider[index] !== (element.parent as Container).index;
    nearScores[slot] = score + 0.75 * nearScores[parentSlot];
    localScores[slot] = score + (isOnlyChild ? localScores[parentSlot] : 0);

    lineage.startRow(slot);
    lineage.putBits(IN_LANDMARK, within[index]);
    lineage.putBits(IN_THEME, survey.themes[index]);
    // Names above the headline describe the whole page, however much they sound like chrome.
    lineage.put(
      'worst name beside headline',
      holdsHeadline || slot === 0 ? 128 : Math.min(lineage.sameIn(parentSlot), logOddsByte(score)),
    );
    lineage.put('worst name', slot === 0 ? 128 : Math.min(lineage.sameIn(parentSlot), logOddsByte(score)));
    lineage.put('best name', Math.max(lineage.sameIn(parentSlot), logOddsByte(score)));
    lineage.put(
      'worst word beside headline',
      holdsHeadline || isWrapper
        ? 128
        : Math.min(lineage.sameIn(parentSlot), logOddsByte(lowestWeight(names, index, nameWeights))),
    );
    lineage.put(
      'steps from headline',
      holdsHeadline || slot === 0 ? 0 : lineage.sameIn(parentSlot) + (isOnlyChild ? 0 : 1),
    );
    lineage.put('word share with headline', holdsHeadline ? share(words, pageWords) : lineage.sameIn(parentSlot));
    lineage.put('prose share with headline', holdsHeadline ? share(prose, pageProse) : lineage.sameIn(parentSlot));
    lineage.put(
      'prose beside headline',
      holdsHeadline || slot === 0
        ? 0
        : lineage.sameIn(parentSlot) || 1 + countByte(branchProse.get(element.parent as Container) ?? 0),
    );
    lineage.put('steps from densest', holdsDensest ? 0 : lineage.sameIn(parentSlot) + (isOnlyChild ? 0 : 1));
    lineage.put('word share with densest', holdsDensest ? share(words, pageWords) : lineage.sameIn(parentSlot));
    lineage.put('nearby names', logOddsByte(nearScores[slot]));
    lineage.put('own name', logOddsByte(score));

    holdings.startRow(slot);
    holdings.put('blocks', countByte(end - start));
    holdings.put('teasers per block', countByte((32 * (teasersBefore[end] - teasersBefore[start])) / (end - start)));
    holdings.put('prose share', share(prose, pageProse));
    holdings.put('link share', share(linkWordsBefore[end] - linkWordsBefore[start], words));
    holdings.put('words per block', countByte((2 * words) / (end - start)));
    holdings.put('images per block', countByte((16 * element.images) / (end - start)));
    holdings.put('inputs', countByte(element.inputs));
    holdings.put('prices per block', countByte((32 * (pricesBefore[end] - pricesBefore[start])) / (end - start)));
    holdings.put('twins', countByte(twins[index]));
    holdings.put('names', logOddsByte(localScores[slot]));
    holdings.put('wording', logOddsByte((textBefore[end] - textBefore[start]) / words));
  }
  return { lineage, holdings, slots };
}
