// How output is compared with a corpus's gold text: by bags of words, and by snippets that must or must not appear.
import type { Gold } from '../bench/corpus.ts';

const BY_CHARACTER = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]`;
const TERM = new RegExp(String.raw`${BY_CHARACTER}|[[\p{L}\p{N}\p{M}]--${BY_CHARACTER}]+`, 'gv');
const LINK_TARGET = String.raw`\((?:[^()\n]|\([^()\n]*\))*\)`;
const IMAGE = new RegExp(String.raw`!\[[^\]]*\]${LINK_TARGET}`, 'g');
const LINK = new RegExp(String.raw`(?<!\\)\[((?:\\.|[^\]\\]){0,500})\]${LINK_TARGET}`, 'g');

/** Runs of letters and digits, or single characters in scripts without spaces. */
export const termsOf = (text: string): string[] =>
  text.normalize('NFKC').replaceAll('\u00ad', '').toLowerCase().match(TERM) ?? [];

export const lettersOf = (text: string): string => termsOf(text).join('');

export const withoutLinks = (markdown: string): string => markdown.replace(IMAGE, '').replace(LINK, '$1');

/** The mean of the values that are known, with true as 1. Undefined if none is. */
export function mean(values: (number | boolean | undefined)[]): number | undefined {
  const known = values.filter((value) => value !== undefined).map(Number);
  return known.length ? known.reduce((sum, value) => sum + value, 0) / known.length : undefined;
}

export function tally(terms: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const term of terms) counts.set(term, (counts.get(term) ?? 0) + 1);
  return counts;
}

export interface Overlap {
  shared: number;
  /** The sizes of output and gold, added. */
  sizes: number;
}

export const f1Of = ({ shared, sizes }: Overlap): number => (sizes ? (2 * shared) / sizes : 1);

function wordOverlap(text: string, gold: string): Overlap {
  const [given, wanted] = [termsOf(text), termsOf(gold)];
  const available = tally(wanted);
  let shared = 0;
  for (const [term, count] of tally(given)) shared += Math.min(count, available.get(term) ?? 0);
  return { shared, sizes: given.length + wanted.length };
}

export interface Grade {
  /** Undefined for a page without gold text. */
  f1: number | undefined;
  snippets: Overlap;
}

export function grade(markdown: string, gold: Gold): Grade {
  const text = withoutLinks(markdown);
  const letters = lettersOf(text);
  const countFound = (snippets: string[] = []): number =>
    snippets.filter((snippet) => letters.includes(lettersOf(snippet))).length;
  const found = countFound(gold.with);
  const snippets = { shared: found, sizes: found + countFound(gold.without) + (gold.with?.length ?? 0) };
  if (!gold.main_content) return { f1: undefined, snippets };
  // Gold texts differ on whether the title is content, so a leading title counts only where they open with it.
  const title = /^\s*# .*/.exec(text)?.[0] ?? '';
  const titleCounts = lettersOf(gold.main_content).slice(0, 400).includes(lettersOf(title));
  return { f1: f1Of(wordOverlap(titleCounts ? text : text.slice(title.length), gold.main_content)), snippets };
}
