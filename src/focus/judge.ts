// Asks the caller's own relevance judge which blocks to keep.
import { blockId } from '../model/blocks.ts';
import type { Block } from '../model/document.ts';
import type { JudgedBlock, Selector } from '../model/options.ts';
import { OptionError } from '../model/warnings.ts';

/** The blocks that the caller's judge keeps, in page order. Only their ids count: a judge can't add or change text. */
export async function judge(blocks: Block[], selector: Selector, task: string): Promise<Block[]> {
  const verdict = await selector.keep(blocks.map(judged), task);
  if (!Array.isArray(verdict))
    throw new OptionError('selector.keep must return an array of the blocks that it was given.');
  const kept = new Set(verdict.map((block) => block?.id));
  return blocks.filter((block) => kept.has(blockId(block)));
}

function judged(block: Block): JudgedBlock {
  const { kind, text, level, anchor } = block;
  return { id: blockId(block), kind, text, ...(level > 0 && { level }), ...(anchor && { anchor }) };
}
