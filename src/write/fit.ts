// The one fitter: finds how much of something keeps within a budget.
import type { Budget, Tokenizer } from '../model/options.ts';

export const fitsIn = (text: string, { maxTokens, maxChars }: Budget, tokenizer: Tokenizer): boolean =>
  text.length <= maxChars && (maxTokens >= Number.MAX_SAFE_INTEGER || tokenizer.count(text) <= maxTokens);

/**
 * The largest count up to `most` that fits, or 0, found by galloping out from a guess. A count is returned only
 * if it was tested. With a `tolerance`, it settles for one within that share of the largest. A guess that
 * is known to be close takes a small `firstStep`.
 */
export function largestFitting(
  most: number,
  guess: number,
  fits: (count: number) => boolean,
  tolerance = 0,
  firstStep?: number,
): number {
  let good = 0;
  let bad = most + 1;
  let next = Math.max(1, Math.min(Math.floor(guess), most));
  let step = firstStep ?? Math.ceil(next / 32);
  while (bad - good > Math.max(1, good * tolerance)) {
    if (fits(next)) good = next;
    else bad = next;
    if (bad > most) next = Math.min(most, good + step);
    else next = good === 0 ? Math.max(1, bad - step) : (good + bad) >> 1;
    step *= 4;
  }
  return good;
}

export const shareOf = ({ maxTokens, maxChars }: Budget, share: number): Budget => ({
  maxTokens: maxTokens * share,
  maxChars: maxChars * share,
});
