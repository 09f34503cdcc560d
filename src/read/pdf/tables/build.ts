// Makes a table of some lines and the rules among them, unless they are something else that has columns.
import {
  type Cell,
  leftEdge,
  overlapOf,
  type PageText,
  type Rect,
  rightEdge,
  type Table,
  widthOf,
} from '../geometry.ts';
import { alignedColumns, MAX_COLUMNS, placePieces, ruledColumns } from './columns.ts';
import { type Candidate, type Evidence, isLookalike, isScattered } from './lookalikes.ts';
import type { Piece, PiecedLine } from './pieces.ts';
import { toRows } from './rows.ts';
import type { Rules } from './rules.ts';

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
  const candidate = { lines, byColumn, pieces, area, evidence };
  if (isLookalike(candidate, page)) return undefined;
  const { rows, isHeaded } = toRows(lines, columns, rowRules(levels, candidate), evidence === 'grid');
  return isFilled(rows, evidence) && !isScattered(rows, candidate, page) ? { columns, rows, isHeaded } : undefined;
}

/** The rules among the lines, less those that underline words. */
function rowRules(levels: Rect[], { pieces, area }: Candidate): Rect[] {
  const underlines = ({ top, left, right }: Rect, piece: Piece): boolean =>
    top > piece.y - 1 && top < piece.y + 0.25 * piece.size && left > piece.left - 1 && right < piece.right + 1;
  return levels
    .filter((rule) => rule.top > area.top && rule.top < area.bottom && overlapOf(rule, area) > 0)
    .filter((rule) => widthOf(rule) > widthOf(area) || !pieces.some((piece) => underlines(rule, piece)));
}

/** Whether enough rows have enough cells. */
function isFilled(rows: Cell[][], evidence: Evidence): boolean {
  // Rules also frame the columns of a page.
  if (rows.length < 2 || (rows.length < 4 && rows.flat().some((cell) => cell.length > 24))) return false;
  const columns = rows[0].length;
  const counts = rows.map((cells) => cells.filter((cell) => cell.length > 0).length);
  const full = counts.filter((count) => count > 1);
  const filled = full.reduce((sum, count) => sum + count, 0) / (full.length * columns);
  if (evidence === 'alignment') {
    return filled >= 0.55 && full.length >= Math.max(columns > 2 && filled > 0.85 ? 2 : 3, rows.length / 2);
  }
  // A blank form has only its header.
  return filled >= 0.25 && (full.length > 1 || (evidence === 'grid' && counts[0] === columns));
}
