// Keeps the records of a listing, a collection or a price list.
import { CHROME, CONTROLS } from '../model/landmarks.ts';
import { isPriceAt, isWithin, linkShare, type Siblings as Run } from '../model/structure.ts';
import type { Survey } from './learned/survey.ts';
import { keptWords, type Verdict } from './verdict.ts';

type PageRecord = Run['records'][number];

const MAX_RECORD_BLOCKS = 80;
const MIN_RUN_SCORE = 0.15;
const MIN_GRID_SIZE = 6;
const MIN_PRICE_LIST_SIZE = 3;
const MAX_ENTRY_BLOCKS = 5;

/** A record, and the block that names it and links to it. */
interface Entry extends PageRecord {
  title: number;
}

const hasPrice = ({ pricesBefore }: Survey, { start, end }: PageRecord): boolean =>
  pricesBefore[end] > pricesBefore[start];

function titleOf({ survey, scores }: Verdict, { start, end }: PageRecord): number {
  let title = -1;
  let best = 0;
  for (let at = start; at < end; at++) {
    const merit =
      linkShare(survey, at) > 0.5 && survey.words[at] > 1 ? scores[at] * (survey.blocks[at].level ? 2 : 1) : 0;
    if (merit > best) [title, best] = [at, merit];
  }
  return title;
}

function entriesOf(verdict: Verdict, { records }: Run): Entry[] {
  // Unnamed wrappers are alike only in having no name.
  return records
    .filter(
      ({ element: { className, tag, first, end } }) => end - first <= MAX_RECORD_BLOCKS && (className || tag !== 'div'),
    )
    .map((record) => ({ title: titleOf(verdict, record), ...record }))
    .filter(({ title }) => title > verdict.survey.headline);
}

/** A field that most of the records keep is kept in all of them. */
function keepCommonFields({ survey, kept }: Verdict, records: PageRecord[]): void {
  const { paths } = survey.tree;
  const members = records.flatMap(({ start, end }) => Array.from({ length: end - start }, (_, step) => start + step));
  const balances = new Map<number, number>();
  for (const at of members) balances.set(paths[at], (balances.get(paths[at]) ?? 0) + (kept[at] ? 1 : -1));
  for (const at of members) if ((balances.get(paths[at]) as number) >= 0) kept[at] = 1;
}

/** A listing's records are kept or dropped together, each with its linked name and its price. */
export function keepRecords(verdict: Verdict): void {
  const { survey, kept, scores } = verdict;
  const runs = survey.runs.map((run) => entriesOf(verdict, run)).filter((entries) => entries.length > 0);
  const pricedCount = (entries: Entry[]): number => entries.filter((entry) => hasPrice(survey, entry)).length;
  // A collection is its largest grid of priced items, however much prose stands around it.
  const gridSize =
    verdict.pageType === 'collection'
      ? runs.reduce((most, entries) => Math.max(most, pricedCount(entries)), MIN_GRID_SIZE)
      : -1;
  for (const entries of runs) {
    const isGrid = pricedCount(entries) === gridSize && !isWithin(survey, survey.blocks[entries[0].title], CHROME);
    const meanScore = entries.reduce((sum, { title }) => sum + scores[title], 0) / entries.length;
    for (const { start, end, title } of entries) {
      if (!isGrid && meanScore < MIN_RUN_SCORE && keptWords(verdict, start, end) < 5) continue;
      kept[title] = 1;
      let price = start;
      while (price < end && !isPriceAt(survey, price)) price++;
      if (price < end) kept[price] = 1;
    }
    keepCommonFields(verdict, entries);
  }
}

/** Priced items that link nowhere, such as a list of dishes, are the page's own even when named like a site's menu. */
export function keepPriceList({ survey, kept }: Verdict): void {
  const { blocks, runs, headline, linkWordsBefore } = survey;
  const isEntry = (record: PageRecord): boolean =>
    hasPrice(survey, record) &&
    record.start > headline &&
    record.end - record.start <= MAX_ENTRY_BLOCKS &&
    linkWordsBefore[record.end] === linkWordsBefore[record.start] &&
    !isWithin(survey, blocks[record.start], CHROME | CONTROLS);
  for (const { records } of runs) {
    const entries = records.filter(isEntry);
    if (entries.length >= MIN_PRICE_LIST_SIZE) for (const { start, end } of entries) kept.fill(1, start, end);
  }
}
