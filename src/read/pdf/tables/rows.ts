// A table's rows: between its level rules, and within those by what its lines hold.
import {
  areAbreast,
  type Cell,
  centreOf,
  type Extent,
  middleOf,
  overlapOf,
  type Rect,
  runsOf,
  type Table,
  widthOf,
} from '../geometry.ts';
import { toLines } from '../segments.ts';
import { cutAt, shareOf } from '../tallies.ts';
import { isYear, MAX_WRAP_STEP, type Piece, type PiecedLine, startsLow } from './pieces.ts';

/** The lines between two levels of rules. */
interface Band {
  lines: PiecedLine[];
  /** For each column, whether something parts it from the band above. */
  closed: boolean[];
}

const MAX_HEADER_LINES = 9;

const piecesOf = (lines: PiecedLine[]): Piece[] => lines.flatMap(({ segments }) => segments);
const labelOf = ({ segments: [piece] }: PiecedLine): Piece | undefined => (piece.first === 0 ? piece : undefined);
const figuresOf = ({ segments }: PiecedLine): Piece[] =>
  segments.filter(({ first, isFigure }) => first > 0 && isFigure);

/** A label with its figures. Years head columns. */
function isRecord(line: PiecedLine): boolean {
  const figures = figuresOf(line).filter((piece) => !isYear(piece));
  return labelOf(line) !== undefined && figures.length > 0 && figures.length >= 0.4 * (line.segments.length - 1);
}

export function toRows(
  lines: PiecedLine[],
  columns: Extent[],
  levels: Rect[],
  isGrid: boolean,
): Omit<Table, 'columns'> {
  const bands = toBands(lines, columns, levels);
  const header = takeHeader(bands, columns, levels, isGrid);
  const crowded = bands.filter((band) => band.lines.some(({ segments }) => segments.length > 1));
  const isRowRuled = isGrid ? bands.length > 1 : crowded.length > 2;
  const body = isGrid ? liftTallCells(bands) : new Map<Band, Piece[]>();
  const parter = new RowParter(
    bands.flatMap((band) => band.lines),
    columns,
  );
  const rows = [
    ...header,
    ...bands.flatMap((band) => {
      const parts = isRowRuled && !holdsRecords(band.lines) ? [band.lines] : parter.part(band.lines);
      const [first = [], ...rest] = parts.map(piecesOf);
      return [[...first, ...(body.get(band) ?? [])], ...rest];
    }),
  ];
  return {
    rows: rows.filter((row) => row.length > 0).map((row) => toCells(row, columns)),
    isHeaded: header.length > 0 && !isRowRuled,
  };
}

function toCells(row: Piece[], columns: Extent[]): Cell[] {
  const cells: Piece[][] = columns.map(() => []);
  for (const piece of row) cells[piece.first].push(piece);
  return cells.map((pieces) => {
    const inOrder = pieces.some(({ upright }) => upright)
      ? pieces.sort((a, b) => a.order - b.order)
      : toLines(pieces).flatMap(({ segments }) => segments);
    return inOrder.map(({ runs }) => runs);
  });
}

function toBands(lines: PiecedLine[], columns: Extent[], levels: Rect[]): Band[] {
  const sorted = levels.toSorted((a, b) => a.top - b.top);
  const bands: Band[] = [];
  let next = 0;
  for (const line of lines) {
    const first = next;
    while (next < sorted.length && sorted[next].top < middleOf(line)) next++;
    const rules = sorted.slice(first, next);
    const closed = columns.map(
      (column) => bands.length === 0 || rules.some((rule) => overlapOf(rule, column) > 0.5 * widthOf(column)),
    );
    if (closed.includes(true)) bands.push({ lines: [line], closed });
    else bands[bands.length - 1].lines.push(line);
  }
  return bands;
}

