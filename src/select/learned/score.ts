// Runs the model on a page: a score for each candidate, and the page's likely types.

import { addContextFeatures } from './context-features.ts';
import type { FeatureTable } from './feature-table.ts';
import { firstFeatures } from './features.ts';
import { evaluate, type Forest, logistic } from './forest.ts';
import type { BlockModel, Scoring } from './model.ts';
import { typeChances, typeEvidence } from './page-type.ts';
import type { Survey } from './survey.ts';

/** Writes the forest's chance for each of these rows into `scores`. */
export function scoreRows(
  forest: Forest,
  { bytes, stride }: FeatureTable,
  rows: number[],
  scores: Float32Array = new Float32Array(bytes.length / stride),
): Float32Array {
  for (const at of rows) scores[at] = logistic(evaluate(forest, bytes, at * stride));
  return scores;
}

/** Two rounds: a small forest judges each block, and a larger one judges again in the light of those judgements. */
export function score(survey: Survey, model: BlockModel): Scoring {
  const rows = firstFeatures(survey, model.lexicon);
  const scores = scoreRows(model.first, rows, survey.judged);
  const chances = typeChances(typeEvidence(survey, scores), model.types);
  scoreRows(model.second, rows, addContextFeatures(survey, rows, scores, chances), scores);
  return { scores, chances };
}
