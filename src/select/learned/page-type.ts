// The page's type, by a linear model over its URL, its declarations and what the first round took for content.
import { addNameWords, Bags, hashText, mix } from '../../lang/bags.ts';
import type { Span } from '../../model/document.ts';
import type { PageType } from '../../model/result.ts';
import { endOf, type HashedWords, startOf } from '../../model/structure.ts';
import { countByte } from './feature-table.ts';
import { WEIGHT_UNIT } from './lexicon.ts';
import type { Survey } from './survey.ts';

export const PAGE_TYPES: readonly PageType[] = [
  'article',
  'documentation',
  'forum',
  'product',
  'listing',
  'collection',
  'service',
];
/** Posts are sought on a page with this chance of being a thread. */
export const MAYBE_THREAD = 0.1;
const SURE_TYPE = 0.95;
/** Keys are folded to this many, with one weight for each type. */
export const TYPE_KEYS = 1 << 15;

/** A page's evidence comes in this many bags, each normalised by its own size. */
export const TYPE_BAGS = 5;
const MAX_KEYS = 400;

const isCode = ({ kind }: Span): boolean => kind === 'code' || kind === 'math';

const seen = new Uint8Array(TYPE_KEYS);

function addAddress({ document, types, signs }: Survey, bags: Bags): void {
  const url = document.url ? URL.parse(document.url) : undefined;
  bags.add(1);
  if (signs.thread) for (const hash of [2, 3, 4]) bags.add(hash);
  if (url) {
    const folders = url.pathname.split('/').filter(Boolean);
    const slug = folders.at(-1) ?? '';
    addNameWords(
      `${url.hostname.split('.').slice(0, -2).join(' ')} ${folders.slice(0, -1).join(' ')} ${slug.length < 20 ? slug : ''}`,
      bags,
    );
    bags.add(mix(11, Math.min(folders.length, 5)));
    bags.add(mix(12, Math.min(slug.split(/[-_]/).length, 7)));
    bags.add(mix(13, /\d{4}/.test(url.pathname) ? 1 : 0));
  }
  for (const type of types) bags.add(hashText(type, 4));
  for (const name of ['article:published_time', 'author', 'product:price:amount', 'og:price:amount']) {
    if (document.declared.meta.has(name)) bags.add(hashText(name, 5));
  }
  bags.add(hashText(document.declared.meta.get('generator')?.[0].slice(0, 6) ?? '', 6));
}

function addShape(survey: Survey, scores: Float32Array, bags: Bags): void {
  const { blocks, words, linkWordsBefore, proseBefore, pricesBefore, teasersBefore, tree, headline } = survey;
  let content = 0;
  let linked = 0;
  let prose = 0;
  let prices = 0;
  let code = 0;
  let headings = 0;
  let linkedHeadings = 0;
  let inRecords = 0;
  let count = 0;
  let inlineCode = 0;
  let anchored = 0;
  let definitions = 0;
  let rows = 0;
  let teasers = 0;
  let openingProse = 0;
  const byPath = new Float32Array(tree.pathCount);
  for (const at of survey.judged) {
    const score = scores[at];
    const linkWords = linkWordsBefore[at + 1] - linkWordsBefore[at];
    count += score;
    content += score * words[at];
    byPath[tree.paths[at]] += score * words[at];
    linked += score * linkWords;
    prose += score * (proseBefore[at + 1] - proseBefore[at]);
    prices += score * (pricesBefore[at + 1] - pricesBefore[at]);
    teasers += score * (teasersBefore[at + 1] - teasersBefore[at]);
    if (at > headline && teasersBefore[at] - teasersBefore[headline + 1] < 2)
      openingProse += score * (proseBefore[at + 1] - proseBefore[at]);
    if (blocks[at].kind === 'code') code += score;
    if (blocks[at].level > 0) headings += score;
    if (blocks[at].anchor) anchored += score;
    if (blocks[at].kind === 'definition') definitions += score;
    if (blocks[at].kind === 'row') rows += score;
    if (blocks[at].spans.some(isCode)) inlineCode += score;
    if (blocks[at].level > 0 && 2 * linkWords > words[at]) linkedHeadings += score;
    if (tree.records[blocks[at].container.index]) inRecords += score * words[at];
  }
  const tenths = (part: number): number => (8 * part) / (content + 1);
  const doublings = (amount: number): number => Math.log2(1 + amount);
  const measures = {
    content: doublings(content / 32),
    blockLength: doublings(content / (count + 1)) * 1.5,
    links: doublings(4 * tenths(linked)),
    prose: tenths(prose),
    records: tenths(inRecords),
    largestPath: tenths(byPath.reduce((most, sum) => Math.max(most, sum), 0)),
    contentShare: (8 * content) / survey.wordsBefore[blocks.length],
    prices: doublings(prices),
    pagePrices: doublings(pricesBefore[blocks.length]),
    code: doublings(code),
    linkedHeadings: doublings(linkedHeadings),
    inlineCode: doublings((30 * inlineCode) / (count + 1)),
    anchoredHeadings: (3 * anchored) / (headings + 1),
    definitions: doublings(definitions),
    rows: doublings(rows),
    scripts: doublings(survey.document.declared.scripts),
    metaTags: doublings(survey.document.declared.meta.size),
    images: doublings(survey.document.containers[0].images),
    headings: doublings((300 * headings) / (content + 1)),
    teasers: doublings((100 * teasers) / (content + 1)),
    openingProse: doublings(openingProse / 8),
    headlineLength: headline < 0 ? 0 : countByte(words[headline]) / 1.5,
  };
  // Two overlapping steps for each measure, so that nearby values share a weight.
  for (const [name, measure] of Object.entries(measures)) {
    bags.add(mix(hashText(name, 20), Math.floor(measure)));
    bags.add(mix(hashText(name, 21), Math.floor(measure / 2 + 0.25)));
  }
}

