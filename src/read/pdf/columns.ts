// Reading order: cuts a page at the gutters between columns of prose, and leaves tables whole.
import { type Line, leftEdge, rightEdge, type Segment, toLines } from './geometry.ts';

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
      if (end - first < MIN_LINES || end - first <= most) continue;
      const band = lines.slice(first, end).flatMap((line) => line.segments);
      const sides = asColumns(
        band.filter(({ left }) => left < gutter),
        band.filter(({ left }) => left >= gutter),
      );
      if (!sides) continue;
      const inColumns = new Set([...sides.left, ...sides.right]);
      const rest = segments.filter((segment) => !inColumns.has(segment));
      const { y } = sides.right[0];
      best = { ...sides, above: rest.filter((each) => each.y < y), below: rest.filter((each) => each.y >= y) };
      most = end - first;
    }
  }
  return best;
}

/** Just left of where several lines start. */
function gutters(segments: Segment[]): number[] {
  const margin = leftEdge(segments);
  const starts = new Map<number, number>();
  for (const { left, size } of segments) {
    if (left > margin + 6 * size) starts.set(Math.floor(left), (starts.get(Math.floor(left)) ?? 0) + 1);
  }
  const shared = [...starts].filter(([, count]) => count >= 2).sort((a, b) => b[1] - a[1]);
  return shared.slice(0, MAX_GUTTERS).map(([start]) => start - 2);
}

/** Both sides come from top to bottom. */
function asColumns(allLeft: Segment[], allRight: Segment[]): Pick<Split, 'left' | 'right'> | undefined {
  if (allLeft.length < MIN_LINES || allRight.length < 2) return undefined;
  // A short line above or below the columns crosses no gutter either; the order of drawing gives it away.
  const right = withoutOutliers(allRight, (each) => each.y < allLeft[0].y - each.size && each.order < allLeft[0].order);
  const last = right[right.length - 1];
  const left = withoutOutliers(allLeft, (each) => each.y > last.y + each.size && each.order > last.order);
  if (left.length < MIN_LINES || left[0].y > last.y || right[0].y > left[left.length - 1].y) return undefined;

  const [leftWidth, rightWidth] = [left, right].map((side) => (rightEdge(side) - leftEdge(side)) / side[0].size);
  // A table is drawn row by row, and columns nearly always one after the other.
  if (turnsTaken(left, right) <= 1 + (left.length + right.length) / 40) {
    return fullShare(left) > 0.3 || fullShare(right) > 0.3 || Math.min(leftWidth, rightWidth) > 12
      ? { left, right }
      : undefined;
  }
  const columns = rightWidth / leftWidth;
  const isEven = columns > 0.8 && Math.abs(columns - Math.round(columns)) < 0.25;
  return isEven && isRunningText(left) && isRunningText(right) ? { left, right } : undefined;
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
const fullShare = (side: Segment[]): number =>
  side.filter(({ left, right, size }) => right - left > 9 * size).length / side.length;

/** Long lines, most of which start in the middle of a sentence. */
function isRunningText(side: Segment[]): boolean {
  const midSentence = side.filter(({ runs }) => /^[\p{Ll}\p{Lo}]/u.test(runs[0].text)).length;
  const width = rightEdge(side) - leftEdge(side);
  const filled = side.filter(({ left, right }) => right - left > Math.min(0.7 * width, 15 * side[0].size)).length;
  return fullShare(side) > 0.7 && filled > 0.7 * side.length && midSentence > 0.4 * side.length;
}
