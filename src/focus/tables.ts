// Finds the tables that a query is about, and the rows that their order calls for: the first, the next, the largest.
import type { Block, Group } from '../model/document.ts';
import { namesOf, type Passage } from '../model/excerpt.ts';
import { addTo } from '../model/multimap.ts';
import { memoise } from '../runtime/memo.ts';
import type { Evidence, Ranking } from './rank.ts';
import type { Hit } from './terms/match.ts';
import { pointsAtRows, type RowCues, rowCuesOf } from './terms/row-cues.ts';
import { OWN_STRENGTH } from './terms/terms.ts';

export interface Table {
  group: Group;
  /** The passage that opens the header, or -1. */
  header: number;
  /** The passage that opens each row. */
  rows: number[];
  /** All of its passages, the header's included, run from `first` up to `end`. */
  first: number;
  end: number;
}

/** Rows that a query calls for are looked for in this many tables. */
const MOST_TABLES = 3;
/** A table with fewer rows than this is less likely to be what a query is about. */
const FULL_TABLE = 12;
/** Shares of the best passage's score that any table gets, if the query says "table", or points at rows by place or size. */
const PRIOR = { named: 1, cued: 0.45 };
/** Factors: for a table's words, one that only rows have, no header, and each next table and next row called for. */
const FACTOR = { words: 1.5, inRows: 0.7, headless: 0.7, nextTable: 0.85, nextRow: 0.95 };
/** A row matches if it holds this share of what the best row does. */
const MATCHING = 0.8;
/** What matching rows get of their table's score, when they are no more than a few, and when they are many. */
const [FEW_ROWS, FEW_SHARE, MANY_SHARE] = [3, 0.9, 0.7];
/** What the parts of a long row get of its best score: under no column that the query names, under one, and more under the best. */
const PART = { other: 0.8, named: 0.9, best: 0.15 };

export const tablesOf = memoise((passages: Passage[]): Table[] => {
  const tables: Table[] = [];
  passages.forEach(({ block: { kind, group }, start }, at) => {
    if (kind !== 'row' || !group) return;
    if (tables.at(-1)?.group !== group) tables.push({ group, header: -1, rows: [], first: at, end: at });
    const table = tables[tables.length - 1];
    table.end = at + 1;
    if (start > 0) return;
    if (passages[at].block === group.header) table.header = at;
    else table.rows.push(at);
  });
  return tables.filter(({ rows }) => rows.length > 0);
});

/** What the query has to do with one table. */
interface TableMatch {
  table: Table;
  score: number;
  /** The columns whose names have the query's words, the best first. */
  columns: number[];
  /** The rows that have the most of the query's other words. */
  matching: number[];
}

/** Raises the rows that the query calls for, and in a row of many cells, those under the columns that it names. */
export function favourRows(evidence: Evidence, { scores, worths }: Ranking): void {
  const { passages, query } = evidence;
  const tables = tablesOf(passages);
  if (tables.length === 0) return;
  const cues = rowCuesOf(query);
  const best = scores.reduce((a, b) => Math.max(a, b), 0) || 1;
  const prior = best * (cues.namesTable ? PRIOR.named : pointsAtRows(cues) ? PRIOR.cued : 0);
  const matches = matchTables(evidence, tables, worths).map((match) => {
    const { rows, header } = match.table;
    const size = Math.min(1, Math.log(rows.length + 1) / Math.log(FULL_TABLE));
    return { ...match, score: (match.score * FACTOR.words + prior) * size * (header < 0 ? FACTOR.headless : 1) };
  });
  const chosen = matches.sort((a, b) => b.score - a.score).slice(0, MOST_TABLES);
  for (const [place, match] of chosen.entries()) {
    const { table, matching, columns } = match;
    const raise = (row: number, share: number): void => {
      scores[row] = Math.max(scores[row], match.score * FACTOR.nextTable ** place * share);
    };
    for (const row of matching) raise(row, matching.length > FEW_ROWS ? MANY_SHARE : FEW_SHARE);
    if (pointsAtRows(cues))
      for (const [turn, row] of rowsCalledFor(passages, match, cues).entries()) raise(row, FACTOR.nextRow ** turn);
    favourColumns(passages, table, columns, scores);
  }
}

