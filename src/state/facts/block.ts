// The facts of one slice: a table row, a definition, or running text.
import { blockId } from '../../model/blocks.ts';
import type { Block, Range, Slice } from '../../model/document.ts';
import type { Fact } from '../../model/result.ts';
import { foldWidth } from '../dates/fold.ts';
import { scanCell } from './cell.ts';
import { legibleText } from './legible.ts';
import { isMoney, type Locale } from './locale.ts';
import { readRate } from './rate.ts';
import { scanQuantities } from './scan.ts';
import type { Quantity } from './series.ts';
import { contextIn, contextUnder, labelIn, labelOfHeaders, labelOfUnit } from './wording.ts';

const HAS_NUMBER = /[\d０-９¼-¾⅓-⅞]/;
const HAS_WORD = /[A-Za-zÀ-ÖØ-\u1fff]{2}|[\u3040-\ud7ff]/;
/** "Weight (kg): 18.5" */
const KEY_WITH_UNIT = /^([^:\n]{1,60}(?:[)\]]|, [^\s:]{1,8})) ?: ?(?=[^:\n]{1,40}$)/;
/** A header such as "Input ($/1M tokens)" states a unit, not a fact. */
const MEASURE_IN_BRACKETS = /(?:\/|per |pro |pour |por |на )\s?1[\d,]* ?\S/i;
const NOT_MEASURED = /year|rank|number|count|share|ratio|rate|employees|index|^no\b|[#%(（]|jahr|anzahl|année|año|год|[数率比]|順位|排名/i;
/** A column that says something about its row's measure, not in it. */
const STATISTIC = /^(?:p|p[ -]value|n|t|z|df|rank|year|notes?|source|ref\.?|#)$/i;
/** Shows only the start of a header, which may be a whole paragraph. */
const HEADER_LENGTH = 200;
const KEY_LENGTH = 40;
/** How many definitions may stand between one and its term. */
const TERM_DISTANCE = 20;

function factOf({ value, max, unit, rate }: Quantity, label: string, context: string, block: Block): Fact {
  const name = `${unit}${rate}`;
  const from = blockId(block);
  return max === undefined
    ? { value, unit: name, label: label || labelOfUnit(name), context, from }
    : { value, max, unit: name, label: label || labelOfUnit(name), context, from };
}

function cellText(row: Block | undefined, column: number): string {
  const cell = row?.cells?.[column];
  return row && cell ? row.text.slice(cell.start, Math.min(cell.end, cell.start + HEADER_LENGTH)) : '';
}

/** Reads the facts of a page's slices. */
export class FactReader {
  readonly facts: Fact[] = [];
  private readonly blocks: Block[];
  private readonly locale: Locale;
  private readonly limit: number;
  private readonly texts = new Map<Block, string>();

  constructor(blocks: Block[], locale: Locale, limit: number) {
    this.blocks = blocks;
    this.locale = locale;
    this.limit = limit;
  }

  get room(): number {
    return this.limit - this.facts.length;
  }

  read(slice: Slice): void {
    const { block, start, end } = slice;
    if (block.kind === 'code' || !HAS_NUMBER.test(block.text.slice(start, end))) return;
    const text = this.texts.get(block) ?? legibleText(block);
    if (end - start < text.length) this.texts.set(block, text);
    if (block.cells) {
      this.readRow(slice, text, block.cells);
      return;
    }
    const term = block.kind === 'definition' ? this.termOf(block) : this.keyOf(block);
    const key = text.length < 100 ? KEY_WITH_UNIT.exec(text) : null;
    if (key && !HAS_NUMBER.test(key[1])) this.readCell(slice, text, { start: key[0].length, end: text.length }, [key[1]]);
    else if (term && text.length <= HEADER_LENGTH) this.readCell(slice, text, slice, [term]);
    else this.readProse(slice, text);
  }

  private readProse(slice: Slice, text: string): void {
    const { block } = slice;
    const quantities = scanQuantities(text.slice(0, slice.end + 80), slice, this.locale, this.room);
    for (const [index, quantity] of quantities.entries()) {
      if (quantity.end === text.length && !quantity.rate && text.length < 20) quantity.rate = this.rateBelow(block, quantity);
      // Shops print a price twice, for the eye and for screen readers.
      const previous = quantities[index - 1];
      if (previous?.value === quantity.value && isMoney(quantity.unit ?? '') && previous.unit === quantity.unit && text.slice(previous.end, quantity.start).trim() === '') continue;
      // The sides of a box and the options of a choice go by one name.
      let first = index;
      let last = index;
      while (first > 0 && index - first < 6 && quantities[first].start - quantities[first - 1].end <= 4) first--;
      while (last + 1 < quantities.length && last - index < 6 && quantities[last + 1].start - quantities[last].end <= 4) last++;
      const series = { start: quantities[first].start, end: quantities[last].end };
      const bounds = { start: quantities[first - 1]?.end ?? slice.start, end: quantities[last + 1]?.start ?? slice.end };
      this.facts.push(factOf(quantity, labelIn(block.text, series, bounds), contextIn(block.text, quantity, slice), block));
    }
  }

  /** A price card often sets "/month" as a block of its own. */
  private rateBelow(block: Block, { unit = '' }: Quantity): string {
    const next = this.blocks[block.index + 1];
    if (!next || next.hiddenBy !== block.hiddenBy || !isMoney(unit) || !/^(?:\/|per )/i.test(next.text)) return '';
    return readRate(next.text.slice(0, 80), 0, unit, this.locale).suffix;
  }

  /** The name in a pair of blocks that make a line of a spec sheet. A plan's name above a price is not taken on trust. */
  private keyOf(block: Block): string | undefined {
    const key = this.blocks[block.index - 1];
    const pair = block.container.parent;
    if (!key || !pair || block.text.length > KEY_LENGTH || key.text.length > KEY_LENGTH) return undefined;
    if (pair.first !== key.index || pair.end !== block.index + 1 || key.hiddenBy !== block.hiddenBy || key.cells) return undefined;
    if (!/^[~<>]?\d/.test(block.text) || HAS_NUMBER.test(key.text) || !HAS_WORD.test(key.text)) return undefined;
    return /[$€£¥円₽]|zł|[A-Z]{3}/.test(block.text) && !/[:：]$/.test(key.text) ? undefined : key.text;
  }

  private termOf(block: Block): string | undefined {
    for (let index = block.index - 1; index >= Math.max(0, block.index - TERM_DISTANCE); index--) {
      const other = this.blocks[index];
      if (other.kind !== 'term') continue;
      const paired = other.group === block.group || other.group === block.group?.parent;
      return paired && other.hiddenBy === block.hiddenBy ? other.text.slice(0, HEADER_LENGTH) : undefined;
    }
    return undefined;
  }

  private readRow(slice: Slice, text: string, cells: Range[]): void {
    const row = slice.block;
    const header = row.group?.header === row ? undefined : row.group?.header;
    // A rank or a tick may come before the cell that names the row.
    const named = [0, 1].find((column) => HAS_WORD.test(cellText(row, column)) && column < cells.length - 1);
    const nameColumn = named === 1 && /^\d{4}|[%$€£]/.test(cellText(row, 0)) ? 0 : (named ?? 0);
    const name = row.group?.header === row ? '' : cellText(row, nameColumn);
    for (const [column, cell] of cells.entries()) {
      if (cell.end <= slice.start || cell.start >= slice.end || this.room <= 0) continue;
      const above = cellText(header, column);
      const left = cellText(row, column - 1);
      if (row === row.group?.header && MEASURE_IN_BRACKETS.test(cellText(row, column))) continue;
      if (column <= nameColumn) this.readCell(slice, text, cell, [above]);
      else if (!header && /[:：]$/.test(left)) this.readCell(slice, text, cell, [left]);
      else this.readCell(slice, text, cell, [name, above], header && this.tableMeasure(header));
    }
  }

  /** What the corner cell or the caption says of the whole table: "(in thousands)", "Rainfall (mm)". */
  private tableMeasure(header: Block): string {
    const corner = cellText(header, 0);
    if (/^[([（$€£]|^(?:in |en |単位|单位)/i.test(corner)) return corner;
    const above = this.blocks[header.index - 1];
    if (!above || above.hiddenBy !== header.hiddenBy) return '';
    return above.container.tag === 'caption' || /^[(（]?(?:単位|单位|單位)|^\((?:in|en) /i.test(above.text) ? above.text.slice(0, HEADER_LENGTH) : '';
  }

  private readCell(slice: Slice, text: string, cell: Range, headers: string[], overall = ''): void {
    const { block } = slice;
    const start = Math.max(cell.start, slice.start);
    const end = Math.min(cell.end, slice.end);
    const legible = text.slice(start, end);
    if (!HAS_NUMBER.test(legible)) return;
    // What holds for a whole table does not hold for its years, counts and ranks.
    const exempt = overall === '' || headers.some((header) => NOT_MEASURED.test(header));
    const sources = STATISTIC.test(headers[1] ?? '') ? [] : [...headers].reverse().concat(exempt ? [] : [overall]);
    const written = block.text.slice(start, end);
    const isWhole = start === cell.start && end === cell.end;
    for (const quantity of scanCell(legible, isWhole ? sources.map(foldWidth) : [], this.locale, this.room)) {
      const label = labelOfHeaders(headers) || labelIn(written, quantity, { start: 0, end: written.length });
      this.facts.push(factOf(quantity, label, contextUnder(headers, written, quantity), block));
    }
  }
}
