// npx tsx bench/follow-up.ts CORPUS [PAGES]: what a second query on an open Page costs, against the first call.
import { pathToFileURL } from 'node:url';
import { corpusIds, readPage } from './corpus.ts';
import { besideBench, median, printTable } from './harness.ts';

const WARM_UP_PAGES = 20;
const QUERIES = ['how much does it cost to get started', 'security of customer data'];
const MAX_TOKENS = 500;

const [corpus, limit = 'Infinity'] = process.argv.slice(2);
const { openPage } = await import(pathToFileURL(besideBench('../dist/index.js')).href);

const [first, second]: number[][] = [[], []];
for (const [at, id] of corpusIds(corpus, Number(limit) + WARM_UP_PAGES).entries()) {
  const { html, url } = await readPage(corpus, id);
  const startedAt = performance.now();
  const page = await openPage({ kind: 'html', html, url }, { maxTokens: MAX_TOKENS });
  await page.sieve({ query: QUERIES[0] });
  const answeredAt = performance.now();
  await page.sieve({ query: QUERIES[1] });
  if (at < WARM_UP_PAGES || !page.ok) continue;
  second.push(performance.now() - answeredAt);
  first.push(answeredAt - startedAt);
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
printTable(
  `A second query on an open Page, against the first call: ${first.length} pages, ${MAX_TOKENS} tokens a reply`,
  ['Wall ms', 'First call', 'Second query', 'Share'],
  Object.entries({ Mean: mean, Median: median }).map(([label, of]) => [
    label,
    ...[of(first), of(second), of(second) / of(first)].map((figure) => figure.toFixed(2)),
  ]),
);
