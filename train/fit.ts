// Fits the whole selector. Each stage learns from what the stage before it says of sites that it has not seen,
// since that is what it will be given in use.

import { KEY_COUNT } from '../src/lang/bags.ts';
import { addContextFeatures } from '../src/select/learned/context-features.ts';
import type { FeatureTable } from '../src/select/learned/feature-table.ts';
import { firstFeatures } from '../src/select/learned/features.ts';
import type { Lexicon } from '../src/select/learned/lexicon.ts';
import type { Model } from '../src/select/learned/model.ts';
import { typeChances, typeEvidence } from '../src/select/learned/page-type.ts';
import { scoreRows } from '../src/select/learned/score.ts';
import { type Example, seededRandom } from './examples.ts';
import { fingerprintOf } from './fingerprint.ts';
import { fitLexicon, fitTypes } from './word-weights.ts';
import { fitForest, type TrainingRow } from './xgboost.ts';

const FIRST_ROUND = { num_round: 48, eta: 0.2, min_child_weight: 30, lambda: 50, colsample_bynode: 0.3 };
const SECOND_ROUND = {
  num_round: 144,
  eta: 0.08,
  min_child_weight: 60,
  lambda: 250,
  colsample_bytree: 0.4,
  colsample_bynode: 0.5,
};
/** Blocks lighter than this are sampled, and the sample is weighted up. */
const ROW_WEIGHT = 0.015;
/** On this share of pages the words of the text are hidden, as they are in a language that the corpora lack. */
const WORDLESS_SHARE = 0.15;
const NO_WEIGHTS = new Int8Array(KEY_COUNT);

/** Fits once for each part of the sites, without that part, and returns the fit that has not seen a given page. */
async function heldOut<Fit>(
  examples: Example[],
  parts: number,
  fitTo: (seen: number[]) => Fit | Promise<Fit>,
): Promise<(at: number) => Fit> {
  const partOf = examples.map(({ site }) => site[1] % parts);
  const fitted: Fit[] = [];
  for (let part = 0; part < parts; part++)
    fitted.push(await fitTo(partOf.flatMap((own, at) => (own === part ? [] : [at]))));
  return (at) => fitted[partOf[at]];
}

function sampleRows(
  { shares, weights, site }: Example,
  { bytes, stride, width }: FeatureTable,
  candidates: Iterable<number>,
): TrainingRow[] {
  const random = seededRandom(site.readUInt32LE(8) + width);
  const rows: TrainingRow[] = [];
  let due = random() * ROW_WEIGHT;
  for (const at of candidates) {
    const features = bytes.subarray(at * stride, at * stride + width);
    if (weights[at] >= ROW_WEIGHT) rows.push({ features, share: shares[at], weight: 100 * weights[at] });
    else due -= weights[at];
    if (due >= 0) continue;
    due += 2 * random() * ROW_WEIGHT;
    rows.push({ features, share: shares[at], weight: 100 * ROW_WEIGHT });
  }
  return rows;
}

/** A block moves F1 by its share of gold and output together, so it matters less on a page where much is returned. */
function weightsGiven({ weights, shares, survey: { words }, page }: Example, scores: Float32Array): Float32Array {
  if (!page.gold.main_content) return weights;
  const gold = Math.max(
    100,
    words.reduce((sum, length, at) => sum + length * shares[at], 0),
  );
  const output = words.reduce((sum, length, at) => sum + length * scores[at], 0);
  return weights.map((weight) => weight * Math.min(1.3, (2 * gold) / (gold + output)));
}

function asSeenBy({ site }: Example, lexicon: Lexicon): Lexicon {
  return site[2] < 256 * WORDLESS_SHARE ? { ...lexicon, text: NO_WEIGHTS, headings: NO_WEIGHTS } : lexicon;
}

export async function fitModel(all: Example[]): Promise<Model> {
  const examples = all.filter(({ weights }) => weights.some(Boolean));
  const lexiconFor = await heldOut(examples, 6, (seen) => fitLexicon(seen.map((at) => examples[at])));
  const rows = examples.map((example, at) => firstFeatures(example.survey, asSeenBy(example, lexiconFor(at))));

  const firstRows = examples.map((example, at) => sampleRows(example, rows[at], example.shares.keys()));
  const firstFor = await heldOut(examples, 3, (seen) =>
    fitForest(
      seen.flatMap((at) => firstRows[at]),
      FIRST_ROUND,
    ),
  );
  const scores = rows.map((own, at) => scoreRows(firstFor(at), own));

  const typed = examples.map(({ survey, page }, at) => ({
    evidence: typeEvidence(survey, scores[at]),
    type: page.type,
  }));
  const typesFor = await heldOut(examples, 6, (seen) => fitTypes(seen.map((at) => typed[at])));
  const secondRows = examples.flatMap((example, at) => {
    const chances = typeChances(typed[at].evidence, typesFor(at));
    const open = addContextFeatures(example.survey, rows[at], scores[at], chances);
    return sampleRows({ ...example, weights: weightsGiven(example, scores[at]) }, rows[at], open);
  });
  const fitted = {
    lexicon: fitLexicon(examples),
    types: fitTypes(typed),
    first: await fitForest(firstRows.flat(), FIRST_ROUND),
    second: await fitForest(secondRows, SECOND_ROUND),
  };
  return { ...fitted, fingerprint: fingerprintOf(fitted) };
}
