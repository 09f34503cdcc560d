// Reads the facts of a slice: a table row, a value under its header, or running text.

import { foldWidth } from '../../lang/width.ts';
import { blockId } from '../../model/blocks.ts';
import type { Block, Range, Slice } from '../../model/document.ts';
import type { Fact } from '../../model/result.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { cardName, isBareLabel } from './card.ts';
import { scanCell } from './cell.ts';
import { compoundAround } from './compound-measures.ts';
import { contextIn, contextUnder, labelIn, labelOfHeaders, labelOfPart, labelOfUnit } from './labels.ts';
import { isMoney, type Locale } from './locale.ts';
import { readRate } from './rate.ts';
import { type ScanLimits, scanQuantities } from './scan.ts';
import { PRICE_LENGTH, scannableText } from './scannable-text.ts';
import type { Quantity } from './series.ts';
import {
  cellHeaders,
  HAS_NUMBER,
  HEADER_LENGTH,
  keyOf,
  namedBy,
  neighbour,
  termOf,
  type ValueHeaders,
} from './value-headers.ts';

/** "Weight (kg): 18.5" */
const KEY_WITH_UNIT = /^([^:\n\d]{1,60}(?:[)\]]|, [^\s:\d]{1,8})) ?: ?(?=[^:\n]{1,40}$)/;
/** How far past a slice the unit and rate of its last number may reach. */
const REACH = 80;
/** Quantities this close, as the sides of a box are, share a label. */
const LINK_LENGTH = 4;
const MOST_LINKED = 6;

function factOf({ value, max, unit, rate }: Quantity, words: string, context: string, block: Block): Fact {
  const name = `${unit}${rate}`;
  const label = words || labelOfUnit(name);
  const from = blockId(block);
  return max === undefined
    ? { value, unit: name, label, context, from }
    : { value, max, unit: name, label, context, from };
}

/** Shops print a price twice, for the eye and for screen readers. */
const repeats = (text: string, quantity: Quantity, previous: Quantity | undefined): boolean =>
  previous?.value === quantity.value &&
  previous.unit === quantity.unit &&
  isMoney(quantity.unit ?? '') &&
  text.slice(previous.end, quantity.start).trim() === '';

/** The words around the quantity and those linked to it, up to the next ones on either side. */
function labelAmong(slice: Slice, quantities: Quantity[], index: number): string {
  const linked = (at: number): boolean =>
    at > 0 && at < quantities.length && quantities[at].start - quantities[at - 1].end <= LINK_LENGTH;
  let first = index;
  let last = index;
  while (index - first < MOST_LINKED && linked(first)) first--;
  while (last - index < MOST_LINKED && linked(last + 1)) last++;
  const bounds = { start: quantities[first - 1]?.end ?? slice.start, end: quantities[last + 1]?.start ?? slice.end };
  return labelIn(slice.block.text, { start: quantities[first].start, end: quantities[last].end }, bounds);
}

/** What all readers of one page share. */
export interface FactSource {
  blocks: Block[];
  locale: Locale;
  /** The scannable text of each block that was read in part, so that its next slice does not pay for all of it. */
  texts: Map<Block, string>;
}

/** Collects the facts of a page's slices, up to about `limit` of them. */
export class FactReader implements ScanLimits {
  readonly facts: Fact[] = [];
  readonly deadline: Deadline | undefined;
  private readonly blocks: Block[];
  private readonly locale: Locale;
  private readonly limit: number;
  private readonly texts: Map<Block, string>;

  constructor({ blocks, locale, texts }: FactSource, limit: number, deadline?: Deadline) {
    this.texts = texts;
    this.deadline = deadline;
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
    this.deadline?.check();
    const text = this.texts.get(block) ?? scannableText(block);
    if (end - start < text.length) this.texts.set(block, text);
    if (block.cells) this.readRow(slice, text, block.cells);
    else if (text.length > HEADER_LENGTH) this.readRunningText(slice, text);
    else this.readLine(slice, text);
  }

  private readLine(slice: Slice, text: string): void {
    const { block } = slice;
    const key = text.includes(':') ? KEY_WITH_UNIT.exec(text) : null;
    const name = key?.[1] ?? (block.kind === 'definition' ? termOf : keyOf)(this.blocks, block);
    if (name) this.readCell(slice, text, { start: key?.[0].length ?? 0, end: text.length }, namedBy(name));
    else this.readRunningText(slice, text);
  }

  private readRunningText(slice: Slice, text: string): void {
    const { block } = slice;
    const quantities = scanQuantities(text.slice(0, slice.end + REACH), slice, this.locale, this);
    for (const [index, quantity] of quantities.entries()) {
      if (repeats(text, quantity, quantities[index - 1])) continue;
      if (quantity.end === text.length && text.length <= PRICE_LENGTH)
        quantity.rate ||= this.rateBelow(block, quantity);
      const context = contextIn(block.text, quantity, slice);
      const label = this.inCard(labelAmong(slice, quantities, index), quantities, block);
      this.facts.push(
        factOf(quantity, labelOfPart(label, compoundAround(block.text, quantities, index)), context, block),
      );
    }
  }

  /** Puts the name of its card before the label of a lone price that says nothing else. */
  private inCard(label: string, quantities: Quantity[], block: Block): string {
    const isPrice = ({ unit = '' }: Quantity): boolean => isMoney(unit);
    if (
      quantities.length > 1 ||
      !isPrice(quantities[0]) ||
      block.cells ||
      block.text.length > HEADER_LENGTH ||
      !isBareLabel(label)
    )
      return label;
    const name = cardName(this.blocks, block, ({ text }) => {
      const opening = foldWidth(text.slice(0, HEADER_LENGTH));
      return scanQuantities(opening, { start: 0, end: opening.length }, this.locale, this).some(isPrice);
    });
    return name ? labelOfHeaders([name, label || 'price']) : label;
  }

  /** A price card often sets "/month" as a block of its own. */
  private rateBelow(block: Block, { unit = '' }: Quantity): string {
    const below = neighbour(this.blocks, block, 1)?.text.slice(0, REACH) ?? '';
    return isMoney(unit) && /^(?:\/|[Pp]er )/.test(below) ? readRate(below, 0, unit, this.locale).suffix : '';
  }

  private readRow(slice: Slice, text: string, cells: Range[]): void {
    for (let column = 0; column < cells.length && cells[column].start < slice.end && this.room > 0; column++) {
      const cell = cells[column];
      if (cell.end <= slice.start || !HAS_NUMBER.test(text.slice(cell.start, cell.end))) continue;
      const names = cellHeaders(this.blocks, slice.block, cells, column);
      if (names) this.readCell(slice, text, cell, names);
    }
  }

  private readCell(slice: Slice, text: string, cell: Range, { headers, measures }: ValueHeaders): void {
    const { block } = slice;
    const start = Math.max(cell.start, slice.start);
    const end = Math.min(cell.end, slice.end);
    const written = block.text.slice(start, end);
    // Part of a cell may look like a bare value without being one.
    const sources = start === cell.start && end === cell.end ? measures.map(foldWidth) : [];
    const quantities = scanCell(text.slice(start, end), sources, this.locale, this);
    for (const [index, quantity] of quantities.entries()) {
      const words = labelOfHeaders(headers) || labelIn(written, quantity, { start: 0, end: written.length });
      const label = labelOfPart(this.inCard(words, quantities, block), compoundAround(written, quantities, index));
      this.facts.push(factOf(quantity, label, contextUnder(headers, written, quantity), block));
    }
  }
}
