// Runs a query over a page: finds its terms, looks beyond the main text if that lacks them, and ranks the passages.

import { loadLanguage } from '../lang/stems.ts';
import { sliceText } from '../model/blocks.ts';
import type { Block } from '../model/document.ts';
import type { AnalysedPage } from '../model/page.ts';
import { asksForSolution, kindsAsked } from './answer-kinds.ts';
import { type Passage, passagesOf } from './passages.ts';
import { type Ranking, rank } from './rank.ts';
import { type Outline, outlineOf } from './sections.ts';
import { type Hit, TermMatcher } from './terms/match.ts';
import { OWN_STRENGTH, queryTerms, type Term } from './terms/terms.ts';

export interface Query {
  text: string;
  terms: Term[];
  matcher: TermMatcher;
}

export interface Found extends Ranking {
  outline: Outline;
  passages: Passage[];
  /** The query asks for the solution of a thread that has an accepted answer. */
  solved: boolean;
  /** It has more terms than such a request needs. */
  specific: boolean;
}

/** A block outside the main text must hold this much more of the query than any passage inside it. */
const OUTSIDE_MARGIN = 1.5;
const BESIDE_MAIN = 0.7;
const TITLE_QUESTION = 0.75;
const CLOSE_SYNONYM = 0.62;
const BARE_QUESTION_TERMS = 2;
const OUTSIDE_BLOCKS = 20;
const OUTSIDE_REACH = 2;

export async function parseQuery(text: string, page: AnalysedPage): Promise<Query> {
  const language = await loadLanguage(page.metadata.language, text);
  const terms = queryTerms(text, language);
  return { text: text.slice(0, 500).trim(), terms, matcher: new TermMatcher(terms, language) };
}

/** Gives nothing if the query matches nowhere. `widen` lets it look at the visible blocks that were not kept. */
export function search(page: AnalysedPage, main: Outline, query: Query, widen: boolean): Found | undefined {
  const { terms, matcher } = query;
  const lookIn = (outline: Outline) => {
    const passages = passagesOf(outline);
    const texts = passages.map(sliceText);
    return { outline, passages, texts, hits: matcher.find(texts) };
  };
  let seen = lookIn(main);
  const outside = widen ? betterOutside(page, query, seen.hits) : [];
  if (outside.length > 0) seen = lookIn(outlineOf(page, main.blocks, outside));
  const { outline, passages, texts, hits } = seen;

  const inTitle = new Set(matcher.find([page.metadata.title ?? '']).map(({ term }) => term));
  const strong = [...terms.keys()].filter((term) => !terms[term].weak);
  const specific = strong.length > BARE_QUESTION_TERMS;
  // To ask what a thread's title asks is to ask for its solution.
  const asksTitle = specific && strong.filter((term) => inTitle.has(term)).length >= strong.length * TITLE_QUESTION;
  const solved = (asksTitle || asksForSolution(query.text)) && passages.some(({ block }) => block.post?.accepted);
  if (!solved && !isMatch(query, hits, texts)) return undefined;

  const ranking = rank({ query: query.text, terms, passages, texts, sections: outline.sections, hits }, inTitle);
  // Under `keep: 'all'`, a menu entry should not outrank the content that it names.
  const { kept, main: isMain } = page.selection;
  passages.forEach(({ block }, at) => {
    if (kept[block.index] && !isMain[block.index]) ranking.scores[at] *= BESIDE_MAIN;
  });
  return { ...ranking, outline, passages, solved, specific };
}

const isOwnWord = (terms: Term[], { term, form }: Hit): boolean =>
  !terms[term].weak && terms[term].forms[form].strength >= OWN_STRENGTH;

/** A match is one of the query's words, a close synonym, or for a bare "How much is it?" the kind of thing asked for. */
function isMatch({ text: query, terms }: Query, hits: Hit[], texts: string[]): boolean {
  if (hits.some((hit) => isOwnWord(terms, hit) || (!terms[hit.term].weak && hit.strength >= CLOSE_SYNONYM)))
    return true;
  if (terms.filter(({ weak }) => !weak).length > BARE_QUESTION_TERMS) return false;
  return kindsAsked(query).some(({ weight, found }) => weight === 1 && texts.some((text) => found.test(text)));
}

/** How much of the query each text holds by itself. */
export function heldWeights(terms: Term[], hits: Hit[]): Map<number, number> {
  const held = new Map<number, number>();
  const strengths = terms.map(() => 0);
  for (const { text, term, strength } of hits) {
    if (terms[term].weak) continue;
    if (!held.has(text)) strengths.fill(0);
    const gain = Math.max(0, strength - strengths[term]);
    strengths[term] += gain;
    held.set(text, (held.get(text) ?? 0) + gain * terms[term].weight);
  }
  return held;
}

/** The blocks beyond the main text that match far better than it does, with their neighbours. */
function betterOutside(
  { document, selection, titleBlock }: AnalysedPage,
  { terms, matcher }: Query,
  hits: Hit[],
): Block[] {
  const margin = hits.some((hit) => isOwnWord(terms, hit)) ? OUTSIDE_MARGIN : 1;
  let bar = 0;
  for (const weight of heldWeights(terms, hits).values()) bar = Math.max(bar, weight * margin);
  if (bar >= terms.reduce((sum, { weight, weak }) => sum + (weak ? 0 : weight), 0)) return [];
  const rest = document.blocks.filter(
    (block) => selection.visible[block.index] && !selection.kept[block.index] && block !== titleBlock,
  );
  const best = [...heldWeights(terms, matcher.find(rest.map(({ text }) => text)))]
    .filter(([, weight]) => weight > bar)
    .sort((a, b) => b[1] - a[1])
    .slice(0, OUTSIDE_BLOCKS)
    .map(([at]) => rest[at].index);
  return best.length === 0
    ? []
    : rest.filter(({ index }) => best.some((hit) => Math.abs(hit - index) <= OUTSIDE_REACH));
}
