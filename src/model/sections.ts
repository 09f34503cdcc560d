// A heading's extent: from the heading up to the next one of its level or higher.
import type { Block } from './document.ts';

/** Whether the block ends the section that the heading opens. */
export const endsSection = (heading: Block, block: Block): boolean => block.level > 0 && block.level <= heading.level;

/** Both arrays are indexed like the list of blocks, and hold positions in it, or -1 for none. */
export interface Sections {
  /** The innermost heading that each block stands under. A heading stands under itself. */
  headings: Int32Array;
  /** For a heading, the heading that it stands under. */
  parents: Int32Array;
}

/** The sections of any list of blocks. `limitOf` gives the position that a heading's section can't run past. */
export function findSections(blocks: readonly Block[], limitOf = (_at: number): number => blocks.length): Sections {
  const headings = new Int32Array(blocks.length);
  const parents = new Int32Array(blocks.length).fill(-1);
  const limits = new Int32Array(blocks.length);
  let open = -1;
  for (let at = 0; at < blocks.length; at++) {
    while (open >= 0 && (limits[open] <= at || endsSection(blocks[open], blocks[at]))) open = parents[open];
    if (blocks[at].level > 0) {
      parents[at] = open;
      limits[at] = limitOf(at);
      open = at;
    }
    headings[at] = open;
  }
  return { headings, parents };
}
