// The heading that names a block's place in the content.
import type { Block } from './document.ts';
import type { SelectedPage } from './page.ts';

/** The heading that the block stands under, unless it was dropped. */
export function headingOver({ structure, selection }: SelectedPage, block: Block): Block | undefined {
  const { sections, ranks, blocks } = structure;
  const at = ranks[block.index];
  const heading =
    blocks[at]?.index === block.index ? blocks[(block.level ? sections.parents : sections.headings)[at]] : undefined;
  return heading && selection.kept[heading.index] ? heading : undefined;
}
