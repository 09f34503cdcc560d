// The links view: each target once, as an absolute URL.
import { clip } from '../lang/split.ts';
import type { Block, Slice } from '../model/document.ts';
import type { Content, Link } from '../model/excerpt.ts';
import type { AnalysedPage } from '../model/page.ts';
import { resolveLink } from '../model/resolve-link.ts';
import type { Warning } from '../model/warnings.ts';
import { hasTellingHit, termsFound } from './absence.ts';
import { heldWeights, type Query } from './search.ts';

const URL_CHARS = 320;
const CONTEXT_CHARS = 120;
/** What a match is worth in a link's address, in the text around it, and outside the main text. */
const [IN_URL, IN_CONTEXT, OUTSIDE] = [0.5, 0.4, 0.6];
/** Under a limit, an excerpt ends with the last link that scores this share of its first. */
const RELEVANT = 0.3;

/** Lists the links of the main text. A query looks at all of the page's, as the way on is often in a menu. */
export function chooseLinks(
  page: AnalysedPage,
  blocks: Block[],
  query: Query | undefined,
  isWholePage: boolean,
): {
  content: Content;
  notes: string[];
  warnings?: Warning[];
  relevantEnd?(from: number): number;
  alsoFound?: Set<number>;
} {
  const { document, selection } = page;
  let links = linksIn(page, blocks);
  const hasOwn = links.length > 0;
  if (isWholePage && (query || !hasOwn)) {
    const rest = document.blocks.filter(({ index }) => selection.visible[index] && !selection.kept[index]);
    links = linksIn(page, blocks.concat(rest));
  }
  const ranked = query && rankLinks(page, links, query);
  const scores = ranked?.isMatch ? ranked.scores : links.map(() => 0);
  const order = Array.from(links.keys()).sort((a, b) => scores[b] - scores[a]);
  const content: Content = { kind: 'links', links: order.map((at) => links[at]) };
  if (links.length === 0) return { content, notes: ['No links.'] };
  const notes = hasOwn ? [] : ['The main text has no links. These are from the rest of the page, such as its menus.'];
  if (ranked && !ranked.isMatch) {
    const detail = 'No link matches the query, so they are in page order.';
    return { content, notes: [...notes, detail], warnings: [{ code: 'no-match', detail }] };
  }
  const relevantEnd = (from: number) => order.findLastIndex((at) => scores[at] >= scores[order[from]] * RELEVANT) + 1;
  return { content, notes, relevantEnd, alsoFound: ranked?.found };
}

function linksIn({ document }: AnalysedPage, blocks: Block[]): Link[] {
  const byUrl = new Map<string, Link>();
  for (const block of blocks) {
    block.spans.forEach(({ kind, start, end, href }, at) => {
      const url = kind === 'link' && !href?.startsWith('#') ? resolveLink(href, document.baseUrl) : undefined;
      if (!url) return;
      const inner = block.spans[at + 1];
      const name = block.text.slice(start, end).trim() || (inner?.start === start && inner.alt) || '';
      const known = byUrl.get(url);
      // A card links its picture and its title to one place.
      if (!known || (known.end === known.start && name)) byUrl.set(url, { block, start, end, url, name });
    });
  }
  return [...byUrl.values()];
}

function rankLinks(
  { selection, document }: AnalysedPage,
  links: Link[],
  { terms, matcher }: Query,
): { scores: number[]; isMatch: boolean; found: Set<number> } {
  const own = matcher.find(links.map(({ name }) => name));
  // A term that many links have tells them apart less.
  const counts = terms.map(() => 0);
  for (const { term } of own) counts[term]++;
  const weighted = terms.map((term, at) => ({
    ...term,
    weak: false,
    weight: term.weight * Math.log(2 + links.length / (counts[at] + 1)),
  }));
  const inName = heldWeights(weighted, own);
  const site = (document.url && URL.parse(document.url)?.origin) || '';
  const urlHits = matcher.find(links.map(({ url }) => clip(url.replace(site, ''), URL_CHARS)));
  const contextHits = matcher.find(links.map((link) => contextOf(link, document.blocks[link.block.index + 1])));
  const inUrl = heldWeights(weighted, urlHits);
  const inContext = heldWeights(weighted, contextHits);
  const scores = links.map(({ block }, at) => {
    const score = (inName.get(at) ?? 0) + IN_URL * (inUrl.get(at) ?? 0) + IN_CONTEXT * (inContext.get(at) ?? 0);
    return selection.main[block.index] ? score : score * OUTSIDE;
  });
  const hits = own.concat(urlHits, contextHits);
  return { scores, isMatch: hasTellingHit(terms, hits), found: termsFound(terms, hits) };
}

/** The text around a link; for a linked heading or term, the description under it too. */
export function contextOf({ block, start, end }: Slice, next: Block | undefined): string {
  const around = block.text.slice(Math.max(0, start - CONTEXT_CHARS), end + CONTEXT_CHARS);
  const isDescribed = (block.kind === 'heading' || block.kind === 'term') && next && next.kind !== block.kind;
  return isDescribed ? `${around} ${next.text.slice(0, 2 * CONTEXT_CHARS)}` : around;
}
