// Reads the cells of one worksheet, and sets apart those that it hides.
import { checkCount } from '../../model/limits.ts';
import { raised } from '../html/sup-sub-ruby.ts';
import { checkUnpacked, type Relations } from '../office/archive.ts';
import { child, childrenNamed, isTrue, parseXml, setting, type Xml } from '../office/xml.ts';
import { type CellStyle, daysOf, displayNumber, displayText, PLAIN_STYLE } from './cell-styles.ts';
import { type Cell, cellText, type Row } from './grid.ts';
import { areaOf, type CellTable, mergeCells, placeOf } from './ranges.ts';

/** What the sheets of a workbook share. */
export interface Workbook {
  strings: string[];
  styles: CellStyle[];
  countsFrom1904: boolean;
  /** What has been read so far, for the limits. */
  cells: number;
  characters: number;
}

const LINK_FORMULA = /^HYPERLINK\("([^"]+)"\s*[,)]/i;
const MAX_COLUMNS = 16_384;

/** A string with its runs, less the readings of Japanese text. A raised note mark must not join the figure before it. */
export function richText(element: Xml | undefined): string {
  let text = '';
  for (const part of element?.children ?? []) {
    const own = (part.name === 'r' ? child(part, 't')?.text : part.name === 't' && part.text) || '';
    const isRaised = setting(child(part, 'rPr'), 'vertAlign') === 'superscript';
    text += isRaised ? own.replace(/(?<!\S)[^\s(]\S*/g, (word) => raised(word, text.slice(-1), false)) : own;
  }
  return cellText(text.replace(/_x([\dA-F]{4})_/g, (_, code) => String.fromCharCode(Number.parseInt(code, 16))));
}

function displayed(cell: Xml, { pattern }: CellStyle, { strings, countsFrom1904 }: Workbook): string {
  const type = cell.attributes.t ?? 'n';
  if (type === 'inlineStr') return displayText(richText(child(cell, 'is')), pattern);
  const value = child(cell, 'v')?.text;
  if (!value) {
    // Libraries write formulas without their results.
    const formula = type === 'str' && value === '' ? '' : child(cell, 'f')?.text;
    return formula ? cellText(`=${formula}`) : '';
  }
  if (type === 's') return displayText(strings[Number(value)] ?? '', pattern);
  if (type === 'b') return isTrue(value) ? 'TRUE' : 'FALSE';
  const number = type === 'n' ? Number(value) : type === 'd' && pattern !== 'General' ? daysOf(value) : Number.NaN;
  return cellText(Number.isFinite(number) ? displayNumber(number, pattern, countsFrom1904 && type === 'n') : value);
}

const isZero = (size: string | undefined): boolean => size !== undefined && Number(size) === 0;

function hiddenColumnsOf(sheet: Xml): Uint8Array {
  const hidden = new Uint8Array(MAX_COLUMNS + 1);
  for (const { attributes } of childrenNamed(sheet, 'cols').flatMap((columns) => columns.children)) {
    if (isTrue(attributes.hidden) || isZero(attributes.width))
      hidden.fill(1, Number(attributes.min), Number(attributes.max) + 1);
  }
  return hidden;
}

function addLinks(sheet: Xml, table: CellTable, relations: Relations): void {
  for (const { attributes } of child(sheet, 'hyperlinks')?.children ?? []) {
    const { top, left } = areaOf(attributes.ref);
    const cell = table.get(top)?.[left];
    const target = relations.get(attributes.id)?.target;
    if (cell && target) cell.href = attributes.location ? `${target}#${attributes.location}` : target;
  }
}

export function readWorksheet(xml: string, relations: Relations, workbook: Workbook): { shown: Row[]; hidden: Row[] } {
  const table: CellTable = new Map();
  const hiddenRows = new Set<number>();
  const blanked = new Set<Cell>();
  const inkless = new Set<Cell>();
  let number = 0;

  const sheet = parseXml(xml, (row, parent) => {
    if (parent.name !== 'sheetData') return false;
    number = Number(row.attributes.r) || number + 1;
    if (isTrue(row.attributes.hidden) || isZero(row.attributes.ht)) hiddenRows.add(number);
    const cells: Cell[] = [];
    let column = 0;
    for (const element of row.children) {
      column = placeOf(element.attributes.r).column || column + 1;
      const style = workbook.styles[Number(element.attributes.s ?? 0)] ?? PLAIN_STYLE;
      const isBlanked = style.pattern === ';;;';
      const text = displayed(element, isBlanked ? PLAIN_STYLE : style, workbook);
      if (!text) continue;
      const href = LINK_FORMULA.exec(child(element, 'f')?.text ?? '')?.[1];
      cells[column] = { column, text, href, isStruck: style.isStruck };
      if (isBlanked) blanked.add(cells[column]);
      if (style.isInkless) inkless.add(cells[column]);
      workbook.characters += text.length;
      checkCount('cells', ++workbook.cells);
    }
    checkUnpacked(workbook.characters);
    if (cells.length > 0) checkCount('blocks', table.set(number, cells).size);
    return true;
  });

  const hiddenColumns = hiddenColumnsOf(sheet);
  const isInView = (row: number, column: number): boolean => !hiddenRows.has(row) && !hiddenColumns[column];
  // Table styles and conditional formats fill cells in ways that are not worked out.
  if (!child(sheet, 'tableParts')?.children.length && !child(sheet, 'conditionalFormatting'))
    for (const cell of inkless) blanked.add(cell);
  addLinks(sheet, table, relations);
  mergeCells(table, child(sheet, 'mergeCells')?.children ?? [], isInView);

  const shown: Row[] = [];
  const hidden: Row[] = [];
  for (const [number, places] of [...table].sort(([a], [b]) => a - b)) {
    const cells = Object.values(places);
    const isShown = (cell: Cell): boolean => isInView(number, cell.column) && !blanked.has(cell.copyOf ?? cell);
    shown.push({ number, cells: cells.filter(isShown) });
    if (!cells.every(isShown)) hidden.push({ number, cells: cells.filter((cell) => !isShown(cell)) });
  }
  return { shown: shown.filter(({ cells }) => cells.length > 0), hidden };
}
