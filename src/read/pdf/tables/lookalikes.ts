// Tells the things that keep to columns and are no tables: charts, lists, contents, formulas, forms, prose and code.
import {
  areaOf,
  around,
  type Cell,
  heightOf,
  holdsCentre,
  overlapOf,
  type PageText,
  type Rect,
  widthOf,
} from '../geometry.ts';
import { isBullet, isLabel } from '../join-text.ts';
import { cutAt, shareOf } from '../tallies.ts';
import { isYear, type Piece, type PiecedLine, startsLow } from './pieces.ts';

/** How much the page's drawing says for a table. */
export type Evidence = 'grid' | 'rules' | 'alignment';

/** Some text whose pieces have been given columns. */
export interface Candidate {
  lines: PiecedLine[];
  byColumn: Piece[][];
  pieces: Piece[];
  area: Rect;
  evidence: Evidence;
}

/** The less the drawing says, the more there is to rule out. */
export function isLookalike(candidate: Candidate, page: PageText): boolean {
  const { lines, byColumn, pieces, evidence } = candidate;
  if (isAmongShapes(candidate, page) || isAmongBars(candidate, page) || hasAxis(candidate)) return true;
  if (page.isForm && (evidence !== 'grid' || isBoxes(candidate))) return true;
  if (evidence === 'grid') return false;
  if (isList(byColumn) || isContents(byColumn, lines) || isFormula(pieces) || isProse(byColumn)) return true;
  // A framed listing may number its lines.
  if (evidence === 'rules') return isCode(pieces) && byColumn[0].every(({ text }, index) => Number(text) === index + 1);
  if (byColumn.every(isBulleted)) return true;
  return (
    shareOf(pieces, ({ first, last }) => last > first) > 0.2 ||
    isCode(pieces) ||
    isJustified(lines) ||
    isLegend(pieces, page)
  );
}

/** The values of a chart lie scattered among its grid lines. */
export function isScattered(rows: Cell[][], { pieces, area }: Candidate, { shapes }: PageText): boolean {
  if (shareOf(rows.flat(), (cell) => cell.length > 0) >= 0.7) return false;
  const isUnheaded = rows[0].filter((cell) => cell.length === 0).length > 1;
  const runsThrough = (shape: Rect): boolean =>
    overlapOf(shape, area) > 0.3 * widthOf(area) &&
    Math.min(shape.bottom, area.bottom) - Math.max(shape.top, area.top) > 0.3 * heightOf(area) &&
    (shape.top > area.top || shape.bottom < area.bottom);
  return (isUnheaded && shareOf(pieces, ({ isFigure }) => isFigure) > 0.9) || shapes.some(runsThrough);
}

/** The boxes of a form make a grid too, but its questions run across the columns. */
const isBoxes = ({ lines, pieces }: Candidate): boolean =>
  lines.length < 3 || shareOf(pieces, ({ first, last }) => last > first) > 0.1;

function isAmongShapes({ pieces: [{ size }], area }: Candidate, { shapes }: PageText): boolean {
  const isLarge = (shape: Rect): boolean => Math.max(widthOf(shape), heightOf(shape)) > 2.5 * size;
  const drawn = shapes.filter(
    (shape) => holdsCentre(area, shape) && areaOf(shape) < 0.8 * areaOf(area) && isLarge(shape),
  );
  return drawn.length > 2 && areaOf(around(drawn)) > 0.3 * areaOf(area);
}

/** Unlike shaded cells, bars are of many lengths, and mostly hold no text. */
function isAmongBars({ pieces, area }: Candidate, { panels }: PageText): boolean {
  const bars = panels.filter((panel) => holdsCentre(area, panel));
  const lengths = [widthOf, heightOf].map((measure) => new Set(bars.map((bar) => Math.round(measure(bar) / 2))).size);
  const isBare = (bar: Rect): boolean =>
    !pieces.some((piece) => overlapOf(bar, piece) > 0 && piece.y > bar.top && piece.y - piece.size < bar.bottom);
  return bars.length < 200 && Math.max(...lengths) > Math.max(3, bars.length / 3) && shareOf(bars, isBare) > 0.5;
}

/** The first column counts down, and nothing but another axis stands level with it. */
function hasAxis({ byColumn: [first, ...rest] }: Candidate): boolean {
  const isLevel = (column: Piece[]): boolean => {
    const baselines = new Set(column.map(({ y }) => Math.round(y)));
    return shareOf(first, ({ y }) => baselines.has(Math.round(y))) >= 0.7;
  };
  return isAxis(first) && rest.every((column) => isAxis(column) || !isLevel(column));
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

const isBulleted = (column: Piece[]): boolean => shareOf(column, ({ runs }) => isBullet(runs[0].text)) > 0.2;

/** Titles with page numbers, which never fall, or follow leaders as in an index. */
function isContents(byColumn: Piece[][], lines: PiecedLine[]): boolean {
  const last = byColumn[byColumn.length - 1];
  const isPages = ({ text }: Piece): boolean => /^(?:\d{1,4}|[ivxl]+)(?:(?:, |–)\d+)*$/i.test(text);
  const isEntry = ({ segments }: PiecedLine): boolean =>
    !segments.at(-2)?.isFigure &&
    segments.slice(0, -2).every(({ text }) => isLabel(text) || /^\S+ \S{1,4}$|^[A-Z](?:\.\d+)+$/.test(text));
  if (shareOf(last, isPages) < 0.75 || shareOf(lines, isEntry) < 0.75) return false;
  const pages = last.map(({ text }) => Number(text));
  const rises = pages.length > 2 && shareOf(pages, (page, index) => page < pages[index - 1]) < 0.1;
  return shareOf(lines, ({ hasLeader }) => hasLeader) > 0.3 || (rises && shareOf(last, isYear) < 0.5);
}

/** Displayed mathematics is full of gaps too, and its pieces start or end with brackets and operators. */
const isFormula = (pieces: Piece[]): boolean =>
  shareOf(pieces, ({ text }) => /^[()=∑∫∏\ufffd]|[(=+]$|=/.test(text) && !/^\(.{2,}\)$/.test(text)) > 0.25;

/** Columns of running text, with no column of short names before them. */
const isProse = (byColumn: Piece[][]): boolean =>
  (byColumn[0].length < 3 || byColumn[0].some((piece) => piece.isFigure || widthOf(piece) > 12 * piece.size)) &&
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
