// Reading order: cuts a page at the gutters between columns of prose, and leaves tables whole.
import { isBesideAnother, type Line, leftEdge, rightEdge, type Segment, widthOf } from './geometry.ts';
import { isLabel, textOfRuns } from './join-text.ts';
import { toLines } from './segments.ts';
import { cutAt, shareOf } from './tallies.ts';

const MIN_LINES = 3;
const MAX_GUTTERS = 12;
const MAX_DEPTH = 8;

interface Split {
  above: Segment[];
  left: Segment[];
  right: Segment[];
  below: Segment[];
}

/** Whether two sides, each from top to bottom, are read one after the other. */
type Judge = (left: Segment[], right: Segment[]) => boolean;

/** The page's single-column regions, in reading order. */
export function toRegions(lines: Line[], judge: Judge, depth = 0): Line[][] {
  if (lines.length === 0) return [];
  const split = depth < MAX_DEPTH && lines.some(isBesideAnother) ? bestSplit(lines, judge) : undefined;
  if (!split) return [lines];
  return inReadingOrder(split).flatMap((part) => toRegions(toLines(part), judge, depth + 1));
}

/** A box that the text on its left flows round is read where it was drawn, or else after the paragraph that passes it. */
function inReadingOrder({ above, left, right, below }: Split): Segment[][] {
  const last = left[left.length - 1];
  const follows = (segment: Segment, before: Segment): boolean =>
    segment.order === before.order + 1 && segment.y - before.y < 1.7 * before.size && segment.left < last.left + 1;
  const end = below.findIndex((segment, index) => !follows(segment, index > 0 ? below[index - 1] : last));
  const tail = end < 0 ? below : below.slice(0, end);
  const isDrawnBetween = right[0].order < left[0].order && above.some(({ order }) => order === right[0].order - 1);
  return tail.length > 0 && isDrawnBetween
    ? [above, right, left, below]
    : [above, left, tail, right, below.slice(tail.length)];
}

