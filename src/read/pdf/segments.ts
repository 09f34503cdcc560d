// Gathers runs into segments, and segments into lines.
import { raisedFigure } from '../html/sup-sub-ruby.ts';
import { putInReadingOrder } from './directions.ts';
import {
  type Box,
  type Line,
  leftEdge,
  middleOf,
  overlapOf,
  type Rect,
  type Run,
  rightEdge,
  type Segment,
  type Stretch,
  type Table,
  widthOf,
} from './geometry.ts';
import { isCapitals, textOfRuns } from './join-text.ts';

/** In ems: wider than a stretched space, narrower than the tightest gutter. */
const SEGMENT_GAP = 0.9;
/** A page with more is a chart or a map. */
const MAX_DOTS = 150;

/** Large type reaches over several lines of small type beside it, and shares a line only with the one at its foot. */
function sharesBaseline(a: Box, b: Box): boolean {
  return Math.abs(a.y - b.y) < Math.min(0.5 * Math.max(a.size, b.size), 0.85 * Math.min(a.size, b.size));
}

export function toSegments(runs: Run[], mirrored: boolean): Segment[] {
  const segments: Segment[] = [];
  let open: Segment | undefined;
  for (const run of runs) {
    if (open && goesOn(open, run)) {
      // Some writers embolden text by printing it twice.
      const twin = run.left < open.right - 0.2 * run.size && open.runs.slice(-40).find((each) => isTwin(each, run));
      if (twin) twin.bold = true;
      else open.runs.push(run);
      widen(open, run);
    } else {
      open = segmentOf([run], segments.length);
      segments.push(open);
    }
  }
  for (const segment of segments) {
    const { runs, size, y } = segment;
    runs.sort((a, b) => a.left - b.left);
    if (mirrored || runs.some(({ rtl }) => rtl)) putInReadingOrder(runs, mirrored);
    if (isSymbolBullet(runs[0], runs.at(1))) Object.assign(runs[0], { text: '•', mono: false });
    for (const run of runs) if (run.size < 0.86 * size && run.y < y - 0.2 * size) run.text = raised(run.text);
    if (isSmallCapitals(segment)) segment.size = runs[0].size;
  }
  return segments;
}

/** They are capitals in a smaller size, so the first letter has the true one. */
const isSmallCapitals = ({ runs, size, y }: Segment): boolean =>
  runs[0].size > 1.1 * size &&
  runs[0].size < 1.5 * size &&
  Math.abs(runs[0].y - y) < 0.1 &&
  isCapitals(textOfRuns(runs));

