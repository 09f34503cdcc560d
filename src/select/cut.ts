// Where to cut between the blocks that are kept and those that are dropped.

const STEPS = 100;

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
