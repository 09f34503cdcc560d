// Features of a run of cards, by which it is judged as a whole: the page's own list, or teasers beside its content.
import { CHROME, LANDMARKS } from '../../model/landmarks.ts';
import { endOf, isPriceAt, isWithin, type PageRecord, ROLE, type Run } from '../../model/structure.ts';
import { countByte, type FeatureTable, share, signedCountByte } from './feature-table.ts';
import type { Scoring } from './model.ts';
import { chanceOf, PAGE_TYPES } from './page-type.ts';
import { contentTotals, type Survey } from './survey.ts';
import { THEME_NAMES } from './themes.ts';
import { isThreadLike } from './thread-like.ts';

export const CARD_KINDS = ['entry', 'product', 'plan'];
const SURE_TYPE = 0.85;
const LIKELY_TEASER = 0.4;
/** With more words of likely text than this for each likely teaser, teasers do an article little harm. */
const MAX_WORDS_BY_TEASER = 150;
const MIN_RUN_SIZE = 3;

interface Totals {
  words: number;
  content: number;
  /** The scores of the records' names, added. */
  names: number;
  priced: number;
}

/** Whether an article has prices after its headline, or enough likely teasers to drown it or to be a list itself. */
function mayHoldCards(survey: Survey, scores: Float32Array): boolean {
  const { blocks, judged, words, headline, teasersBefore } = survey;
  let content = 0;
  let teasers = 0;
  let prices = 0;
  for (const at of judged) {
    content += scores[at] * words[at];
    if (Math.max(scores[at], scores[Math.min(at + 1, scores.length - 1)]) > LIKELY_TEASER)
      teasers += teasersBefore[at + 1] - teasersBefore[at];
    if (at > headline && isPriceAt(survey, at) && !isWithin(survey, blocks[at], CHROME)) prices++;
  }
  return prices >= MIN_RUN_SIZE || teasers >= Math.max(MIN_RUN_SIZE, content / MAX_WORDS_BY_TEASER);
}

/** The runs that are worth judging. Finding cards takes time, which manuals, threads and plain articles are spared. */
export function runsToJudge(survey: Survey, { scores, chances }: Scoring): Run[] {
  const isSpared =
    chanceOf(chances, 'documentation') > SURE_TYPE ||
    (chanceOf(chances, 'forum') > 0.5 && isThreadLike(survey, chances) && survey.thread().runs.length > 0) ||
    (chanceOf(chances, 'article', 'documentation') > SURE_TYPE && !mayHoldCards(survey, scores));
  return isSpared ? [] : survey.records().runs;
}

/** The prose of the largest element around the headline that ends before this candidate. */
export function proseClosedBefore(survey: Survey, at: number): number {
  const { blocks, headline, proseBefore } = survey;
  let prose = 0;
  for (
    let element = blocks[headline]?.container;
    element?.parent && endOf(survey, element) <= at;
    element = element.parent
  )
    prose = proseBefore[endOf(survey, element)] - proseBefore[headline];
  return prose;
}

export function runFeatures(survey: Survey, runs: Run[], { scores, chances }: Scoring): FeatureTable {
  const { blocks, ranks, headline, tree, themes, wordsBefore } = survey;
  const contentBefore = contentTotals(survey, scores);
  const content = contentBefore[blocks.length];
  const totalsOf = ({ records }: Run): Totals => {
    const sum = (value: (record: PageRecord) => number): number =>
      records.reduce((total, record) => total + value(record), 0);
    return {
      words: sum(({ start, end }) => wordsBefore[end] - wordsBefore[start]),
      content: sum(({ start, end }) => contentBefore[end] - contentBefore[start]),
      names: sum(({ name, start }) => scores[name ? ranks[name.block.index] : start]),
      priced: sum(({ price }) => (price ? 1 : 0)),
    };
  };
  const totals = runs.map(totalsOf);
  const most = (part: keyof Totals): number => totals.reduce((greatest, each) => Math.max(greatest, each[part]), 0);
  const [mostWords, mostNames, mostPriced] = [most('words'), most('names'), most('priced')];
  const table = new survey.Table(runs.length, 72);
  runs.forEach(({ kind, records }, row) => {
    const own = totals[row];
    const [{ start, element }] = records;
    const opening = Math.min(start, headline + 1);
    table.startRow(row);
    table.put('kind', CARD_KINDS.indexOf(kind));
    table.put('records', countByte(records.length));
    table.put('words per record', countByte(own.words / records.length));
    table.put('priced share', share(own.priced, records.length));
    table.put('linked share', share(records.filter(({ href }) => href).length, records.length));
    table.put('images', countByte(element.images));
    table.put('mean score', share(own.content, own.words));
    table.put('mean score of names', share(own.names, records.length));
    table.put('share of content', share(own.content, content));
    table.put('share of page', share(own.words, wordsBefore[blocks.length]));
    table.put('words beside the most', share(own.words, mostWords));
    table.put('names beside the most', share(own.names, mostNames));
    table.put('prices beside the most', share(own.priced, mostPriced));
    table.put('blocks from headline', headline < 0 ? 0 : signedCountByte(start - headline));
    table.put('content before', countByte(contentBefore[start]));
    table.put(
      'mean score before',
      share(contentBefore[start] - contentBefore[opening], wordsBefore[start] - wordsBefore[opening]),
    );
    table.put('prose closed before', countByte(proseClosedBefore(survey, start)));
    table.put('runs before', countByte(row));
    table.put('is a copy', survey.records().roles[start] === ROLE.copy ? 1 : 0);
    table.putBits([...LANDMARKS], tree.within[element.index]);
    table.putBits(THEME_NAMES, themes[element.index]);
    for (let type = 0; type < PAGE_TYPES.length; type++) table.put(PAGE_TYPES[type], 20 * chances[type]);
  });
  return table;
}
