// Gives a wrapper's id to the heading that it names, where a label such as a version stands before the heading.
import type { Block, Container } from '../../model/document.ts';

const MAX_LABEL = 60;

function wrapperOf(heading: Block, label: Block): Container | undefined {
  let wrapper: Container | undefined = heading.container;
  while (wrapper && wrapper.first > label.index) wrapper = wrapper.parent;
  return wrapper?.first === label.index && wrapper.end === heading.index + 1 ? wrapper : undefined;
}

/** Such a label belongs to the heading's section, so the two change places. Returns whether any did. */
export function putHeadingsFirst(blocks: Block[]): boolean {
  let moved = false;
  for (let at = 1; at < blocks.length; at++) {
    const label = blocks[at - 1];
    const heading = blocks[at];
    if (heading.level < 2 || !label.ids || label.level > 0 || label.cells || label.text.length > MAX_LABEL) continue;
    const id = label.group === heading.group && label.index === at - 1 && wrapperOf(heading, label)?.id;
    if (!id || !label.ids.includes(id)) continue;
    heading.ids = [...label.ids, ...(heading.ids ?? [])];
    heading.anchor ??= id;
    label.ids = label.anchor = undefined;
    if (label.kind === 'term') label.kind = 'paragraph';
    [blocks[at - 1], blocks[at]] = [heading, label];
    moved = true;
  }
  return moved;
}
