// Finds the tables that a page draws: grids, and stacks of level rules or shaded rows.
import {
  areaOf,
  centreOf,
  holds,
  holdsCentre,
  isBesideAnother,
  middleOf,
  overlapOf,
  type PageText,
  type Rect,
  runsOf,
  type Segment,
  type Table,
  widthOf,
} from '../geometry.ts';
import { CAPTION, isDots } from '../join-text.ts';
import { placeholderOf, toLines } from '../segments.ts';
import { cutAt, shareOf } from '../tallies.ts';
import { growDown, growUp } from './aligned.ts';
import { buildTable } from './build.ts';
import { type PiecedLine, toPieces } from './pieces.ts';
import { joinLevels, joinRules, type Rules, toGrids } from './rules.ts';

/** Puts a placeholder for each table in place of its text, and returns the page's level rules. */
export function takeRuledTables(page: PageText): Rect[] {
  const rules = joinRules(page.rules);
  for (const grid of toGrids(rules).sort((a, b) => areaOf(a.area) - areaOf(b.area))) takeGrid(page, grid, grid.area);
  const levels = joinLevels([...rules.levels, ...edgesOf(page.panels)]);
  for (const stack of toStacks(levels)) takeStack(page, stack, levels);
  return levels;
}

/** Word shades each line of a shaded cell once more, so a panel inside another is no row. */
function edgesOf(panels: Rect[]): Rect[] {
  let outer: Rect | undefined;
  return panels.flatMap((panel) => {
    const isInner =
      outer &&
      holdsCentre(outer, panel) &&
      areaOf(panel) < areaOf(outer) &&
      widthOf(panel) < widthOf(outer) - 1 &&
      areaOf(outer) < 30 * areaOf(panel);
    if (isInner) return [];
    outer = panel;
    return [panel.top, panel.bottom].map((y) => ({ left: panel.left, right: panel.right, top: y, bottom: y }));
  });
}

function replace(page: PageText, lines: PiecedLine[], table: Table): void {
  const runs = new Set(lines.flatMap(runsOf));
  const placeholder = placeholderOf(lines, table);
  const area = { ...placeholder, top: placeholder.y - placeholder.size, bottom: lines[lines.length - 1].y };
  // Leaders are in no piece.
  const isLeader = (segment: Segment): boolean =>
    segment.runs.every(({ text }) => isDots(text)) &&
    !segment.table &&
    holds(area, centreOf(segment), middleOf(segment));
  const stays = (segment: Segment): boolean => !segment.runs.some((run) => runs.has(run)) && !isLeader(segment);
  page.turned = page.turned.map((segments) => segments.filter(stays));
  page.segments = [...page.segments.filter(stays), placeholder];
}

function takeGrid(page: PageText, { levels, uprights }: Rules, area: Rect): void {
  const turned = page.turned.flat().flatMap((segment) => {
    const { upright, size } = segment;
    return upright
      ? [{ ...segment, left: upright.left, right: upright.right, y: (upright.top + upright.bottom) / 2 + 0.3 * size }]
      : [];
  });
  const inside = [...page.segments, ...turned].filter((segment) => holds(area, centreOf(segment), middleOf(segment)));
  if (inside.length < 3 || inside.some(({ table }) => table)) return;
  const walls = uprights.filter(({ left }) => left > area.left + 6 && left < area.right - 6);
  if (walls.length === 0) return;

  // A title or notes may stand inside the frame, in rows that no wall parts.
  const lines = toLines(inside).map((line) => toPieces(line, uprights));
  const isWalled = (line: PiecedLine): boolean =>
    walls.some(({ top, bottom }) => top < middleOf(line) && bottom > middleOf(line));
  const bands = cutAt(lines, (line, before) =>
    levels.some(({ top }) => top > middleOf(before) && top < middleOf(line)),
  );
  const isRow = (band: PiecedLine[]): boolean =>
    band.some(isWalled) ||
    shareOf(
      band,
      ({ segments }) => segments.length > 1 && segments.some(({ isFigure }, index) => isFigure && index > 0),
    ) > 0.5;
  const rows = bands.slice(Math.max(0, bands.findIndex(isRow)), bands.findLastIndex(isRow) + 1).flat();
  const table = buildTable(rows, { levels, uprights }, page, 'grid');
  if (table) replace(page, rows, table);
}