/** Browsers and slide makers draw their bullets, so a dot just before a line's first word becomes one. */
export function addBullets(segments: Segment[], dots: Rect[]): void {
  if (dots.length === 0 || dots.length > MAX_DOTS) return;
  for (const segment of segments) {
    const { left, size, runs } = segment;
    const leads = (dot: Rect): boolean =>
      Math.abs((dot.top + dot.bottom) / 2 - middleOf(segment)) < 0.2 * size &&
      dot.right < left - 0.25 * size &&
      dot.right > left - 1.8 * size &&
      widthOf(dot) > 0.2 * size &&
      widthOf(dot) < 0.62 * size;
    const dot = dots.find(leads);
    if (!dot || !/^[\p{L}\p{N}\p{Ps}\p{Pi}\p{Sc}"']/u.test(runs[0].text) || !/\p{L}/u.test(textOfRuns(runs))) continue;
    runs.unshift({ ...runs[0], left: dot.left, right: dot.right, text: '•', mono: false, href: undefined });
    segment.left = dot.left;
  }
}

/** Word's bullets are letters of a symbol font, or a Courier "o". */
const isSymbolBullet = ({ text, font }: Run, next: Run | undefined): boolean =>
  text.length === 1 &&
  next?.font !== font &&
  (text === 'o'
    ? /^\p{Lu}/u.test(next?.text ?? '') || (font.mono && !next?.mono)
    : /^[!-ÿ]/.test(text) && /ding/i.test(font.name));

const isTwin = (a: Run, b: Run): boolean => a.text === b.text && Math.hypot(a.left - b.left, a.y - b.y) < 0.1 * a.size;

function goesOn(segment: Segment, run: Run): boolean {
  const last = segment.runs[segment.runs.length - 1];
  if (
    run.tag?.cell !== last.tag?.cell ||
    !(sharesBaseline(segment, run) || isScript(segment, run) || isInitial(segment, run))
  )
    return false;
  const size = Math.min(Math.max(run.size, segment.size), 1.5 * Math.min(run.size, segment.size));
  return -overlapOf(segment, run) < SEGMENT_GAP * size;
}

/** A superscript stands higher where it has a subscript under it. */
const isScript = (segment: Segment, run: Run): boolean =>
  run.size < 0.86 * segment.size &&
  run.size > 0.5 * segment.size &&
  Math.abs(run.y - segment.y) < 0.7 * segment.size &&
  Math.abs(run.left - segment.right) < 0.3 * segment.size;

/** A drop capital belongs to the first of the lines beside it. */
const isInitial = ({ runs, size, y, right }: Segment, run: Run): boolean =>
  runs.length === 1 &&
  size > 2 * run.size &&
  run.y < y &&
  run.y > y - size &&
  run.left > right - run.size &&
  /^\p{Lu}$/u.test(runs[0].text);

/** Set level, an exponent or a footnote mark would become one more digit of the number before it. */
const raised = (text: string): string => (/^[\d,−–+ -]+$/.test(text) ? text.replace(/[\d−–-]/g, raisedFigure) : text);

export function segmentOf(runs: Run[], order: number): Segment {
  const { left, right, y, size } = runs[0];
  const segment = { left, right, y, size, support: 0, runs, order, upright: undefined, table: undefined };
  for (const run of runs) widen(segment, run);
  return segment;
}

/** Stands for a table that was made of these lines. */
export function placeholderOf(lines: Line[], table: Table): Segment {
  const [{ y, size }] = lines;
  const order = lines
    .flatMap(({ segments }) => segments)
    .reduce((least, each) => (each.upright ? least : Math.min(least, each.order)), Infinity);
  return {
    left: leftEdge(lines),
    right: rightEdge(lines),
    y,
    size,
    support: 0,
    runs: [],
    order,
    upright: undefined,
    table,
  };
}

/** From top to bottom, each with its segments from left to right. A table has a line to itself. */
export function toLines(segments: Segment[]): Line[] {
  const lines: Line[] = [];
  for (const segment of segments.toSorted((a, b) => a.y - b.y)) {
    const line = lines.at(-1);
    const last = line?.segments[line.segments.length - 1];
    if (line && last && sharesBaseline(line, segment) && !overprints(last, segment) && !last.table && !segment.table) {
      line.segments.push(segment);
      widen(line, segment);
    } else {
      const { left, right, y, size } = segment;
      lines.push({ left, right, y, size, support: widthOf(segment) / size, segments: [segment] });
    }
  }
  for (const line of lines) line.segments.sort((a, b) => a.left - b.left);
  return lines;
}

/** Text that is printed over other text, such as a watermark, is not part of its line. */
const overprints = (a: Box, b: Box): boolean => overlapOf(a, b) > 2 * Math.max(a.size, b.size);

/** A vote, weighted by width, for the size and baseline that most of the box has. */
function widen(box: Stretch, part: Box): void {
  const weight = widthOf(part) / part.size;
  box.support += Math.abs(part.size - box.size) < 0.1 && Math.abs(part.y - box.y) < 0.1 * part.size ? weight : -weight;
  // A mark may be wider than the one digit that it is set on.
  if (box.support < (part.size > box.size && part.size < 2 * box.size ? 0.5 : -0.5)) {
    box.support = weight;
    box.y = part.y;
    box.size = part.size;
  }
  box.left = Math.min(box.left, part.left);
  box.right = Math.max(box.right, part.right);
}