/** Takes the lines that head the columns out of the bands, and gives them as one row for each tier. */
function takeHeader(bands: Band[], columns: Extent[], levels: Rect[], isGrid: boolean): Piece[][] {
  const lines = bands.flatMap((band) => band.lines);
  const record = lines.findIndex(isRecord);
  const isFull = ({ closed }: Band): boolean => closed.every(Boolean);
  const ends = bands
    .slice(1)
    .filter(isFull)
    .map((band) => lines.indexOf(band.lines[0]));
  const hasCells = (end: number): boolean => lines.slice(0, end).some(({ segments }) => segments.length > 1);
  let end = ends.find((each) => each <= MAX_HEADER_LINES && hasCells(each)) ?? 0;
  if (lines.slice(0, end).filter(isRecord).length > 1 || (record < 0 && end > 4 && end > lines.length / 2)) end = 0;
  // Where every other row is shaded, nothing but its type parts the header from the first row.
  const plain = lines.findIndex((line) => !runsOf(line).every(({ bold }) => bold));
  const isRow = (part: PiecedLine[]): boolean =>
    new Set(piecesOf(part).map(({ first }) => first)).size === columns.length;
  if (!isGrid && plain > 0 && isRow(lines.slice(0, plain)) && isRow(lines.slice(plain, ends[0] ?? 0))) end = plain;
  if (end === 0 && record > 0 && record <= MAX_HEADER_LINES) {
    // The upper lines of a tall cell stand above its row's label, but were drawn after it.
    const { order } = lines[record].segments[0];
    const isDrawnByRow = lines[0].segments.every((piece) => piece.order < order);
    const heads = ({ segments }: PiecedLine): boolean =>
      segments.some((piece) => piece.first > 0 && (!isDrawnByRow || piece.order < order));
    end = lines.slice(0, record).findLastIndex(heads) + 1;
    if (
      lines.slice(0, end).filter((line) => labelOf(line) && !startsLow(line.segments[0]) && line.segments.length > 1)
        .length > 1
    )
      end = 0;
  }

  const tiers: Band[] = [];
  for (let left = end; left > 0; ) {
    const taken = bands[0].lines.splice(0, left);
    left -= taken.length;
    tiers.push({ lines: taken, closed: bands[0].closed });
    if (bands[0].lines.length === 0) bands.shift();
  }
  if (!isGrid) spanUnderlined(lines.slice(0, end), columns, levels);
  return stackTiers(tiers.flatMap(cutUnderSpans));
}

/** A header reaches as far as the short rule under it. */
function spanUnderlined(lines: PiecedLine[], columns: Extent[], levels: Rect[]): void {
  for (const { segments, y, size } of lines.slice(0, -1)) {
    for (const rule of levels.filter(({ top }) => top > y && top < y + size)) {
      const over = segments.filter((piece) => centreOf(piece) > rule.left && centreOf(piece) < rule.right);
      const isUnder = (column: Extent): boolean => overlapOf(rule, column) > 0.5 * widthOf(column);
      if (over.length !== 1 || !columns.some(isUnder) || isUnder(columns[0])) continue;
      [over[0].first, over[0].last] = [columns.findIndex(isUnder), columns.findLastIndex(isUnder)];
    }
  }
}

/** A header over several columns ends its tier, with or without a rule. */
function cutUnderSpans({ lines, closed }: Band): Band[] {
  const tiers: Band[] = [{ lines: [], closed }];
  for (const line of lines) {
    const spans = piecesOf(tiers[tiers.length - 1].lines).filter(({ first, last }) => last > first);
    const ended = spans.filter(
      ({ first, last }) => line.segments.filter((piece) => piece.first >= first && piece.last <= last).length > 1,
    );
    if (ended.length > 0)
      tiers.push({
        lines: [],
        closed: closed.map((_, column) => spans.some(({ first, last }) => first <= column && last >= column)),
      });
    tiers[tiers.length - 1].lines.push(line);
  }
  return tiers;
}

/** A header that runs through several tiers goes into the first of them. */
function stackTiers(tiers: Band[]): Piece[][] {
  const rows: Piece[][] = tiers.map(() => []);
  for (const [index, { lines }] of tiers.entries()) {
    for (const piece of piecesOf(lines)) {
      let row = index;
      while (!tiers[row].closed[piece.first]) row--;
      rows[row].push(piece);
    }
  }
  return rows;
}

/** Takes out the text of cells that are several rows high, and gives it by the band in which its cell starts. */
function liftTallCells(bands: Band[]): Map<Band, Piece[]> {
  const lifted = new Map<Band, Piece[]>();
  for (const column of bands[0]?.closed.keys() ?? []) {
    for (const tall of cutAt(bands, ({ closed }) => closed[column])) {
      if (tall.length < 2) continue;
      const pieces = piecesOf(tall.flatMap(({ lines }) => lines)).filter(({ first }) => first === column);
      // A column may also just lack its rules, and have a label or a figure in each row.
      const isOneText = pieces
        .slice(1)
        .every((piece, index) => !piece.isFigure && piece.y - pieces[index].y < MAX_WRAP_STEP * piece.size);
      if (!isOneText || (pieces.length === tall.length && pieces.length > 2 && !pieces.some(startsLow))) continue;
      lifted.set(tall[0], [...(lifted.get(tall[0]) ?? []), ...pieces]);
      for (const band of tall) {
        for (const line of band.lines) line.segments = line.segments.filter(({ first }) => first !== column);
        band.lines = band.lines.filter(({ segments }) => segments.length > 0);
      }
    }
  }
  return lifted;
}

