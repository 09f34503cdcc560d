// Finds the lines that a PDF's bookmarks point at.
import type { Bookmark } from './geometry.ts';
import type { SetLine } from './set-lines.ts';
import { cutAt } from './tallies.ts';

const NUMBERED = /^(?:(?:chapter|appendix|part|section) )?(?:[\dIVX]+|[A-Z])(?:\.\d+)*[.:]? |^第.{1,4}?[章節部] ?/i;

const keyOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

/** A title and its bookmark may differ in having a number. */
const keysOf = (text: string): string[] =>
  [text, ...(NUMBERED.test(text) ? [text.replace(NUMBERED, '')] : [])].map(keyOf).filter((key) => key.length > 1);

const prominence = ({ size, style, text }: SetLine): number =>
  size + (style === 'bold' ? 1 : 0) + (NUMBERED.test(text) ? 0.5 : 0);

/** Gives each bookmark to the lines that spell out its title, on the page that it points at. */
export function markBookmarked(lines: SetLine[], bookmarks: Bookmark[]): void {
  const byPage = new Map(
    cutAt(
      bookmarks.toSorted((a, b) => a.page - b.page),
      (each, before) => each.page !== before.page,
    ).map((group) => [group[0].page, group]),
  );
  for (const page of cutAt(lines, (line, before) => line.region.page !== before.region.page)) {
    const pointing = byPage.get(page[0].region.page);
    if (pointing) markOnPage(page, pointing);
  }
}

function markOnPage(lines: SetLine[], bookmarks: Bookmark[]): void {
  const longest = bookmarks.reduce((most, { title }) => Math.max(most, title.length), 0);
  const starts = lines.flatMap(({ style, text }, index) =>
    style === 'entry' || text.length > longest + 20 ? [] : keysOf(text).map((key) => ({ index, key })),
  );
  for (const bookmark of bookmarks) {
    let best: SetLine[] = [];
    for (const title of keysOf(bookmark.title)) {
      for (let { index, key } of starts) {
        if (lines[index].bookmark || !title.startsWith(key)) continue;
        let end = index + 1;
        while (key.length < title.length && end < Math.min(lines.length, index + 4)) key += keyOf(lines[end++].text);
        if (key === title && (best.length === 0 || prominence(lines[index]) > prominence(best[0])))
          best = lines.slice(index, end);
      }
    }
    for (const line of best) line.bookmark = bookmark;
  }
}
