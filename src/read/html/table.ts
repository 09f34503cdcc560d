// Cells are first read as ordinary blocks. When a table ends and proves to hold data, they are merged into rows;
// a layout table needs nothing more.
import type { Block, Container, Group } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { type Cell, mergeRows, type Row } from './table-rows.ts';

const MAX_COLUMN_SPAN = 100;
/** A cell longer than this, in a table with no header, is a column of a page layout. */
const MAX_UNHEADED_CELL = 600;

function spanOf(attributes: Attributes, slot: number): number {
  return attributes.has(slot) ? Math.max(1, Number.parseInt(attributes.written(slot), 10) || 1) : 1;
}

export class OpenTable {
  holdsTable = false;
  private readonly rows: Row[] = [];
  private readonly element: Container;
  private readonly group: Group | undefined;
  private readonly blocks: Block[];
  private readonly firstBlock: number;
  private row: Row | undefined;

  constructor(element: Container, group: Group | undefined, blocks: Block[]) {
    this.element = element;
    this.group = group;
    this.blocks = blocks;
    this.firstBlock = blocks.length;
  }

  openRow(element: Container, hiddenBy: Container | undefined): void {
    this.row = { element, hiddenBy, cells: [] };
    this.rows.push(this.row);
  }

  closeRow(): void {
    this.row = undefined;
  }

  openCell(element: Container, attributes: Attributes, hiddenBy: Container | undefined): void {
    if (!this.row) this.openRow(element.parent as Container, hiddenBy);
    this.row?.cells.push({
      element,
      first: this.blocks.length,
      blocks: [],
      columns: Math.min(spanOf(attributes, Attribute.colspan), MAX_COLUMN_SPAN),
      rows: spanOf(attributes, Attribute.rowspan),
    });
  }

  closeCell(): void {
    const cell = this.row?.cells.at(-1);
    // A table around another is a layout, so its cells need not be listed, at a cost that would grow with nesting.
    if (!cell || this.holdsTable) return;
    cell.blocks = this.blocks
      .slice(cell.first)
      .filter((block) => block.hiddenBy === this.row?.hiddenBy && !block.furniture);
  }

  close(): void {
    if (this.holdsTable) return;
    const rows = this.rows.filter((row) => row.cells.some((cell) => cell.blocks.length > 0));
    const gutter = gutterOf(rows);
    if (gutter) this.blocks.splice(this.blocks.lastIndexOf(gutter), 1);
    else if (this.holdsData(rows)) {
      for (const block of mergeRows(this.blocks.splice(this.firstBlock), rows, this.group)) this.blocks.push(block);
    }
  }

  private holdsData(rows: Row[]): boolean {
    if (this.element.role === 'presentation' || this.element.role === 'none') return false;
    const filled = (row: Row): Cell[] => row.cells.filter((cell) => cell.blocks.some((block) => block.text));
    const wideRows = rows.filter((row) => filled(row).length > 1).length;
    const cells = rows.flatMap((row) => row.cells);
    const isHeaded = cells.some((cell) => cell.element.tag === 'th');
    if (cells.some((cell) => cell.blocks.some((block) => block.level === 1))) return false;
    if (isHeaded) return wideRows > 0 && !cells.some((cell) => cell.blocks.length > 40);
    if (wideRows === 0 || (rows.length === 1 && cells.some((cell) => cell.blocks.length > 1))) return false;
    return !cells.some(isLayoutCell);
  }
}

function isLayoutCell({ blocks }: Cell): boolean {
  let length = 0;
  for (const block of blocks) {
    if (block.kind === 'code' && block.text.includes('\n')) return true;
    length += block.text.length;
  }
  return (
    length > MAX_UNHEADED_CELL ||
    blocks.length > 8 ||
    (blocks.length > 1 && length > 200 && blocks.some((block) => block.level > 0))
  );
}

/** The line numbers of a code sample laid out as two cells. */
function gutterOf(rows: Row[]): Block | undefined {
  if (rows.length !== 1 || rows[0].cells.length !== 2) return undefined;
  const [numbers, code] = rows[0].cells.map((cell) => cell.blocks);
  return numbers.length === 1 && /^[\d\s]+$/.test(numbers[0].text) && code[0]?.kind === 'code' ? numbers[0] : undefined;
}
