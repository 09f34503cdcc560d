// URLs as Markdown link targets, and links that open a page at a block.
import type { Block, Document, Post } from '../../model/document.ts';

const FRAGMENT_WORDS = 8;

/** A URL as the target of a Markdown link. */
export function linkTarget(url: string): string {
  const isBalanced = /^[^()]*(?:\([^()]*\)[^()]*)?$/.test(url);
  return url.replace(isBalanced ? /[\s<>|\\]/g : /[\s<>|\\()]/g, (sign) =>
    sign === '(' ? '%28' : sign === ')' ? '%29' : encodeURIComponent(sign),
  );
}

/** What follows the `#` in a link to the block: the page's own id, else a text fragment. */
function fragmentOf(block: Block, post: Post | undefined): string | undefined {
  const id = block.anchor ?? post?.anchor ?? block.ids?.[0];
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
export function linkTo(block: Block, { url }: Document, post?: Post): string | undefined {
  const fragment = url && fragmentOf(block, post);
  return fragment ? `${url}#${fragment}` : url;
}
