import type { Block, Document } from '../../model/document.ts';

const FRAGMENT_WORDS = 8;

/** An absolute URL without user info, or the target as written if there is no base; undefined if it leads nowhere. */
export function resolveLink(href: string | undefined, baseUrl: string | undefined): string | undefined {
  const target = href?.trim();
  if (!target || target === '#') return undefined;
  const url = URL.parse(target, baseUrl);
  if (!url) return /^[\w+.-]*:|@/.test(target.replace(/\s/g, '')) ? undefined : target;
  if (/^(?:javascript|data|vbscript|blob|about):/.test(url.protocol)) return undefined;
  if (url.username || url.password) url.username = url.password = '';
  return url.href;
}

/** A URL as the target of a Markdown link. */
export function linkTarget(url: string): string {
  const isBalanced = /^[^()]*(?:\([^()]*\)[^()]*)?$/.test(url);
  return url.replace(isBalanced ? /[\s<>|\\]/g : /[\s<>|\\()]/g, (sign) =>
    sign === '(' ? '%28' : sign === ')' ? '%29' : encodeURIComponent(sign),
  );
}

/** What follows the `#` in a link to the block: the page's own id, else a text fragment. */
export function fragmentOf(block: Block): string | undefined {
  const id = block.anchor ?? block.post?.anchor ?? block.ids?.[0];
  if (id) return encodeURI(id.toWellFormed());
  // A text fragment must end at a word boundary, which in unspaced scripts only punctuation shows.
  const [line] = block.text
    .slice(0, 200)
    .trim()
    .split(/[\t\n、。，]/);
  const words = line.split(' ').slice(0, FRAGMENT_WORDS).join(' ');
  return words ? `:~:text=${encodeURIComponent(words.toWellFormed()).replaceAll('-', '%2D')}` : undefined;
}

/** A link that opens the page at the block. */
export function linkTo(block: Block, { url }: Document): string | undefined {
  const fragment = url && fragmentOf(block);
  return fragment ? `${url}#${fragment}` : url;
}
