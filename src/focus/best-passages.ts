// A query under a limit: passages are given out best first.
import { sliceText } from '../model/blocks.ts';
import type { Block } from '../model/document.ts';
import { type Content, namesOf } from '../model/excerpt.ts';
import type { Settings } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { SearchResult } from './search.ts';
import { type Table, tablesOf } from './tables.ts';

/** How much of a solved thread's question and answer comes before any ranked passage. */
const [QUESTION_START, QUESTION_SIZE] = [150, 500];
const [ANSWER_START, ANSWER_SIZE] = [600, 3_600];
/** A query that names more than "the solution" also gets this many of its best passages early. */
const EARLY_PASSAGES = 3;
/** Up to this size an excerpt takes any passage that is somewhat relevant; at the second, only those near the best. */
const [SMALL_EXCERPT, LARGE_EXCERPT] = [2_200, 3_200];
const [LOW_BAR, HIGH_BAR] = [0.25, 0.6];
/** Below this share of the query the best passage is a guess, and the room is better filled than left empty. */
const SURE_COVERAGE = 0.5;
/** A table is worth giving whole if a row of it scores this share of the best passage. So many are considered. */
const [TABLE_BAR, MOST_WHOLE_TABLES] = [0.5, 3];
/** The tokens that the title, a heading path and the notes take beside a table. */
const TABLE_SURROUNDINGS = 40;
const MOST_CHARS_PER_TOKEN = 8;

/** The tables that the query is about, the best first. A `share` is of the score of the best passage. */
function tablesAskedFor({ passages, scores, definitions }: SearchResult): (Table & { share: number })[] {
  if (definitions?.isAll) return [];
  const bestIn = (first: number, end: number) => scores.subarray(first, end).reduce((a, b) => Math.max(a, b), 0);
  const best = bestIn(0, scores.length);
  return tablesOf(passages)
    .map((table) => ({ ...table, share: bestIn(table.first, table.end) / best }))
    .filter(({ share }) => share >= TABLE_BAR)
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_WHOLE_TABLES);
}

/** How many of the tables that the query is about fit the limit together. The lower one scores, the less room it may take. */
export function tablesThatFit(found: SearchResult, settings: Settings): number {
  const { maxTokens = Infinity, maxChars = Infinity, reserveTokens = 0, tokenizer } = settings;
  const tables = tablesAskedFor(found);
  const mostChars = Math.min(maxChars - TABLE_SURROUNDINGS * 4, maxTokens * MOST_CHARS_PER_TOKEN);
  let text = '';
  const firstTooLarge = tables.findIndex(({ first, end, share }) => {
    const room = ((share - TABLE_BAR) / (1 - TABLE_BAR)) ** 2;
    for (let at = first; at < end; at++) {
      text += `| ${sliceText(found.passages[at]).replaceAll('\t', ' | ')} |\n`;
      if (text.length > mostChars * room) return true;
    }
    return tokenizer.count(text) > (maxTokens - reserveTokens - TABLE_SURROUNDINGS) * room;
  });
  return firstTooLarge < 0 ? tables.length : firstTooLarge;
}

/** The best `wholeTables` tables are each given in one piece, at the turn of their best row. */
export function bestPassages(
  page: AnalysedPage,
  found: SearchResult,
  wholeTables = 0,
): { content: Content; relevantEnd(from: number): number } {
  const { passages, definitions } = found;
  const { order, worths, forced } = orderOf(page, found, wholeTables);
  return {
    content: { kind: 'passages', passages, order },
    relevantEnd(from) {
      if (definitions?.isAll && from < forced) return forced;
      const best = worths.slice(from, Math.max(from, forced) + 3).reduce((a, b) => Math.max(a, b), 0);
      const sureness = found.solved ? 1 : Math.min(1, Math.max(0, found.coverage / SURE_COVERAGE - 1));
      const lowBar = LOW_BAR * sureness;
      let end = from;
      for (let size = 0; end < order.length; size += passages[order[end++]].size + 20) {
        const grown = Math.min(1, Math.max(0, (size - SMALL_EXCERPT) / (LARGE_EXCERPT - SMALL_EXCERPT)));
        const startsTurn = worths[end] >= 0;
        if (end > from && end >= forced && startsTurn && worths[end] < best * (lowBar + grown * (HIGH_BAR - lowBar)))
          break;
      }
      return end;
    },
  };
}

interface Order {
  order: number[];
  /** For each place in the order: the score of the passage whose turn starts there, or -1 if it comes with that one. */
  worths: number[];
  /** This many are given whatever they score. */
  forced: number;
}

/** A passage's names follow it at once. They are printed with it in any case, so a reply never ends between them. */
function orderOf(page: AnalysedPage, found: SearchResult, wholeTables: number): Order {
  const { passages, scores, solved, specific, definitions } = found;
  const order: number[] = [];
  const worths: number[] = [];
  const taken = new Uint8Array(passages.length);
  const whole = wholeTables > 0 ? tablesAskedFor(found).slice(0, wholeTables) : [];
  const add = (at: number, worth: number): void => {
    if (taken[at] || passages[at].isLabel) return;
    for (const each of [at, ...namesOf(passages, at)]) {
      if (taken[each]) continue;
      taken[each] = 1;
      order.push(each);
      worths.push(each === at ? worth : -1);
    }
  };
  const take = (at: number): void => {
    if (taken[at]) return;
    add(at, scores[at]);
    const table = taken[at] ? whole.find(({ first, end }) => first <= at && at < end) : undefined;
    for (let row = table?.first ?? 0; table && row < table.end; row++) add(row, -1);
  };
  const takeOpening = (belongs: (block: Block) => boolean | undefined, most: number) => {
    for (let at = 0, size = 0; at < passages.length && size < most; at++) {
      if (!belongs(passages[at].block)) continue;
      size += passages[at].size;
      if (size <= 2 * most) take(at);
    }
  };
  if (passages[0]?.block === page.titleBlock && passages[0].end === page.titleBlock.text.length) take(0);
  const byScore = (a: number, b: number) => scores[b] - scores[a] || a - b;
  const ranked = passages.map((_, at) => at).sort(byScore);
  // A definition is read from its start, its words before its samples and tables.
  const isAside = (at: number) => Number(passages[at].block.kind === 'code' || passages[at].block.kind === 'row');
  const wordsFirst = (a: number, b: number) => isAside(a) - isAside(b) || a - b;
  if (definitions?.isAll)
    for (const at of definitions.passages.toSorted(definitions.isInOrder ? wordsFirst : byScore)) take(at);
  else if (solved) {
    const { posts, postOf } = page.selection;
    const [first] = posts();
    // Short blocks are bylines and buttons.
    const isQuestion = (block: Block) =>
      block.index > (page.titleBlock?.index ?? -1) &&
      block.text.length > 40 &&
      (!postOf(block) || (postOf(block) === first && !first.accepted));
    takeOpening(isQuestion, QUESTION_START);
    const isAnswer = (block: Block) => postOf(block)?.accepted;
    takeOpening(isAnswer, ANSWER_START);
    if (specific) for (const at of ranked.slice(0, EARLY_PASSAGES)) take(at);
    takeOpening(isAnswer, ANSWER_SIZE);
    takeOpening(isQuestion, QUESTION_SIZE);
  }
  const forced = order.length;
  for (const at of ranked) take(at);
  // Labels that stand too far above any value.
  for (const at of ranked) if (!taken[at]) worths[order.push(at) - 1] = 0;
  return { order, worths, forced };
}
