// Reads a corpus in WCXB's layout: html/ID.html (or .html.gz) beside ground-truth/ID.json.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { decode } from '../src/read/decode.ts';

export interface Gold {
  title?: string | null;
  author?: string | null;
  publish_date?: string | null;
  main_content?: string | null;
  /** Snippets that the output must, and must not, hold. */
  with?: string[];
  without?: string[];
}

export interface CorpusPage {
  id: string;
  url: string | undefined;
  type: string | undefined;
  html: string;
  gold: Gold;
}

export const isPageCorpus = (path: string): boolean => existsSync(join(path, 'ground-truth'));

/** The ids of a corpus's pages, in order; with `limit`, that many at even steps. */
export function corpusIds(corpus: string, limit = Number.POSITIVE_INFINITY): string[] {
  if (!isPageCorpus(corpus)) throw new Error(`${corpus} is not a corpus: it needs the folders html and ground-truth.`);
  const ids = readdirSync(join(corpus, 'ground-truth'))
    .filter((name) => name.endsWith('.json'))
    .map((name) => name.slice(0, -'.json'.length));
  return evenSample(ids.sort(), limit);
}

export function evenSample<Item>(items: Item[], limit: number): Item[] {
  const length = Math.min(limit, items.length);
  return Array.from({ length }, (_, index) => items[Math.floor((index * items.length) / length)]);
}

export function readLabels(corpus: string, id: string): Omit<CorpusPage, 'html'> {
  const labels = JSON.parse(readFileSync(join(corpus, 'ground-truth', `${id}.json`), 'utf8'));
  return { id, url: labels.url || undefined, type: labels._internal?.page_type?.primary, gold: labels.ground_truth };
}

export async function readPage(corpus: string, id: string): Promise<CorpusPage> {
  const path = join(corpus, 'html', `${id}.html`);
  const bytes = existsSync(path) ? readFileSync(path) : gunzipSync(readFileSync(`${path}.gz`));
  return { ...readLabels(corpus, id), html: (await decode(bytes)).text };
}