function matchTables({ passages, hits, terms }: Evidence, tables: Table[], worths: number[]): TableMatch[] {
  const hitsAt = new Map<number, Hit[]>();
  for (const hit of hits) addTo(hitsAt, hit.text, hit);
  return tables.map((table) => {
    const { first, end, header, rows } = table;
    const inHead = terms.map(() => 0);
    const columnWorths = new Map<number, number>();
    const above = [...namesAbove(passages, first)];
    if (header >= 0) above.push(header);
    for (const { text, term, strength, at } of above.flatMap((at) => hitsAt.get(at) ?? [])) {
      inHead[term] = Math.max(inHead[term], strength);
      const column = text >= first ? columnAt(passages[text].block, passages[text].start + at) : -1;
      if (column >= 0) columnWorths.set(column, (columnWorths.get(column) ?? 0) + worths[term] * strength);
    }
    const inRows = terms.map(() => 0);
    const rowWorths = rows.map((row, index) => {
      const held = new Map<number, number>();
      for (let at = row; at < (rows[index + 1] ?? end); at++) {
        for (const { term, strength } of hitsAt.get(at) ?? []) held.set(term, Math.max(held.get(term) ?? 0, strength));
      }
      let worth = 0;
      for (const [term, strength] of held) {
        inRows[term] = Math.max(inRows[term], strength);
        if (inHead[term] < OWN_STRENGTH && !terms[term].isCommon) worth += worths[term] * strength ** 2;
      }
      return worth;
    });
    const most = rowWorths.reduce((a, b) => Math.max(a, b));
    return {
      table,
      score: worths.reduce((sum, worth, term) => sum + worth * Math.max(inHead[term], inRows[term] * FACTOR.inRows), 0),
      columns: [...columnWorths].sort((a, b) => b[1] - a[1]).map(([column]) => column),
      matching: rows.filter((_, index) => most > 0 && rowWorths[index] >= most * MATCHING),
    };
  });
}

/** The table's caption or lead-in, and the heading over it. */
function namesAbove(passages: Passage[], first: number): Set<number> {
  const above = new Set(namesOf(passages, first));
  const before = passages[first - 1];
  return before?.section === passages[first].section && before.block.kind !== 'row' ? above.add(first - 1) : above;
}

/** The likeliest first: among the matching rows, then among all. */
function rowsCalledFor(
  passages: Passage[],
  { table: { rows }, matching, columns }: TableMatch,
  cues: RowCues,
): number[] {
  const called: (number | undefined)[] = [];
  const pools = matching.length > 1 ? [matching, rows] : [rows];
  if (cues.neighbours) {
    for (const row of matching.slice(0, 2)) {
      const index = rows.indexOf(row);
      called.push(row, rows[index + cues.neighbours], rows[index - cues.neighbours]);
    }
  } else if (matching.length <= 2) called.push(...matching);
  for (const pool of pools) {
    const extremes = columns.slice(0, 2).flatMap((column) => {
      const sorted = sortedBy(passages, pool, column);
      const ends = cues.extreme > 0 ? sorted.toReversed() : sorted;
      return [ends[0], ends[1], ends.at(-1)];
    });
    // A table may run either way, and its last row may be a total.
    const ends = cues.end > 0 || (cues.end === 0 && cues.extreme < 0) ? pool.toReversed() : pool;
    const byPlace = [ends[0], ends[1], ends.at(-1)];
    if (cues.extreme) called.push(...extremes);
    if (cues.end || cues.extreme) called.push(...byPlace);
  }
  return [...new Set(called)].filter((row) => row !== undefined);
}

/** The rows by the number in this column, smallest first; none if few have a number there. */
function sortedBy(passages: Passage[], rows: number[], column: number): number[] {
  const numbered = rows.flatMap((row) => {
    const { text, cells } = passages[row].block;
    const cell = cells?.[column];
    const digits = cell && /^\D{0,3}?([-−]?\d+(?:[, ]\d{3})*(?:[.,]\d+)?)/.exec(text.slice(cell.start, cell.end))?.[1];
    return digits
      ? {
          row,
          value: Number(
            digits
              .replace(/[, ](?=\d{3}\b)/g, '')
              .replace(',', '.')
              .replace('−', '-'),
          ),
        }
      : [];
  });
  return numbered.length * 4 < rows.length ? [] : numbered.sort((a, b) => a.value - b.value).map(({ row }) => row);
}

const columnAt = ({ cells = [] }: Block, offset: number): number => cells.findLastIndex(({ start }) => start <= offset);

/** The parts of a row share its best score: in full under a column that the query names, else nearly. */
function favourColumns(passages: Passage[], { rows, end }: Table, columns: number[], scores: Float32Array): void {
  rows.forEach((row, index) => {
    const rowEnd = rows[index + 1] ?? end;
    if (rowEnd === row + 1) return;
    const best = scores.subarray(row, rowEnd).reduce((a, b) => Math.max(a, b));
    for (let at = row; at < rowEnd; at++) {
      const { block, start, end } = passages[at];
      const place = columns.findIndex(
        (column) => columnAt(block, start) <= column && column <= columnAt(block, end - 1),
      );
      scores[at] = Math.max(scores[at], best * (place < 0 ? PART.other : PART.named + PART.best / (1 + place)));
    }
  });
}
