// Makes a table of some lines and the rules among them, unless they are something else that has columns.
import {
  areaOf,
  around,
  cutAt,
  holdsCentre,
  leftEdge,
  overlapOf,
  type PageText,
  type Rect,
  rightEdge,
  shareOf,
  type Table,
  widthOf,
} from '../geometry.ts';
import { isLabel } from '../join-text.ts';
import { alignedColumns, placePieces, ruledColumns } from './columns.ts';
import { isYear, type Piece, type PiecedLine, startsLow } from './pieces.ts';
import { toRows } from './rows.ts';
import type { Rules } from './rules.ts';

/** How much the page's drawing says for a table. */
export type Evidence = 'grid' | 'rules' | 'alignment';

export const MAX_COLUMNS = 60;

export function buildTable(
  found: PiecedLine[],
  { levels, uprights }: Rules,
  page: PageText,
  evidence: Evidence,
): Table | undefined {
  // The lines may be tried again as part of another table.
  const lines = found.filter(({ segments }) => segments.length > 0).map((line) => ({ ...line }));
  if (lines.length < 2 || lines.some(({ segments }) => segments.length > MAX_COLUMNS)) return undefined;
  const columns =
    evidence === 'grid' ? ruledColumns(lines, uprights) : alignedColumns(lines.map(({ segments }) => segments));
  if (columns.length < 2 || columns.length > MAX_COLUMNS) return undefined;
  placePieces(lines, columns, uprights);
  const byColumn: Piece[][] = columns.map(() => []);
  for (const { segments } of lines) for (const piece of segments) byColumn[piece.first].push(piece);
  const pieces = byColumn.flat();
  const area = {
    left: leftEdge(lines),
    right: rightEdge(lines),
    top: lines[0].y - lines[0].size,
    bottom: lines[lines.length - 1].y,
  };
  if (isChart(byColumn, area, page)) return undefined;
  if (
    evidence !== 'grid' &&
    (isList(byColumn) || isContents(byColumn, lines) || isFormula(pieces) || isProse(byColumn))
  )
    return undefined;
  const spanning = shareOf(pieces, ({ first, last }) => last > first);
  if (evidence === 'alignment' && (spanning > 0.2 || isCode(pieces) || isJustified(lines) || isLegend(pieces, page)))
    return undefined;

  const isUnderline = (rule: Rect): boolean =>
    pieces.some(
      (piece) =>
        rule.top > piece.y - 1 &&
        rule.top < piece.y + 0.25 * piece.size &&
        rule.left > piece.left - 1 &&
        rule.right < piece.right + 1,
    );
  const near = levels.filter((rule) => rule.top > area.top && rule.top < area.bottom && overlapOf(rule, area) > 0);
  const { rows, isHeaded } = toRows(
    lines,
    columns,
    near.filter((rule) => widthOf(rule) > widthOf(area) || !isUnderline(rule)),
    evidence === 'grid',
  );
  const counts = rows.map((cells) => cells.filter((cell) => cell.length > 0).length);
  const full = counts.filter((count) => count > 1);
  const filled = full.reduce((sum, count) => sum + count, 0) / (full.length * columns.length);
  if (evidence === 'alignment') {
    if (full.length < (columns.length > 2 && filled > 0.85 ? 2 : 3) || filled < 0.55 || full.length < 0.5 * rows.length)
      return undefined;
  } else if (
    full.length < (evidence === 'grid' && counts[0] === columns.length ? 1 : 2) ||
    rows.length < 2 ||
    filled < 0.25
  )
    return undefined;
  // The values of a chart lie scattered among its grid lines.
  const isPlot = shareOf(pieces, ({ isFigure }) => isFigure) > 0.9 && counts[0] < columns.length - 1;
  const isCrossed = (shape: Rect): boolean =>
    overlapOf(shape, area) > 0.3 * widthOf(area) &&
    Math.min(shape.bottom, area.bottom) - Math.max(shape.top, area.top) > 0.3 * (area.bottom - area.top) &&
    (shape.top > area.top || shape.bottom < area.bottom);
  if (shareOf(rows.flat(), (cell) => cell.length > 0) < 0.7 && (isPlot || page.shapes.some(isCrossed)))
    return undefined;
  // Rules also frame the columns of a page.
  if (rows.length < 4 && rows.some((cells) => cells.some((cell) => cell.length > 24))) return undefined;
  return { columns, rows, isHeaded };
}

