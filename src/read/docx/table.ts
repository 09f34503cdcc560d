// Writes a Word table as HTML, with each cell under its column.
import { child, childrenNamed, findAll, isOn, isTrue, setting, type Xml } from '../office/xml.ts';
import { looksAlike, shadeOf, UNKNOWN_GROUND } from './ink.ts';
import type { Style } from './styles.ts';

interface Cell {
  html: string;
  columns: number;
  rows: number;
  shade: string | undefined;
}

interface Row {
  cells: Cell[];
  repeats: boolean;
}

/** `isInGrid` says that the cell is one of many, so that a table in it cannot stand as a table. */
type CellWriter = (cell: Xml, ground: string, isInGrid: boolean) => string;

const FIRST_ROW_BIT = 0x20;
/** A table with more rows than this stays a table when it is nested, and the one around it gives way. */
const MAX_FOLDED_ROWS = 12;

const countOf = (properties: Xml | undefined, name: string): number =>
  Math.max(0, Math.trunc(Number(setting(properties, name))) || 0);

/** A merge mark without a value continues the cell before. */
const continues = (mark: Xml | undefined): boolean => mark !== undefined && mark.attributes.val !== 'restart';

const shadeIn = (element: Xml | undefined, properties: string): string | undefined =>
  shadeOf(child(child(element, properties), 'shd'));

const partsOf = ({ definitions }: Style): Xml[] =>
  definitions.flatMap((style) => [style, ...childrenNamed(style, 'tblStylePr')]);

/** Which cells a table style shades is not worked out, beyond its first row. */
function styledGround(style: Style, isTop: boolean, ground: string): string {
  const isShaded = partsOf(style).some((part) => {
    const shade = shadeIn(part, 'tcPr') ?? shadeIn(part, 'tblPr');
    return shade && !looksAlike(shade, ground) && (isTop || part.attributes.type !== 'firstRow');
  });
  return isShaded ? UNKNOWN_GROUND : ground;
}

function readRows(table: Xml, style: Style, ground: string, writeCell: CellWriter): Row[] {
  const elements = findAll(table, 'tr').filter((row) => !child(child(row, 'trPr'), 'del'));
  const isGrid = elements.length > 1 && elements.some((row) => findAll(row, 'tc').length > 1);
  const [topGround, bodyGround] = [true, false].map((isTop) =>
    styledGround(style, isTop, shadeIn(table, 'tblPr') ?? ground),
  );
  let above = new Map<number, Cell>();
  return elements.map((row, at) => {
    const repeats = isOn(child(child(row, 'trPr'), 'tblHeader'));
    const rowGround = shadeIn(row, 'tblPrEx') ?? (at === 0 || repeats ? topGround : bodyGround);
    let column = countOf(child(row, 'trPr'), 'gridBefore');
    const cells: Cell[] = column ? [{ html: '', columns: column, rows: 1, shade: undefined }] : [];
    const starts = new Map<number, Cell>();
    for (const element of findAll(row, 'tc')) {
      const properties = child(element, 'tcPr');
      const columns = countOf(properties, 'gridSpan') || 1;
      const shade = shadeIn(element, 'tcPr');
      const upper = continues(child(properties, 'vMerge')) ? above.get(column) : undefined;
      const left = continues(child(properties, 'hMerge')) ? cells.at(-1) : undefined;
      if (upper) upper.rows++;
      else if (left) left.columns += columns;
      else cells.push({ html: writeCell(element, shade ?? rowGround, isGrid), columns, rows: 1, shade });
      starts.set(column, upper ?? cells[cells.length - 1]);
      column += columns;
    }
    above = starts;
    return { cells, repeats };
  });
}

/** Whether the table's style or its own shading sets the first row apart. */
function hasMarkedTop(table: Xml, style: Style, [first, second]: Row[]): boolean {
  if (!second) return false;
  const { firstRow, val = '20' } = child(child(table, 'tblPr'), 'tblLook')?.attributes ?? {};
  const wantsHeader = firstRow ? isTrue(firstRow) : (Number.parseInt(val, 16) & FIRST_ROW_BIT) !== 0;
  if (wantsHeader && partsOf(style).some((part) => part.attributes.type === 'firstRow')) return true;
  const isShaded = ({ cells }: Row): boolean =>
    cells.every(({ html, shade }) => !html || (shade && !looksAlike(shade, 'FFFFFF')));
  return isShaded(first) && !(isShaded(second) && second.cells.some(({ html }) => html));
}

const isCheckBox = (html: string): boolean => /^[☐☑☒]$/.test(html.replace(/<[^>]*>/g, '').trim());

/** A table inside a cell, which Markdown cannot write, as a line for each row. */
function folded(rows: Row[]): string {
  const inline = (html: string): string => html.replace(/<\/?(?:p|h\d|[ou]l|li|pre|blockquote|br)\b[^>]*>/g, ' ');
  const filled = rows.filter(({ cells }) => cells.some(({ html }) => html));
  return filled.map(({ cells }) => `<p>${cells.map(({ html }) => inline(html)).join(' / ')}</p>`).join('');
}

export function tableHtml(table: Xml, style: Style, ground: string, isInGrid: boolean, writeCell: CellWriter): string {
  const rows = readRows(table, style, ground, writeCell);
  const holds = (pattern: RegExp): boolean => rows.some(({ cells }) => cells.some(({ html }) => pattern.test(html)));
  // Headings and tables in its cells show that a table only lays out the page.
  const isLayout = holds(/<table|<h\d/);
  if (isInGrid && !isLayout && rows.length <= MAX_FOLDED_ROWS) return folded(rows);

  const isTopMarked = hasMarkedTop(table, style, rows);
  let headerEnd = 0;
  const lines = rows.map(({ cells, repeats }, at) => {
    const isMarked = at === headerEnd && (repeats || (at === 0 && isTopMarked));
    // Authors mark a first choice to repeat along with the title above it.
    const isHeader = at < headerEnd || (isMarked && !cells.some(({ html }) => isCheckBox(html)));
    if (isHeader) for (const cell of cells) headerEnd = Math.max(headerEnd, at + cell.rows);
    const tag = isHeader ? 'th' : 'td';
    return `<tr>${cells.map(({ html, columns, rows }) => `<${tag} colspan="${columns}" rowspan="${rows}">${html}</${tag}>`).join('')}</tr>`;
  });
  return `<table${isLayout || rows.length < 2 ? '' : ' role="table"'}>${lines.join('')}</table>`;
}
