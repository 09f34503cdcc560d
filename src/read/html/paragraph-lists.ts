// Lists that are written as paragraphs: Word's, and runs of lines that open with a bullet.
import { createGroup } from '../../model/create.ts';
import type { Block, Container, Group } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { cutText } from './cut-text.ts';
import { markerWith } from './list-markers.ts';

const BULLET = /^[•·▪◦‣●] ?(?=[^\s•·▪◦‣●])/;
/** Word draws its bullets with letters of a symbol font. */
const WORD_LABEL = /^(?:(\(?(?:\d+(?:\.\d+)*|[a-z]{1,4})[.)]|\d+(?:\.\d+)+)|[^\s\d\p{L}]|[oØüvqnl]) /iu;
const MAX_LEVELS = 9;

interface Level {
  indent: number;
  list: Group;
  item: Group;
}

const opensWithBullet = (block: Block | undefined): boolean =>
  block?.kind === 'paragraph' && BULLET.test(block.text) && !block.text.includes('\n');

export class ParagraphLists {
  /** Word's list paragraphs, each with a measure of its depth. */
  private readonly indents = new Map<Container, number>();

  note(paragraph: Container, attributes: Attributes): void {
    const style = attributes.written(Attribute.style);
    const level = /mso-list:\s*l\d+ level(\d)/.exec(style)?.[1];
    if (level) this.indents.set(paragraph, 36 * Number(level));
    else if (paragraph.className.startsWith('MsoList')) {
      const [, amount, unit] = /margin-left:\s*([\d.]+)(\w*)/.exec(style) ?? ['', '36', 'pt'];
      this.indents.set(paragraph, Number(amount) * (unit === 'in' ? 72 : unit === 'cm' ? 28 : 1));
    }
  }

  /** Turns the paragraphs into items. Blocks must be numbered. */
  apply(blocks: Block[]): void {
    if (this.indents.size === 0 && !blocks.some(opensWithBullet)) return;
    const indents = new Map<number, number>();
    for (const [{ first, end }, indent] of this.indents) if (end > first) indents.set(first, indent);
    let levels: Level[] = [];
    let outer: Group | undefined;
    for (const block of blocks) {
      const indent = indents.size > 0 && block.kind === 'paragraph' ? indents.get(block.index) : undefined;
      const isBulleted = opensWithBullet(block) && (levels.length > 0 || opensWithBullet(blocks[block.index + 1]));
      const label = indent === undefined ? isBulleted && BULLET.exec(block.text) : WORD_LABEL.exec(block.text);
      if (levels.length > 0 && (!label || block.group !== outer)) levels = [];
      if (!label) continue;
      outer = block.group;
      cutText(block, { start: 0, end: label[0].length });
      block.kind = 'item';
      block.group = addItem(levels, indent ?? 0, label[1] ? markerWith(label[1]) : '-', outer);
    }
  }
}

function addItem(levels: Level[], indent: number, marker: string, outer: Group | undefined): Group {
  let list: Group | undefined;
  while (levels.length >= MAX_LEVELS || (levels.at(-1)?.indent ?? -1) >= indent) list = levels.pop()?.list;
  list ??= createGroup('list', levels.at(-1)?.item ?? outer);
  const item = createGroup('item', list, marker);
  levels.push({ indent, list, item });
  return item;
}
