// Weighs hashed words. The model knows a weight for each key, and holds no word list.
import type { HashedWords } from '../../model/structure.ts';

/** Weights are stored as whole multiples of this. */
export const WEIGHT_UNIT = 1 / 32;

/** Weights, by key, for the words of element names, of a block's text, and of the heading above a block. */
export interface Lexicon {
  names: Int8Array;
  text: Int8Array;
  headings: Int8Array;
}

/** A linear model's log-odds for the bag, on a scale that doesn't depend on its size. */
export function bagScore({ keys, starts }: HashedWords, bag: number, weights: Int8Array): number {
  const start = starts[bag];
  const end = starts[bag + 1];
  let sum = 0;
  for (let at = start; at < end; at++) sum += weights[keys[at]];
  return sum === 0 ? 0 : (sum * WEIGHT_UNIT) / Math.sqrt(end - start);
}

/** The weight of the key that speaks most against content. */
export function lowestWeight({ keys, starts }: HashedWords, bag: number, weights: Int8Array): number {
  let lowest = 0;
  for (let at = starts[bag]; at < starts[bag + 1]; at++) lowest = Math.min(lowest, weights[keys[at]]);
  return lowest * WEIGHT_UNIT;
}
