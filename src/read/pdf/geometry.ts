// Text on a page, in points, turned and mirrored so that it always runs along x and lines always advance along y.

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
  /** The list item that the element is or lies in. */
  item: object | undefined;
}

/** Text in one font. */
export interface Run extends Box {
  text: string;
  bold: boolean;
  mono: boolean;
  /** A space was drawn before it. */
  spaced: boolean;
  tag: Tag | undefined;
}

/** Runs with no wide gap between them: a line of one column, or of one cell. */
export interface Segment extends Box {
  runs: Run[];
  /** Its place in the order of drawing, which mostly is the order of reading. */
  order: number;
}

export interface Line extends Box {
  segments: Segment[];
}

export interface Sheet {
  number: number;
  height: number;
  segments: Segment[];
  /** Text in other directions than the page's main one, by direction. */
  turned: Segment[][];
}

/** In ems: wider than a stretched space, narrower than the tightest gutter. */
const SEGMENT_GAP = 0.9;

const sharesBaseline = (a: Box, b: Box): boolean => Math.abs(a.y - b.y) < 0.5 * Math.max(a.size, b.size);

export function toSegments(runs: Run[]): Segment[] {
  const segments: Segment[] = [];
  let open: Segment | undefined;
  for (const run of runs) {
    const last = open?.runs[open.runs.length - 1];
    // Some writers embolden text by printing it twice.
    if (last?.text === run.text && Math.hypot(last.left - run.left, last.y - run.y) < 0.1 * run.size) continue;
    const reach = SEGMENT_GAP * Math.max(run.size, open?.size ?? 0);
    if (open && sharesBaseline(open, run) && run.left < open.right + reach && run.right > open.left - reach) {
      open.runs.push(run);
      widen(open, run);
    } else {
      open = { left: run.left, right: run.right, y: run.y, size: run.size, runs: [run], order: segments.length };
      segments.push(open);
    }
  }
  for (const segment of segments) {
    segment.runs.sort((a, b) => a.left - b.left);
    for (const run of segment.runs) {
      if (run.size < 0.86 * segment.size && run.y < segment.y - 0.2 * segment.size) run.text = raised(run.text);
    }
  }
  return segments;
}

/** Set level, an exponent or a footnote mark would become one more digit of the number before it. */
const raised = (text: string): string =>
  /^[\d,−–+ -]+$/.test(text) ? text.replace(/[\d−–-]/g, (sign) => '⁰¹²³⁴⁵⁶⁷⁸⁹'[Number(sign)] ?? '⁻') : text;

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
      lines.push({ left, right, y, size, segments: [segment] });
    }
  }
  for (const line of lines) line.segments.sort((a, b) => a.left - b.left);
  return lines;
}

/** Text that is printed over other text, such as a watermark, is not part of its line. */
const overlaps = (a: Box, b: Box): boolean =>
  Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2 * Math.max(a.size, b.size);

/** The wider part sets size and baseline, so that a superscript or a drop capital does not. */
function widen(box: Box, part: Box): void {
  if (part.right - part.left > box.right - box.left) {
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
