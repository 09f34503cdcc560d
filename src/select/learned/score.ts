// Runs the model on a page: a score for each candidate, and the page's likely types.

import type { PageType } from '../../model/result.ts';
import { addContextFeatures } from './context-features.ts';
import type { FeatureTable } from './feature-table.ts';
import { firstFeatures } from './features.ts';
import { evaluate, type Forest, logistic } from './forest.ts';
import type { Model } from './model.ts';
import { PAGE_TYPES, typeChances, typeEvidence } from './page-type.ts';
import type { Survey } from './survey.ts';

export interface Scoring {
  /** For each candidate, the chance that it is main content. */
  scores: Float32Array;
  /** The likeliest type first. */
  rankedTypes: PageType[];
}

export function scoreRows(forest: Forest, { bytes, stride }: FeatureTable): Float32Array {
  const scores = new Float32Array(bytes.length / stride);
  for (let at = 0; at < scores.length; at++) scores[at] = logistic(evaluate(forest, bytes, at * stride));
  return scores;
}

/** Two rounds: a small forest judges each block, and a larger one judges again in the light of those judgements. */
export function score(survey: Survey, model: Model): Scoring {
  const rows = firstFeatures(survey, model.lexicon);
  const scores = scoreRows(model.first, rows);
  const chances = typeChances(typeEvidence(survey, scores), model.types);
  const open = addContextFeatures(survey, rows, scores, chances);
  for (const at of open) scores[at] = logistic(evaluate(model.second, rows.bytes, at * rows.stride));
  const rankedTypes = PAGE_TYPES.toSorted((a, b) => chances[PAGE_TYPES.indexOf(b)] - chances[PAGE_TYPES.indexOf(a)]);
  return { scores, rankedTypes };
}
