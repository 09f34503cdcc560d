// Turns a page's gold text or snippets into a label and a weight for each candidate block.
import type { Gold } from '../bench/corpus.ts';
import type { Range } from '../src/model/document.ts';
import { endOf, isProseAt, startOf } from '../src/model/structure.ts';
import type { Survey } from '../src/select/learned/survey.ts';
import { lettersOf, tally, termsOf } from './metrics.ts';

export interface Labels {
  /** The share of each block that is main content. */
  shares: Float32Array;
  /** How much each block matters to the page's score; 0 where nothing is known. */
  weights: Float32Array;
  /** The share of the gold text that the page holds. Undefined where the labels are partial. */
  found?: number;
}

const GRAM = 3;
/** Shorter blocks match by chance too easily, so they are placed by their neighbours. */
const LONG_BLOCK = 7;
/** Even a one-word block is noticed by a reader, so each weighs a few words more than it has. */
const BLOCK_OVERHEAD = 3;
const MAX_WEIGHT = 0.2;
const MIN_OMISSION = 0.25;
const SNIPPET_WEIGHT = 0.1;
/** Labels inferred from snippets are less sure than a gold text's. */
const INFERRED_WEIGHT = 0.5;
/** A lead may stand this many blocks above the element of the text. */
const LEAD_REACH = 5;

function gramsOf(terms: string[], size: number): string[] {
  return Array.from({ length: Math.max(0, terms.length - size + 1) }, (_, at) => terms.slice(at, at + size).join(' '));
}

/** Which of the terms stand in a run that the gold text has too. */
function coveredTerms(terms: string[], goldGrams: Set<string>[]): string[] {
  const size = Math.min(GRAM, terms.length);
  const covered = new Uint8Array(terms.length);
  gramsOf(terms, size).forEach((gram, at) => {
    if (goldGrams[size].has(gram)) covered.fill(1, at, at + size);
  });
  return terms.filter((_, at) => covered[at]);
}

/** For each block, how far it is from the nearest block of mostly content, counting those not yet matched as far. */
function distancesToContent(isContent: boolean[], mayBeContent: boolean[]): number[] {
  const distances = isContent.map((flag) => (flag ? 0 : Number.POSITIVE_INFINITY));
  const cost = (at: number): number => (mayBeContent[at] ? 0.1 : 1);
  for (let at = 1; at < distances.length; at++) distances[at] = Math.min(distances[at], distances[at - 1] + cost(at));
  for (let at = distances.length - 2; at >= 0; at--)
    distances[at] = Math.min(distances[at], distances[at + 1] + cost(at));
  return distances;
}

/** Each block's part in the page's F1. */
export function weigh({ words }: Survey, shares: Float32Array, found = 1): Float32Array {
  const gold = words.reduce((sum, length, at) => sum + length * shares[at], 0) / Math.max(found, 0.01);
  const size = Math.max(gold, 100) + BLOCK_OVERHEAD * shares.reduce((sum, share) => sum + share, 0);
  return words.map((length) => Math.min(MAX_WEIGHT, (length + BLOCK_OVERHEAD) / size));
}

// Gold texts often stop after the first posts, items or sections. What they leave out, though it is built just like
// what they hold, must not teach the model to cut a page short.
function doubtOmissions(
  { tree: { paths }, originals, words }: Survey,
  shares: Float32Array,
  weights: Float32Array,
): void {
  const last = shares.findLastIndex((share, at) => share > 0.5 && words[at] >= LONG_BLOCK);
  const balances = new Map<number, number>();
  for (let at = 0; at <= last; at++)
    balances.set(paths[at], (balances.get(paths[at]) ?? 0) + words[at] * (shares[at] - 0.4));
  const omitted = [...shares.keys()].filter(
    (at) => at > last && shares[at] === 0 && originals[at] === at && (balances.get(paths[at]) ?? 0) > 10,
  );
  // A short omission is a closing advertisement or signature, which is worth learning.
  if (omitted.reduce((sum, at) => sum + weights[at], 0) < MIN_OMISSION) return;
  for (const at of omitted) weights[at] = 0;
}

