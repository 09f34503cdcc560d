// Reading order: cuts a page at the gutters between columns of prose, and leaves tables whole.
import { cutAt, type Line, leftEdge, rightEdge, type Segment, shareOf, widthOf } from './geometry.ts';
import { toLines } from './segments.ts';

const MIN_LINES = 3;
const MAX_GUTTERS = 12;
const MAX_DEPTH = 8;

interface Split {
  above: Segment[];
  left: Segment[];
  right: Segment[];
  below: Segment[];
}

/** The page's single-column regions, in reading order. */
export function toRegions(segments: Segment[], depth = 0): Line[][] {
  if (segments.length === 0) return [];
  const lines = toLines(segments);
  const split = depth < MAX_DEPTH ? bestSplit(lines) : undefined;
  if (!split) return [lines];
  return [split.above, split.left, split.right, split.below].flatMap((part) => toRegions(part, depth + 1));
}

function bestSplit(lines: Line[]): Split | undefined {
  const segments = lines.flatMap((line) => line.segments);
  let best: Split | undefined;
  let most = 0;
  for (const gutter of gutters(segments)) {
    const crosses = ({ left, right }: Segment): boolean => left < gutter && right > gutter;
    for (let first = 0, end = 0; first < lines.length; first = ++end) {
      while (end < lines.length && !lines[end].segments.some(crosses)) end++;
      if (end - first < 2 || end - first <= most) continue;
      for (const storey of storeysOf(lines.slice(first, end), gutter)) {
        const band = storey.flatMap((line) => line.segments);
        const sides =
          storey.length > most &&
          asColumns(
            band.filter(({ left }) => left < gutter),
            band.filter(({ left }) => left >= gutter),
          );
        if (!sides) continue;
        const inColumns = new Set([...sides.left, ...sides.right]);
        const rest = segments.filter((segment) => !inColumns.has(segment));
        const { y } = sides.right[0];
        best = { ...sides, above: rest.filter((each) => each.y < y), below: rest.filter((each) => each.y >= y) };
        most = storey.length;
      }
    }
  }
  return best;
}

/** Just left of where lines start, the commonest places first. */
function gutters(segments: Segment[]): number[] {
  const margin = leftEdge(segments);
  const starts = new Map<number, number>();
  for (const { left, size } of segments) {
    if (left > margin + 4 * Math.min(size, 12)) starts.set(Math.floor(left), (starts.get(Math.floor(left)) ?? 0) + 1);
  }
  const sorted = [...starts].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  return sorted.slice(0, MAX_GUTTERS).map(([start]) => start - 2);
}

/** Many storeys are the rows of a table, unless they are wide and even, as panels side by side are. */
function storeysOf(lines: Line[], gutter: number): Line[][] {
  const storeys = toStoreys(lines, gutter);
  const [left, right] = [gutter - leftEdge(lines), rightEdge(lines) - gutter];
  const arePanels =
    Math.min(left, right) > 0.75 * Math.max(left, right) && fullShare(lines.flatMap(({ segments }) => segments)) > 0.6;
  return arePanels || storeys.filter((storey) => storey.some(({ segments }) => segments.length > 1)).length < 3
    ? storeys
    : [lines];
}

/** Parts the lines at each blank across the gutter where all that is above, on both sides, was drawn first. */
function toStoreys(lines: Line[], gutter: number): Line[][] {
  const earliest = new Map<Line, number>();
  let [least, latest] = [Infinity, -Infinity];
  for (const line of lines.toReversed()) {
    for (const { order } of line.segments) least = Math.min(least, order);
    earliest.set(line, least);
  }
  let hasRight = false;
  const edges = [
    leftEdge(lines),
    leftEdge(lines.flatMap(({ segments }) => segments.filter(({ left }) => left > gutter))),
  ];
  const headsColumns = (storey: Line[]): boolean =>
    storey.length <= MIN_LINES &&
    storey.every(
      ({ segments }) =>
        segments.length === 2 && segments.every(({ left, size }, side) => Math.abs(left - edges[side]) < size),
    );
  return cutAt(lines, (line, before, storey) => {
    for (const { order } of before.segments) latest = Math.max(latest, order);
    hasRight ||= before.right > gutter;
    const starts =
      hasRight &&
      line.y - before.y > 2.2 * line.size &&
      latest < (earliest.get(line) ?? 0) &&
      line.left < gutter &&
      !headsColumns(storey);
    hasRight &&= !starts;
    return starts;
  });
}

