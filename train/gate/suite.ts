// What a suite is: a way to turn one kind of labelled corpus into named figures.
import type { CorpusPage } from '../../bench/corpus.ts';
import type { Extraction } from '../page-score.ts';

export type Library = typeof import('../../src/index.ts');

/** A figure is undefined where the corpus has no labels for it. */
export type Figures = Record<string, number | undefined>;

/** What is being measured. */
export interface Subject {
  /** The built package, with the committed model. */
  library: Library;
  /** Reads a page with the committed model, or in cross-validation with one that never saw its site. */
  extract(page: CorpusPage): Promise<Extraction>;
  /** The corpora that cross-validation was fitted to; none in the quick form. */
  trainedOn: string[];
}

export interface Suite {
  name: string;
  /** Whether this file or folder has the labels that the suite needs. */
  accepts(path: string): boolean;
  measure(path: string, subject: Subject): Promise<Figures>;
  /** Why the quick form leaves it out on this machine, if it does. */
  excuse?(path: string): string | undefined;
  /** The figures that have a ceiling instead of a floor. */
  lessIsBetter?: string[];
  /** It reads pages through `extract`, so each form has floors of its own. */
  crossValidated?: true;
}
