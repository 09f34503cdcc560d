// Labels for records. Word F1 gives a name or a price next to no weight, so these go by what a reader came for.
import { sliceText } from '../src/model/blocks.ts';
import { IDLE_ROLES, type PageRecord, type Run, VITAL_ROLES } from '../src/model/structure.ts';
import type { Example } from './examples.ts';
import { lettersOf } from './metrics.ts';

/** A record's name, price, author or date weighs as much as this many words more. */
const VITAL_WORDS = 8;
const PRICE_WEIGHT = 0.05;
/** Gold texts and lists of items often stop after the first few of a run. */
const MIN_NAMED_SHARE = 0.25;
const NAME_LETTERS = 24;
const MIN_GRID_SIZE = 4;

const pricedCount = ({ records }: Run): number => records.filter(({ price }) => price).length;

/** Whether each run is a list that the reader came for. A run of which the labels say nothing is left out. */
export function labelRuns({ survey, page, type, shares, weights, itemNames }: Example): Map<Run, boolean> {
  const { runs } = survey.records();
  const listed = itemNames?.map((name) => lettersOf(name).slice(0, NAME_LETTERS));
  const gold = lettersOf(type === 'listing' || type === 'collection' ? (page.gold.main_content ?? '') : '');
  const isWanted = ({ name, start, end }: PageRecord): boolean => {
    const letters = name ? lettersOf(sliceText(name)) : '';
    if (listed?.some((wanted) => letters.includes(wanted))) return true;
    if (letters.length > NAME_LETTERS / 2 && gold.includes(letters.slice(0, NAME_LETTERS))) return true;
    let balance = 0;
    for (let at = start; at < end; at++) balance += survey.words[at] * (shares[at] - 0.3);
    return balance > 0;
  };
  const isKnown = ({ records: [{ start }] }: Run): boolean => weights[start] > 0 || type === 'product';
  const labels = new Map(
    runs
      .filter(isKnown)
      .map((run) => [run, run.records.filter(isWanted).length >= MIN_NAMED_SHARE * run.records.length]),
  );
  // The gold text of a shop's category is often its sales prose alone.
  if (type === 'collection' && !runs.some((run) => labels.get(run) && pricedCount(run) > 0)) {
    const [grid] = runs.toSorted((a, b) => pricedCount(b) - pricedCount(a));
    if (grid && pricedCount(grid) >= MIN_GRID_SIZE) labels.set(grid, true);
  }
  return labels;
}

/** Makes content of the vital blocks of wanted records and of a product's own price, and chrome of their controls. */
export function labelRecords(example: Example): void {
  const { survey, shares, weights, type } = example;
  if (type === 'article' || type === 'mixed' || type === 'documentation' || type === 'forum') return;
  const { roles, main } = survey.records();
  const gold = Math.max(
    100,
    survey.words.reduce((sum, words, at) => sum + words * shares[at], 0),
  );
  for (const [{ records }, isWanted] of labelRuns(example)) {
    const worth = VITAL_WORDS / (gold + 2 * VITAL_WORDS * records.length);
    for (const { start, end } of isWanted ? records : []) {
      for (let at = start; at < end; at++) {
        if (roles[at] & IDLE_ROLES) shares[at] = 0;
        else if (roles[at] & VITAL_ROLES) [shares[at], weights[at]] = [1, weights[at] + worth];
      }
    }
  }
  const price = type === 'product' && main?.price ? survey.ranks[main.price.block.index] : -1;
  if (price >= 0) [shares[price], weights[price]] = [1, Math.max(weights[price], PRICE_WEIGHT)];
}
