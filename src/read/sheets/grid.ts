// The filled cells of a sheet, and which of its rows are the title, the header, the body and the notes.
import { collapseSpace } from '../html/characters.ts';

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

export interface SheetParts {
  above: Row[];
  /** Several rows if merged cells stack them. */
  header: Row[];
  body: Row[];
  below: Row[];
}

/** The header is looked for in this many rows. */
const MAX_PREAMBLE = 30;
const MAX_HEADER_ROWS = 4;
const FIGURE = /^[^\p{L}\d]*\d[^\p{L}]*$/u;
const PERIOD = /(?<![\d.,])(?:19|20)\d\d(?![\d,]|\.\d+$)|^\d\d?([-/.])\d\d?\1\d\d$/;

/** A cell's text as a block holds it: tabs part cells, so none may stay inside one. */
export function cellText(written: string): string {
  if (!written.includes('\n')) return collapseSpace(written).trim();
  return written.split('\n').map(cellText).filter(Boolean).join('\n');
}

export const ownCells = ({ cells }: Row): Cell[] => cells.filter((cell) => !cell.copyOf);

const isLone = ({ cells }: Row): boolean => cells.every((cell) => (cell.copyOf ?? cell) === cells[0]);

/** A figure that does not name a column, as a year or a date may. */
const isValue = ({ text }: Cell): boolean => FIGURE.test(text) && !PERIOD.test(text);

/** Above the header stand lone cells, and label-value pairs that an empty row or their width sets apart. */
function headerStart(rows: Row[]): number {
  const top = rows.slice(0, MAX_PREAMBLE);
  const width = Math.max(...top.map((row) => ownCells(row).length));
  const first = top.findIndex((row) => !isLone(row));
  if (first < 0) return 0;
  const firstWide = top.findIndex((row) => ownCells(row).length > Math.min(2, width - 1));
  const isPair = (row: Row): boolean =>
    isLone(row) || (row.cells.length === 2 && row.cells[0].column === top[0].cells[0].column);
  if (firstWide <= first || !top.slice(first, firstWide).every(isPair)) return first;
  const isApart = top[firstWide].number > top[firstWide - 1].number + 1 || width > 3;
  return isApart && !top[firstWide].cells.some(isValue) && firstWide < rows.length - 1 ? firstWide : first;
}

function headerLength(rows: Row[], start: number): number {
  if (rows[start].cells.every(isValue)) return 0;
  const goesOn = (upper: Row, lower: Row | undefined): boolean =>
    lower?.number === upper.number + 1 &&
    upper.cells.some(({ copyOf, column }) => copyOf && copyOf.column < column) &&
    !isLone(lower) &&
    !lower.cells.some(isValue);
  let length = 1;
  while (
    length < MAX_HEADER_ROWS &&
    start + length < rows.length - 1 &&
    goesOn(rows[start + length - 1], rows[start + length])
  )
    length++;
  return length;
}

/** Notes are the lone cells at the end that an empty row parts from a wider table. */
function notesStart(rows: Row[], bodyStart: number): number {
  let start = rows.length;
  for (let at = rows.length - 1; at > bodyStart && isLone(rows[at]); at--) {
    if (rows[at].number > rows[at - 1].number + 1) start = at;
  }
  return start;
}

export function findParts(rows: Row[]): SheetParts {
  const start = headerStart(rows);
  if (
    isLone(rows[start]) &&
    (rows.length === 1 || rows.some((row) => row.cells[0].column !== rows[0].cells[0].column)) &&
    rows.every(isLone)
  )
    return { above: rows, header: [], body: [], below: [] };
  const bodyStart = start + headerLength(rows, start);
  const end = isLone(rows[start]) ? rows.length : notesStart(rows, bodyStart);
  return {
    above: rows.slice(0, start),
    header: rows.slice(start, bodyStart),
    body: rows.slice(bodyStart, end),
    below: rows.slice(end),
  };
}
