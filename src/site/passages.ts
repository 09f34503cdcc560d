// Ranks the passages of many pages together. A term's rarity is taken over all of them, so their scores compare.
import { missingWords } from '../focus/absence.ts';
import { mainTreeOf } from '../focus/focus.ts';
import { heldWeights, passagesIn, type Query, search } from '../focus/search.ts';
import { isAsked, OWN_STRENGTH, type Term } from '../focus/terms/terms.ts';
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
const LINK_DISCOUNT = 0.8;
/** A long sample repeats the query's words without saying more. A short one is often the command that was asked for. */
const [CODE, COMMAND_CHARS] = [0.85, 200];
/** How much a page's standing owes to its text, and to what was said of it. */
const [BY_FIT, BY_LEAD] = [0.7, 0.6];
/** A page that matches only through synonyms still counts. */
const LEAST_FIT = 0.2;
/** A page's passages are worth half once it has given this much, which makes room for a second opinion. */
const HALVING_CHARS = 10_000;

/** An entry of an index has the query's words, and no answer. */
const proseShare = ({ block }: Passage): number => 1 - LINK_DISCOUNT * linkedShare(block);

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
  const askedHits = hits.filter(({ term }) => isAsked(terms[term]));
  let share = 0;
  for (const [at, weight] of heldWeights(terms, askedHits)) {
    share = Math.max(share, (weight / whole) * proseShare(passages[at]));
  }
  return { page, lead, passageCount: passages.length, counts, share };
}

const countOver = (readings: Reading[], term: number): number =>
  readings.reduce((sum, { counts }) => sum + counts[term], 0);

/** The query's telling words that none of the pages has. */
export const wordsNotIn = (readings: Reading[], { terms }: Query): string[] =>
  missingWords(terms, new Set([...terms.keys()].filter((term) => countOver(readings, term) > 0)));

/** How much of the query each page holds as a whole, by BM25, as a share of what the best holds. */
function fitsOf(readings: Reading[], terms: Term[], usualCount: number): number[] {
  const fits = readings.map(({ counts, passageCount }) => {
    const damping = 1 + passageCount / usualCount;
    return terms.reduce(
      (sum, { weight, rarity = 0 }, at) => sum + (weight * rarity * counts[at]) / (counts[at] + damping),
      0,
    );
  });
  const best = Math.max(...fits);
  return fits.map((fit) => (best ? Math.max(LEAST_FIT, fit / best) : 1));
}

/** A page's passages that match, best first. `standing` is the page's own worth among the others. */
function findsIn(page: AnalysedPage, query: Query, standing: number): Find[] {
  const { passages = [], scores = [] } = search(page, mainTreeOf(page), query, false) ?? {};
  const finds = passages.flatMap((passage, at) => {
    const { block, isLabel } = passage;
    if (block.kind === 'heading' || isLabel || !scores[at]) return [];
    const isLongSample = block.kind === 'code' && block.text.length > COMMAND_CHARS;
    return {
      page,
      passages,
      at,
      score: scores[at] * standing * proseShare(passage) * (isLongSample ? CODE : 1),
    };
  });
  let given = 0;
  for (const find of finds.sort((a, b) => b.score - a.score)) {
    find.score /= 1 + given / HALVING_CHARS;
    given += passages[find.at].size;
  }
  return finds;
}

/** The relevant passages, best first, each text once. */
export function bestAcross(readings: Reading[], query: Query): Find[] {
  const total = readings.reduce((sum, { passageCount }) => sum + passageCount, 0);
  const terms = query.terms.map((term, at) => ({
    ...term,
    rarity: Math.log(1 + (total + 1) / (Math.max(1, countOver(readings, at)) + 0.5)),
  }));
  const fits = fitsOf(readings, terms, total / readings.length);
  const bestLead = Math.max(...readings.map(({ lead }) => lead?.score ?? 0)) || 1;
  const finds = readings.flatMap(({ page, lead }, at) =>
    findsIn(page, { ...query, terms }, fits[at] ** BY_FIT * (1 + (BY_LEAD * (lead?.score ?? 0)) / bestLead)),
  );
  finds.sort((a, b) => b.score - a.score);
  const given = new Set<string>();
  return finds.slice(0, MOST_FINDS).filter(({ passages, at, score }) => {
    if (score < finds[0].score * RELEVANT) return false;
    const text = foldText(sliceText(passages[at])).replace(/\s+/g, '');
    return text.length < SHORTEST_REPEAT || (!given.has(text) && given.add(text));
  });
}
