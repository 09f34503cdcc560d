// Puts a document together from pieces: blocks, hidden text, and parts that another reader has read.
import { createBlock, createContainer, createSpan } from '../model/create.ts';
import type { Block, BlockKind, Container, Document, Hiding } from '../model/document.ts';
import { checkCount } from '../model/limits.ts';

/** Adds a block of plain text, all of it a link if there is an `href`. */
export function addBlock(document: Document, kind: BlockKind, text: string, href?: string): Block {
  const block = createBlock(kind, text, document.containers[0]);
  if (href) block.spans.push(createSpan('link', 0, text.length, href));
  checkCount('blocks', document.blocks.push(block));
  return block;
}

/** Stands for the element that hides a block, where the document keeps no elements. */
export const hiderIn = (root: Container, hiding: Hiding): Container => ({ ...createContainer('div', 0, root), hiding });

/** The `raw` of a binary file, whose own bytes are no text. */
export const textOfBlocks = ({ blocks }: Document): string => blocks.map(({ text }) => text).join('\n');

/**
 * Moves the blocks of `part` to the end of `document`, and its headings down to the level `topLevel` at least.
 * Each part is read apart, so that a tag or fence that it leaves open swallows no other.
 */
export function embed(document: Document, part: Document, topLevel = 1): void {
  const [root] = document.containers;
  const top = part.blocks.reduce((least, { level }) => Math.min(least, level || least), topLevel);
  for (const block of part.blocks) {
    block.container = root;
    block.marks.length = 0;
    if (block.level) block.level = Math.min(6, block.level + topLevel - top);
    if (block.hiddenBy && block.hiddenBy.hiding !== 'none') {
      // No script will ever show it.
      block.furniture ??= 'hidden text';
      block.hiddenBy = hiderIn(root, block.hiddenBy.hiding);
    } else block.hiddenBy = undefined;
    checkCount('blocks', document.blocks.push(block));
  }
}