const heightOf = (side: Segment[]): number => side.reduce((lines, { table }) => lines + (table?.rows.length ?? 1), 0);

const bottomOf = (side: Segment[]): number =>
  side.reduce((edge, { y, size, table }) => Math.max(edge, y + size * (table?.rows.length ?? 0)), -Infinity);

/** Both sides come from top to bottom. */
function asColumns(allLeft: Segment[], allRight: Segment[]): Pick<Split, 'left' | 'right'> | undefined {
  if (heightOf(allLeft) < 2 || heightOf(allRight) < 2) return undefined;
  // A short line above or below the columns crosses no gutter either; the order of drawing gives it away.
  const right = withoutOutliers(allRight, (each) => each.y < allLeft[0].y - each.size && each.order < allLeft[0].order);
  const [last, bottom] = [right[right.length - 1], bottomOf(right)];
  const left = withoutOutliers(allLeft, (each) => each.y > bottom + each.size && each.order > last.order);
  if (left[0].y > bottom || right[0].y > bottomOf(left)) return undefined;

  const [leftWidth, rightWidth] = [left, right].map((side) => (rightEdge(side) - leftEdge(side)) / side[0].size);
  const columns = rightWidth / leftWidth;
  const isEven = columns > 0.8 && Math.abs(columns - Math.round(columns)) < 0.25;
  if (isEven && isRunningText(left) && isRunningText(right)) return { left, right };

  // A table is drawn row by row, and its cells share baselines. Columns are nearly always drawn one after the other.
  const [fewer, more] = left.length < right.length ? [left, right] : [right, left];
  const baselines = new Set(more.map(({ y }) => Math.round(y)));
  const level = shareOf(fewer, ({ y }) => baselines.has(Math.round(y)));
  const [leftFull, rightFull] = [fullShare(left), fullShare(right)];
  const turns = turnsTaken(left, right);
  const count = left.length + right.length;
  const isIndependent = (isEven && level < 0.6) || [...left, ...right].some(({ table }) => table);
  if (Math.min(leftFull, rightFull) > 0.5)
    return isIndependent || turns <= (level < 0.5 ? 3 + count / 6 : 1 + count / 20) ? { left, right } : undefined;
  if (turns > 1 + count / 40 || (more.length < MIN_LINES && level > 0.8)) return undefined;
  const isCells = (side: Segment[]): boolean =>
    shareOf(side, ({ runs }) => runs.length > 0 && !runs.some(({ text }) => /\p{L}{2}/u.test(text))) > 0.6;
  if (level > 0.8 && (isCells(left) || isCells(right))) return undefined;
  return level < 0.6 || Math.max(leftFull, rightFull) > 0.3 || Math.min(leftWidth, rightWidth) > 12
    ? { left, right }
    : undefined;
}

function withoutOutliers(side: Segment[], isOutlier: (segment: Segment) => boolean): Segment[] {
  const rest = side.filter((segment) => !isOutlier(segment));
  return rest.length > 0 ? rest : side;
}

/** How often the drawing passes from one side to the other. */
function turnsTaken(left: Segment[], right: Segment[]): number {
  const onLeft = new Set(left);
  const drawn = [...left, ...right].sort((a, b) => a.order - b.order);
  return drawn.filter((each, index) => index > 0 && onLeft.has(each) !== onLeft.has(drawn[index - 1])).length;
}

/** The share of segments that are as long as a line of prose. */
const fullShare = (side: Segment[]): number => shareOf(side, (segment) => widthOf(segment) > 9 * segment.size);

/** Long lines, most of which start in the middle of a sentence. */
function isRunningText(side: Segment[]): boolean {
  const midSentence = shareOf(side, ({ runs }) => /^[\p{Ll}\p{Lo}]/u.test(runs[0]?.text ?? ''));
  const full = Math.min(0.7 * (rightEdge(side) - leftEdge(side)), 15 * side[0].size);
  return (
    side.length >= MIN_LINES &&
    fullShare(side) > 0.7 &&
    shareOf(side, (each) => widthOf(each) > full) > 0.7 &&
    midSentence > 0.4
  );
}
