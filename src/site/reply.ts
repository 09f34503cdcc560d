// Writes the best passages of many pages under one limit, each under its page's title and URL.
import { absenceNotes } from '../focus/absence.ts';
import { clip } from '../lang/split.ts';
import type { Passage, Piece } from '../model/excerpt.ts';
import { addTo } from '../model/multimap.ts';
import type { Budget, Settings } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import { ancestry } from '../model/section-tree.ts';
import type { SearchResult, SitePage } from '../model/site.ts';
import type { Warning } from '../model/warnings.ts';
import { fitsIn, largestFitting, shareOf } from '../write/fit.ts';
import { escapeBrackets, escapeText } from '../write/markdown/escape.ts';
import { linkTarget, linkTo } from '../write/markdown/links.ts';
import { renderStyle } from '../write/markdown/render.ts';
import { layOutPassages } from '../write/passages.ts';
import { countWithin, openingThatFits, renderPieces } from '../write/pieces.ts';
import { limitOf } from '../write/whole.ts';
import type { Find } from './passages.ts';

type Reply = Pick<SearchResult, 'markdown' | 'pages' | 'warnings'>;
/** A passage, or its opening. */
type Quote = Find & { slice: Passage };

const TITLE_CHARS = 100;
const CHARS_PER_TOKEN = 2.5;
/** The share of the limit that the pages not read may take, when there are passages. */
const UNREAD_SHARE = 0.08;
/** So many passages may go ahead of the first that did not fit. */
const LOOK_AHEAD = 8;
const NO_MATCH = 'Nothing on the pages read matches the query. Try other words, or add keywords.';

export const linkLine = ({ url, title }: SitePage): string =>
  title ? `- [${escapeBrackets(escapeText(title))}](${linkTarget(url)})` : `- ${linkTarget(url)}`;

/** What the crawl has to report besides its passages. */
interface Outcome {
  pagesRead: number;
  /** The query's telling words that none of those pages has. */
  missing: string[];
  unread: SitePage[];
}

export function writeReply(finds: Find[], outcome: Outcome, settings: Settings): Reply {
  const limit = limitOf(settings);
  const fits = (text: string, room = limit) => fitsIn(text, room, settings.tokenizer);
  /** The closing note, with as many of the unread pages as the room holds. */
  const closingIn = (room: Budget, opening = ''): string => {
    const write = (count: number) => opening + closingOf(outcome.pagesRead, outcome.unread.slice(0, count));
    return write(largestFitting(outcome.unread.length, 1, (count) => fits(write(count), room)));
  };
  if (finds.length === 0) {
    const markdown = closingIn(limit, `[${NO_MATCH}]\n\n`);
    return { markdown: fits(markdown) ? markdown : '', pages: [], warnings: [{ code: 'no-match', detail: NO_MATCH }] };
  }
  const notes = absenceNotes(outcome.missing).map((text) => `[${text.replace('this page', 'the pages read')}]`);
  const closing = closingIn(shareOf(limit, UNREAD_SHARE));
  const write = (quotes: Quote[], terse = false): string =>
    [
      ...(terse ? [] : notes),
      ...[...byPage(quotes).values()].map((own) => pageText(own, settings, terse)),
      closing,
    ].join('\n\n');

  const all = finds.map((find): Quote => ({ ...find, slice: find.passages[find.at] }));
  const chars = Math.min(limit.maxChars, limit.maxTokens * CHARS_PER_TOKEN);
  const guess = countWithin(
    all.map(({ slice }) => slice),
    0,
    chars,
    20,
  );
  const count = largestFitting(all.length, guess, (count) => fits(write(all.slice(0, count))));
  if (count === 0) {
    const withPart = (part: Piece): Quote[] => [{ ...all[0], slice: part as Passage }];
    const part = openingThatFits(all[0].slice, (part) => fits(write(withPart(part), true)), chars);
    const warnings: Reply['warnings'] = [
      { code: 'truncated', detail: 'Not even the best passage fits whole. Raise the limit.' },
    ];
    return { markdown: part ? write(withPart(part), true) : '', pages: part ? [pageOf(all[0].page)] : [], warnings };
  }
  const quotes = all.slice(0, count);
  for (const quote of all.slice(count + 1, count + 1 + LOOK_AHEAD))
    if (fits(write([...quotes, quote]))) quotes.push(quote);
  const pages = [...byPage(quotes).keys()];
  return { markdown: write(quotes), pages: pages.map(pageOf), warnings: pages.flatMap(doubtsAbout) };
}

/** Of a page's own warnings, those that bear on a passage of it. */
const doubtsAbout = ({ document, selection }: AnalysedPage): Warning[] =>
  selection.warnings
    .filter(({ code }) => code === 'paywall' || code === 'charset-guessed')
    .map(({ code, detail }) => ({ code, detail: `${document.url}: ${detail}` }));

function closingOf(pagesRead: number, unread: SitePage[]): string {
  const read = `Read ${pagesRead} ${pagesRead === 1 ? 'page' : 'pages'}.`;
  return unread.length > 0 ? [`[${read} Best of the rest:]`, ...unread.map(linkLine)].join('\n') : `[${read}]`;
}

function byPage(quotes: Quote[]): Map<AnalysedPage, Quote[]> {
  const pages = new Map<AnalysedPage, Quote[]>();
  for (const quote of quotes) addTo(pages, quote.page, quote);
  return pages;
}

const pageOf = ({ document, metadata: { title } }: AnalysedPage): SitePage => ({
  url: document.url as string,
  ...(title && { title }),
});

/** The URL opens the page at its best passage. A `terse` text goes without its title and its paths. */
function pageText(quotes: Quote[], settings: Settings, terse: boolean): string {
  const [{ page, passages, slice }] = quotes;
  const { document, metadata, titleBlock } = page;
  const style = renderStyle(page, settings);
  const place =
    document.format === 'pdf'
      ? slice.block
      : (ancestry(slice.section).findLast(({ anchor }) => anchor)?.opener ?? titleBlock);
  const url = linkTarget(((place?.anchor && linkTo(place, document)) || document.url) as string);
  const title = terse ? '' : `# ${escapeText(clip(metadata.title ?? 'Untitled', TITLE_CHARS))}\n`;
  return `${title}${url}\n\n${renderPieces(layOutPassages(page, passages, quotes, style, terse), style)}`;
}
