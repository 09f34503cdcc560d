// Fits a linear ranker: the softmax of a page's candidates' scores should favour the right one.
import { type Features, scoreOf, type Weights } from '../../src/state/metadata/title-features.ts';

export interface Choice {
  candidates: Features[];
  /** The place of the right candidate, or -1 if none is. */
  right: number;
}

const ROUNDS = 150;
const STEP = 0.5;
/** The L2 penalty. */
const SHRINKAGE = 3;

function gradientOf(choices: Choice[], weights: Weights): Weights {
  const gradient = Object.fromEntries(Object.entries(weights).map(([name, weight]) => [name, SHRINKAGE * weight]));
  for (const { candidates, right } of choices) {
    const odds = candidates.map((features) => Math.exp(scoreOf(features, weights)));
    const total = odds.reduce((sum, value) => sum + value);
    for (const [at, features] of candidates.entries()) {
      const error = odds[at] / total - Number(at === right);
      for (const [name, value] of Object.entries(features)) {
        if (value) gradient[name] = (gradient[name] ?? 0) + error * Number(value);
      }
    }
  }
  return gradient;
}

/** Full-batch AdaGrad, so that equal examples give equal weights. They are rounded to two places. */
export function fitRanker(choices: Choice[]): Weights {
  const contested = choices.filter(({ candidates, right }) => right >= 0 && candidates.length > 1);
  const weights: Weights = {};
  const squares: Weights = {};
  for (let round = 0; round < ROUNDS; round++) {
    for (const [name, slope] of Object.entries(gradientOf(contested, weights))) {
      squares[name] = (squares[name] ?? 1e-8) + slope ** 2;
      weights[name] = (weights[name] ?? 0) - (STEP * slope) / Math.sqrt(squares[name]);
    }
  }
  return Object.fromEntries(
    Object.keys(weights)
      .sort()
      .map((name) => [name, Number(weights[name].toFixed(2))]),
  );
}
