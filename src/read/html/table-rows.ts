import { createBlock, createGroup, createSpan } from '../../model/create.ts';
import type { Block, Container, Group, Range } from '../../model/document.ts';

export interface Cell {
  element: Container;
  /** Where its blocks start in the document. */
  first: number;
  blocks: Block[];
  columns: number;
  rows: number;
}

export interface Row {
  element: Container;
  hiddenBy: Container | undefined;
  cells: Cell[];
}

/** The cells that stand in one column of one row: several in a merged header, none in a gap. */
type Slot = Cell[];

/** A spanning cell is repeated in each row, so that a row makes sense alone, unless it is longer than this. */
const MAX_REPEATED = 80;
/** Spans stop counting past this column, which bounds the grid that a small input can ask for. */
const MAX_SPANNED_COLUMNS = 200;

const lengthOf = (cell: Cell): number => cell.blocks.reduce((sum, block) => sum + block.text.length, 0);

const isBold = ({ text, spans }: Block): boolean =>
  spans.some((span) => span.kind === 'strong' && span.end - span.start === text.length);

function isHeaderRow({ element, cells }: Row): boolean {
  if (element.parent?.tag === 'thead') return true;
  return cells.every((cell) => cell.element.tag === 'th' || cell.blocks.length === 0);
}

/** Without header markup, a first row is a header if it is set in bold, or is the only one with no numbers. */
function looksLikeHeader([first, ...rest]: Row[]): boolean {
  if (rest.length === 0) return false;
  const allBold = (row: Row): boolean =>
    row.cells.every((cell) => cell.blocks.every((block) => block.level > 0 || isBold(block)));
  if (allBold(first)) return !allBold(rest[0]);
  const hasDigit = (row: Row): boolean => row.cells.some((cell) => cell.blocks.some((block) => /\d/.test(block.text)));
  return (
    first.cells.length > 2 &&
    !hasDigit(first) &&
    first.cells.every((cell) => lengthOf(cell) < 40) &&
    rest.every(hasDigit)
  );
}

function layOut(rows: Row[], headerRows: number): Slot[][] {
  const hanging: { cell: Cell; untilRow: number; isShown: boolean }[] = [];
  return rows.map((row, rowIndex) => {
    const slots: Slot[] = [];
    const isCovered = (column: number): boolean => column < hanging.length && hanging[column]?.untilRow > rowIndex;
    const fillHanging = (): void => {
      const { cell, isShown } = hanging[slots.length];
      slots.push(isShown && lengthOf(cell) <= MAX_REPEATED ? [cell] : []);
    };
    for (const cell of row.cells) {
      if (cell.element.hiding === 'undisplayed') continue;
      while (isCovered(slots.length)) fillHanging();
      for (let offset = 0; offset < cell.columns && (offset === 0 || slots.length < MAX_SPANNED_COLUMNS); offset++) {
        const isShown = offset === 0 || (rowIndex < headerRows && lengthOf(cell) <= MAX_REPEATED);
        if (cell.rows > 1 && slots.length < MAX_SPANNED_COLUMNS)
          hanging[slots.length] = { cell, untilRow: rowIndex + cell.rows, isShown };
        slots.push(isShown ? [cell] : []);
      }
    }
    while (slots.length < hanging.length) {
      if (isCovered(slots.length)) fillHanging();
      else slots.push([]);
    }
    return slots;
  });
}

function appendBlock(row: Block, part: Block): void {
  const offset = row.text.length;
  const end = offset + part.text.length;
  if (part.kind === 'code') row.spans.push(createSpan('code', offset, end));
  for (const { kind, start, end, href, alt } of part.spans)
    row.spans.push(createSpan(kind, start + offset, end + offset, href, alt));
  if (part.container.className || part.container.itemprop)
    row.marks.push({ element: part.container, start: offset, end });
  for (const { element, start, end } of part.marks)
    row.marks.push({ element, start: start + offset, end: end + offset });
  row.text += part.kind === 'code' ? part.text.replaceAll('\t', ' ') : part.text;
  if (part.ids) row.ids = (row.ids ?? []).concat(part.ids);
  part.ids = undefined;
}

function appendSlot(row: Block, slot: Slot): Range {
  const start = row.text.length;
  for (const cell of slot) {
    for (const part of cell.blocks) {
      if (part.text && row.text.length > start) row.text += part === cell.blocks[0] ? ' ' : '\n';
      appendBlock(row, part);
    }
  }
  // In a comparison table, a tick or a cross is often just an icon.
  if (row.text.length === start) row.text += slot[0]?.blocks[0]?.spans[0]?.alt?.slice(0, MAX_REPEATED) ?? '';
  return { start, end: row.text.length };
}

function buildRow({ element, hiddenBy }: Row, slots: Slot[], group: Group): Block {
  const row = createBlock('row', '', element, group);
  row.hiddenBy = hiddenBy;
  row.cells = slots.map((slot, column) => {
    if (column > 0) row.text += '\t';
    return appendSlot(row, slot);
  });
  group.columns = Math.max(group.columns, slots.length);
  return row;
}

/** Stacked header rows become one, each column naming all the headers above it. */
function stackHeaders(headers: Slot[][]): Slot[] {
  const stacked: Slot[] = [];
  for (const slots of headers) {
    for (const [column, slot] of slots.entries()) stacked[column] = [...new Set([...(stacked[column] ?? []), ...slot])];
  }
  return stacked;
}

/** Replaces the blocks of a data table by its rows. A caption and any hidden text come first, as blocks of their own. */
export function mergeRows(blocks: Block[], allRows: Row[], parent: Group | undefined): Block[] {
  // A first row with a single spanning cell is a caption in all but name.
  const rows =
    allRows.length > 1 && allRows[0].cells.length === 1 && allRows[0].cells[0].columns > 1 ? allRows.slice(1) : allRows;
  const merged = new Set(rows.flatMap((row) => row.cells.flatMap((cell) => cell.blocks)));
  const result = blocks.filter((block) => !merged.has(block));
  let headerRows = 0;
  while (
    headerRows < Math.min(rows.length, 4) &&
    isHeaderRow(rows[headerRows]) &&
    rows[headerRows].hiddenBy === rows[0].hiddenBy
  )
    headerRows++;
  if (headerRows === rows.length || (headerRows === 0 && looksLikeHeader(rows))) headerRows = 1;
  // A lone cell across the table, under the header, starts a part of the body.
  while (headerRows > 1 && rows[headerRows - 1].cells.length === 1) headerRows--;
  let grid = layOut(rows, headerRows);
  const used = new Set<number>();
  for (const slots of grid) {
    for (let column = 0; column < slots.length; column++) if (slots[column][0]?.blocks.length) used.add(column);
  }
  grid = grid.map((slots) => slots.filter((_, column) => used.has(column)));

  const group = createGroup('table', parent);
  if (headerRows > 0) {
    group.header = buildRow(rows[0], stackHeaders(grid.slice(0, headerRows)), group);
    result.push(group.header);
  }
  for (let at = headerRows; at < rows.length; at++) result.push(buildRow(rows[at], grid[at], group));
  return result;
}