// Each gold word is spent once, so a menu entry or a second copy that repeats the content is not labelled content.
function labelByText(survey: Survey, goldText: string): Labels {
  const { blocks, headline } = survey;
  const gold = termsOf(goldText);
  const goldGrams = Array.from({ length: GRAM + 1 }, (_, size) => new Set(size ? gramsOf(gold, size) : []));
  const unspent = tally(gold);
  const terms = blocks.map((block) => termsOf(block.text));
  const covered = terms.map((list) => coveredTerms(list, goldGrams));
  const coverage = covered.map((list, at) => list.length / (terms[at].length || 1));
  const shares = new Float32Array(blocks.length);
  const spend = (at: number): void => {
    const wanted = tally(covered[at]);
    let paid = 0;
    for (const [term, count] of wanted) paid += Math.min(count, unspent.get(term) ?? 0);
    const share = paid / (terms[at].length || 1);
    if (share < 0.4 || (share < 0.7 && paid < 0.75 * covered[at].length)) return;
    shares[at] = share > 0.8 ? 1 : share;
    for (const [term, count] of wanted) unspent.set(term, Math.max(0, (unspent.get(term) ?? 0) - count));
  };
  const order = blocks.map((_, at) => at);
  const isSure = (at: number): boolean => terms[at].length >= LONG_BLOCK && coverage[at] > 0.8;
  const seenTexts = tally(blocks.map((block) => block.text));
  const isAnchor = order.map(
    (at) => isSure(at) && seenTexts.get(blocks[at].text) === 1 && terms[at].length >= 2 * LONG_BLOCK,
  );
  const distances = distancesToContent(
    isAnchor.some(Boolean) ? isAnchor : order.map(isSure),
    coverage.map((part) => part > 0.8),
  );
  const rank = (at: number): number => (isSure(at) ? 0 : coverage[at] > 0.8 ? 1e4 : 2e4) + Math.min(distances[at], 9e3);
  for (const at of order.sort((a, b) => rank(a) - rank(b) || a - b))
    if (isSure(at) || terms[at].length >= 4 || distances[at] < 8) spend(at);

  const found = shares.reduce((sum, share, at) => sum + share * terms[at].length, 0) / gold.length;
  const weights = weigh(survey, shares, found);
  if (headline >= 0 && blocks[headline].level === 1) shares[headline] = 1;
  doubtOmissions(survey, shares, weights);
  // Gold text that the page doesn't hold says little about what else to keep.
  return { shares, weights: found < 0.5 ? weights.map((weight) => weight * found) : weights, found };
}

/** The smallest element that holds these candidates, in order. */
function extentOf(survey: Survey, members: number[]): Range {
  let element = survey.blocks[members[0]].container;
  while (element.parent && endOf(survey, element) <= members[members.length - 1]) element = element.parent;
  return { start: startOf(survey, element), end: endOf(survey, element) };
}

function labelBySnippets(survey: Survey, gold: Gold): Labels {
  const { blocks, tree, headline } = survey;
  const letters = blocks.map((block) => lettersOf(block.text));
  const shares = new Float32Array(blocks.length);
  const weights = new Float32Array(blocks.length);
  const holding = (snippet: string): number[] => {
    const wanted = lettersOf(snippet);
    return wanted ? letters.flatMap((text, at) => (text.includes(wanted) ? [at] : [])) : [];
  };
  for (const found of (gold.without ?? []).map(holding)) {
    for (const at of found) weights[at] = SNIPPET_WEIGHT / found.length;
  }
  const kept = (gold.with ?? []).map(holding).flatMap((found) => (found.length === 1 ? found : []));
  kept.sort((a, b) => a - b);
  // Snippets are taken from all through a text, so those in one element show where it stands and how it is built.
  if (kept.length > 1) {
    const { start, end } = extentOf(survey, kept);
    const paths = new Set(kept.map((at) => tree.paths[at]));
    const isText = (at: number): boolean => at >= start && at < end && paths.has(tree.paths[at]) && !weights[at];
    for (const at of blocks.keys())
      if (at === headline || (isText(at) && (isProseAt(survey, at) || (at > kept[0] && at < kept[kept.length - 1]))))
        shares[at] = 1;
    for (const at of kept) shares[at] = 1;
    const opening = headline >= 0 ? Math.min(headline, start) : start - LEAD_REACH;
    weigh(survey, shares).forEach((weight, at) => {
      if (shares[at] || at < opening || at >= end) weights[at] ||= INFERRED_WEIGHT * weight;
    });
  }
  for (const at of kept) [shares[at], weights[at]] = [1, SNIPPET_WEIGHT];
  return { shares, weights };
}

export const label = (survey: Survey, gold: Gold): Labels =>
  gold.main_content ? labelByText(survey, gold.main_content) : labelBySnippets(survey, gold);