/** Whether the rules round these lines part a group of rows, not one row. */
function holdsRecords(lines: PiecedLine[]): boolean {
  const opening = lines.filter((line) => labelOf(line) && !startsLow(line.segments[0]));
  const isPlain = (piece: Piece): boolean => !startsLow(piece);
  const full = opening.filter(({ segments }) => segments.length > 1 && segments.every(isPlain));
  const followsBlank = (line: PiecedLine): boolean =>
    line.y - (lines[lines.indexOf(line) - 1]?.y ?? line.y) > 1.7 * line.size;
  return (
    opening.filter((line) => figuresOf(line).some(isPlain)).length > 1 ||
    lines.filter((line) => figuresOf(line).filter(isPlain).length > 2).length > 1 ||
    (full.length > 3 && full.length > 0.7 * lines.length) ||
    (full.length > 1 && full.slice(1).every(followsBlank))
  );
}

/** Parts lines into rows where no rule does. */
class RowParter {
  private readonly columns: Extent[];
  /** Labels start with capitals, so one that does not is the rest of another. */
  private readonly isCapitalised: boolean;
  /** Cells were drawn one after the other, row by row. */
  private readonly isDrawnByRow: boolean;
  private readonly labelEdge: number;
  private readonly following: Map<Piece, Piece | undefined>;

  constructor(lines: PiecedLine[], columns: Extent[]) {
    this.columns = columns;
    const labels = lines.flatMap((line) => labelOf(line) ?? []);
    const filled = lines.filter((line) => labelOf(line) && line.segments.length > 1);
    this.isCapitalised =
      shareOf(filled, ({ segments }) => startsLow(segments[0])) < 0.6 && labels.some((label) => !startsLow(label));
    this.isDrawnByRow = filled.some(
      (line, index) => index > 0 && line.segments[0].order > (filled[index - 1].segments.at(-1) as Piece).order,
    );
    this.following = new Map(labels.map((label, index) => [label, labels[index + 1]]));
    this.labelEdge = labels.reduce((edge, { right, last }) => (last === 0 ? Math.max(edge, right) : edge), -Infinity);
  }

  part(lines: PiecedLine[]): PiecedLine[][] {
    return cutAt(lines, (line, before, row) => this.startsRow(line, before, row.slice(-30)));
  }

  private startsRow(line: PiecedLine, before: PiecedLine, row: PiecedLine[]): boolean {
    const step = (line.y - before.y) / line.size;
    const pieces = piecesOf(row);
    const isTaken = (piece: Piece): boolean =>
      pieces.some(({ first, isFigure }) => first === piece.first && isFigure === piece.isFigure);
    const label = labelOf(line);
    if (figuresOf(line).some(isTaken) && (label || !line.segments.every(startsLow))) return true;
    // Cells that are centred on the row's height overlap their neighbours' lines.
    if (areAbreast(before, line)) return false;
    if (this.isDrawnByRow && pieces.some(({ order }) => order > line.segments[0].order)) return false;
    const above = pieces.findLast(({ first }) => first === 0);
    const below = above && this.following.get(above);
    if (this.isDrawnByRow && !label && below && below.order < line.segments[0].order) return true;
    if (step > MAX_WRAP_STEP) return label !== undefined || line.segments.length > 1 || step > 2.2;
    if (!label)
      return (
        line.segments.length > 1 && line.segments.length >= this.columns.length - 1 && !line.segments.some(startsLow)
      );

    if (!above) return false;
    if (/^\(?[a-z]\) /.test(label.text) && line.segments.length > 1) return true;
    if ((this.isCapitalised && startsLow(label)) || /\p{L}[-,/]$| (?:and|or|of|&)$/u.test(above.text)) return false;
    const isFull =
      above.right + widthOf(label.runs[0]) > this.labelEdge &&
      above.runs.length > 2 &&
      above.runs[0].bold === label.runs[0].bold;
    if (!isFull || above.text.endsWith(':')) return true;
    const hasValues = pieces.some(({ first }) => first > 0);
    const isIndented = label.left > above.left + 0.3 * label.size;
    // An indent is that of a wrapped label, or of the first of several rows under a heading.
    const hasSibling = Math.abs((this.following.get(label)?.left ?? 0) - label.left) < 1;
    return hasValues
      ? line.segments.length > 1 || !isIndented
      : label.left < above.left - 1 || (isIndented && hasSibling);
  }
}
