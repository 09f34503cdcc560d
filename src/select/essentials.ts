// What an agent came for on each type of page. These stay, however the model scored them.
import type { Block, Container } from '../model/document.ts';
import { addTo } from './grouping.ts';
import { bitOf } from './learned/outline.ts';
import { endOf, startOf } from './learned/survey.ts';
import { namedBeside } from './names.ts';
import { CHROME, CONTROLS, isPriceAt, isWithin, keptWords, linkShare, type Verdict } from './verdict.ts';

const SITE_WIDE = bitOf('nav') | bitOf('footer') | bitOf('dialog');
const AROUND_CONTENT = CHROME | bitOf('header');
/** A product's own price stands within this many blocks of its name. */
const PRICE_REACH = 25;
const NOTE_MARK = /\[(?:\d{1,3}|[A-Za-z]{1,5}\d\d)\]/;
const NOTE_NAME = /footnote|endnote|citation-list|cite[-_]note|(?:^|[^a-z])ft?n[-_:.]?\d/i;
const MAX_RECORD_BLOCKS = 40;
const MIN_FAMILY_SCORE = 0.15;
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

function keepSpecifications({ survey, kept, headings }: Verdict): void {
  const { blocks, headline, originals } = survey;
  const isSpecification = namedBeside(survey, SPECIFICATIONS);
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

/** The block that names a record and links to it. */
function titleOf({ survey, scores }: Verdict, record: Container): number {
  let title = -1;
  let best = 0;
  for (let at = startOf(survey, record); at < endOf(survey, record); at++) {
    const merit =
      linkShare(survey, at) > 0.5 && survey.words[at] > 1 ? scores[at] * (survey.blocks[at].level ? 2 : 1) : 0;
    if (merit > best) [title, best] = [at, merit];
  }
  return title;
}

/** A field that most of the records keep is kept in all of them. */
function evenOut({ survey, kept }: Verdict, records: Container[]): void {
  const { paths } = survey.outline;
  const members = records.flatMap((record) =>
    Array.from(
      { length: endOf(survey, record) - startOf(survey, record) },
      (_, step) => startOf(survey, record) + step,
    ),
  );
  const balances = new Map<number, number>();
  for (const at of members) balances.set(paths[at], (balances.get(paths[at]) ?? 0) + (kept[at] ? 1 : -1));
  for (const at of members) if ((balances.get(paths[at]) as number) >= 0) kept[at] = 1;
}

/** A listing's records stand or fall together, each with its linked name and its price. */
function keepRecords(verdict: Verdict): void {
  const { survey, kept, scores } = verdict;
  const families = new Map<Container | undefined, [record: Container, title: number][]>();
  for (const record of survey.outline.elements) {
    if (survey.outline.records[record.index] !== record.index || record.end - record.first > MAX_RECORD_BLOCKS)
      continue;
    const title = titleOf(verdict, record);
    // Unnamed wrappers are alike only in having no name.
    if (title > survey.headline && (record.className || record.tag !== 'div'))
      addTo(families, record.parent, [record, title]);
  }
  for (const members of families.values()) {
    const meanScore = members.reduce((sum, [, title]) => sum + scores[title], 0) / members.length;
    for (const [record, title] of members) {
      const start = startOf(survey, record);
      const end = endOf(survey, record);
      if (meanScore < MIN_FAMILY_SCORE && keptWords(verdict, start, end) < 5) continue;
      kept[title] = 1;
      let price = start;
      while (price < end && !isPriceAt(survey, price)) price++;
      if (price < end) kept[price] = 1;
    }
    evenOut(
      verdict,
      members.map(([record]) => record),
    );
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
  const isNote = namedBeside(survey, NOTE_NAME);
  for (let at = citing + 1; at < blocks.length; at++) {
    if (!isWithin(survey, blocks[at], CONTROLS) && isNote(blocks[at])) kept[at] = 1;
  }
}

export function keepEssentials(verdict: Verdict): void {
  const { pageType } = verdict;
  // A shop's footnotes are legal small print.
  if (pageType !== 'product' && pageType !== 'collection') keepFootnotes(verdict);
  if (pageType === 'product') {
    keepProductPrice(verdict);
    keepSpecifications(verdict);
  } else if (pageType === 'service' || pageType === 'collection') {
    keepPrices(verdict);
  }
  if (pageType === 'listing' || pageType === 'collection') keepRecords(verdict);
}
