// Reads each page with a model that was fitted without the page's site.
import type { CorpusPage } from '../bench/corpus.ts';
import { Failure } from '../src/model/warnings.ts';
import { readHtml } from '../src/read/html/reader.ts';
import { Deadline } from '../src/runtime/deadline.ts';
import type { Model } from '../src/select/learned/model.ts';
import { resolveSettings } from '../src/settings.ts';
import { analyse, present } from '../src/sieve.ts';
import { FOLDS, foldOf, readExamples } from './examples.ts';
import { fitModel } from './fit.ts';
import { type Extraction, toExtraction } from './page-score.ts';

/** The labelled pages are let go afterwards: held in memory, they would slow every tool's garbage collection. */
async function fitFolds(corpora: string[]) {
  const examples = await readExamples(corpora);
  const models: Model[] = [];
  for (let fold = 0; fold < FOLDS; fold++)
    models.push(await fitModel(examples.filter(({ page }) => foldOf(page) !== fold)));
  return models;
}

export async function crossValidate(corpora: string[]): Promise<(page: CorpusPage) => Promise<Extraction>> {
  const models = await fitFolds(corpora);
  return async (page) => {
    const settings = resolveSettings({});
    try {
      const analysed = analyse(readHtml(page.html, page.url), settings, false, models[foldOf(page)]);
      return toExtraction(await present({}, analysed, settings, new Deadline(settings.timeoutMs)));
    } catch (error) {
      if (error instanceof Failure) return { markdown: '', warnings: [error.code] };
      throw error;
    }
  };
}
