// The filled cells of a sheet.
import { collapseSpace, withoutUnseen } from '../html/characters.ts';

export interface Cell {
  column: number;
  text: string;
  href?: string;
  isStruck?: boolean;
  /** It repeats a merged cell that starts further left or above. */
  copyOf?: Cell;
}

/** A row with at least one cell, in the order of columns. */
export interface Row {
  number: number;
  cells: Cell[];
}

/** A cell's text as a block holds it: tabs part cells, so none may stay inside one. */
export function cellText(written: string): string {
  if (!written.includes('\n')) return collapseSpace(withoutUnseen(written)).trim();
  return written.split('\n').map(cellText).filter(Boolean).join('\n');
}

export const ownCells = ({ cells }: Row): Cell[] => cells.filter((cell) => !cell.copyOf);

export const isLone = ({ cells }: Row): boolean => cells.every((cell) => (cell.copyOf ?? cell) === cells[0]);

export const isSideways = ({ copyOf, column }: Cell): boolean => copyOf !== undefined && copyOf.column < column;
