// A table's columns: between its upright rules, or else where its pieces line up.
import {
  areAbreast,
  centreOf,
  type Extent,
  leftEdge,
  middleOf,
  overlapOf,
  type Rect,
  rightEdge,
  widthOf,
} from '../geometry.ts';
import { segmentOf } from '../segments.ts';
import { cutAt, shareOf } from '../tallies.ts';
import { type Piece, type PiecedLine, pieceOf } from './pieces.ts';

export const MAX_COLUMNS = 60;
/** In points: rules this close are one double rule. */
const DOUBLE_RULE = 4;

const meets = (a: Extent, b: Extent): boolean => overlapOf(a, b) > 0;

const withAbreast = (pieces: Piece[], above: Piece[]): Piece[] =>
  pieces.concat(above.filter((other) => pieces.every((piece) => areAbreast(other, piece) && !meets(other, piece))));

/** The fullest lines found the columns, and a piece that meets two of them spans them. */
export function alignedColumns(found: Piece[][]): Extent[] {
  const lines = found.map((pieces, index) => (index > 0 ? withAbreast(pieces, found[index - 1]) : pieces));
  const columns: Extent[] = [];
  for (const pieces of lines.toSorted((a, b) => b.length - a.length)) {
    if (columns.length > MAX_COLUMNS) return columns;
    for (const piece of pieces) {
      const met = columns.filter((column) => meets(column, piece));
      if (met.length === 0 && (pieces.length > 1 || columns.length === 0))
        columns.push({ left: piece.left, right: piece.right });
      if (met.length !== 1) continue;
      met[0].left = Math.min(met[0].left, piece.left);
      met[0].right = Math.max(met[0].right, piece.right);
    }
  }
  columns.sort((a, b) => a.left - b.left);

  // Two are one if more lines run across them than use both: a header that misses its figures, or a stretched line.
  for (let index = 1; index < columns.length; index++) {
    const [a, b] = [columns[index - 1], columns[index]];
    let [across, both] = [0, 0];
    for (const pieces of lines) {
      if (pieces.some((piece) => meets(a, piece) && meets(b, piece))) across += pieces.length > 1 ? 1 : 0.5;
      else if (pieces.some((piece) => meets(a, piece)) && pieces.some((piece) => meets(b, piece))) both++;
    }
    const next = columns[index + 1];
    const isNearest = !next || b.left - a.right <= next.left - b.right;
    const isRare = (column: Extent): boolean =>
      lines.filter((pieces) => pieces.some((piece) => meets(column, piece))).length <= Math.max(1, lines.length / 5);
    if (across > 1.5 * both || (both === 0 && (isRare(a) || (isRare(b) && isNearest)))) {
      a.right = b.right;
      columns.splice(index--, 1);
    }
  }
  return columns;
}

/** Rules may part only groups of columns, so figures that stand side by side between two of them are parted too. */
export function ruledColumns(lines: PiecedLine[], uprights: Rect[]): Extent[] {
  const places = uprights.map(({ left }) => left).sort((a, b) => a - b);
  const walls = [-Infinity, ...cutAt(places, (x, before) => x - before > DOUBLE_RULE).map(([x]) => x), Infinity];
  return walls.slice(1).flatMap((right, index): Extent[] => {
    const left = walls[index];
    // Where a wall is missing, a piece belongs to a wider cell, and is no sign of a column.
    const inside = lines
      .map(({ segments }) => segments.filter((piece) => centreOf(piece) > left && centreOf(piece) <= right))
      .filter((pieces) => pieces.length > 0);
    const own = inside.filter((pieces) => pieces.some((piece) => piece.left > left - 2 && piece.right < right + 2));
    if (own.length === 0) return [];
    const parted = inside.filter((pieces) => pieces.length > 1 && pieces.slice(1).some(({ isFigure }) => isFigure));
    const parts = parted.length >= 3 && parted.length > 0.5 * inside.length ? alignedColumns(inside) : [];
    if (parts.length > 1) return parts;
    const pieces = own.flat();
    return [
      {
        left: Number.isFinite(left) ? left : leftEdge(pieces),
        right: Number.isFinite(right) ? right : rightEdge(pieces),
      },
    ];
  });
}

/** Gives each piece its columns. In a grid a cell reaches from wall to wall; elsewhere, as far as its text. */
export function placePieces(lines: PiecedLine[], columns: Extent[], uprights: Rect[]): void {
  for (const line of lines) {
    for (const piece of line.segments) place(piece, columns);
    const parted = line.segments.flatMap((piece) => partTight(piece, columns, uprights));
    if (line.segments.length > 1 && parted.length > 0.7 * columns.length) line.segments = parted;
    for (const piece of line.segments) {
      const y = middleOf(piece);
      const isOpen = (before: number): boolean => {
        const walls = uprights.filter(
          ({ left }) => left > centreOf(columns[before]) && left < centreOf(columns[before + 1]),
        );
        return walls.length > 0 && !walls.some(({ top, bottom }) => top < y && bottom > y);
      };
      const isFree = (column: number): boolean =>
        !line.segments.some(({ first, last }) => first <= column && last >= column);
      // A row of figures with no walls keeps to its columns.
      if (uprights.length === 0 || (piece.isFigure && shareOf(line.segments, ({ isFigure }) => isFigure) < 1)) continue;
      while (piece.first > 0 && isOpen(piece.first - 1) && isFree(piece.first - 1)) piece.first--;
      while (piece.last + 1 < columns.length && isOpen(piece.last) && isFree(piece.last + 1)) piece.last++;
    }
  }
}

function place(piece: Piece, columns: Extent[]): Piece {
  const liesIn = (column: Extent): boolean =>
    overlapOf(column, piece) > Math.min(0.3 * piece.size, 0.4 * widthOf(piece));
  piece.first = columns.findIndex(liesIn);
  piece.last = columns.findLastIndex(liesIn);
  if (piece.first < 0) {
    const overlaps = columns.map((column) => overlapOf(column, piece));
    piece.first = piece.last = overlaps.indexOf(Math.max(...overlaps));
  }
  return piece;
}

/** Cells that nearly touch were taken for one piece. It comes apart if it has a space at each gutter. */
function partTight(piece: Piece, columns: Extent[], uprights: Rect[]): Piece[] {
  if (piece.first === piece.last || piece.upright) return [piece];
  const placed = new Map(piece.runs.map((run) => [run, place(pieceOf(segmentOf([run], piece.order)), columns)]));
  const parts = cutAt(piece.runs, (run, before) => placed.get(run)?.first !== placed.get(before)?.first).map((runs) =>
    place(pieceOf(segmentOf(runs, piece.order)), columns),
  );
  const linesUp = (part: Piece): boolean => {
    const column = columns[part.first];
    const offsets = [part.left - column.left, part.right - column.right, centreOf(part) - centreOf(column)];
    return part.first === part.last && (part.isFigure || offsets.some((offset) => Math.abs(offset) < 0.15 * part.size));
  };
  const isWalledElsewhere = uprights.some(({ left }) => left > piece.left && left < piece.right);
  return !isWalledElsewhere && parts.every(linesUp) ? parts : [piece];
}
