// A query under a limit: passages are given out best first.
import type { Block } from '../model/document.ts';
import type { Content } from '../model/excerpt.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { SearchResult } from './search.ts';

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

export function bestPassages(
  page: AnalysedPage,
  found: SearchResult,
): { content: Content; relevantEnd(from: number): number } {
  const { passages, scores } = found;
  const { order, forced } = orderOf(page, found);
  return {
    content: { kind: 'passages', passages, order },
    relevantEnd(from) {
      const best = order.slice(from, Math.max(from, forced) + 3).reduce((most, at) => Math.max(most, scores[at]), 0);
      const sureness = found.solved ? 1 : Math.min(1, Math.max(0, found.coverage / SURE_COVERAGE - 1));
      const lowBar = LOW_BAR * sureness;
      let end = from;
      for (let size = 0; end < order.length; size += passages[order[end++]].size + 20) {
        const grown = Math.min(1, Math.max(0, (size - SMALL_EXCERPT) / (LARGE_EXCERPT - SMALL_EXCERPT)));
        const score = Math.max(scores[order[end]], scores[order[end + 1]] ?? 0, scores[order[end + 2]] ?? 0);
        if (end >= forced && score < best * (lowBar + grown * (HIGH_BAR - lowBar))) break;
      }
      return end;
    },
  };
}

/** The first `forced` passages of the order are given whatever they score. */
function orderOf(
  page: AnalysedPage,
  { passages, scores, solved, specific }: SearchResult,
): { order: number[]; forced: number } {
  const order: number[] = [];
  const taken = new Uint8Array(passages.length);
  const take = (at: number, depth = 0): void => {
    if (taken[at]) return;
    taken[at] = 1;
    const { lead, needsLead } = passages[at];
    if (needsLead && lead >= 0 && depth < 2) take(lead, depth + 1);
    order.push(at);
  };
  const takeOpening = (belongs: (block: Block) => boolean | undefined, most: number) => {
    for (let at = 0, size = 0; at < passages.length && size < most; at++) {
      if (!belongs(passages[at].block)) continue;
      size += passages[at].size;
      if (size <= 2 * most) take(at);
    }
  };
  if (passages[0]?.block === page.titleBlock && passages[0].end === page.titleBlock.text.length) take(0);
  const ranked = passages.map((_, at) => at).sort((a, b) => scores[b] - scores[a] || a - b);
  if (solved) {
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
  return { order, forced };
}
