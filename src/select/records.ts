// The repeated items of a listing or collection.
import type { Container } from '../model/document.ts';
import { addTo } from '../model/multimap.ts';
import { endOf, type Survey, startOf } from './learned/survey.ts';
import { CHROME, CONTROLS, isPriceAt, isWithin, keptWords, linkShare, type Verdict } from './verdict.ts';

const MAX_RECORD_BLOCKS = 80;
const MIN_FAMILY_SCORE = 0.15;
const MIN_GRID_SIZE = 6;
const MIN_PRICE_LIST_SIZE = 3;
const MAX_ENTRY_BLOCKS = 5;

const hasPrice = (survey: Survey, record: Container): boolean =>
  survey.pricesBefore[endOf(survey, record)] > survey.pricesBefore[startOf(survey, record)];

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
export function keepRecords(verdict: Verdict): void {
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
  const pricedCount = (members: [Container, number][]): number =>
    members.filter(([record]) => hasPrice(survey, record)).length;
  // A collection is its largest grid of priced items, however much prose stands around it.
  const gridSize =
    verdict.pageType === 'collection'
      ? [...families.values()].reduce((most, members) => Math.max(most, pricedCount(members)), MIN_GRID_SIZE)
      : -1;
  for (const members of families.values()) {
    const isGrid = pricedCount(members) === gridSize && !isWithin(survey, survey.blocks[members[0][1]], CHROME);
    const meanScore = members.reduce((sum, [, title]) => sum + scores[title], 0) / members.length;
    for (const [record, title] of members) {
      const start = startOf(survey, record);
      const end = endOf(survey, record);
      if (!isGrid && meanScore < MIN_FAMILY_SCORE && keptWords(verdict, start, end) < 5) continue;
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

/** Priced items that link nowhere, such as a bill of fare, are the page's own even when named like a site's menu. */
export function keepPriceList({ survey, kept }: Verdict): void {
  const { blocks, outline, headline, pricesBefore, linkWordsBefore } = survey;
  if (pricesBefore[blocks.length] < MIN_PRICE_LIST_SIZE) return;
  const families = new Map<Container | undefined, Container[]>();
  for (const record of outline.elements) {
    const start = startOf(survey, record);
    const end = endOf(survey, record);
    if (outline.records[record.index] !== record.index || start <= headline || end - start > MAX_ENTRY_BLOCKS) continue;
    const isEntry = hasPrice(survey, record) && linkWordsBefore[end] === linkWordsBefore[start];
    if (isEntry && !isWithin(survey, blocks[start], CHROME | CONTROLS)) addTo(families, record.parent, record);
  }
  for (const entries of families.values()) {
    if (entries.length >= MIN_PRICE_LIST_SIZE)
      for (const entry of entries) kept.fill(1, startOf(survey, entry), endOf(survey, entry));
  }
}
