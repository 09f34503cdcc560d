// One slice as Markdown, without the markers of the lists and quotes around it.
import { sliceText, wholeSlice } from '../../model/blocks.ts';
import type { Group, Slice } from '../../model/document.ts';
import { escapeLineStarts, fenceFor } from './escape.ts';
import { renderInline } from './inline.ts';
import type { RenderStyle } from './style.ts';

/** Short rows are padded to the table's width only up to this, so that one very wide row can't inflate the rest. */
const MAX_PADDED_COLUMNS = 30;

export const headingLine = (level: number, text: string): string =>
  `${'#'.repeat(level)} ${text.replace(/(^| )(#+)$/, '$1\\$2')}`;

const tableLine = (cells: string[]): string =>
  cells.reduce((line, cell) => (cell ? `${line} ${cell} |` : `${line} |`), '|');

/** Lines that are items get a semicolon between them. Others only wrap a label, as a unit under a figure does. */
const LINE_GOES_ON = /(?<=[.,;:!?。、])\n|\n(?=\()|(?<=^[\d.,]{1,9})\n(?=\p{Ll})/gu;

function oneLineCell(markdown: string, isHeader: boolean): string {
  const cell = markdown.includes('|') ? markdown.replaceAll('|', '\\|') : markdown;
  if (!cell.includes('\n')) return cell;
  return cell
    .replaceAll('`\n`', '`<br>`')
    .replace(LINE_GOES_ON, ' ')
    .replace(/\n+/g, isHeader ? ' ' : '; ');
}

function renderRow({ block, start, end }: Slice, style: RenderStyle, columns: number): string {
  const isHeader = block === block.group?.header;
  const cells = (block.cells ?? []).map((cell) => {
    if (cell.end < start || cell.start > end) return '';
    const range = { start: Math.max(cell.start, start), end: Math.min(cell.end, end) };
    return oneLineCell(renderInline(block, range, style), isHeader);
  });
  while (cells.length < columns) cells.push('');
  return tableLine(cells);
}

const delimiterRow = (table: Group): string => `${'|---'.repeat(table.columns)}|`;

/** The lines that must stand above a table's rows: its header, or an empty one, since Markdown has no table without. */
export function tableOpening(table: Group, style: RenderStyle): string {
  if (table.header) return renderLeaf(wholeSlice(table.header), style);
  return `${tableLine(new Array(table.columns).fill(''))}\n${delimiterRow(table)}`;
}

export function renderLeaf(slice: Slice, style: RenderStyle): string {
  const { block } = slice;
  if (block.kind === 'code') {
    const code = sliceText(slice).replace(/\n$/, '');
    const fence = fenceFor(code, 3);
    return `${fence}${block.language ?? ''}\n${code}\n${fence}`;
  }
  if (block.kind === 'row' && block.group) {
    const { columns, header } = block.group;
    if (block !== header) return renderRow(slice, style, Math.min(columns, MAX_PADDED_COLUMNS));
    return `${renderRow(slice, style, columns)}\n${delimiterRow(block.group)}`;
  }
  const inline = renderInline(block, slice, style);
  if (!inline) return '';
  if (block.kind === 'heading') return headingLine(block.level, inline.replaceAll('\n', ' '));
  return block.kind === 'term' && !/[`*\n]|^\[.*\)$/.test(inline) ? `**${inline}**` : escapeLineStarts(inline);
}
