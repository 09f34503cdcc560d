// Text on a page, in points, turned and mirrored so that it always runs along x and lines always advance along y.
import { raised } from './glyphs.ts';

export interface Box {
  left: number;
  right: number;
  /** The baseline. */
  y: number;
  size: number;
}

/** What a tagged PDF says about the element that holds some text. */
export interface Tag {
  /** 1 to 6 in a heading, else 0. */
  level: number;
  isCell: boolean;
  /** The list item that the element is or lies in. */
  item: object | undefined;
}

/** Text in one font. */
export interface Run extends Box {
  text: string;
  bold: boolean;
  mono: boolean;
  rtl: boolean;
  /** A space was drawn before it. */
  spaced: boolean;
  tag: Tag | undefined;
}

/** A box made of parts. The widest sets size and baseline, so that a superscript or a drop capital does not. */
interface Stretch extends Box {
  widest: number;
}

/** Runs with no wide gap between them: a line of one column, or of one cell. */
export interface Segment extends Stretch {
  runs: Run[];
  /** Its place in the order of drawing, which mostly is the order of reading. */
  order: number;
}

export interface Line extends Stretch {
  segments: Segment[];
}

export interface PageText {
  number: number;
  height: number;
  segments: Segment[];
  /** Text in other directions than the page's main one, by direction. */
  turned: Segment[][];
  /** Text too small for anyone to read. */
  microscopic?: string;
}

/** In ems: wider than a stretched space, narrower than the tightest gutter. */
const SEGMENT_GAP = 0.9;

const sharesBaseline = (a: Box, b: Box): boolean => Math.abs(a.y - b.y) < 0.5 * Math.max(a.size, b.size);

export function toSegments(runs: Run[], mirrored: boolean): Segment[] {
  const segments: Segment[] = [];
  let open: Segment | undefined;
  for (const run of runs) {
    const last = open?.runs[open.runs.length - 1];
    // Some writers embolden text by printing it twice.
    if (last?.text === run.text && Math.hypot(last.left - run.left, last.y - run.y) < 0.1 * run.size) continue;
    const reach =
      run.tag?.isCell && run.tag !== last?.tag ? -Infinity : SEGMENT_GAP * Math.max(run.size, open?.size ?? 0);
    if (open && sharesBaseline(open, run) && run.left < open.right + reach && run.right > open.left - reach) {
      open.runs.push(run);
      widen(open, run);
    } else {
      const { left, right, y, size } = run;
      open = { left, right, y, size, widest: right - left, runs: [run], order: segments.length };
      segments.push(open);
    }
  }
  for (const { runs, size, y } of segments) {
    runs.sort((a, b) => a.left - b.left);
    if (mirrored || runs.some(({ rtl }) => rtl)) putInReadingOrder(runs, mirrored);
    for (const run of runs) if (run.size < 0.86 * size && run.y < y - 0.2 * size) run.text = raised(run.text);
  }
  return segments;
}

/** The line reads in its main direction, and each stretch of the other script against it. */
function putInReadingOrder(runs: Run[], mirrored: boolean): void {
  const lettered = runs.filter(({ text }) => /[\p{L}\d]/u.test(text));
  const isRtl =
    commonest(
      lettered,
      ({ rtl }) => rtl,
      ({ text }) => text.length,
    ) ?? mirrored;
  if (isRtl !== mirrored) runs.reverse();
  const strong = new Set(lettered);
  for (let first = 0; first < runs.length; first++) {
    runs[first].spaced = false;
    if (!strong.has(runs[first]) || runs[first].rtl === isRtl) continue;
    let last = first;
    for (let next = first; next < runs.length && (!strong.has(runs[next]) || runs[next].rtl !== isRtl); next++) {
      if (strong.has(runs[next])) last = next;
    }
    for (const [offset, run] of runs.slice(first, last + 1).entries()) runs[last - offset] = { ...run, spaced: false };
    first = last;
  }
}

/** Cuts a segment where a run starts at one of these places. */
export function cutSegment(segment: Segment, startsCell: (run: Run, before: Run) => boolean): Segment[] {
  const cells: Segment[] = [];
  for (const [index, run] of segment.runs.entries()) {
    if (index === 0 || startsCell(run, segment.runs[index - 1])) {
      cells.push({ ...segment, left: run.left, right: run.right, runs: [] });
    }
    widen(cells[cells.length - 1], run);
    cells[cells.length - 1].runs.push(run);
  }
  return cells;
}

/** From top to bottom, each with its segments from left to right. */
export function toLines(segments: Segment[]): Line[] {
  const lines: Line[] = [];
  for (const segment of segments.toSorted((a, b) => a.y - b.y)) {
    const line = lines.at(-1);
    if (line && sharesBaseline(line, segment) && !overlaps(line.segments[line.segments.length - 1], segment)) {
      line.segments.push(segment);
      widen(line, segment);
    } else {
      const { left, right, y, size } = segment;
      lines.push({ left, right, y, size, widest: right - left, segments: [segment] });
    }
  }
  for (const line of lines) line.segments.sort((a, b) => a.left - b.left);
  return lines;
}

/** Text that is printed over other text, such as a watermark, is not part of its line. */
const overlaps = (a: Box, b: Box): boolean =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 * Math.max(a.size, b.size);

function widen(box: Stretch, part: Box): void {
  if (part.right - part.left > box.widest) {
    box.widest = part.right - part.left;
    box.y = part.y;
    box.size = part.size;
  }
  box.left = Math.min(box.left, part.left);
  box.right = Math.max(box.right, part.right);
}

export const runsOf = ({ segments }: Line): Run[] =>
  segments.length === 1 ? segments[0].runs : segments.flatMap(({ runs }) => runs);

export const leftEdge = (boxes: { left: number }[]): number =>
  boxes.reduce((edge, { left }) => Math.min(edge, left), Infinity);

export const rightEdge = (boxes: { right: number }[]): number =>
  boxes.reduce((edge, { right }) => Math.max(edge, right), -Infinity);

/** The value with the greatest total weight. */
export function commonest<Item, Value>(
  items: Item[],
  valueFor: (item: Item) => Value,
  weigh: (item: Item) => number = () => 1,
): Value | undefined {
  const weights = new Map<Value, number>();
  let best: Value | undefined;
  let most = 0;
  for (const item of items) {
    const value = valueFor(item);
    const weight = (weights.get(value) ?? 0) + weigh(item);
    weights.set(value, weight);
    if (weight > most) [best, most] = [value, weight];
  }
  return best;
}

export function tally(keys: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}