function bestSplit(lines: Line[], judge: Judge): Split | undefined {
  const segments = lines.flatMap((line) => line.segments);
  let best: Split | undefined;
  let most = 0;
  // Once the tables are out, no storey is a row of one.
  const partBand = judge === areBoxes ? toStoreys : storeysOf;
  for (const gutter of gutters(segments)) {
    const crosses = ({ left, right }: Segment): boolean => left < gutter && right > gutter;
    for (let first = 0, end = 0; first < lines.length; first = ++end) {
      while (end < lines.length && !lines[end].segments.some(crosses)) end++;
      if (end - first < 2 || end - first <= most) continue;
      for (const storey of partBand(lines.slice(first, end), gutter)) {
        const sides = storey.length > most && sidesOf(storey, gutter);
        if (!sides || !judge(sides.left, sides.right)) continue;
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

/** Parts the lines at each blank across the gutter where all that is above, on both sides, was drawn first, and above a footer. */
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
    const gap = (line.y - before.y) / line.size;
    const isFooter = gap > 4 && storey.length > 2 * MIN_LINES && line === lines[lines.length - 1];
    const starts =
      hasRight &&
      (isFooter || (gap > 2.2 && latest < (earliest.get(line) ?? 0) && line.left < gutter && !headsColumns(storey)));
    hasRight &&= !starts;
    return starts;
  });
}

const lineCount = (side: Segment[]): number => side.reduce((lines, { table }) => lines + (table?.rows.length ?? 1), 0);

const bottomOf = (side: Segment[]): number =>
  side.reduce((edge, { y, size, table }) => Math.max(edge, y + size * (table?.rows.length ?? 0)), -Infinity);

function sidesOf(lines: Line[], gutter: number): Pick<Split, 'left' | 'right'> | undefined {
  const band = lines.flatMap(({ segments }) => segments);
  const [allLeft, allRight] = [band.filter(({ left }) => left < gutter), band.filter(({ left }) => left >= gutter)];
  if (allLeft.length === 0 || allRight.length === 0) return undefined;
  // A short line above or below the columns crosses no gutter either; the order of drawing gives it away.
  const head = allRight.findIndex(({ y, size, order }) => y >= allLeft[0].y - size || order > allLeft[0].order);
  const right = allRight.slice(Math.max(0, head));
  const [last, bottom] = [right[right.length - 1], bottomOf(right)];
  const foot = allLeft.findIndex(
    ({ y, size, order }, index) =>
      index > 0 && y > bottom + size && order > last.order && y - allLeft[index - 1].y > 1.5 * size,
  );
  const left = foot < 0 ? allLeft : allLeft.slice(0, foot);
  return left[0].y > bottom + 1 || right[0].y > bottomOf(left) + 1 ? undefined : { left, right };
}

/** A table is drawn row by row, and its cells share baselines. Columns are nearly always drawn one after the other. */
export const areColumns: Judge = (left, right) => {
  if (lineCount(left) < 2 || lineCount(right) < 2) return false;
  const [leftWidth, rightWidth] = [left, right].map((side) => (rightEdge(side) - leftEdge(side)) / side[0].size);
  const columns = rightWidth / leftWidth;
  const isEven = columns > 0.8 && Math.abs(columns - Math.round(columns)) < 0.25;
  if (isEven && isRunningText(left) && isRunningText(right)) return true;

  const [level, turns, count] = [levelShare(left, right), turnsTaken(left, right), left.length + right.length];
  const [leftFull, rightFull] = [fullShare(left), fullShare(right)];
  if (Math.min(leftFull, rightFull) > 0.5) {
    const isIndependent = (isEven && level < 0.6) || [...left, ...right].some(({ table }) => table);
    return isIndependent || turns <= (level < 0.5 ? 3 + count / 6 : 1 + count / 20);
  }
  if (turns > 1 + count / 40 || (level > 0.8 && (count < 5 || isFigures(left) || isFigures(right)))) return false;
  return level < 0.6 || Math.max(leftFull, rightFull) > 0.3 || Math.min(leftWidth, rightWidth) > 12;
};

/** Once the tables are out, any texts that stand side by side and were not drawn line by line. */
export const areBoxes: Judge = (left, right) => {
  if (right.every((segment) => left.some((before) => followsSpace(before, segment)))) return false;
  const level = levelShare(left, right);
  const isLeadIn = left.length === 1 && left[0].size < 1.1 * right[0].size;
  if (level > 0.8 && (isFigures(left) || isFigures(right) || isLeadIn)) return false;
  const count = left.length + right.length;
  return turnsTaken(left, right) <= 1 + count / (level < 0.5 ? 3 : 6) && !left.some(({ runs }) => runs[0]?.mono);
};

/** A loosely justified line comes apart at its spaces. */
const followsSpace = (before: Segment, { order, y, left, size }: Segment): boolean =>
  order === before.order + 1 && y === before.y && left - before.right < 2.5 * size;

/** A form is drawn in no order, and is read across unless it has two columns of questions, or captions down its side. */
export const areHalves: Judge = (left, right) => {
  const [leftWidth, rightWidth] = [left, right].map((side) => rightEdge(side) - leftEdge(side));
  const isLong = (side: Segment[]): boolean => side.filter((each) => widthOf(each) > 12 * each.size).length > 8;
  if (Math.min(leftWidth, rightWidth) > 0.8 * Math.max(leftWidth, rightWidth))
    return isLong(left) && isLong(right) && !endsInLabel(left);
  return (
    leftWidth < 0.2 * rightWidth &&
    left.length > 1 &&
    !left.some((each) => isFigures([each])) &&
    isFigures(firstsOf(right))
  );
};

/** Parts from a form's lines the boxes of prose that stand side by side, each as a region. */
export function partProseBoxes(lines: Line[]): Line[][] {
  const wraps = ({ segments, y, size }: Line, before: Line): boolean =>
    segments.length > 1 &&
    segments.length === before.segments.length &&
    y - before.y < 1.4 * size &&
    fullShare(before.segments) === 1 &&
    segments.every(({ left }, box) => Math.abs(left - before.segments[box].left) < 1) &&
    segments.some(({ runs }) => /^\p{Ll}{2}/u.test(runs[0]?.text ?? ''));
  const stacks = cutAt(lines, (line, before) => !wraps(line, before));
  return cutAt(stacks, (stack, before) => stack.length > 1 || before.length > 1).flatMap((part) => {
    const [stack] = part;
    if (stack.length === 1) return [part.flat()];
    return stack[0].segments.map((_, box) => toLines(stack.map(({ segments }) => segments[box])));
  });
}

/** The letters of the next column's questions are its own. */
function endsInLabel(side: Segment[]): boolean {
  const edge = rightEdge(side);
  return side.some(({ right, runs }) => right === edge && isLabel(textOfRuns(runs)));
}

/** What the lines that reach the side's left edge start with. */
function firstsOf(side: Segment[]): Segment[] {
  const edge = leftEdge(side);
  return side.filter(({ left, size }) => left < edge + size);
}

/** The share of the shorter side that stands level with something on the other. */
function levelShare(left: Segment[], right: Segment[]): number {
  const [fewer, more] = left.length < right.length ? [left, right] : [right, left];
  const baselines = new Set(more.map(({ y }) => Math.round(y)));
  return shareOf(fewer, ({ y }) => baselines.has(Math.round(y)));
}

const isFigures = (side: Segment[]): boolean =>
  shareOf(side, ({ runs }) => runs.length > 0 && !runs.some(({ text }) => /\p{L}{2}/u.test(text))) > 0.6;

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