/** Its labels stand among curves or bars, or count down an axis. */
function isChart(byColumn: Piece[][], area: Rect, { shapes, panels }: PageText): boolean {
  const pieces = byColumn.flat();
  const size = pieces[0].size;
  const drawn = shapes.filter(
    (shape) =>
      holdsCentre(area, shape) &&
      areaOf(shape) < 0.8 * areaOf(area) &&
      Math.max(widthOf(shape), shape.bottom - shape.top) > 2.5 * size,
  );
  if (drawn.length > 2 && areaOf(around(drawn)) > 0.3 * areaOf(area)) return true;
  const bars = panels.filter((panel) => holdsCentre(area, panel));
  const lengths = (measure: (bar: Rect) => number): number =>
    new Set(bars.map((bar) => Math.round(measure(bar) / 2))).size;
  const isBare = (bar: Rect): boolean =>
    !pieces.some((piece) => overlapOf(bar, piece) > 0 && piece.y > bar.top && piece.y - size < bar.bottom);
  if (
    bars.length < 200 &&
    Math.max(
      lengths(widthOf),
      lengths(({ top, bottom }) => bottom - top),
    ) > Math.max(3, bars.length / 3) &&
    shareOf(bars, isBare) > 0.5
  )
    return true;
  const others = pieces.length - byColumn[0].length;
  return (
    isAxis(byColumn[0]) &&
    byColumn
      .slice(1)
      .every(
        (column) =>
          isAxis(column) ||
          shareOf(byColumn[0], ({ y }) => column.some((piece) => Math.abs(piece.y - y) < 0.1 * size)) < 0.7,
      ) &&
    others > 0
  );
}

/** Each of its names follows a swatch or a bit of line. */
function isLegend(pieces: Piece[], { panels, rules, shapes }: PageText): boolean {
  if (pieces.length > 30) return false;
  const marks = [...panels, ...rules, ...shapes];
  const follows = ({ left, y, size }: Piece, mark: Rect): boolean =>
    widthOf(mark) > 0.3 * size &&
    widthOf(mark) < 6 * size &&
    mark.right < left + 1 &&
    mark.right > left - 1.5 * size &&
    mark.top > y - size &&
    mark.bottom < y + 0.3 * size;
  return shareOf(pieces, (piece) => marks.some((mark) => follows(piece, mark))) > 0.7;
}

/** Numbers that fall by equal steps. */
function isAxis(column: Piece[]): boolean {
  const values = column
    .filter((piece) => piece.isFigure && !isYear(piece))
    .map(({ text }) => Number(text.replace(/[−–]/, '-').replace(/[^\d.-]/g, '')));
  const steps = values.slice(1).map((value, index) => values[index] - value);
  return cutAt(steps, (step, before) => !(Math.abs(step - before) < 1e-6)).some(
    (equal) => equal.length >= 3 && equal[0] > 0,
  );
}

/** Numbered items, footnotes or headings. */
function isList([labels, texts, ...rest]: Piece[][]): boolean {
  return (
    rest.length === 0 &&
    shareOf(labels, ({ text }) => isLabel(text)) >= 0.6 &&
    shareOf(texts, ({ isFigure }) => isFigure) < 0.5
  );
}

/** Titles with page numbers, which never fall, or follow leaders as in an index. */
function isContents(byColumn: Piece[][], lines: PiecedLine[]): boolean {
  const last = byColumn[byColumn.length - 1];
  const isNumbered = shareOf(byColumn[0], ({ text }) => isLabel(text)) >= 0.5 && byColumn.length > 2;
  const titles = byColumn.slice(isNumbered ? 1 : 0, -1);
  const isPaged = shareOf(last, ({ text }) => /^(?:\d{1,4}|[ivxl]+)(?:(?:, |–)\d+)*$/i.test(text)) >= 0.75;
  if (!isPaged || titles.length > 2 || shareOf(titles[titles.length - 1], ({ isFigure }) => isFigure) > 0.3)
    return false;
  const pages = last.map(({ text }) => Number(text));
  return (
    shareOf(lines, ({ hasLeader }) => hasLeader) > 0.3 ||
    (pages.length > 2 && shareOf(pages, (page, index) => page < pages[index - 1]) < 0.1 && shareOf(last, isYear) < 0.5)
  );
}

/** Displayed mathematics is full of gaps too, and its pieces start or end with brackets and operators. */
const isFormula = (pieces: Piece[]): boolean =>
  shareOf(pieces, ({ text }) => /^[()=∑∫∏\ufffd]|[(=+]$|=/.test(text) && !/^\(.{2,}\)$/.test(text)) > 0.25;

/** Columns of running text. */
const isProse = (byColumn: Piece[][]): boolean =>
  byColumn.filter(
    (column) =>
      column.length > 5 &&
      shareOf(
        column,
        (piece) => widthOf(piece) > 12 * piece.size && (startsLow(piece) || /^\p{Lo}/u.test(piece.text)),
      ) > 0.5,
  ).length > Math.max(1, byColumn.length / 2);

/** Lines of prose whose spaces were stretched. */
function isJustified(lines: PiecedLine[]): boolean {
  const gaps = lines.flatMap(({ segments }) =>
    segments.slice(1).map((piece, index) => ({ piece, gap: piece.left - segments[index].right })),
  );
  return shareOf(gaps, ({ piece, gap }) => gap < 2 * piece.size && /^\p{Ll}/u.test(piece.text)) > 0.6;
}

const isCode = (pieces: Piece[]): boolean => shareOf(pieces, ({ runs }) => runs[0].mono) > 0.9;
