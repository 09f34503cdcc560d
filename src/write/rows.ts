// Says which of a table's rows a reply holds, and writes a part of a row with the names of its columns.
import { clip } from '../lang/split.ts';
import { lengthOf } from '../model/blocks.ts';
import type { Block, Group } from '../model/document.ts';
import type { Note, Passage, Piece, PlacedSlice } from '../model/excerpt.ts';
import { addTo } from '../model/multimap.ts';
import { memoise } from '../runtime/memo.ts';
import { escapeText } from './markdown/escape.ts';
import { renderInline } from './markdown/inline.ts';
import type { RenderStyle } from './markdown/render.ts';
import { remark, sourcesOf } from './pieces.ts';

const MOST_RANGES = 5;
const NAME_CHARS = 80;

/** For each table, the numbers of its rows, from 1. The header has none. */
const rowNumbersOf = memoise((passages: Passage[]) => {
  const tables = new Map<Group | undefined, Map<Block, number>>();
  for (const { block, start } of passages) {
    if (block.kind !== 'row' || start > 0 || block === block.group?.header) continue;
    const rows = tables.get(block.group) ?? new Map<Block, number>();
    tables.set(block.group, rows.set(block, rows.size + 1));
  }
  return tables;
});

/** `blocks` are of one table, in page order. Gives nothing if they are all of its rows. */
export function rowsLeftOut(passages: Passage[], blocks: Block[]): Note | undefined {
  const all = rowNumbersOf(passages).get(blocks[0].group);
  const numbers = [...new Set(blocks.flatMap((block) => all?.get(block) ?? []))];
  if (!all || numbers.length === all.size) return undefined;
  const ranges: number[][] = [];
  for (const number of numbers) {
    const last = ranges.at(-1);
    if (last?.at(-1) === number - 1) last[1] = number;
    else ranges.push([number]);
  }
  const shown =
    ranges.length > 0 && ranges.length <= MOST_RANGES
      ? `; shown: ${ranges.map((range) => range.join('-')).join(', ')}`
      : '';
  return remark(`${all.size - numbers.length} of ${all.size} rows left out${shown}`);
}

/** Whole rows are a table. If only a part of one is given, each row is a line of `Column: value` pairs instead. */
export function layOutRows(slices: PlacedSlice[], style: RenderStyle): Piece[] {
  const byRow = new Map<Block, PlacedSlice[]>();
  for (const slice of slices) addTo(byRow, slice.block, slice);
  const header = slices[0].block.group?.header;
  const isWhole = ([block, parts]: [Block, PlacedSlice[]]) =>
    parts.reduce((sum, part) => sum + lengthOf(part), 0) === block.text.length;
  const rows = [...byRow].filter(([block]) => block !== header || byRow.size === 1);
  if (rows.every(isWhole)) return slices;
  return rows.map(([, parts]) => namedCells(parts, style));
}

function namedCells(slices: PlacedSlice[], style: RenderStyle): Note {
  const { block } = slices[0];
  const { cells = [], group } = block;
  const header = block === group?.header ? undefined : group?.header;
  const pairs: string[] = [];
  const parts: PlacedSlice[] = [];
  let position = 0;
  for (const slice of slices) {
    if (slice.start > position) pairs.push('[…]');
    position = slice.end;
    cells.forEach((cell, column) => {
      const start = Math.max(cell.start, slice.start);
      const end = Math.min(cells[column + 1]?.start ?? block.text.length, slice.end);
      if (start < end) parts.push({ ...slice, start, end });
      if (start >= Math.min(end, cell.end)) return;
      const name = header?.cells?.[column];
      const label =
        name && lengthOf(name) > 0 ? `${escapeText(clip(header.text.slice(name.start, name.end), NAME_CHARS))}: ` : '';
      pairs.push(label + renderInline(block, { start, end: Math.min(end, cell.end) }, style));
    });
  }
  if (position < block.text.length) pairs.push('[…]');
  return { text: `- ${pairs.join(' | ').replaceAll('\n', ' ')}`, sources: sourcesOf(parts), tight: true };
}
