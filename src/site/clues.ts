// What a page or a list says about other pages, in the one form that the ranking of leads takes.
import querystring from 'node:querystring';
import { clip } from '../lang/split.ts';
import type { Block, Document, Span } from '../model/document.ts';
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

  add(role: Role, text: string, about: number[]): void {
    if (!text) return;
    this.texts.push(text);
    this.roles.push(role);
    this.about.push(about);
    this.bytes += ENTRY_BYTES + 4 * text.length + 8 * about.length;
  }
}

const ENTRY_BYTES = 100;
const TITLE_CHARS = 160;
const CONTEXT_CHARS = 120;

/** The links that a visitor can see, and the frames. */
export function linksOf({ blocks, baseUrl, declared }: Document, visible?: Uint8Array): Clues {
  const clues = new Clues();
  for (const block of blocks) {
    if (visible ? !visible[block.index] : block.hiddenBy) continue;
    for (const span of block.spans) {
      const url = span.kind === 'link' && !span.href?.startsWith('#') && resolveLink(span.href, baseUrl);
      if (!url) continue;
      const name = block.text.slice(span.start, span.end);
      const about = [clues.page(url, name)];
      const fragment = querystring.unescape(url.split('#', 2)[1] ?? '');
      const context = `${contextOf(span, block, blocks[block.index + 1])} ${fragment}`.trim();
      clues.add('name', clip(name, TITLE_CHARS), about);
      if (context.length > name.length + 2) clues.add('context', context, about);
    }
  }
  for (const frame of declared.frames) clues.page(resolveLink(frame, baseUrl) ?? '');
  return clues;
}

function contextOf({ start, end }: Span, block: Block, next: Block | undefined): string {
  const around = block.text.slice(Math.max(0, start - CONTEXT_CHARS), end + CONTEXT_CHARS);
  const isDescribed = (block.kind === 'heading' || block.kind === 'term') && next && next.kind !== block.kind;
  return isDescribed ? `${around} ${next.text.slice(0, 2 * CONTEXT_CHARS)}` : around;
}
