// Says which of a query's telling words the page lacks, so that loose matches never pass for an answer.
import { clip } from '../lang/split.ts';
import type { Language } from '../lang/stems.ts';
import { addTo } from '../model/multimap.ts';
import type { Hit } from './terms/match.ts';
import { isAsked, OWN_STRENGTH, type Term } from './terms/terms.ts';

const MOST_NAMED = 6;
const LONGEST_WORD = 40;
const CLOSE_SYNONYM = 0.62;
const NOT_LATIN = /(?!\p{sc=Latin})\p{L}/u;
const ENGLISH_QUESTION = /\b(?:how|what|when|where|which|who|why|does|the)\b/i;
/** Acronyms and the names of code are the same in every language. */
const TRANSLATABLE = /^\p{L}[\p{Ll}\p{Lo}\p{Lm}\p{M}-]*$/u;

/** Whether the word is in another language than the keywords, which are in the page's. */
export function isForeign({ word = '' }: Term, query: string, keywords: string[], { code }: Language): boolean {
  if (!TRANSLATABLE.test(word)) return false;
  if (!keywords.some((keyword) => NOT_LATIN.test(keyword)))
    return NOT_LATIN.test(word) || (code !== 'en' && code !== 'und' && ENGLISH_QUESTION.test(query));
  return !NOT_LATIN.test(query);
}

/** The terms that stand in the texts in their own words, however inflected or joined. */
export const termsFound = (terms: Term[], hits: Hit[]): Set<number> =>
  new Set(hits.filter((hit) => isItself(terms[hit.term], hit)).map(({ term }) => term));

/** A word that only starts like `hopper_max_size` is not that name. */
const isItself = ({ forms }: Term, { form, strength }: Hit): boolean =>
  (form > 0 && forms[0].literal ? strength : forms[form].strength) >= OWN_STRENGTH;

/** The query's telling words, as it wrote them, of which under half of the terms were found. */
export function missingWords(terms: Term[], found: Set<number>): string[] {
  const byWord = new Map<string, boolean[]>();
  const isTranslated = terms.some(({ isKeyword, weak }, at) => isKeyword && !weak && found.has(at));
  terms.forEach((term, at) => {
    if (isTranslated && term.isForeign) return;
    if (isAsked(term) && !term.isCommon && term.word) addTo(byWord, term.word, found.has(at));
  });
  return [...byWord].filter(([, each]) => each.filter(Boolean).length * 2 < each.length).map(([word]) => word);
}

/** Whether a telling word or a keyword is there, or a close synonym. A query with no telling word needs any of its words. */
export function hasTellingHit(terms: Term[], hits: Hit[]): boolean {
  const isVague = terms.every((term) => !isAsked(term) || term.isCommon);
  return hits.some(({ term, form, strength }) => {
    const { weak, isCommon, forms } = terms[term];
    return !weak && (isVague || !isCommon) && (forms[form].strength >= OWN_STRENGTH || strength >= CLOSE_SYNONYM);
  });
}

export function absenceNotes(missing: string[]): string[] {
  const named = missing.slice(0, MOST_NAMED).map((word) => clip(word, LONGEST_WORD).replace(/[[\]<>`\p{Cc}]/gu, ''));
  return missing.length > 0
    ? [`Not on this page: ${named.join(', ')}${missing.length > MOST_NAMED ? ', …' : '.'}`]
    : [];
}
