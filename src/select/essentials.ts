// What an agent came for on each type of page. These stay, however the model scored them.
import type { Container } from '../model/document.ts';
import { addTo } from './grouping.ts';
import { bitOf } from './learned/outline.ts';
import { endOf, type Survey, startOf } from './learned/survey.ts';
import { CHROME, CONTROLS, isPriceAt, isWithin, keptWords, linkShare, type Verdict } from './verdict.ts';

const on = (name: string) => !(process.env.OFF ?? '').includes(name);

const AROUND_CONTENT = CHROME | bitOf('header');
/** A product's own price stands within this many blocks of its name. */
const PRICE_REACH = 25;
const MAX_RECORD_BLOCKS = 40;
const MIN_FAMILY_SCORE = 0.15;
const SPECIFICATIONS =
  /spec(?:s|ifications?)?(?![a-z])|dimension|measurement|technical|tech-?data|attributes|characteristics|technische daten|仕様|スペック|规格|規格|характеристики|caractéristiques|especificaciones/i;
const CONTENTS = /(?:^|[\s_-])(?:toc|toctree|contents|index)(?:$|[\s_-])/i;
const NAVIGATION = /nav|menu|sidebar|breadcrumb|footer|related|pagina|quickview|feedback/i;

/** Whether the block, or an element around it below `limit`, has a name that matches. */
function isNamed(container: Container, pattern: RegExp, limit: (element: Container) => boolean): boolean {
  for (let element: Container | undefined = container; element && limit(element); element = element.parent) {
    if (element.className && pattern.test(element.className)) return true;
    if (element.id && element.tag !== 'section' && pattern.test(element.id)) return true;
  }
  return false;
}

const excludesHeadline = (survey: Survey) => (element: Container) =>
  element.depth > 1 && (survey.headline < startOf(survey, element) || survey.headline >= endOf(survey, element));

function keepProductPrice({ survey, kept }: Verdict): void {
  const { blocks, headline } = survey;
  if (headline < 0) return;
  const near = Array.from({ length: PRICE_REACH + 3 }, (_, step) =>
    step < PRICE_REACH ? headline + step + 1 : headline + PRICE_REACH - step - 1,
  );
  const prices = near.filter((at) => blocks[at] && isPriceAt(survey, at) && !isWithin(survey, blocks[at], CHROME));
  const price = prices.find((at) => survey.words[at] < 7) ?? prices[0];
  if (price === undefined) return;
  kept[price] = 1;
  // A sale price and the old one stand side by side.
  for (let at = price + 1; at < price + 4 && at < blocks.length; at++)
    if (isPriceAt(survey, at) && survey.words[at] < 7) kept[at] = 1;
}

function keepSpecifications({ survey, kept, headings }: Verdict): void {
  const { blocks, headline, originals } = survey;
  const limit = excludesHeadline(survey);
  for (let at = Math.max(0, headline); at < blocks.length; at++) {
    const block = blocks[at];
    if (kept[at] || linkShare(survey, at) > 0.5 || isWithin(survey, block, AROUND_CONTENT | bitOf('button'))) continue;
    if (originals[at] !== at && kept[originals[at]] && survey.words[at] > 3) continue;
    const heading = headings[at] >= 0 && headings[at] !== headline ? blocks[headings[at]].text : '';
    if ((heading.length < 40 && SPECIFICATIONS.test(heading)) || isNamed(block.container, SPECIFICATIONS, limit))
      kept[at] = 1;
  }
}

/** Prices among the kept text of a pricing page or a grid, with the name just above each. */
function keepPrices({ survey, kept, scores }: Verdict): void {
  const { blocks } = survey;
  const [first, last] = [kept.indexOf(1), kept.lastIndexOf(1)];
  for (let at = Math.max(first, 1); at <= last + 3 && at < blocks.length; at++) {
    if (kept[at] || !isPriceAt(survey, at) || isWithin(survey, blocks[at], CHROME) || scores[at] < 0.03) continue;
    kept[at] = 1;
    if (!isWithin(survey, blocks[at - 1], CONTROLS) && scores[at - 1] >= 0.03) kept[at - 1] = 1;
  }
}

