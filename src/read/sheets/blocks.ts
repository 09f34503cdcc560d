// Turns the rows of a sheet into one table, with its title and notes as paragraphs.
import { createBlock, createGroup, createSpan } from '../../model/create.ts';
import type { Block, Document } from '../../model/document.ts';
import { type Cell, findParts, ownCells, type Row } from './grid.ts';

function append(block: Block, { text, href, isStruck }: Cell): void {
  const start = block.text.length;
  block.text += text;
  if (href) block.spans.push(createSpan('link', start, block.text.length, href));
  if (isStruck) block.spans.push(createSpan('strike', start, block.text.length));
}

/** Stacked rows become one, each column naming all the headers above it. */
function flatten(stack: Row[]): Cell[] {
  const columns = new Map<number, Cell>();
  for (const cell of stack.flatMap((row) => row.cells)) {
    const upper = columns.get(cell.column);
    if (!upper?.text.endsWith(cell.text))
      columns.set(cell.column, upper ? { ...cell, text: `${upper.text} ${cell.text}` } : cell);
  }
  return [...columns.values()].sort((a, b) => a.column - b.column);
}

/** The place in the table of each column in which a cell starts. */
function placesOf(rows: Row[]): Map<number, number> {
  const used = new Set<number>();
  for (const { cells } of rows) for (const { column, copyOf } of cells) if (!copyOf) used.add(column);
  return new Map([...used].sort((a, b) => a - b).map((column, place) => [column, place]));
}

export function addSheet({ blocks, containers: [root] }: Document, rows: Row[]): void {
  if (rows.length === 0) return;
  const { above, header, body, below } = findParts(rows);
  const places = placesOf([...header, ...body]);
  const table = createGroup('table');
  table.columns = places.size;

  function addParagraph(row: Row): void {
    const block = createBlock('paragraph', '', root);
    for (const cell of ownCells(row)) {
      if (block.text) block.text += ' ';
      append(block, cell);
    }
    if (block.text) blocks.push(block);
  }

  function addRow(cells: Cell[]): Block {
    const block = createBlock('row', '', root, table);
    const ranges: Block['cells'] = [];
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
    if (block.text) blocks.push(block);
    return block;
  }

  above.forEach(addParagraph);
  if (header.length > 0) table.header = addRow(flatten(header));
  for (const { cells } of body) addRow(cells);
  below.forEach(addParagraph);
}
