// npm run analytics -- CORPUS...: quality, tokens and time for each page, cross-validated by site, beside the peers.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { type CorpusPage, corpusIds, readPage } from '../bench/corpus.ts';
import { type Extract, PEERS } from '../bench/peers.ts';
import { analyse } from '../src/analyse.ts';
import { Failure } from '../src/model/warnings.ts';
import { o200kTokenizer } from '../src/o200k.ts';
import { present } from '../src/present.ts';
import { readHtml } from '../src/read/html/reader.ts';
import { Deadline } from '../src/runtime/deadline.ts';
import type { Model } from '../src/select/learned/model.ts';
import { resolveSettings } from '../src/settings.ts';
import { estimateTokens } from '../src/tokens/estimate.ts';
import { type Example, FOLDS, foldOf, readExamples } from './examples.ts';
import { fitModel } from './fit.ts';
import { grade, lettersOf } from './metrics.ts';
import { type PageRow, summarize, toCsv } from './report.ts';

const { values: flags, positionals: corpora } = parseArgs({
  allowPositionals: true,
  options: { csv: { type: 'string', default: 'analytics/pages.csv' }, 'no-peers': { type: 'boolean', default: false } },
});
if (corpora.length === 0) {
  console.error('usage: npm run analytics -- CORPUS... [--csv FILE] [--no-peers]  (needs xgboost on PATH)');
  process.exit(2);
}

type Outcome = Awaited<ReturnType<Extract>> & { pageType?: string; warnings?: string[] };
type Run = (page: CorpusPage) => Promise<Outcome> | Outcome;

/** The labelled pages are let go afterwards: held in memory, they would slow every tool's garbage collection. */
async function fitFolds(): Promise<Model[]> {
  const examples = await readExamples(corpora);
  const withoutFold = (fold: number): Example[] => examples.filter(({ page }) => foldOf(page) !== fold);
  return Promise.all(Array.from({ length: FOLDS }, (_, fold) => fitModel(withoutFold(fold))));
}

/** Each page is read with the model that was fitted without its site. */
function crossValidated(models: Model[]): Run {
  return async (page) => {
    const settings = resolveSettings({});
    try {
      const analysed = analyse(readHtml(page.html, page.url), settings, false, models[foldOf(page)]);
      const { markdown, state, warnings } = await present({}, analysed, settings, new Deadline(settings.timeoutMs));
      return { ...state, markdown, published: state.publishedAt, warnings: warnings.map(({ code }) => code) };
    } catch (error) {
      if (error instanceof Failure) return { markdown: '', warnings: [error.code] };
      throw error;
    }
  };
}

async function measure(tool: string, run: Run, corpus: string, page: CorpusPage): Promise<PageRow> {
  const { id, url, type, html, gold } = page;
  const started = performance.now();
  // A peer that throws has extracted nothing.
  const outcome = await (async () => run(page))().catch((): Outcome => ({ markdown: '', warnings: ['threw'] }));
  const ms = performance.now() - started;
  const matches = (found: string | undefined, wanted: string | null | undefined) =>
    wanted ? lettersOf(found ?? '') === lettersOf(wanted) : undefined;
  return {
    tool,
    corpus,
    id,
    url: url ?? '',
    type: type ?? '',
    foundType: outcome.pageType ?? '',
    ...grade(outcome.markdown, gold),
    title: matches(outcome.title, gold.title),
    author: matches(outcome.author, gold.author),
    date: gold.publish_date ? (outcome.published?.slice(0, 10).startsWith(gold.publish_date) ?? false) : undefined,
    dateOnUndated: !gold.publish_date && 'author' in gold ? Boolean(outcome.published) : undefined,
    rawTokens: estimateTokens(html, o200kTokenizer).tokens,
    tokens: o200kTokenizer.count(outcome.markdown),
    ms,
    warnings: outcome.warnings ?? [],
  };
}

const tools = new Map<string, Run>([['ctxsieve', crossValidated(await fitFolds())]]);
for (const [name, peer] of flags['no-peers'] ? [] : Object.entries(PEERS)) {
  const extract: Extract = await peer.load();
  tools.set(name, (page) => extract(page.html, page.url));
}

const rows: PageRow[] = [];
for (const [tool, run] of tools) {
  for (const corpus of corpora) {
    for (const id of corpusIds(corpus)) {
      rows.push(await measure(tool, run, basename(corpus), await readPage(corpus, id)));
      // Some garbage is released only between turns of the event loop.
      await setImmediate();
    }
  }
}
mkdirSync(dirname(flags.csv), { recursive: true });
writeFileSync(flags.csv, toCsv(rows));
console.log(`${summarize(rows)}\n\nOne row for each page and tool: ${flags.csv}`);
