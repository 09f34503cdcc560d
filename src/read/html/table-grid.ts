// Puts the cells of a table under their columns.
import type { Block, Container } from '../../model/document.ts';

export interface Cell {
  element: Container;
  isHeader: boolean;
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

/** What stands in each column of a row. */
export type GridRow = (Cell | undefined)[];

/** A spanning cell is repeated wherever it reaches, so that a row makes sense alone, unless it is longer than this. */
export const MAX_REPEATED = 80;
/** Spans may fill this many places for each cell, which bounds the grid that a small input can ask for. */
const SPANNED_PER_CELL = 8;
const MIN_SPANNED = 200;

export const lengthOf = (cell: Cell): number => cell.blocks.reduce((sum, block) => sum + block.text.length, 0);

/** Whether the cell has words, or an icon that stands for some. */
export const hasText = (cell: Cell): boolean =>
  cell.blocks.some((block) => block.text || (block.spans[0]?.alt && !block.spans[0].href));

/** One grid row for each row, without the columns in which no cell with content starts. */
export function layOut(rows: Row[], headerRows: ReadonlySet<Row>): GridRow[] {
  let allowance = rows.reduce((sum, row) => sum + row.cells.length * SPANNED_PER_CELL, MIN_SPANNED);
  let hanging: { shown: Cell | undefined; untilRow: number }[] = [];
  const used: boolean[] = [];
  const grid = rows.map((row, rowIndex) => {
    // No cell reaches from one section into the next.
    if (allowance <= 0 || row.element.parent !== rows[rowIndex - 1]?.element.parent) hanging = [];
    const places: GridRow = [];
    const isCovered = (): boolean => hanging[places.length]?.untilRow > rowIndex;
    for (const cell of row.cells) {
      if (cell.element.hiding === 'undisplayed') continue;
      while (isCovered()) places.push(hanging[places.length].shown);
      if (cell.blocks.length > 0) used[places.length] = true;
      const repeated = (cell.rows > 1 || cell.columns > 1) && lengthOf(cell) <= MAX_REPEATED ? cell : undefined;
      // A cell that opens its row is a label, such as a total's, and says nothing of the columns that it covers.
      const sideways = headerRows.has(row) || (headerRows.size > 0 && places.length > 0) ? repeated : undefined;
      for (let offset = 0; offset < (allowance > 0 ? cell.columns : 1); offset++) {
        if (cell.rows > 1)
          hanging[places.length] = { shown: offset ? sideways : repeated, untilRow: rowIndex + cell.rows };
        places.push(offset ? sideways : cell);
      }
    }
    while (places.length < hanging.length) places.push(isCovered() ? hanging[places.length].shown : undefined);
    allowance -= places.length - row.cells.length;
    return places;
  });
  return grid.map((places) => places.filter((_, column) => used[column]));
}
