// Runs a query over a page: finds its terms, looks beyond the main text if that lacks them, and ranks the passages.

import { loadLanguage } from '../lang/stems.ts';
import { isMostlyLink, sliceText } from '../model/blocks.ts';
import type { Block } from '../model/document.ts';
import type { Passage } from '../model/excerpt.ts';
import { isListed } from '../model/listing.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { SectionTree } from '../model/section-tree.ts';
import { memoise } from '../runtime/memo.ts';
import { hasTellingHit, isForeign, missingWords, termsFound } from './absence.ts';
import { asksForSolution, kindsAsked } from './answer-kinds.ts';
import { type Definitions, definitionsOf } from './definitions.ts';
import { passagesOf } from './passages.ts';
import { handDownLabels, type Ranking, rank } from './rank.ts';
import { vitalBlocksOf } from './records.ts';
import { keepSamplesWhole, spareFlavours } from './samples.ts';
import { withOutside } from './sections.ts';
import { favourRows, tablesOf } from './tables.ts';
import { type Hit, TermMatcher } from './terms/match.ts';
import { pointsAtRows, rowCuesOf } from './terms/row-cues.ts';
import { isAsked, keywordTerms, OWN_STRENGTH, queryTerms, type Term } from './terms/terms.ts';

export interface Query {
  text: string;
  terms: Term[];
  matcher: TermMatcher;
}

export interface SearchResult extends Ranking {
  tree: SectionTree;
  passages: Passage[];
  /** The query asks for the solution of a thread that has an accepted answer. */
  solved: boolean;
  /** It has more terms than such a request needs. */
  specific: boolean;
  /** Where the page defines a name that the query has. */
  definitions?: Definitions;
}

/** A block outside the main text must hold this much more of the query than any passage inside it. */
const OUTSIDE_MARGIN = 1.5;
/** This share of that is enough if it has a word that the main text lacks. */
const NEW_WORD_SHARE = 0.3;
const BESIDE_MAIN = 0.7;
const TITLE_QUESTION = 0.75;
/** The factor for the passages that define a name in the query. */
const DEFINED = 1.5;
const BARE_QUESTION_TERMS = 2;
const OUTSIDE_BLOCKS = 20;
const OUTSIDE_REACH = 2;

/** `languageTag` is that of the text to be searched. */
export async function parseQuery(text: string, keywords: string[], languageTag: string | undefined): Promise<Query> {
  const language = await loadLanguage(languageTag, [text, ...keywords].join(' '));
  const own = queryTerms(text, language);
  for (const term of own) term.isForeign = isForeign(term, text, keywords, language);
  const terms = own.concat(keywordTerms(keywords, own, language));
  return { text: text.slice(0, 500).trim(), terms, matcher: new TermMatcher(terms, language) };
}

export const passagesIn = memoise((tree: SectionTree, page: AnalysedPage) => {
  const passages = passagesOf(page, tree);
  return { passages, texts: passages.map(searchedText) };
});

/** JSON is often saved with all but ASCII escaped. It is printed so, but found by its words. */
function searchedText(passage: Passage): string {
  const text = sliceText(passage);
  return isListed(passage.block) && passage.block.listing.isData
    ? text.replace(/\\u([\da-f]{4})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)))
    : text;
}

/** The visible blocks that were not kept. */
const leftOutOf = memoise(({ document, selection, titleBlock }: AnalysedPage) => {
  const blocks = document.blocks.filter(
    (block) => selection.visible[block.index] && !selection.kept[block.index] && block !== titleBlock,
  );
  return { blocks, texts: blocks.map(({ text }) => text) };
});

