// Fits the whole selector. Each stage learns from what the stage before it says of sites that it has not seen,
// since that is what it will be given in use.

import { memoise } from '../src/runtime/memo.ts';
import { addContextFeatures } from '../src/select/learned/context-features.ts';
import type { FeatureTable } from '../src/select/learned/feature-table.ts';
import { firstFeatures } from '../src/select/learned/features.ts';
import type { Lexicon } from '../src/select/learned/lexicon.ts';
import type { BlockModel, Model } from '../src/select/learned/model.ts';
import { typeChances, typeEvidence } from '../src/select/learned/page-type.ts';
import { type Scoring, scoreRows } from '../src/select/learned/score.ts';
import { type Example, seededRandom } from './examples.ts';
import { fingerprintOf } from './fingerprint.ts';
import { fitLexicon, fitTypes } from './word-weights.ts';
import { fitForest, type TrainingRow } from './xgboost.ts';

const FIRST_ROUND = { num_round: 32, eta: 0.28, min_child_weight: 30, lambda: 50, colsample_bynode: 0.3 };
const SECOND_ROUND = {
  num_round: 128,
  eta: 0.09,
  min_child_weight: 60,
  lambda: 250,
  colsample_bytree: 0.4,
  colsample_bynode: 0.5,
};
/** Blocks lighter than this are sampled, and the sample is weighted up. */
const ROW_WEIGHT = 0.025;
/** Past this, more chrome on one page teaches nothing new. */
const MAX_PAGE_WEIGHT = 4;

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
  candidates: number[],
): TrainingRow[] {
  const random = seededRandom(site.readUInt32LE(8) + width);
  const chrome = candidates.reduce((sum, at) => sum + weights[at] * (1 - shares[at]), 0);
  const rows: TrainingRow[] = [];
  let due = random() * ROW_WEIGHT;
  for (const at of candidates) {
    const features = bytes.subarray(at * stride, at * stride + width);
    const weight = weights[at] * (shares[at] === 0 ? Math.min(1, MAX_PAGE_WEIGHT / chrome) : 1);
    if (weight >= ROW_WEIGHT) rows.push({ features, share: shares[at], weight: 100 * weight });
    else due -= weight;
    if (due >= 0) continue;
    due += 2 * random() * ROW_WEIGHT;
    rows.push({ features, share: shares[at], weight: 100 * ROW_WEIGHT });
  }
  return rows;
}

/** A block moves F1 by its share of gold and output together, so it matters less on a page where much is returned. */
function weightsGiven({ weights, shares, survey: { words }, found }: Example, scores: Float32Array): Float32Array {
  if (found === undefined) return weights;
  const gold = Math.max(
    100,
    words.reduce((sum, length, at) => sum + length * shares[at], 0),
  );
  const output = words.reduce((sum, length, at) => sum + length * scores[at], 0);
  return weights.map((weight) => weight * Math.min(1.3, (2 * gold) / (gold + output)));
}

/** Foreign words hash to the weights of other words, which reversing the weights imitates. */
const asForeign = memoise(
  ({ names, text, headings }: Lexicon): Lexicon => ({
    names,
    text: text.toReversed(),
    headings: headings.toReversed(),
  }),
);

/** Fits a forest to the rows of these examples. */
const forestFitter = (rows: TrainingRow[][], parameters: Record<string, number>) => (seen: number[]) =>
  fitForest(
    seen.flatMap((at) => rows[at]),
    parameters,
  );

/** The models of words, blocks and types, and what they say of each example when fitted without its site. */
export async function fitScoring(examples: Example[]): Promise<{ fitted: BlockModel; scorings: Scoring[] }> {
  const all = [...examples.keys()];
  const lexiconOf = (seen: number[]) =>
    fitLexicon(seen.map((at) => examples[at]).filter(({ isVariant }) => !isVariant));
  const lexiconFor = await heldOut(examples, 6, lexiconOf);
  const tables = examples.map(({ survey, isForeign }, at) =>
    firstFeatures(survey, isForeign ? asForeign(lexiconFor(at)) : lexiconFor(at)),
  );

  const firstOf = forestFitter(
    examples.map((example, at) => sampleRows(example, tables[at], example.survey.judged)),
    FIRST_ROUND,
  );
  const firstFor = await heldOut(examples, 3, firstOf);
  const scores = examples.map(({ survey }, at) => scoreRows(firstFor(at), tables[at], survey.judged));

  const typed = examples.map(({ survey, type }, at) => ({ evidence: typeEvidence(survey, scores[at]), type }));
  const typesOf = (seen: number[]) => fitTypes(seen.map((at) => typed[at]));
  const typesFor = await heldOut(examples, 6, typesOf);
  const chances = typed.map(({ evidence }, at) => typeChances(evidence, typesFor(at)));

  const open = examples.map(({ survey }, at) => addContextFeatures(survey, tables[at], scores[at], chances[at]));
  const secondOf = forestFitter(
    examples.map((example, at) =>
      sampleRows({ ...example, weights: weightsGiven(example, scores[at]) }, tables[at], open[at]),
    ),
    SECOND_ROUND,
  );
  const secondFor = await heldOut(examples, 2, secondOf);
  return {
    fitted: { lexicon: lexiconOf(all), types: typesOf(all), first: await firstOf(all), second: await secondOf(all) },
    scorings: all.map((at) => ({
      scores: scoreRows(secondFor(at), tables[at], open[at], scores[at]),
      chances: chances[at],
    })),
  };
}

export async function fitModel(examples: Example[]): Promise<Model> {
  const { fitted } = await fitScoring(examples);
  return { ...fitted, fingerprint: fingerprintOf(fitted) };
}