function addDistinct(source: HashedWords, bag: number, salt: number, bags: Bags): void {
  for (let at = source.starts[bag]; at < source.starts[bag + 1]; at++) {
    const key = source.keys[at] % TYPE_KEYS;
    if (seen[key] === salt) continue;
    seen[key] = salt;
    bags.add(mix(salt, key));
  }
}

const THE = new Bags(1, 1);
addNameWords('the', THE);

export function isEnglish({ texts: { keys, starts } }: Survey): boolean {
  const count = Math.min(starts[starts.length - 1], 4000);
  let found = 0;
  for (let at = 0; at < count; at++) if (keys[at] === THE.keys[0]) found++;
  return found > count / 500;
}

/** Only English pages of every type are labelled, so words of another language would speak for the few that it has. */
export function typeEvidence(survey: Survey, scores: Float32Array, countsWords = isEnglish(survey)): Bags {
  const { tree, texts, headline } = survey;
  const bags = new Bags(TYPE_BAGS, MAX_KEYS);
  addAddress(survey, bags);
  bags.seal(0);
  addShape(survey, scores, bags);
  bags.seal(1);

  seen.fill(0);
  const likelyBefore = new Int32Array(scores.length + 1);
  for (let at = 0; at < scores.length; at++) likelyBefore[at + 1] = likelyBefore[at] + (scores[at] > 0.3 ? 1 : 0);
  for (const element of tree.elements) {
    if (bags.size - bags.starts[2] > MAX_KEYS) break;
    if (element.tag === 'body') addNameWords(element.className, bags);
    else if (likelyBefore[endOf(survey, element)] > likelyBefore[startOf(survey, element)])
      addDistinct(tree.names, element.index, 1, bags);
  }
  bags.seal(2);
  for (
    let at = Math.max(0, headline);
    countsWords && at < scores.length && bags.size - bags.starts[3] < MAX_KEYS;
    at++
  ) {
    if (scores[at] > 0.3 || at < headline + 20) addDistinct(texts, at, 2, bags);
  }
  bags.seal(3);
  for (const [name, sign] of Object.entries(survey.signs)) bags.add(mix(hashText(name, 22), sign));
  bags.seal(4);
  return bags;
}

function softmax(logits: Float64Array): number[] {
  const most = Math.max(...logits);
  const powers = Array.from(logits, (logit) => Math.exp(logit - most));
  const total = powers.reduce((sum, power) => sum + power, 0);
  return powers.map((power) => power / total);
}

/** The chance of each of `PAGE_TYPES`. */
export function typeChances({ keys, starts }: HashedWords, weights: ArrayLike<number>, unit = WEIGHT_UNIT): number[] {
  const logits = new Float64Array(PAGE_TYPES.length);
  for (let bag = 0; bag < TYPE_BAGS; bag++) {
    const scale = unit / Math.sqrt(starts[bag + 1] - starts[bag]);
    for (let at = starts[bag]; at < starts[bag + 1]; at++) {
      const first = (keys[at] % TYPE_KEYS) * logits.length;
      for (let type = 0; type < logits.length; type++) logits[type] += weights[first + type] * scale;
    }
  }
  return softmax(logits);
}

/** The chance that the page is of one of these types. */
export const chanceOf = (chances: number[], ...types: PageType[]): number =>
  types.reduce((sum, type) => sum + chances[PAGE_TYPES.indexOf(type)], 0);

/** Whether the page is surely an article or a product, so that a list which outweighs its text is of other pages. */
export const isSurelyOneThing = (chances: number[]): boolean =>
  Math.max(chanceOf(chances, 'article'), chanceOf(chances, 'product')) > SURE_TYPE;
