// Posts: whether each post of a thread is found and shown, with its author and its date.
import querystring from 'node:querystring';
import { corpusIds, type Gold, isPageCorpus, readLabels, readPage } from '../../../bench/corpus.ts';
import type { Item } from '../../../src/index.ts';
import { grade, lettersOf, mean, termsOf, withoutLinks } from '../../metrics.ts';
import type { Suite } from '../suite.ts';
import { match, overPages } from './record-scores.ts';

interface Label {
  text: string;
  /** A name, or the address of a profile. */
  user?: string;
  /** As the page wrote it. */
  date?: string;
}

const labelsOf = (gold: Gold): Label[] | undefined => (gold as { posts?: Label[] }).posts;

const likeness = (label: Label, { text = '' }: Item): number =>
  (grade(text, { main_content: label.text }).f1 ?? 0) - 0.5;

/** An address that holds only a number fits any name. */
function isAuthor(user: string, author: string | undefined): boolean {
  if (!author) return false;
  return /[?=/]\D{0,3}\d+(?:\W|$)/.test(user) || lettersOf(querystring.unescape(user)).includes(lettersOf(author));
}

/** Months are written in too many ways, so the year and the day stand for the date. */
function isDate(written: string, date = ''): boolean {
  const [year, , day] = date.split('-').map(Number);
  return [year, day].every((number) => written.split(/\D+/).map(Number).includes(number));
}

export const posts: Suite = {
  name: 'posts',
  crossValidated: true,
  accepts: (path) => isPageCorpus(path) && labelsOf(readLabels(path, corpusIds(path)[0]).gold) !== undefined,
  async measure(path, { extract }) {
    const pages = [];
    for (const id of corpusIds(path)) {
      const page = await readPage(path, id);
      const labels = labelsOf(page.gold) ?? [];
      const { markdown, items: given = [] } = await extract(page);
      const { pairs, found } = match(
        labels,
        given.filter(({ kind }) => kind === 'post'),
        likeness,
      );
      const letters = lettersOf(withoutLinks(markdown));
      pages.push({
        found,
        author: mean(pairs.map(([{ user }, { author }]) => (user ? isAuthor(user, author) : undefined))),
        date: mean(
          pairs.map(([{ date }, item]) =>
            date && /\b(?:19|20)\d\d\b/.test(date) ? isDate(date, item.date) : undefined,
          ),
        ),
        shown: mean(labels.map(({ text }) => letters.includes(termsOf(text).slice(-6).join('')))),
      });
    }
    return overPages(pages);
  },
};
