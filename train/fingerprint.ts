// A digest of the features that the code gives a few fixed pages. A model is valid only while it stays the same.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import type { HashedWords } from '../src/model/structure.ts';
import { readHtml } from '../src/read/html/reader.ts';
import { addContextFeatures } from '../src/select/learned/context-features.ts';
import type { FeatureTable } from '../src/select/learned/feature-table.ts';
import { firstFeatures } from '../src/select/learned/features.ts';
import type { Model } from '../src/select/learned/model.ts';
import { typeChances, typeEvidence } from '../src/select/learned/page-type.ts';
import { runFeatures } from '../src/select/learned/run-features.ts';
import { scoreRows } from '../src/select/learned/score.ts';
import { type Survey, survey } from '../src/select/learned/survey.ts';
import { findStructure } from '../src/structure/structure.ts';
import { NamedTable } from './named-table.ts';

const PAGES = new URL('./fingerprint-pages/', import.meta.url);

type Weights = Pick<Model, 'lexicon' | 'types' | 'first'>;

/** Every feature of each fixed page, from both rounds. */
export function fingerprintFeatures(
  model: Weights,
): { page: Survey; table: NamedTable; evidence: HashedWords; runs: FeatureTable }[] {
  return readdirSync(PAGES)
    .sort()
    .map((name) => {
      const html = readFileSync(new URL(name, PAGES), 'utf8');
      const page = survey(findStructure(readHtml(html, /rel="canonical" href="([^"]+)"/.exec(html)?.[1])), NamedTable);
      const table = firstFeatures(page, model.lexicon) as NamedTable;
      const scores = scoreRows(model.first, table, page.judged);
      const evidence = typeEvidence(page, scores);
      const chances = typeChances(evidence, model.types);
      addContextFeatures(page, table, scores, chances);
      return { page, table, evidence, runs: runFeatures(page, page.records().runs, { scores, chances }) };
    });
}

const digest = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12);

const bagsOf = ({ keys, starts }: HashedWords): number[][] =>
  Array.from(starts.subarray(1), (end, bag) => [...keys.subarray(starts[bag], end)]).filter((bag) => bag.length > 0);

/** In parts, so that a mismatch shows which kind of feature changed. */
export function fingerprintOf(model: Weights): string {
  const pages = fingerprintFeatures(model);
  const words = digest(pages.map(({ page }) => [bagsOf(page.texts), bagsOf(page.tree.names)]));
  const blocks = digest(pages.map(({ table }) => [...table.bytes]));
  const type = digest(pages.map(({ evidence }) => bagsOf(evidence)));
  const runs = digest(pages.map((page) => [...page.runs.bytes]));
  return `words:${words} blocks:${blocks} page-type:${type} runs:${runs}`;
}
