// Simple tables: neighbouring lines whose segments keep to the same columns.
import { cutSegment, type Line, leftEdge, type Run, rightEdge, runsOf, type Segment } from './geometry.ts';
import { isLeader, MARKER } from './join-text.ts';

export interface Table {
  /** Where each column lies. */
  columns: Column[];
  /** Rows of cells, each with its segments from top to bottom. */
  rows: Segment[][][];
}

interface Column {
  left: number;
  right: number;
}

const MAX_COLUMNS = 60;
/** In ems, from one baseline to the next. */
const MAX_ROW_GAP = 3.2;
const MAX_WRAP_GAP = 1.6;

/** The table that starts at this line, if one does, and the index of the line after it. */
export function findTable(lines: Line[], first: number): { table: Table; end: number } | undefined {
  if (!hasCells(lines[first])) return undefined;
  let columns = addColumns([], lines[first].segments);
  let end = first + 1;
  let rowsWithCells = 1;
  const overlong = new Set<Segment>();
  for (let index = end; index < lines.length && index - end <= 8; index++) {
    const line = lines[index];
    const gap = (line.y - lines[index - 1].y) / line.size;
    if (gap > MAX_ROW_GAP || line.size > 1.15 * lines[first].size || isLeader(line)) break;
    const spanning = line.segments.filter((segment) => columns.filter((column) => meets(column, segment)).length > 1);
    // One cell may run into the next, but a line across most of the table is the text after it.
    const width = rightEdge(columns) - leftEdge(columns);
    if (spanning.some(({ left, right }) => right - left > 0.6 * width || gap > 2)) break;
    for (const segment of spanning) overlong.add(segment);
    columns = addColumns(
      columns,
      line.segments.filter((segment) => !overlong.has(segment)),
    );
    if (line.segments.length > 1 && spanning.length === 0) rowsWithCells++;
    // A lone segment ends the table only as the wrapped end of a cell.
    const isWrapped =
      end === index && gap < MAX_WRAP_GAP && (line.left > columns[0].right || continuesCell(lines[index - 1], line));
    if (line.segments.length > 1 || isWrapped) end = index + 1;
  }
  if (rowsWithCells < 2 || isFormula(lines.slice(first, end))) return undefined;

  const fitting = lines.slice(first, end).map(({ segments }) => segments.filter((segment) => !overlong.has(segment)));
  columns = joinOffsetHeaders(addColumns([], fitting.flat()), fitting);
  if (columns.length < 2 || columns.length > MAX_COLUMNS) return undefined;
  return { table: { columns, rows: toRows(lines.slice(first, end), columns) }, end };
}

function hasCells(line: Line): boolean {
  const { segments, size } = line;
  if (segments.length < 2 || segments.length > MAX_COLUMNS || isLeader(line)) return false;
  if (runsOf(line).every(({ mono }) => mono)) return false;
  const [first, second] = segments;
  const [{ text, bold }] = first.runs;
  const opensItemOrHeading =
    MARKER.test(`${text} `) || (bold && /^\d{1,2}(?:\.\d+)*$/.test(text) && second.runs[0].bold);
  if (segments.length === 2 && first.runs.length === 1 && opensItemOrHeading) return false;
  // The spaces of a loosely justified line are all alike.
  const gaps = segments.slice(1).map((segment, index) => segment.left - segments[index].right);
  const isJustified = gaps.length > 1 && gaps.every((gap) => Math.abs(gap - gaps[0]) < 0.05 && gap < 3 * size);
  return second.left > first.right && !(isJustified && /\p{Ll}{3}/u.test(second.runs[0].text));
}

