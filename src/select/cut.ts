// Where to cut between the blocks that are kept and those that are dropped.

import type { Scoring } from './learned/model.ts';
import { chanceOf } from './learned/page-type.ts';

const STEPS = 100;
/** The cut for an article or a thread, as a share of the page's highest score. */
const TEXT_CUT = 0.48;
/** On a page that offers or lists things, a lost detail costs a reader more than a stray line, so the cut is this much lower. */
const OFFER_LENIENCE = 0.3;

/** The score from which keeping blocks gives the highest expected word F1 on this page. */
export function bestCut(scores: Float32Array, words: Float32Array): number {
  const wordsAt = new Float64Array(STEPS + 1);
  const contentAt = new Float64Array(STEPS + 1);
  let content = 0;
  for (let at = 0; at < scores.length; at++) {
    const step = Math.floor(scores[at] * STEPS);
    wordsAt[step] += words[at];
    contentAt[step] += words[at] * scores[at];
    content += words[at] * scores[at];
  }
  let keptWords = 0;
  let keptContent = 0;
  let best = 0;
  for (let step = STEPS; step >= 0; step--) {
    keptWords += wordsAt[step];
    keptContent += contentAt[step];
    if (keptWords > 0) best = Math.max(best, (2 * keptContent) / (keptWords + content));
  }
  // A block raises F1 exactly when its chance is above half of F1.
  return best / 2;
}

/** A text's doubtful blocks are wrong together, as a box of teasers is, so their sum must not pull its cut down. */
export function cutFor({ scores, chances }: Scoring, words: Float32Array): number {
  const best = bestCut(scores, words);
  const highest = scores.reduce((most, score) => Math.max(most, score), 0);
  const raised = Math.max(0, TEXT_CUT * highest - best) * chanceOf(chances, 'article', 'forum');
  return best * (1 - OFFER_LENIENCE * chanceOf(chances, 'product', 'service', 'listing', 'collection')) + raised;
}