/** Rules of one length, one above the other; the longest first. */
function toStacks(levels: Rect[]): Rect[][] {
  const long = levels.filter((rule) => widthOf(rule) > 80).sort((a, b) => a.left - b.left);
  return cutAt(long, (rule, _, [first]) => rule.left - first.left > 6)
    .flatMap((rules) =>
      cutAt(
        rules.sort((a, b) => a.right - b.right),
        (rule, _, [first]) => rule.right - first.right > 6,
      ),
    )
    .filter((stack) => stack.length > 1)
    .map((stack) => stack.sort((a, b) => a.top - b.top))
    .sort((a, b) => widthOf(b[0]) - widthOf(a[0]));
}

function takeStack(page: PageText, stack: Rect[], levels: Rect[]): void {
  const [span] = stack;
  const near = page.segments.filter((segment) => overlapOf(segment, span) > 0);
  const enclosed = toLines(near.filter(({ y }) => y > span.top && y < stack[stack.length - 1].top));
  if (!enclosed.some(isBesideAnother)) return;
  const lines = toLines(near)
    .map((line) => toPieces(line))
    .filter(({ segments }) => segments.length > 0);
  const indexAt = (y: number): number => lines.findLastIndex((line) => middleOf(line) < y) + 1;
  const bands = stack.slice(1).map((below, index) => {
    const [top, bottom] = [stack[index].top, below.top];
    const [first, end] = [indexAt(top), indexAt(bottom)];
    return { first, end, kind: kindOf(lines.slice(first, end), { ...span, top, bottom }) };
  });

  const isShaded = page.panels.some(({ top }) => Math.abs(top - span.top) < 2);
  let done = 0;
  for (const run of cutAt(bands, (band, before) => band.kind === 'other' || before.kind === 'other')) {
    const rows = run.filter(({ kind, first }) => kind === 'rows' && first >= done);
    if (rows.length === 0) continue;
    const ruled = { first: rows[0].first, end: rows[rows.length - 1].end };
    // Shading may end before the last row, and rules may enclose the header alone.
    const next = lines[ruled.end];
    const isOpen =
      next && (isShaded || next.segments.length > 2 || next.segments.at(-1)?.isFigure || rows.length === 1);
    const end = isOpen ? growDown(lines, ruled) : ruled.end;
    const taken = lines.slice(growUp(lines, ruled, done), end);
    // Two rules alone may frame anything, such as two columns of text.
    const isRuled = rows.length > 1 || (end > ruled.end && ruled.end - ruled.first < 3);
    const table = buildTable(taken, { levels, uprights: [] }, page, isRuled ? 'rules' : 'alignment');
    if (!table || (!isRuled && table.columns.length === 2)) continue;
    replace(page, taken, table);
    done = end;
  }
}

/** What lies between two rules: rows of cells, a label that may part such rows, or something else. */
function kindOf(lines: PiecedLine[], area: Rect): 'rows' | 'label' | 'other' {
  if (lines.length === 0) return area.bottom - area.top < 16 ? 'label' : 'other';
  const [{ size }] = lines;
  const isForeign = ({ segments, left, right }: PiecedLine): boolean =>
    segments[0].table !== undefined ||
    left < area.left - size ||
    right > area.right + size ||
    CAPTION.test(segments[0].text);
  if (lines.some(isForeign) || lines[0].y - area.top > 4 * size || area.bottom - lines[lines.length - 1].y > 4 * size)
    return 'other';
  const lone = lines.filter(({ segments }) => segments.length === 1);
  const wide = lone.filter(
    (line) => widthOf(line) > 0.75 * widthOf(area) && line.left < area.left + 0.1 * widthOf(area),
  );
  if (!lines.some(isBesideAnother))
    return lines.length <= 2 && wide.length < 2 && area.bottom - area.top < (1.5 + 1.3 * lines.length) * size
      ? 'label'
      : 'other';
  return wide.length > lines.length / 10 ? 'other' : 'rows';
}
