// Tables with few rules or none: neighbouring lines whose pieces keep to the same columns.
import {
  areAbreast,
  type Extent,
  type Line,
  leftEdge,
  overlapOf,
  type PageText,
  type Rect,
  rightEdge,
  type Table,
  widthOf,
} from '../geometry.ts';
import { CAPTION, isLabel } from '../join-text.ts';
import { buildTable } from './build.ts';
import { alignedColumns, MAX_COLUMNS } from './columns.ts';
import { MAX_WRAP_STEP, type PiecedLine, startsLow, toPieces } from './pieces.ts';

/** The lines from `first` up to `end`. */
export interface LineRange {
  first: number;
  end: number;
}

/** In ems, from one baseline to the next. */
const MAX_ROW_STEP = 3.4;
/** How many lines of a single piece may stand between two rows. */
const MAX_LONE_LINES = 8;
/** The columns are judged from this many of the latest lines. */
const WINDOW = 12;

/** The tables among the lines of one column of a page. */
export function findAlignedTables(region: Line[], levels: Rect[], page: PageText): (LineRange & { table: Table })[] {
  const starts = region.map((line) => mayHaveCells(line) && hasCells(toPieces(line)));
  if (!starts.includes(true)) return [];
  const lines = region.map((line) => toPieces(line));
  const found: (LineRange & { table: Table })[] = [];
  for (let index = 0, tries = 0; index < lines.length; index++) {
    if (!starts[index]) continue;
    const end = growDown(lines, { first: index, end: index + 1 });
    const first = growUp(lines, { first: index, end }, found.at(-1)?.end ?? 0);
    const table = buildTable(lines.slice(first, end), { levels, uprights: [] }, page, 'alignment');
    if (table) found.push({ first, end, table });
    // A stray line may have spoilt the start; after that, the lines are something else.
    tries = table ? 0 : (tries + 1) % 3;
    if (tries === 0) index = end - 1;
  }
  return found;
}

const mayHaveCells = ({ segments }: Line): boolean =>
  segments.length > 1 || segments[0].runs.some(({ text }) => text.startsWith('....') || text === '.');

function hasCells({ segments, size }: PiecedLine): boolean {
  if (segments.length < 2 || segments.length > MAX_COLUMNS || CAPTION.test(segments[0].text)) return false;
  if (segments.length === 2 && isLabel(segments[0].text) && !segments[1].isFigure) return false;
  // The spaces of a loosely justified line are all alike.
  const gaps = segments.slice(1).map((segment, index) => segment.left - segments[index].right);
  const isJustified = gaps.length > 1 && gaps.every((gap) => Math.abs(gap - gaps[0]) < 0.1 * size && gap < 3 * size);
  return gaps[0] > 0 && !(isJustified && segments.some(startsLow));
}

const columnsOf = (lines: PiecedLine[]): Extent[] => alignedColumns(lines.map(({ segments }) => segments));

const countMet = (columns: Extent[], piece: Extent): number =>
  columns.filter((column) => overlapOf(column, piece) > 0).length;

/** The lines overlap in height, or the lower one ends a cell that was drawn before the next cell began. */
const sharesRow = (above: PiecedLine, line: PiecedLine): boolean =>
  areAbreast(above, line) ||
  (line.y - above.y < MAX_WRAP_STEP * line.size &&
    above.segments.some(
      ({ order }, index) => order === line.segments[0].order - 1 && index + 1 < above.segments.length,
    ));

/** Where the table ends that starts with these lines. */
export function growDown(lines: PiecedLine[], { first, end }: LineRange): number {
  let columns: Extent[] | undefined;
  for (let index = end; index < lines.length && index - end <= MAX_LONE_LINES; index++) {
    const line = lines[index];
    const { segments } = line;
    if (segments.length === 0) continue;
    const step = (line.y - lines[index - 1].y) / line.size;
    if (
      step > MAX_ROW_STEP ||
      line.size > 1.2 * lines[first].size ||
      segments[0].table ||
      CAPTION.test(segments[0].text)
    )
      break;
    const known = columns ?? columnsOf(lines.slice(Math.max(first, end - WINDOW), end));
    columns = known;
    if (known.length > MAX_COLUMNS) break;
    const spanning = segments.filter((piece) => countMet(known, piece) > 1);
    // One cell may run into the next, but a line across most of the table is the text after it.
    if (spanning.some((piece) => widthOf(piece) > 0.6 * (rightEdge(known) - leftEdge(known)))) break;
    const isStrange = spanning.length > 0 || segments.some((piece) => countMet(known, piece) === 0);
    if (segments.length > 1 && isStrange && step > 2.2 && end - first > 2) break;
    // A lone piece ends the table only as the wrapped end of a cell.
    const isWrapped =
      end === index &&
      step < MAX_WRAP_STEP &&
      spanning.length === 0 &&
      (segments[0].left > known[0].right || startsLow(segments[0]));
    const isTotal =
      end === index && step < 2.6 && segments[0].isFigure && Math.abs(segments[0].right - rightEdge(known)) < 1;
    const isCentred = !isStrange && sharesRow(lines[index - 1], line);
    if (segments.length > 1 || isWrapped || isTotal || isCentred) {
      end = index + 1;
      columns = undefined;
    }
  }
  return end;
}

/** Takes in the rows right above, and the lines that head columns other than the first. */
export function growUp(lines: PiecedLine[], { first, end }: LineRange, limit: number): number {
  const columns = columnsOf(lines.slice(first, Math.min(end, first + WINDOW)));
  if (columns.length < 2) return first;
  let start = first;
  for (let index = first - 1; index >= Math.max(limit, first - WINDOW); index--) {
    const [line, below] = [lines[index], lines[index + 1]];
    const { segments, size } = line;
    const step = (below.y - line.y) / size;
    if (segments.length === 0 || segments[0].table || CAPTION.test(segments[0].text)) break;
    if (step > MAX_ROW_STEP || size > 1.2 * below.size) break;
    const fits = segments.every((piece) => countMet(columns, piece) === 1);
    const isOverValues = segments[0].left > columns[0].right && segments[0].right < rightEdge(columns) + size;
    const heads = segments.length === 1 && isOverValues && step < 2 && start === index + 1 && first - index <= 3;
    if (heads || (fits && (segments.length > 1 || areAbreast(line, below)))) start = index;
    else if (!fits || (step > 2 && start > index + 1)) break;
    else if (start === index + 1 && step < MAX_WRAP_STEP && isOverValues) start = index;
  }
  return start;
}