/** Gives nothing if the query matches nowhere. `widen` lets it look at the visible blocks that were not kept. */
export function search(page: AnalysedPage, main: SectionTree, query: Query, widen: boolean): SearchResult | undefined {
  const { terms, matcher } = query;
  const { postOf } = page.selection;
  let tree = main;
  let { passages, texts } = passagesIn(main, page);
  let hits = matcher.find(texts);
  const outside = widen ? betterOutside(page, query, hits) : [];
  if (outside.length > 0) {
    tree = withOutside(main, outside);
    passages = passagesOf(page, tree, main.blocks.length, passages);
    const added = passages.slice(texts.length).map(sliceText);
    hits = hits.concat(matcher.find(added).map((hit) => ({ ...hit, text: hit.text + texts.length })));
    texts = texts.concat(added);
  }

  const inTitle = new Set(matcher.find([page.metadata.title ?? '']).map(({ term }) => term));
  const strong = [...terms.keys()].filter((term) => isAsked(terms[term]));
  const specific = strong.length > BARE_QUESTION_TERMS;
  // To ask what a thread's title asks is to ask for its solution.
  const asksTitle = specific && strong.filter((term) => inTitle.has(term)).length >= strong.length * TITLE_QUESTION;
  const solved = (asksTitle || asksForSolution(query.text)) && passages.some(({ block }) => postOf(block)?.accepted);
  if (!solved && !isMatch(query, hits, passages, texts)) return undefined;

  const evidence = { query: query.text, terms, passages, texts, sections: tree.sections, hits, postOf };
  const ranking = rank(evidence, inTitle);
  const definitions = definitionsOf(evidence, main.blocks);
  for (const at of definitions?.passages ?? []) ranking.scores[at] *= DEFINED;
  handDownLabels(passages, ranking.scores);
  favourRows(evidence, ranking);
  // Under `keep: 'all'`, a menu entry should not outrank the content that it names.
  const { kept, main: isMain } = page.selection;
  passages.forEach(({ block }, at) => {
    if (kept[block.index] && !isMain[block.index]) ranking.scores[at] *= BESIDE_MAIN;
  });
  keepSamplesWhole(passages, ranking.scores);
  const spare = spareFlavours(evidence);
  passages.forEach(({ block }, at) => {
    if (spare.has(block)) ranking.scores[at] = 0;
  });
  if (definitions) definitions.passages = definitions.passages.filter((at) => !spare.has(passages[at].block));
  return { ...ranking, tree, passages, solved, specific, definitions };
}

/** The query's telling words that stand nowhere in the page's visible text. */
export function wordsNotOn(
  page: AnalysedPage,
  main: SectionTree,
  { terms, matcher }: Query,
  alsoFound?: Set<number>,
): string[] {
  const found = new Set(alsoFound);
  let missing: string[] = [];
  for (const texts of [
    () => passagesIn(main, page).texts,
    () => leftOutOf(page).texts,
    () => [page.metadata.title ?? ''],
  ]) {
    for (const term of termsFound(terms, matcher.find(texts()))) found.add(term);
    missing = missingWords(terms, found);
    if (missing.length === 0) break;
  }
  return missing;
}

const isOwnWord = (terms: Term[], { term, form }: Hit): boolean =>
  !terms[term].weak && terms[term].forms[form].strength >= OWN_STRENGTH;

/** A match is a telling word; for "the last on the list", a table; for a bare "How much is it?", the kind of thing asked for. */
function isMatch({ text: query, terms }: Query, hits: Hit[], passages: Passage[], texts: string[]): boolean {
  if (hasTellingHit(terms, hits)) return true;
  const telling = new Set(terms.filter((term) => isAsked(term) && !term.isCommon).map(({ word }) => word));
  if (telling.size > 1) return false;
  if (pointsAtRows(rowCuesOf(query)) && tablesOf(passages).length > 0) return true;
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

/** The blocks beyond the main text that match better than it does, or have a telling word that it lacks, with their neighbours. */
function betterOutside(page: AnalysedPage, { terms, matcher }: Query, hits: Hit[]): Block[] {
  const margin = hits.some((hit) => isOwnWord(terms, hit)) ? OUTSIDE_MARGIN : 1;
  let bar = 0;
  for (const weight of heldWeights(terms, hits).values()) bar = Math.max(bar, weight * margin);
  const { blocks: rest, texts } = leftOutOf(page);
  const inside = termsFound(terms, hits);
  const outsideHits = matcher.find(texts);
  const withNewWord = new Set(
    outsideHits
      .filter(
        ({ term, strength }) =>
          strength >= OWN_STRENGTH && !terms[term].weak && !terms[term].isCommon && !inside.has(term),
      )
      .map(({ text }) => text),
  );
  const best = [...heldWeights(terms, outsideHits)]
    // A menu's entry has the query's words and no answer, so it must do better still.
    .filter(([at, weight]) =>
      isMostlyLink(rest[at]) ? weight > bar * margin : weight > bar * (withNewWord.has(at) ? NEW_WORD_SHARE : 1),
    )
    .sort((a, b) => b[1] - a[1])
    .slice(0, OUTSIDE_BLOCKS)
    .map(([at]) => rest[at].index);
  const near =
    best.length === 0 ? [] : rest.filter(({ index }) => best.some((hit) => Math.abs(hit - index) <= OUTSIDE_REACH));
  const wanted = new Set(near.flatMap((block) => [block, ...vitalBlocksOf(page, block)]).map(({ index }) => index));
  return rest.filter(({ index }) => wanted.has(index));
}
