// Ranks the passages of many pages together. A term's rarity is taken over all of them, so their scores compare.

import { mainTreeOf } from '../focus/focus.ts';
import { heldWeights, passagesIn, type Query, search } from '../focus/search.ts';
import { isAsked, OWN_STRENGTH } from '../focus/terms/terms.ts';
import { foldText } from '../lang/fold.ts';
import { linkedShare, sliceText } from '../model/blocks.ts';
import type { Passage } from '../model/excerpt.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { Lead } from './leads.ts';

/** A page, and how the query's terms stand in it. */
export interface Reading {
  page: AnalysedPage;
  /** What led to it, unless it is the start page. */
  lead: Lead | undefined;
  passageCount: number;
  /** For each term, how many passages have it. */
  counts: number[];
  /** The largest share of the query that one passage holds. */
  share: number;
}

export interface Find {
  page: AnalysedPage;
  passages: Passage[];
  at: number;
  score: number;
}

/** A passage that scores less than this share of the best is not worth its tokens. */
const RELEVANT = 0.3;
/** A shorter text, such as a default value, may well mean something else on another page. */
const SHORTEST_REPEAT = 40;
const MOST_FINDS = 5_000;

/** An entry of an index has the query's words, and no answer. */
const proseShare = ({ block }: Passage): number => 1 - 0.8 * linkedShare(block);

export function readingOf(page: AnalysedPage, { terms, matcher }: Query, lead: Lead | undefined): Reading {
  const { passages, texts } = passagesIn(mainTreeOf(page), page);
  const hits = matcher.find(texts);
  const counts = terms.map(() => 0);
  const last = terms.map(() => -1);
  for (const { text, term, form } of hits) {
    if (last[term] === text || terms[term].forms[form].strength < OWN_STRENGTH) continue;
    counts[term]++;
    last[term] = text;
  }
  const whole = terms.reduce((sum, term) => sum + (isAsked(term) ? term.weight : 0), 0);
  let share = 0;
  for (const [at, weight] of heldWeights(
    terms,
    hits.filter(({ term }) => isAsked(terms[term])),
  )) {
    share = Math.max(share, (weight / whole) * proseShare(passages[at]));
  }
  return { page, lead, passageCount: passages.length, counts, share };
}

/** The relevant passages, best first, each text once. */
export function bestAcross(readings: Reading[], query: Query): Find[] {
  const total = readings.reduce((sum, { passageCount }) => sum + passageCount, 0);
  const terms = query.terms.map((term, at) => {
    const count = readings.reduce((sum, { counts }) => sum + counts[at], 0);
    return { ...term, rarity: Math.log(1 + (total + 1) / (Math.max(1, count) + 0.5)) };
  });
  const bestLead = Math.max(...readings.map(({ lead }) => lead?.score ?? 0)) || 1;
  const finds = readings.flatMap(({ page, lead }): Find[] => {
    const { passages = [], scores = [] } = search(page, mainTreeOf(page), { ...query, terms }, false) ?? {};
    const promise = 1 + (0.3 * (lead?.score ?? 0)) / bestLead;
    return passages.flatMap((passage, at) =>
      passage.block.kind === 'heading' || passage.isLabel || !scores[at]
        ? []
        : { page, passages, at, score: scores[at] * promise * proseShare(passage) },
    );
  });
  finds.sort((a, b) => b.score - a.score);
  const given = new Set<string>();
  return finds.slice(0, MOST_FINDS).filter(({ passages, at, score }) => {
    if (score < finds[0].score * RELEVANT) return false;
    const text = foldText(sliceText(passages[at])).replace(/\s+/g, '');
    return text.length < SHORTEST_REPEAT || (!given.has(text) && given.add(text));
  });
}
