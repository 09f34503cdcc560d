// How a page is rendered: which links keep their URL, and whether images show.
import { lengthOf } from '../../model/blocks.ts';
import type { Block, Post, Span } from '../../model/document.ts';
import type { Settings } from '../../model/options.ts';
import type { AnalysedPage } from '../../model/page.ts';
import { memoise } from '../../runtime/memo.ts';

export interface RenderStyle {
  /** The links that keep their URL. */
  links: 'all' | 'none' | ReadonlySet<Span>;
  images: boolean;
  baseUrl: string | undefined;
  /** For a thread, whose posts are set apart. */
  postOf?(block: Block): Post | undefined;
}

/** A page is an index when this share of its content is link text. */
const INDEX_LINK_SHARE = 0.4;
/** A run of this many links in a list is a table of contents, on any page. */
const MIN_CONTENTS_ENTRIES = 3;

const styleOf = memoise(
  (page: AnalysedPage, links: Settings['links'], images: boolean): RenderStyle => ({
    links: links === 'auto' ? itemLinks(page) : links,
    images,
    baseUrl: page.document.baseUrl,
    postOf: page.selection.postOf,
  }),
);

/** Equal options give the same object, so what was rendered in a style can be remembered. */
export const renderStyle = (page: AnalysedPage, { links, images }: Pick<Settings, 'links' | 'images'>): RenderStyle =>
  styleOf(page, links, images);

function leadingLink({ spans }: Block): Span | undefined {
  let longest: Span | undefined;
  for (const span of spans) {
    if (span.kind !== 'link' || span.href?.startsWith('#')) continue;
    if (lengthOf(span) > (longest ? 2 * lengthOf(longest) : 0)) longest = span;
  }
  return longest;
}

/** One link for each item of a listing, an index or a table of contents. */
function itemLinks({ document, selection }: AnalysedPage): Set<Span> {
  const candidates: [Block, Span][] = [];
  let chars = 0;
  let linkChars = 0;
  for (const block of document.blocks) {
    if (!selection.kept[block.index]) continue;
    const link = leadingLink(block);
    chars += block.text.length;
    if (!link) continue;
    linkChars += lengthOf(link);
    candidates.push([block, link]);
  }
  const { pageType } = selection;
  const isIndex =
    document.format === 'feed' ||
    pageType === 'listing' ||
    pageType === 'collection' ||
    linkChars > INDEX_LINK_SHARE * chars;
  const items = candidates.filter(([block, link]) => {
    // A count or an age, such as "17 hours ago", names no item.
    if (lengthOf(link) < 16 && /^\d+ \D+$/.test(block.text.slice(link.start, link.end))) return false;
    const isMostlyLink = 2 * lengthOf(link) >= block.text.length;
    if (isIndex) return isMostlyLink || block.kind !== 'paragraph' || link.start === 0;
    return isMostlyLink && (block.kind === 'heading' || (pageType === 'documentation' && block.kind !== 'paragraph'));
  });
  return isIndex || items.length >= MIN_CONTENTS_ENTRIES ? oneForEachTarget(items) : new Set();
}

// A card links its picture, title and teaser to one place; the title says best where it leads.
function oneForEachTarget(items: [Block, Span][]): Set<Span> {
  const best = new Map<string | undefined, [Block, Span]>();
  const rank = ([block, link]: [Block, Span]): number =>
    block.kind === 'heading' ? 100 : Math.min(lengthOf(link), 25);
  for (const item of items) {
    const rival = best.get(item[1].href);
    if (!rival || rank(item) > rank(rival)) best.set(item[1].href, item);
  }
  return new Set(Array.from(best.values(), ([, link]) => link));
}
