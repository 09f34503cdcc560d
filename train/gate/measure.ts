// Runs one suite on one corpus, and notes which data the figures stand for.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import type { Corpus } from './corpora.ts';
import type { Subject, Suite } from './suite.ts';

export interface Measurement {
  corpus: string;
  suite: Suite;
  /** The suite and its form, such as `pages/quick` or `pages/cross-validated`. */
  run: string;
  /** The corpus's hash, and in cross-validation what the models were fitted to. */
  data: string;
  /** To three decimals. */
  figures: Record<string, number>;
}

function hashOf(path: string): string {
  const hash = createHash('sha256');
  const names = statSync(path).isDirectory() ? readdirSync(path, { recursive: true, encoding: 'utf8' }) : [''];
  for (const file of names.sort().map((name) => join(path, name))) {
    if (statSync(file).isFile()) hash.update(readFileSync(file));
  }
  return hash.digest('hex').slice(0, 12);
}

export async function measure({ name, path }: Corpus, suite: Suite, subject: Subject): Promise<Measurement> {
  const figures: Measurement['figures'] = {};
  for (const [figure, value] of Object.entries(await suite.measure(path, subject))) {
    if (value === undefined) continue;
    // NaN is neither above nor below a floor, so it would always pass.
    if (!Number.isFinite(value)) throw new Error(`${name} ${suite.name}: ${figure} is ${value}.`);
    figures[figure] = Number(value.toFixed(3));
  }
  const isCrossValidated = suite.crossValidated && subject.trainedOn.length > 0;
  const run = `${suite.name}/${isCrossValidated ? 'cross-validated' : 'quick'}`;
  const data = hashOf(path) + (isCrossValidated ? `, trained on ${subject.trainedOn.toSorted().join(' ')}` : '');
  return { corpus: name, suite, run, data, figures };
}
