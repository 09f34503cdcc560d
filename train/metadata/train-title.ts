// Cross-validates the title ranker by site, then fits it on every page and writes the weights that ship.
import { writeFileSync } from 'node:fs';
import { Failure } from '../../src/model/warnings.ts';
import { select } from '../../src/select/select.ts';
import { titleCandidates } from '../../src/state/metadata/title-candidates.ts';
import { bestOf, titleFeatures } from '../../src/state/metadata/title-features.ts';
import { type Example, FOLDS, foldOf, readExamples } from '../examples.ts';
import { lettersOf } from '../metrics.ts';
import { type Choice, fitRanker } from './ranker.ts';

/** A page that can't be read counts as a miss. */
function choiceOf({ survey, page }: Example): Choice {
  try {
    const selected = select(survey, { keep: 'main', images: false });
    const candidates = titleCandidates(survey);
    const gold = lettersOf(page.gold.title ?? '');
    return {
      candidates: titleFeatures(candidates, selected),
      right: candidates.findIndex(({ text }) => lettersOf(text) === gold),
    };
  } catch (error) {
    if (error instanceof Failure) return { candidates: [], right: -1 };
    throw error;
  }
}

const corpora = process.argv.slice(2);
if (corpora.length === 0) {
  console.error('usage: npx tsx train/metadata/train-title.ts CORPUS...  (folders with html/ and ground-truth/)');
  process.exit(2);
}
const choices = (await readExamples(corpora))
  // The selector's variants are cut down and aged, which tells nothing of titles.
  .filter(({ page, isVariant }) => page.gold.title && !isVariant)
  .map((example) => ({ ...choiceOf(example), corpus: example.corpus, fold: foldOf(example.page) }));
const rankers = Array.from({ length: FOLDS }, (_, fold) => fitRanker(choices.filter((choice) => choice.fold !== fold)));

for (const name of new Set(choices.map(({ corpus }) => corpus))) {
  const own = choices.filter(({ corpus }) => corpus === name);
  const reachable = own.filter(({ right }) => right >= 0);
  const hits = reachable.filter(({ candidates, right, fold }) => bestOf(candidates, rankers[fold]) === right);
  const share = ({ length }: Choice[]): string => (length / own.length).toFixed(3);
  console.log(`${name}: ${own.length} pages, ${share(hits)} right, ${share(reachable)} among the candidates`);
}
const file = new URL('../../src/state/metadata/title-weights.json', import.meta.url);
writeFileSync(file, `${JSON.stringify(fitRanker(choices), null, 2)}\n`);
