// npm run train -- CORPUS...: fits the selector on every page and writes the model that ships.
import { writeFileSync } from 'node:fs';
import { encodeModel, MODEL_FILE } from '../src/select/learned/model.ts';
import { readExamples } from './examples.ts';
import { fitModel } from './fit.ts';

const corpora = process.argv.slice(2);
if (corpora.length === 0) {
  console.error(
    'usage: npm run train -- CORPUS...  (folders with html/ and ground-truth/, and JSONL files of items; needs xgboost on PATH)',
  );
  process.exit(2);
}
const examples = await readExamples(corpora);
const file = encodeModel(await fitModel(examples));
writeFileSync(new URL(`../assets/${MODEL_FILE}`, import.meta.url), file);
console.log(
  `Fitted on ${examples.length} pages and variants; assets/${MODEL_FILE} is ${Math.round(file.length / 1000)} kB.`,
);