/** The block that names a record and links to it. */
function titleOf({ survey, scores }: Verdict, record: Container): number {
  let [title, best] = [-1, 0];
  for (let at = startOf(survey, record); at < endOf(survey, record); at++) {
    const merit =
      linkShare(survey, at) > 0.5 && survey.words[at] > 1 ? scores[at] * (survey.blocks[at].level ? 2 : 1) : 0;
    if (merit > best) [title, best] = [at, merit];
  }
  return title;
}

/** A listing's records stand or fall together, each with its linked name and its price. */
function keepRecords(verdict: Verdict): void {
  const { survey, kept, scores } = verdict;
  const families = new Map<Container | undefined, [record: Container, title: number][]>();
  for (const record of survey.outline.elements) {
    if (survey.outline.records[record.index] !== record.index || record.end - record.first > MAX_RECORD_BLOCKS)
      continue;
    const title = titleOf(verdict, record);
    if (title >= 0) addTo(families, record.parent, [record, title]);
  }
  for (const members of families.values()) {
    const meanScore = members.reduce((sum, [, title]) => sum + scores[title], 0) / members.length;
    for (const [record, title] of members) {
      const [start, end] = [startOf(survey, record), endOf(survey, record)];
      if (meanScore < MIN_FAMILY_SCORE && keptWords(verdict, start, end) < 5) continue;
      kept[title] = 1;
      let price = start;
      while (price < end && !isPriceAt(survey, price)) price++;
      if (price < end) kept[price] = 1;
    }
  }
}

/** The smallest element that holds the headline and nearly all that is kept. */
function bodyOf(verdict: Verdict): Container | undefined {
  const { survey, kept } = verdict;
  const total = keptWords(verdict);
  let element = survey.blocks[survey.headline >= 0 ? survey.headline : kept.indexOf(1)]?.container;
  for (let size = 0; element?.parent; element = element.parent) {
    const [start, end] = [startOf(survey, element), endOf(survey, element)];
    if (end - start > Math.max(size, 2) && keptWords(verdict, start, end) >= 0.9 * total) break;
    size = end - start;
  }
  return element;
}

/** A manual's body is all content, its lists of links included. Only controls and navigation inside it go. */
function keepManual(verdict: Verdict): void {
  const { survey, kept, scores } = verdict;
  const { blocks, headline, wordsBefore } = survey;
  const body = bodyOf(verdict);
  if (!body) return;
  const [start, end] = [Math.max(startOf(survey, body), headline), endOf(survey, body)];
  const last = kept.lastIndexOf(1, end - 1);
  const isIndex = keptWords(verdict) < 0.5 * (wordsBefore[end] - wordsBefore[start]);
  const limit = (element: Container): boolean =>
    element.depth > body.depth && element.end - element.first < 0.8 * (body.end - body.first);
  for (let at = start; at < end; at++) {
    const block = blocks[at];
    if (kept[at] || isWithin(survey, block, CONTROLS | bitOf('nav') | bitOf('footer') | bitOf('form'))) continue;
    const link = linkShare(survey, at) > 0.5 ? block.spans.find((span) => span.kind === 'link') : undefined;
    const isContents = link && isIndex && block.kind !== 'paragraph' && isNamed(block.container, CONTENTS, () => true);
    const isInside = at < last && !link?.href?.startsWith('#') && scores[at] > 0.05;
    if ((isContents || isInside) && !isNamed(block.container, NAVIGATION, limit)) kept[at] = 1;
  }
}

export function keepEssentials(verdict: Verdict): void {
  const { pageType } = verdict;
  if (pageType === 'product') {
    if (on('price')) keepProductPrice(verdict);
    if (on('specs')) keepSpecifications(verdict);
  } else if (pageType === 'service' || pageType === 'collection') {
    if (on('grid')) keepPrices(verdict);
  } else if (pageType === 'documentation' && on('manual')) keepManual(verdict);
  if ((pageType === 'listing' || pageType === 'collection') && on('records')) keepRecords(verdict);
}
