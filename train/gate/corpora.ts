// Finds the corpora at a path, and the suites that measure each.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join, relative, resolve } from 'node:path';
import { isPageCorpus } from '../../bench/corpus.ts';
import type { Suite } from './suite.ts';
import { SUITES } from './suites.ts';

export interface Corpus {
  name: string;
  path: string;
  suites: Suite[];
  /** Whether cross-validation may fit models to it. */
  trains: boolean;
}

export interface FoundCorpora {
  path: string;
  isDataFolder: boolean;
  corpora: Corpus[];
  /** What a data folder holds that no suite accepts. */
  unmeasured: string[];
}

/** The corpora of the committed model. A data folder holds others whose terms allow measuring only. */
const TRAINING_CORPORA = ['wcxb', 'news', 'snippets', 'magic', 'forums', 'products', 'items'];

function entriesOf(path: string): string[] {
  if (!statSync(path).isDirectory() || isPageCorpus(path)) return [];
  const entries = readdirSync(path).map((name) => join(path, name));
  return entries.filter((entry) => entry.endsWith('.jsonl') || statSync(entry).isDirectory()).sort();
}

export function findCorpora(root: string): FoundCorpora {
  const search = (path: string): Pick<FoundCorpora, 'corpora' | 'unmeasured'> => {
    const name = basename(resolve(path), '.jsonl');
    const suites = SUITES.filter((suite) => suite.accepts(path));
    const trains = path === root || TRAINING_CORPORA.includes(name);
    if (suites.length > 0) return { corpora: [{ name, path, suites, trains }], unmeasured: [] };
    const inside = entriesOf(path).map(search);
    const corpora = inside.flatMap((found) => found.corpora);
    const unmeasured = corpora.length > 0 ? inside.flatMap((found) => found.unmeasured) : [relative(root, path)];
    return { corpora, unmeasured };
  };
  const { corpora, unmeasured } = existsSync(root) ? search(root) : { corpora: [], unmeasured: [] };
  return { path: root, isDataFolder: corpora[0]?.path !== root, corpora, unmeasured };
}
