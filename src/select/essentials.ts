// What an agent came for on each type of page. These stay, however the model scored them.

import type { Block } from '../model/document.ts';
import { AROUND_CONTENT, bitOf, CHROME, CONTROLS } from '../model/landmarks.ts';
import { isPriceAt, isWithin, linkShare } from '../model/structure.ts';
import { inPartMatching } from './named-parts.ts';
import { keepPriceList, keepRecords } from './records.ts';
import type { Verdict } from './verdict.ts';

const SITE_WIDE = bitOf('nav') | bitOf('footer') | bitOf('dialog');
/** A product's own price stands within this many blocks of its name. */
const PRICE_REACH = 25;
const NOTE_MARK = /\[(?:\d{1,3}|[A-Za-z]{1,5}\d\d)\]/;
const NOTE_NAME = /footnote|endnote|citation-list|cite[-_]note|(?:^|[^a-z])ft?n[-_:.]?\d/i;
const SPECIFICATIONS =
  /spec(?:s|ifications?)?(?![a-z])|dimension|measurement|technical|tech-?data|attributes|characteristics|technische daten|仕様|スペック|规格|規格|характеристики|caractéristiques|especificaciones/i;

/** The price nearest to the product's name, which a buying box may repeat far from the headline. */
function keepProductPrice({ survey, kept }: Verdict): void {
  const { blocks, headline, originals, words } = survey;
  if (headline < 0) return;
  const names = [
    headline,
    ...blocks.flatMap((_, at) => (at > headline && originals[at] === originals[headline] ? [at] : [])),
  ].slice(0, 8);
  const steps = [...Array.from({ length: PRICE_REACH }, (_, step) => step + 1), -1, -2, -3];
  const prices = names
    .flatMap((name) => steps.map((step) => name + step))
    .filter((at) => blocks[at] && isPriceAt(survey, at) && !isWithin(survey, blocks[at], SITE_WIDE));
  const price = prices.find((at) => words[at] < 7) ?? prices[0];
  if (price === undefined) return;
  kept[price] = 1;
  // A sale price and the old one stand side by side.
  for (let at = price + 1; at < price + 4 && at < blocks.length; at++)
    if (isPriceAt(survey, at) && survey.words[at] < 7) kept[at] = 1;
}

function keepSpecifications({ survey, kept }: Verdict): void {
  const { headings } = survey.sections;
  const { blocks, headline, originals } = survey;
  const isSpecification = inPartMatching(survey, SPECIFICATIONS);
  for (let at = Math.max(0, headline); at < blocks.length; at++) {
    const block = blocks[at];
    if (kept[at] || linkShare(survey, at) > 0.5 || isWithin(survey, block, AROUND_CONTENT | bitOf('button'))) continue;
    if (originals[at] !== at && kept[originals[at]] && survey.words[at] > 3) continue;
    const heading = headings[at] >= 0 && headings[at] !== headline ? blocks[headings[at]].text : '';
    if ((heading.length < 40 && SPECIFICATIONS.test(heading)) || isSpecification(block)) kept[at] = 1;
  }
}

/** Prices among the kept text of a pricing page or a grid, with the name just above each. */
function keepPrices({ survey, kept, scores }: Verdict): void {
  const { blocks } = survey;
  const first = kept.indexOf(1);
  const last = kept.lastIndexOf(1);
  for (let at = Math.max(first, 1); at <= last + 3 && at < blocks.length; at++) {
    if (kept[at] || !isPriceAt(survey, at) || isWithin(survey, blocks[at], CHROME) || scores[at] < 0.03) continue;
    kept[at] = 1;
    if (!isWithin(survey, blocks[at - 1], CONTROLS) && scores[at - 1] >= 0.03) kept[at - 1] = 1;
  }
}

const citesNote = ({ text, spans }: Block): boolean =>
  NOTE_MARK.test(text) ||
  spans.some(({ href, start, end }) => end - start < 4 && href?.startsWith('#') && NOTE_NAME.test(href));

/** The footnotes of a text that cites any. */
function keepFootnotes({ survey, kept }: Verdict): void {
  const { blocks } = survey;
  const citing = blocks.findIndex((block, at) => kept[at] && citesNote(block));
  if (citing < 0) return;
  const isNote = inPartMatching(survey, NOTE_NAME);
  for (let at = citing + 1; at < blocks.length; at++) {
    if (!isWithin(survey, blocks[at], CONTROLS) && isNote(blocks[at])) kept[at] = 1;
  }
}

export function keepEssentials(verdict: Verdict): void {
  const { pageType } = verdict;
  // Elsewhere, footnotes are legal small print.
  if (pageType === 'article' || pageType === 'documentation') keepFootnotes(verdict);
  if (pageType === 'product') {
    keepProductPrice(verdict);
    keepSpecifications(verdict);
  } else if (pageType === 'service' || pageType === 'collection') {
    keepPrices(verdict);
  }
  if (pageType !== 'product' && pageType !== 'collection') keepPriceList(verdict);
  if (pageType === 'listing' || pageType === 'collection') keepRecords(verdict);
}
