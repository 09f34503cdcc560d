// Scores what a tool made of a labelled page, and sums such scores up as figures.
import type { CorpusPage } from '../bench/corpus.ts';
import type { Item, Result } from '../src/index.ts';
import type { Figures } from './gate/suite.ts';
import { f1Of, type Grade, grade, lettersOf, mean, termsOf, withoutLinks } from './metrics.ts';

/** What ctxsieve or a peer made of a page. */
export interface Extraction {
  markdown: string;
  title?: string;
  author?: string;
  published?: string;
  pageType?: string;
  items?: Item[];
  warnings?: string[];
}

/** The metadata verdicts are undefined where the page has no label. */
export interface PageScore extends Grade {
  type: string;
  foundType: string;
  short: boolean;
  emptyHeading: boolean;
  title: boolean | undefined;
  author: boolean | undefined;
  date: boolean | undefined;
  dateOnUndated: boolean | undefined;
  warnings: string[];
}

/** A page under this F1 has lost most of its content, or drowned it. */
const COLLAPSED = 0.5;
/** From this F1 up, a warning is a false alarm. */
const GOOD = 0.8;
const SHORT_WORDS = 250;
const FENCED_CODE = /^ *(`{3,})[\s\S]*?^ *\1/gm;

export function toExtraction({ markdown, state, warnings }: Result): Extraction {
  return { ...state, markdown, published: state.publishedAt, warnings: warnings.map(({ code }) => code) };
}

/** Whether a heading after the first line is followed by the end, or by a heading that is no deeper. */
function hasEmptyHeading(markdown: string): boolean {
  const lines = withoutLinks(markdown).replace(FENCED_CODE, 'code').split('\n');
  let openLevel = 0;
  for (const line of lines.filter((text) => text.trim()).slice(1)) {
    const level = /^(#+) /.exec(line)?.[1].length ?? 0;
    if (level > 0 && level <= openLevel) return true;
    openLevel = level;
  }
  return openLevel > 0;
}

export function scorePage(found: Extraction, { type, gold }: CorpusPage): PageScore {
  const matches = (given: string | undefined, wanted: string | null | undefined) =>
    wanted ? lettersOf(given ?? '') === lettersOf(wanted) : undefined;
  return {
    type: type ?? '',
    foundType: found.pageType ?? '',
    ...grade(found.markdown, gold),
    short: termsOf(gold.main_content ?? '').length < SHORT_WORDS,
    emptyHeading: hasEmptyHeading(found.markdown),
    title: matches(found.title, gold.title),
    author: matches(found.author, gold.author),
    date: gold.publish_date ? (found.published?.slice(0, 10).startsWith(gold.publish_date) ?? false) : undefined,
    // Only in a corpus that labels authors does a missing date mean that the page has none.
    dateOnUndated: !gold.publish_date && 'author' in gold ? Boolean(found.published) : undefined,
    warnings: found.warnings ?? [],
  };
}

export function pageFigures(pages: PageScore[]): Figures {
  const withText = pages.filter((page): page is PageScore & { f1: number } => page.f1 !== undefined);
  const meanF1 = (group: PageScore[]) => mean(group.map(({ f1 }) => f1));
  const types = [...new Set(withText.map(({ type }) => type))].filter(Boolean).sort();
  const total = (part: 'shared' | 'sizes') => pages.reduce((sum, { snippets }) => sum + snippets[part], 0);
  const typed = pages.filter(({ type, foundType }) => type && foundType && type !== 'mixed');
  return {
    f1: meanF1(withText),
    ...Object.fromEntries(types.map((name) => [`f1.${name}`, meanF1(withText.filter(({ type }) => type === name))])),
    'f1.short': meanF1(withText.filter(({ short }) => short)),
    collapsed: mean(withText.map(({ f1 }) => f1 < COLLAPSED)),
    silent: mean(withText.map(({ f1, warnings }) => f1 < COLLAPSED && warnings.length === 0)),
    warnedThoughGood: mean(withText.filter(({ f1 }) => f1 >= GOOD).map(({ warnings }) => warnings.length > 0)),
    snippets: total('sizes') ? f1Of({ shared: total('shared'), sizes: total('sizes') }) : undefined,
    emptyHeading: mean(pages.map(({ emptyHeading }) => emptyHeading)),
    type: mean(typed.map(({ type, foundType }) => type === foundType)),
    title: mean(pages.map(({ title }) => title)),
    author: mean(pages.map(({ author }) => author)),
    date: mean(pages.map(({ date }) => date)),
    dateOnUndated: mean(pages.map(({ dateOnUndated }) => dateOnUndated)),
  };
}
