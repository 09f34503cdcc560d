// Reads the corpora as labelled examples, and splits them by site.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { type CorpusPage, corpusIds, readPage } from '../bench/corpus.ts';
import { readHtml } from '../src/read/html/reader.ts';
import { type Survey, survey } from '../src/select/learned/survey.ts';
import { findStructure } from '../src/structure/structure.ts';
import { type Labels, label } from './labels.ts';

export const FOLDS = 5;

/** A corpus page, read by the product's own reader and labelled. */
export interface Example extends Labels {
  corpus: string;
  page: CorpusPage;
  survey: Survey;
  /** Bytes of the site's hash. The first gives the fold, and the others split a training set further. */
  site: Buffer;
}

function siteHash(url: string | undefined): Buffer {
  const host = url ? new URL(url, 'https://none').hostname.replace(/^www\./, '') : '';
  return createHash('sha1').update(host).digest();
}

export const foldOf = ({ url }: CorpusPage): number => siteHash(url)[0] % FOLDS;

export async function readExamples(corpora: string[]): Promise<Example[]> {
  const examples: Example[] = [];
  for (const corpus of corpora) {
    for (const id of corpusIds(corpus)) {
      const page = await readPage(corpus, id);
      const document = readHtml(page.html, page.url);
      const surveyed = survey(findStructure(document));
      examples.push({
        corpus: basename(corpus),
        page,
        survey: surveyed,
        site: siteHash(page.url),
        ...label(surveyed, page.gold),
      });
    }
  }
  return examples;
}

/** A seeded generator of numbers from 0 up to 1, so that training is reproducible. */
export function seededRandom(seed: number): () => number {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function shuffled<Item>(items: Item[], random: () => number): Item[] {
  const result = [...items];
  for (let at = result.length - 1; at > 0; at--) {
    const other = Math.floor(random() * (at + 1));
    [result[at], result[other]] = [result[other], result[at]];
  }
  return result;
}
