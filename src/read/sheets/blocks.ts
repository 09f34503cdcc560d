// Turns the rows of a sheet into blocks: table rows, and paragraphs for titles and notes.
import { createBlock, createGroup, createSpan } from '../../model/create.ts';
import type { Block, Document, Group, Range } from '../../model/document.ts';
import { checkCount } from '../../model/limits.ts';
import { type Cell, isSideways, ownCells, type Row } from './grid.ts';
import { findTables, type Table } from './tables.ts';

function append(block: Block, { text, href, isStruck }: Cell): void {
  const start = block.text.length;
  block.text += text;
  if (href) block.spans.push(createSpan('link', start, block.text.length, href));
  if (isStruck) block.spans.push(createSpan('strike', start, block.text.length));
}

/** Stacked rows become one, each column naming all the headers above it. */
function flatten(stack: Row[]): Cell[] {
  const columns = new Map<number, Cell>();
  const seen = new Map<number, Cell>();
  for (const cell of stack.flatMap((row) => row.cells)) {
    const { column, text, copyOf = cell } = cell;
    const upper = columns.get(column);
    if (seen.get(column) !== copyOf) columns.set(column, upper ? { ...cell, text: `${upper.text} ${text}` } : cell);
    seen.set(column, copyOf);
  }
  return [...columns.values()].sort((a, b) => a.column - b.column);
}

/** The place in the table of each column in which a cell starts. */
function placesOf(rows: Row[]): Map<number, number> {
  const used = new Set<number>();
  for (const { cells } of rows) for (const { column, copyOf } of cells) if (!copyOf) used.add(column);
  return new Map([...used].sort((a, b) => a - b).map((column, place) => [column, place]));
}

export class SheetWriter {
  private readonly document: Document;
  /** The empty ones before a row's last value count too, as they are printed. */
  private cells = 0;

  constructor(document: Document) {
    this.document = document;
  }

  add(rows: Row[]): void {
    for (const table of findTables(rows)) this.addTable(table);
  }

  private addTable({ above, header, body, below }: Table): void {
    const places = placesOf([...header, ...body]);
    const table = createGroup('table');
    table.columns = places.size;
    for (const row of above) this.addParagraph(row);
    if (header.length > 0) table.header = this.addRow(flatten(header), places, table);
    // A figure that spans columns is still one figure.
    for (const { cells } of body)
      this.addRow(
        cells.filter((cell) => !isSideways(cell)),
        places,
        table,
      );
    for (const row of below) this.addParagraph(row);
  }

  private addParagraph(row: Row): void {
    const block = createBlock('paragraph', '', this.document.containers[0]);
    for (const cell of ownCells(row)) {
      if (block.text) block.text += ' ';
      append(block, cell);
    }
    if (block.text) this.document.blocks.push(block);
  }

  private addRow(cells: Cell[], places: Map<number, number>, table: Group): Block {
    const block = createBlock('row', '', this.document.containers[0], table);
    const ranges: Range[] = [];
    for (const cell of cells) {
      const place = places.get(cell.column) ?? -1;
      while (ranges.length <= place) {
        if (ranges.length > 0) block.text += '\t';
        const start = block.text.length;
        if (ranges.length === place) append(block, cell);
        ranges.push({ start, end: block.text.length });
      }
    }
    block.cells = ranges;
    this.cells += ranges.length;
    checkCount('cells', this.cells);
    if (block.text) this.document.blocks.push(block);
    return block;
  }
}
