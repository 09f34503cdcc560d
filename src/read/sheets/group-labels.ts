// A label over several columns is often one cell with empty ones beside it: CSV has no merged cells, and many sheets use none.
import { hasValues } from './figures.ts';
import { type Cell, isLone, isSideways, type Row } from './grid.ts';

/** A label, and the names under it. */
type Group = [label: Cell, names: Cell[]];

/** Wider rows are not searched for names that repeat. */
const MAX_NAMES = 200;

/** Where the last names repeat, as in `In Out In Out`, each run has its label, at its left, middle or right. */
function repeatedGroups(labels: Cell[], names: Cell[]): Group[] {
  const last = names[names.length - 1];
  const size = names.length - 1 - names.findLastIndex((name) => name !== last && name.text === last.text);
  const groups: Group[] = [];
  for (let end = names.length; size > 1 && end >= size && names.length <= MAX_NAMES; end -= size) {
    const run = names.slice(end - size, end);
    if (run.some(({ text }, at) => text !== names[names.length - size + at].text)) break;
    const over = labels.filter(({ column }) => column >= run[0].column && column <= run[size - 1].column);
    if (over.length !== 1) return [];
    groups.push([over[0], run]);
  }
  return groups.length > 1 ? groups : [];
}

/** Otherwise a label reaches up to the next. One with no name under it, such as `Total`, names only its own column. */
function rightwardGroups(labels: Cell[], names: Cell[]): Group[] {
  const groups: Group[] = [];
  let at = -1;
  for (const name of names) {
    while (at + 1 < labels.length && labels[at + 1].column <= name.column) at++;
    if (at < 0) continue;
    const group = groups.at(-1);
    if (labels[at].column === name.column) groups.push([labels[at], [name]]);
    else if (group?.[0] === labels[at]) group[1].push(name);
  }
  return groups.every(([, run]) => run.length > 1) ? groups : [];
}

/** The row as if its labels were merged over their columns, if it is the upper of two header rows. */
export function withLabelsMerged(row: Row, lower: Row | undefined, firstOfBody: Row | undefined): Row {
  if (lower?.number !== row.number + 1 || isLone(row) || row.cells.some(isSideways)) return row;
  if (hasValues(row) || hasValues(lower) || !hasValues(firstOfBody)) return row;
  const repeated = repeatedGroups(row.cells, lower.cells);
  const groups = new Map(repeated.length > 0 ? repeated : rightwardGroups(row.cells, lower.cells));
  const cells = row.cells.flatMap((label) => {
    const [first, ...others] = groups.get(label) ?? [label];
    const merged = { ...label, column: first.column };
    return [merged, ...others.map(({ column }) => ({ ...label, column, copyOf: merged }))];
  });
  return groups.size > 0 ? { number: row.number, cells } : row;
}