/** Displayed mathematics is full of gaps too, and its pieces start or end with brackets and operators. */
function isFormula(lines: Line[]): boolean {
  const segments = lines.flatMap((line) => line.segments);
  const loose = segments.filter(
    ({ runs }) => /^[()=∑∫∏]+$/.test(runs[0].text) || /[(=+]$/.test(runs[runs.length - 1].text),
  );
  return loose.length > segments.length / 3;
}

/** It was drawn straight after the first cell of the line above. */
const continuesCell = (above: Line, line: Line): boolean =>
  line.segments[0].order < above.segments[above.segments.length - 1].order;

const meets = (a: Column, b: Column): boolean => a.left < b.right && b.left < a.right;

function addColumns(columns: Column[], segments: Segment[]): Column[] {
  const merged: Column[] = [];
  for (const { left, right } of [...columns, ...segments].sort((a, b) => a.left - b.left)) {
    const last = merged.at(-1);
    if (last && left < last.right) last.right = Math.max(last.right, right);
    else merged.push({ left, right });
  }
  return merged;
}

/** Cells that nearly touch were taken for one segment. A roomier row nearby shows where the columns start. */
export function partTightCells(lines: Line[]): void {
  const starts = lines.map(({ segments }) => segments.slice(1, MAX_COLUMNS).map(({ left }) => left));
  for (const [index, line] of lines.entries()) {
    if (line.segments.every(({ runs }) => runs.length === 1)) continue;
    const near = starts.slice(Math.max(0, index - 3), index + 4).flat();
    if (near.length === 0) continue;
    const startsCell = (run: Run, before: Run): boolean =>
      run.left - before.right > 0.2 * run.size && near.some((left) => Math.abs(left - run.left) < 0.1);
    const isTight = ({ runs }: Segment): boolean => runs.some((run, at) => at > 0 && startsCell(run, runs[at - 1]));
    if (line.segments.some(isTight)) line.segments = line.segments.flatMap((each) => cutSegment(each, startsCell));
  }
}

/** A centred header may miss the short cells under it, and so look like a column of its own. */
function joinOffsetHeaders(columns: Column[], [header, ...body]: Segment[][]): Column[] {
  const holds = (column: Column, line: Segment[]): boolean => line.some((segment) => meets(column, segment));
  const isEmpty = (column: Column): boolean => !body.some((line) => holds(column, line));
  for (let index = 0; index < columns.length; index++) {
    const column = columns[index];
    if (!isEmpty(column)) continue;
    const distance = (other: Column): number => Math.max(other.left - column.right, column.left - other.right);
    const [partner] = [columns[index - 1], columns[index + 1]]
      .filter((other) => other && !holds(other, header))
      .sort((a, b) => distance(a) - distance(b));
    if (!partner) continue;
    partner.left = Math.min(partner.left, column.left);
    partner.right = Math.max(partner.right, column.right);
    columns.splice(index--, 1);
  }
  return columns;
}

/** Cells are drawn one after the other, so a row ends where all that is above was drawn before all that is below. */
function toRows(lines: Line[], columns: Column[]): Segment[][][] {
  const columnOf = (segment: Segment): number =>
    Math.max(
      0,
      columns.findLastIndex(({ left }) => left <= segment.left + 1),
    );
  const earliestFrom: Segment[] = [];
  for (let index = lines.length - 1; index >= 0; index--) {
    earliestFrom[index] = lines[index].segments.reduce(
      (a, b) => (b.order < a.order ? b : a),
      earliestFrom[index + 1] ?? lines[index].segments[0],
    );
  }
  let latest = lines[0].segments[0];
  const starts = lines.map((line, index) => {
    const next = earliestFrom[index];
    const wraps = columnOf(next) === columnOf(latest) && next.y - latest.y < MAX_WRAP_GAP * line.size;
    const starts = index === 0 || (next.order > latest.order && !wraps);
    latest = line.segments.reduce((a, b) => (b.order > a.order ? b : a), latest);
    return starts;
  });
  const isDrawnByColumn = !starts.includes(true, 1) && lines.every(({ segments }) => segments.length > 1);

  const rows: Segment[][][] = [];
  for (const [index, line] of lines.entries()) {
    if (starts[index] || isDrawnByColumn) rows.push(columns.map(() => []));
    for (const segment of line.segments) rows[rows.length - 1][columnOf(segment)].push(segment);
  }
  return rows;
}
