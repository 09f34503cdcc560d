// Fits the whole selector. Each stage learns from what the stage before it says of sites that it has not seen,
// since that is what it will be given in use.

import { memoise } from '../src/runtime/memo.ts';
import { addContextFeatures } from '../src/select/learned/context-features.ts';
import type { FeatureTable } from '../src/select/learned/feature-table.ts';
import { firstFeatures } from '../src/select/learned/features.ts';
import type { Lexicon } from '../src/select/learned/lexicon.ts';
import type { BlockModel, Model, Scoring } from '../src/select/learned/model.ts';
import { isEnglish, typeChances, typeEvidence } from '../src/select/learned/page-type.ts';
import { runFeatures, runsToJudge } from '../src/select/learned/run-features.ts';
import { scoreRows } from '../src/select/learned/score.ts';
import { chooseMainContent } from '../src/select/main-content.ts';
import { selectionFeatures } from '../src/select/selection-features.ts';
import { type Example, seededRandom } from './examples.ts';
import { fingerprintOf } from './fingerprint.ts';
import { labelRuns } from './record-labels.ts';
import { fitLexicon, fitTypes } from './word-weights.ts';
import { fitForest, type TrainingRow } from './xgboost.ts';

const FIRST_ROUND = { num_round: 32, eta: 0.28, min_child_weight: 30, lambda: 50, colsample_bynode: 0.3 };
const SECOND_ROUND = {
  num_round: 96,
  eta: 0.13,
  min_child_weight: 60,
  lambda: 350,
  colsample_bytree: 0.4,
  colsample_bynode: 0.5,
};
const RUNS = { num_round: 80, eta: 0.1, max_depth: 4, min_child_weight: 4, lambda: 10, colsample_bynode: 0.4 };
const QUALITY = { num_round: 60, eta: 0.1, max_depth: 3, min_child_weight: 3, lambda: 5, colsample_bynode: 0.4 };
/** Blocks lighter than this are sampled, and the sample is weighted up. */
const ROW_WEIGHT = 0.018;
/** Articles outnumber the other types together. */
const RARE_TYPE_WEIGHT = 1.8;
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

const rowOf = ({ bytes, stride, width }: FeatureTable, row: number): Uint8ClampedArray =>
  bytes.subarray(row * stride, row * stride + width);

function sampleRows({ shares, weights, site }: Example, table: FeatureTable, candidates: number[]): TrainingRow[] {
  const random = seededRandom(site.readUInt32LE(8) + table.width);
  const chrome = candidates.reduce((sum, at) => sum + weights[at] * (1 - shares[at]), 0);
  const rows: TrainingRow[] = [];
  let due = random() * ROW_WEIGHT;
  for (const at of candidates) {
    const features = rowOf(table, at);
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
function weightsGiven(
  { weights, shares, survey: { words }, found, type }: Example,
  scores: Float32Array,
): Float32Array {
  if (found === undefined) return weights;
  const gold = Math.max(
    100,
    words.reduce((sum, length, at) => sum + length * shares[at], 0),
  );
  const output = words.reduce((sum, length, at) => sum + length * scores[at], 0);
  const factor = type === 'article' ? 1 : RARE_TYPE_WEIGHT;
  return weights.map((weight) => weight * factor * Math.min(1.3, (2 * gold) / (gold + output)));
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

  const typed = examples.map(({ survey, type, isForeign }, at) => ({
    evidence: typeEvidence(survey, scores[at], !isForeign && isEnglish(survey)),
    type,
  }));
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

function runRows(example: Example, scoring: Scoring): TrainingRow[] {
  const runs = runsToJudge(example.survey, scoring);
  if (runs.length === 0) return [];
  const labels = labelRuns(example);
  const table = runFeatures(example.survey, runs, scoring);
  const weight = example.isVariant ? 0.5 : 1;
  return runs.flatMap((run, row) =>
    labels.has(run)
      ? [
          {
            features: rowOf(table, row),
            share: Number(labels.get(run)),
            weight: weight * Math.min(4, Math.sqrt(run.records.length / 4)),
          },
        ]
      : [],
  );
}

/** The word F1 of a selection against the gold text, some of which the page may not hold. */
function wordF1({ survey: { words }, goldShares, found = 1 }: Example, kept: Uint8Array): number {
  const sum = (part: (at: number) => number): number =>
    words.reduce((total, length, at) => total + length * part(at), 0);
  const gold = sum((at) => goldShares[at]) / Math.min(1, Math.max(found, 0.01));
  return (2 * sum((at) => kept[at] * goldShares[at])) / (sum((at) => kept[at]) + gold + 1);
}

/** The models that judge runs and finished selections, from held-out scores. */
export async function fitJudges(examples: Example[], scorings: Scoring[]): Promise<Pick<Model, 'runs' | 'quality'>> {
  const runs = await fitForest(
    examples.flatMap((example, at) => runRows(example, scorings[at])),
    RUNS,
  );
  const selections = examples.flatMap((example, at) => {
    if (example.found === undefined) return [];
    const verdict = chooseMainContent(example.survey, scorings[at], { runs });
    return [
      {
        features: rowOf(selectionFeatures(verdict), 0),
        share: wordF1(example, verdict.kept),
        weight: example.isVariant ? 0.5 : 1,
      },
    ];
  });
  return { runs, quality: await fitForest(selections, QUALITY) };
}

export async function fitModel(examples: Example[]): Promise<Model> {
  const { fitted, scorings } = await fitScoring(examples);
  return { ...fitted, ...(await fitJudges(examples, scorings)), fingerprint: fingerprintOf(fitted) };
}
