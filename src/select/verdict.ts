// The selection in the making, which the rules revise one after another.
import type { PageType } from '../model/result.ts';
import type { Survey } from './learned/survey.ts';

/** Arrays are indexed by candidate. */
export interface Verdict {
  survey: Survey;
  /** The chance of being main content. */
  scores: Float32Array;
  pageType: PageType;
  kept: Uint8Array;
}

export function keptWords({ survey, kept }: Verdict, start = 0, end = kept.length): number {
  let words = 0;
  for (let at = start; at < end; at++) if (kept[at]) words += survey.words[at];
  return words;
}
