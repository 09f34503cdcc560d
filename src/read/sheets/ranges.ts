// References to cells, such as `B2:D4`, and the merging of such a range.
import { checkCount } from '../../model/limits.ts';
import { MAX_REPEATED } from '../html/table-grid.ts';
import type { Xml } from '../office/xml.ts';
import type { Cell } from './grid.ts';

/** By row number, the filled cells at the numbers of their columns. Both count from 1. */
export type CellTable = Map<number, Cell[]>;

/** Zeros for a reference that is missing or malformed. */
export function placeOf(reference = ''): { row: number; column: number } {
  const [, letters = '', digits = 0] = /^([A-Z]{1,3})(\d{1,7})$/.exec(reference) ?? [];
  let column = 0;
  for (let at = 0; at < letters.length; at++) column = column * 26 + letters.charCodeAt(at) - 64;
  return { row: Number(digits), column };
}

export function areaOf(range = ''): Record<'top' | 'left' | 'bottom' | 'right', number> {
  const [from, to = from] = range.split(':', 2).map(placeOf);
  return { top: from.row, left: from.column, bottom: to.row, right: to.column };
}

/** Moves each merged cell to the first place of its range that is in view, and copies it to the others. */
export function mergeCells(table: CellTable, merges: Xml[], isInView: (row: number, column: number) => boolean): void {
  let [lastRow, lastColumn, visited] = [0, 0, 0];
  for (const [row, cells] of table)
    [lastRow, lastColumn] = [Math.max(lastRow, row), Math.max(lastColumn, cells.length - 1)];
  for (const { attributes } of merges) {
    const { top, left, bottom, right } = areaOf(attributes.ref);
    const cell = table.get(top)?.[left];
    if (!cell) continue;
    let isPlaced = false;
    for (let row = top; row <= Math.min(bottom, lastRow); row++) {
      const cells = table.get(row);
      for (let column = left; column <= Math.min(right, lastColumn); column++) {
        checkCount('cells', ++visited);
        if (!cells) break;
        if (!isInView(row, column)) continue;
        if (!isPlaced) {
          delete table.get(top)?.[left];
          cell.column = column;
          cells[column] = cell;
          isPlaced = true;
        } else if (cell.text.length <= MAX_REPEATED) cells[column] = { ...cell, column, copyOf: cell };
        else delete cells[column];
      }
    }
  }
}
