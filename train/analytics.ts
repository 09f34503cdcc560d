// npm run analytics: measures quality on labelled corpora, beside the peers or against the committed floors.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { isPageCorpus } from '../bench/corpus.ts';
import { compareTools } from './comparison.ts';
import { crossValidate } from './cross-validation.ts';
import { findCorpora } from './gate/corpora.ts';
import { findUnusedFloors, judge } from './gate/floors.ts';
import { type Measurement, measure } from './gate/measure.ts';
import type { Library, Subject } from './gate/suite.ts';
import { pages } from './gate/suites/pages.ts';
import { toExtraction } from './page-score.ts';
import { summarize, toCsv } from './report.ts';

const USAGE = `usage: npm run analytics -- CORPUS... [options]

A CORPUS is a folder of pages, a JSONL file, or a data folder that holds them. See docs/quality.md.

  --quick       use the committed model; without it, pages are cross-validated, which needs xgboost on PATH
  --gate        exit 1 if a figure is worse than its floor
  --raise       as --gate, after moving floors to better figures and adding those that are missing
  --lower       as --gate, after moving floors to worse figures and dropping those that no longer apply
  --floors DIR  the folder of floors (train/gate/floors)
  --csv FILE    where the comparison with the peers writes its rows (analytics/pages.csv)
  --no-peers    leave the peers out of that comparison`;

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const { values: flags, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    quick: { type: 'boolean', default: false },
    gate: { type: 'boolean', default: false },
    raise: { type: 'boolean', default: false },
    lower: { type: 'boolean', default: false },
    floors: { type: 'string', default: fileURLToPath(new URL('gate/floors', import.meta.url)) },
    csv: { type: 'string', default: 'analytics/pages.csv' },
    'no-peers': { type: 'boolean', default: false },
  },
});
if (paths.length === 0) refuse(USAGE);

const found = paths.map(findCorpora);
for (const { path, corpora, unmeasured } of found) {
  if (corpora.length === 0) refuse(`${path} holds no corpus that a suite can measure.`);
  if (unmeasured.length > 0) console.log(`No suite measures: ${unmeasured.join(', ')}`);
}
const corpora = found.flatMap((each) => each.corpora);
const pageCorpora = corpora.filter(({ suites }) => suites.some((suite) => suite.crossValidated));
const training = flags.quick ? [] : pageCorpora.filter(({ trains }) => trains);
if (!flags.quick && pageCorpora.length > 0 && !training.some(({ path }) => isPageCorpus(path)))
  refuse('Nothing to train on: name the folders of pages, or pass --quick.');

const library: Library = await import(new URL('../dist/index.js', import.meta.url).href);
const subject: Subject = {
  library,
  trainedOn: training.map(({ name }) => name),
  extract:
    training.length > 0
      ? await crossValidate(training.map(({ path }) => path))
      : async ({ html, url }) => toExtraction(await library.sieve({ kind: 'html', html, url })),
};

const isGated = flags.gate || flags.raise || flags.lower;
const isCompared = !isGated && training.length > 0;
if (isCompared) {
  const folders = pageCorpora.filter(({ suites }) => suites.includes(pages)).map(({ path }) => path);
  const rows = await compareTools(folders, subject.extract, !flags['no-peers']);
  mkdirSync(dirname(flags.csv), { recursive: true });
  writeFileSync(flags.csv, toCsv(rows));
  console.log(`${summarize(rows)}\n\nOne row for each page and tool: ${flags.csv}`);
}

const measurements: Measurement[] = [];
const excused: Pick<Measurement, 'corpus' | 'suite'>[] = [];
for (const corpus of corpora) {
  for (const suite of corpus.suites.filter((each) => !(isCompared && each === pages))) {
    const excuse = flags.quick && suite.excuse?.(corpus.path);
    if (excuse) {
      console.log(`${corpus.name} ${suite.name}: left out, since ${excuse}`);
      excused.push({ corpus: corpus.name, suite });
      continue;
    }
    const measurement = await measure(corpus, suite, subject);
    const figures = Object.entries(measurement.figures).map(([name, value]) => `${name}=${value}`);
    console.log(`${corpus.name} ${measurement.run}: ${figures.join(' ')}`);
    measurements.push(measurement);
  }
}

if (isGated) {
  const isWhole = found.some(({ isDataFolder }) => isDataFolder);
  const faults = [
    ...measurements.flatMap((measurement) => judge(measurement, flags)),
    ...findUnusedFloors([...measurements, ...excused], flags.floors, isWhole),
  ];
  if (faults.length > 0) console.error(`\nThe gate failed:\n${faults.join('\n')}`);
  else console.log('\nThe gate passed.');
  process.exitCode = faults.length > 0 ? 1 : 0;
}
