// What a page or a list says about other pages, in the one form that the ranking of leads takes.
import querystring from 'node:querystring';
import { contextOf } from '../focus/links.ts';
import { clip } from '../lang/split.ts';
import type { Block, Document, Group } from '../model/document.ts';
import { resolveLink } from '../model/resolve-link.ts';
import type { SitePage } from '../model/site.ts';

/** A `name` is a title or a link's words, `context` stands around a link, and `text` is the page's own. */
export type Role = 'name' | 'context' | 'text';

/** It depends on no query, so it can be remembered. */
export class Clues {
  readonly pages: SitePage[] = [];
  /** One entry for each clue: its words, its role, and which of `pages` it is about. */
  readonly texts: string[] = [];
  readonly roles: Role[] = [];
  readonly about: number[][] = [];
  /** The place on that page that a link points at. */
  readonly fragments: string[] = [];
  /** Those of `pages` that only a hidden link leads to: an entry of a closed menu, or a trap for robots. */
  readonly hidden = new Set<number>();
  /** Those that a menu shows as branches, with pages under them. */
  readonly branches = new Set<number>();
  /** Roughly, the memory that it holds. */
  bytes = 0;
  language: string | undefined;
  /** It was made from the pages' own text, so all of them are documents, and no index page knows more. */
  readonly isFullText: boolean;
  private readonly byUrl = new Map<string, number>();

  constructor(isFullText = false) {
    this.isFullText = isFullText;
  }

  /** The page's index in `pages`. Of several titles the longest stays: `Next` says less than a name. */
  page(url: string, title = ''): number {
    const [address] = url.split('#', 1);
    const at = this.byUrl.get(address) ?? this.pages.length;
    if (at === this.pages.length) {
      this.byUrl.set(address, at);
      this.pages.push({ url: address });
      this.bytes += ENTRY_BYTES + address.length;
    }
    const line = clip(title.trim(), TITLE_CHARS);
    if (address === url && line.length > (this.pages[at].title?.length ?? 0)) this.pages[at].title = line;
    return at;
  }

  add(role: Role, text: string, about: number[], fragment = ''): void {
    if (!text) return;
    this.texts.push(text);
    this.roles.push(role);
    this.about.push(about);
    this.fragments.push(fragment);
    this.bytes += ENTRY_BYTES + 4 * text.length + 8 * about.length;
  }
}

const ENTRY_BYTES = 100;
const TITLE_CHARS = 160;

/** An index may name a subject in a term, and list its pages, or its narrower terms, under that. */
function termOver({ group, text }: Block, terms: Map<Group | undefined, string>): string {
  return (text.length <= TITLE_CHARS && (terms.get(group) ?? terms.get(group?.parent?.parent))) || '';
}

/** A page's links and frames. Hidden words help to rank, but never become a title. */
export function linksOf({ blocks, baseUrl, declared }: Document, visible?: Uint8Array): Clues {
  const clues = new Clues();
  const terms = new Map<Group | undefined, string>();
  for (const block of blocks) {
    if (block.kind === 'term' && block.group && !block.spans.some(({ kind }) => kind === 'link'))
      terms.set(block.group, clip(block.text, TITLE_CHARS));
    const isShown = visible ? visible[block.index] : !block.hiddenBy;
    for (const span of block.spans) {
      const url = span.kind === 'link' && !span.href?.startsWith('#') && resolveLink(span.href, baseUrl);
      if (!url) continue;
      const name = block.text.slice(span.start, span.end);
      const known = clues.pages.length;
      const page = clues.page(url, isShown ? name : '');
      if (isShown) clues.hidden.delete(page);
      else if (page === known) clues.hidden.add(page);
      const fragment = querystring.unescape(url.split('#', 2)[1] ?? '');
      const around = contextOf({ block, start: span.start, end: span.end }, blocks[block.index + 1]);
      const context = `${termOver(block, terms)} ${around} ${fragment}`.trim();
      clues.add('name', clip(name, TITLE_CHARS), [page], fragment);
      if (context.length > name.length + 2) clues.add('context', context, [page], fragment);
    }
  }
  for (const frame of declared.frames) clues.page(resolveLink(frame, baseUrl) ?? '');
  return clues;
}
