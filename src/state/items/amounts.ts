// The prices and ratings of items, read by the reader of facts.
import { foldWidth } from '../../lang/width.ts';
import type { Block, Slice } from '../../model/document.ts';
import type { Amount, Fact, Item } from '../../model/result.ts';
import type { PageRecord } from '../../model/structure.ts';
import { scanCell } from '../facts/cell.ts';
import { isMoney, type Locale } from '../facts/locale.ts';
import { readRate } from '../facts/rate.ts';
import { scanQuantities } from '../facts/scan.ts';
import { scannableText } from '../facts/scannable-text.ts';
import type { Quantity } from '../facts/series.ts';
import { taxOf } from '../facts/tax.ts';
import { cellHeaders } from '../facts/value-headers.ts';

/** What the amounts of one page are read by. */
export interface PriceContext {
  allBlocks: Block[];
  /** The visible blocks with text, and each block's place among them. */
  blocks: Block[];
  ranks: Int32Array;
  locale: Locale;
  /** What the page declares, for prices that show none. */
  currency: string | undefined;
}

const LIMITS = { room: 40 };
const RATE_CHARS = 80;
const MAX_RATING = 10;

const numbersIn = (text: string, locale: Locale): Quantity[] =>
  scanQuantities(text, { start: 0, end: text.length }, locale, LIMITS, true);

/** A cell may take its rate from its headers, as a fact does. */
function quantityAt(
  { block, start, end }: Slice,
  text: string,
  { allBlocks, locale }: PriceContext,
): Quantity | undefined {
  const { cells = [] } = block;
  const column = cells.findIndex((each) => each.start <= start && start < each.end);
  const cell = column < 0 ? undefined : cells[column];
  const offset = cell?.start ?? 0;
  const headers = (cell && cellHeaders(allBlocks, block, cells, column)?.measures.map(foldWidth)) ?? [];
  const quantities = cell ? scanCell(text.slice(offset, cell.end), headers, locale, LIMITS) : numbersIn(text, locale);
  const place = quantities.findIndex((quantity) => quantity.start + offset < end && quantity.end + offset > start);
  const quantity = quantities[place];
  // Of a price that is printed twice, the first takes the currency between them.
  if (quantity && !quantity.unit && quantities[place - 1]?.value === quantity.value) return quantities[place - 1];
  return quantity;
}

/** `price` is the digits of a sum. A card often sets "/month" as a block of its own. */
export function readPrice(price: Slice, context: PriceContext): Amount | undefined {
  const { blocks, ranks, locale, currency } = context;
  const { block } = price;
  // Facts pass over a struck price.
  const quantity =
    quantityAt(price, scannableText(block), context) ?? quantityAt(price, foldWidth(block.text), context);
  const unit = quantity?.unit ?? currency;
  if (!quantity || !unit || !isMoney(unit) || quantity.value < 0) return undefined;
  const next = ranks[block.index] + 1;
  // Cents may be a block of their own too.
  const below =
    blocks
      .slice(next, next + 3)
      .find(({ text }) => text.length > 3 || text.startsWith('/'))
      ?.text.slice(0, RATE_CHARS) ?? '';
  const rate =
    quantity.rate || (/^(?:[/／]|[Pp]er )/.test(below) ? readRate(foldWidth(below), 0, unit, locale).suffix : '');
  return { value: quantity.value, ...(quantity.max !== undefined && { max: quantity.max }), unit: unit + rate };
}

function taxAt({ block, start, end }: Slice, { locale }: PriceContext): Fact['tax'] {
  const text = scannableText(block);
  const quantities = numbersIn(text, locale);
  const place = quantities.findIndex((quantity) => quantity.start < end && quantity.end > start);
  return place < 0 ? undefined : taxOf(text, quantities, place, []);
}

/** Of a price that is shown both without tax and with it, one pays the second. */
export function paidSum({ price, higherSum }: PageRecord, context: PriceContext): Slice | undefined {
  const isGross =
    price && higherSum && taxAt(higherSum, context) === 'included' && taxAt(price, context) !== 'included';
  return isGross ? higherSum : price;
}

const OUT_OF = /(?<![\d.,/])(\d\d?(?:[.,]\d\d?)?) ?(?:\/|out of|of|von|sur|de|su|из) ?(5|10)(?:[.,]0)?(?![\d/])/;
const DECIMAL = /(?<![\d.,])\d[.,]\d\d?(?![\d.,]| ?[kKM%]\b)/;
const COUNT = /[(（](\d[\d.,]*)[)）]|(?<![\d.,])(\d[\d.,]*) ?(?:reviews?|ratings?|votes?|bewertungen|avis|отзыв|件)/i;

/** A count alone, as in "(108)", rates nothing. */
export function readRating(written: string, locale: Locale): Item['rating'] {
  const numberOf = (digits: string | undefined): number | undefined =>
    digits ? numbersIn(digits, locale)[0]?.value : undefined;
  const outOf = OUT_OF.exec(written);
  const value = Number((outOf?.[1] ?? DECIMAL.exec(written)?.[0])?.replace(',', '.'));
  const best = numberOf(outOf?.[2]);
  if (!(value > 0 && value <= (best ?? MAX_RATING))) return undefined;
  const counted = COUNT.exec(written);
  const count = numberOf(counted?.[1] ?? counted?.[2]);
  return { value, ...(best && { best }), ...(Number.isInteger(count) && { count }) };
}
