// Reads the corpora as labelled examples, and splits them by site.
import { createHash } from 'node:crypto';
import { basename } from 'node:path';
import { type CorpusPage, corpusIds, readPage } from '../bench/corpus.ts';
import { readHtml } from '../src/read/html/reader.ts';
import { type Survey, survey } from '../src/select/learned/survey.ts';
import { findStructure } from '../src/structure/structure.ts';
import { type Labels, label } from './labels.ts';
import { aged, shortened } from './variants.ts';

export const FOLDS = 5;
const AGED_SHARE = 0.6;
const SHORTENED_SHARE = 0.8;
const FOREIGN_SHARE = 0.6;
const VARIANT_WEIGHT = 0.5;

/** A corpus page, read by the product's own reader and labelled. */
export interface Example extends Labels {
  corpus: string;
  page: CorpusPage;
  survey: Survey;
  /** Bytes of the site's hash. The first gives the fold, and the others split a training set further. */
  site: Buffer;
  type: string | undefined;
  isVariant: boolean;
  /** Its words are to count as those of a language that the corpora lack. */
  isForeign: boolean;
}

function siteHash(url: string | undefined): Buffer {
  const host = url ? new URL(url, 'https://none').hostname.replace(/^www\./, '') : '';
  return createHash('sha1').update(host).digest();
}

export const foldOf = ({ url }: CorpusPage): number => siteHash(url)[0] % FOLDS;

function toExample(corpus: string, page: CorpusPage, html: string, url: string | undefined): Example {
  const surveyed = survey(findStructure(readHtml(html, url)));
  const own = { corpus, page, survey: surveyed, type: page.type, site: siteHash(page.url) };
  return { ...own, ...label(surveyed, page.gold), isVariant: false, isForeign: false };
}

/** The page as it is, and for most pages one variant. */
export function examplesOf(corpus: string, page: CorpusPage): Example[] {
  const original = toExample(corpus, page, page.html, page.url);
  const random = seededRandom(createHash('sha1').update(`${corpus}/${page.id}`).digest().readUInt32LE());
  const isArticle = page.type === 'article' || (page.type === 'mixed' && original.shares.filter(Boolean).length > 5);
  const isAged = random() < AGED_SHARE;
  const base = isAged ? toExample(corpus, page, aged(page.html, random), undefined) : original;
  const variant = (isArticle && random() < SHORTENED_SHARE && shortened(base, random)) || base;
  if (variant === original) return [original];
  const weights = variant.weights.map((weight) => VARIANT_WEIGHT * weight);
  return [original, { ...variant, weights, isVariant: true, isForeign: random() < FOREIGN_SHARE }];
}

export async function readExamples(corpora: string[]): Promise<Example[]> {
  const examples: Example[] = [];
  for (const corpus of corpora)
    for (const id of corpusIds(corpus)) examples.push(...examplesOf(basename(corpus), await readPage(corpus, id)));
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
