// Finds which rows of a sheet are a title, a header, a body or notes.
import { hasValues, isFigure, isValue } from './figures.ts';
import { isLone, isSideways, ownCells, type Row } from './grid.ts';
import { withLabelsMerged } from './group-labels.ts';

export interface Table {
  above: Row[];
  /** Several rows if the names of the columns are stacked. */
  header: Row[];
  body: Row[];
  below: Row[];
}

/** The header is looked for in this many rows. */
const MAX_PREAMBLE = 30;
const MAX_HEADER_ROWS = 4;
const MAX_CAPTION_ROWS = 3;
/** Such as `(a) `, `*`, `※`, `（注）` and `Source: `. */
const NOTE_OPENING = /^(?:\(\w{1,2}\) |[*†‡※]|[(（]?[注註]|\p{L}{1,12}(?:: |：))/u;

const emptyRowsBefore = (rows: Row[], at: number): number => rows[at].number - rows[at - 1].number - 1;

/** Above the header stand lone cells, and pairs of a label and a value that an empty row or their width sets apart. */
function headerStart(rows: Row[]): number {
  const top = rows.slice(0, MAX_PREAMBLE);
  const first = top.findIndex((row) => !isLone(row));
  const wide = top.findIndex((row) => ownCells(row).length > 2);
  if (first < 0 || wide <= first || wide === rows.length - 1 || hasValues(rows[wide])) return Math.max(0, first);
  const next = rows[wide + 1];
  const isApart =
    emptyRowsBefore(rows, wide) > 0 || (next.cells.length > 2 && (rows[wide].cells.length > 3 || hasValues(next)));
  return isApart && top.slice(first, wide).every((row) => isLone(row) || !row.cells.some(isSideways)) ? wide : first;
}

/** Whether the row at `at` names the columns further: under a merged cell, or in the gaps of the row above. */
function continuesHeader(rows: Row[], at: number): boolean {
  const [upper, lower] = [rows[at - 1], rows[at]];
  if (at >= rows.length - 1 || emptyRowsBefore(rows, at) > 0 || isLone(lower) || hasValues(lower)) return false;
  if (upper.cells.some(isSideways)) return true;
  return (
    lower.cells.length > upper.cells.length &&
    lower.cells[0].column > rows[at + 1].cells[0].column &&
    hasValues(rows[at + 1])
  );
}

/** It opens with a number or a date, has a value, and has its figures and words where the next row has its own. */
function isRecord(row: Row, next: Row | undefined): boolean {
  const shapeOf = ({ cells }: Row): string => cells.map(isFigure).join();
  return (
    isFigure(row.cells[0]) &&
    hasValues(row) &&
    next !== undefined &&
    !row.cells.every(isFigure) &&
    shapeOf(row) === shapeOf(next)
  );
}

function headerEnd(rows: Row[], start: number): number {
  if (rows[start].cells.every(isValue) || isRecord(rows[start], rows[start + 1])) return start;
  let end = start + 1;
  while (end < start + MAX_HEADER_ROWS && continuesHeader(rows, end)) end++;
  return end;
}

/** Notes are the lone cells at the end that an empty row parts from the table, or that open as notes do. */
function notesStart(rows: Row[], bodyStart: number): number {
  let start = rows.length;
  for (let at = rows.length - 1; at > bodyStart && isLone(rows[at]); at--)
    if (emptyRowsBefore(rows, at) > 0 || NOTE_OPENING.test(rows[at].cells[0].text)) start = at;
  return start;
}

function tableOf(rows: Row[]): Table {
  if (rows.every(isLone)) {
    const isColumn = rows.length > 1 && rows.every(({ cells }) => cells[0].column === rows[0].cells[0].column);
    if (!isColumn) return { above: rows, header: [], body: [], below: [] };
  }
  const start = headerStart(rows);
  const bodyStart = headerEnd(rows, start);
  const end = isLone(rows[start]) ? rows.length : notesStart(rows, bodyStart);
  return {
    above: rows.slice(0, start),
    header: rows.slice(start, bodyStart),
    body: rows.slice(bodyStart, end),
    below: rows.slice(end),
  };
}

const isAlike = ({ cells }: Row, other: Row): boolean =>
  cells.length === other.cells.length && cells.every(({ text }, at) => text === other.cells[at].text);

/** A row with a name of its own above each value of the next row. */
function namesColumns(row: Row, next: Row | undefined): boolean {
  if (isLone(row) || hasValues(row) || !next || !hasValues(next)) return false;
  const columns = new Set(row.cells.map(({ column }) => column));
  return (
    new Set(row.cells.map(({ text }) => text)).size === row.cells.length &&
    next.cells.every((cell) => columns.has(cell.column) || !isValue(cell))
  );
}

/** Where a further table starts, with its caption, if the row at `at` is its header. */
function restartAt(rows: Row[], at: number, floor: number, header: Row): number | undefined {
  const repeats = isAlike(rows[at], header) && !hasValues(header);
  let start = at;
  const isCaption = (row: Row): boolean => isLone(row) || (repeats && row.cells.length < 3 && !hasValues(row));
  while (start > Math.max(floor + 1, at - MAX_CAPTION_ROWS) && isCaption(rows[start - 1])) {
    if (emptyRowsBefore(rows, --start) > 0) break;
  }
  const gap = emptyRowsBefore(rows, start);
  if (repeats) return gap > 0 || isLone(rows[start]) ? start : at;
  const isApart = gap > 1 || (gap === 1 && (start < at || rows[at].cells.length !== header.cells.length));
  return isApart && namesColumns(rows[at], rows[at + 1]) ? start : undefined;
}

function nextTableStart(rows: Row[], start: number): number {
  const top = rows.slice(start, start + MAX_PREAMBLE + MAX_HEADER_ROWS);
  const bodyStart = start + headerEnd(top, headerStart(top));
  const header = rows[Math.max(start, bodyStart - 1)];
  if (isLone(header)) return rows.length;
  for (let at = bodyStart + 1; at < rows.length - 1; at++) {
    const next = restartAt(rows, at, bodyStart, header);
    if (next !== undefined) return next;
  }
  return rows.length;
}

/** One table, unless a header stands further down: the rows under that must not be read by the first one. */
export function findTables(sheet: Row[]): Table[] {
  const rows = sheet.map((row, at) => (at < MAX_PREAMBLE ? withLabelsMerged(row, sheet[at + 1], sheet[at + 2]) : row));
  const tables: Table[] = [];
  for (let start = 0, end = 0; start < rows.length; start = end) {
    end = nextTableStart(rows, start);
    tables.push(tableOf(rows.slice(start, end)));
  }
  return tables;
}
