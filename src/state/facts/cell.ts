// Values that stand under headers: table cells, definitions, and the value of "Key (unit): value".

import { type Measure, measuresOf } from './header-units.ts';
import { isMoney, type Locale } from './locale.ts';
import { timesTenTo } from './numeral.ts';
import { leadingRate } from './rate.ts';
import { type ScanLimits, scanQuantities } from './scan.ts';
import type { Quantity } from './series.ts';

/** What may stand around a cell's numbers without making them part of a phrase. */
const QUALIFIERS =
  /^(?:[\s~≈<>≤≥±+*†‡/|x×,;()¦]|\[\w{1,3}\]|approx\.?|about|ca\.|up to|from|max\.?|bis(?: zu)?|ab|до|от|около|約|约|最大|以上|以下|or|and)*$/i;
const LONGEST_CELL = 80;

function holdsOnlyNumbers(text: string, quantities: Quantity[]): boolean {
  let rest = '';
  let at = 0;
  for (const { start, end } of quantities) {
    rest += text.slice(at, start);
    at = end;
  }
  return QUALIFIERS.test(rest + text.slice(at));
}

function applyMeasure(quantity: Quantity, measure: Measure, bare: boolean): void {
  if (!quantity.unit && !bare) return;
  const takesUnit = !quantity.unit;
  quantity.unit ??= measure.unit;
  if (
    !quantity.unit ||
    (measure.unit && measure.unit !== quantity.unit && !(isMoney(measure.unit) && isMoney(quantity.unit)))
  )
    return;
  const money = isMoney(quantity.unit);
  if (!quantity.power && (takesUnit || money)) {
    quantity.value = timesTenTo(quantity.value, measure.power);
    if (quantity.max !== undefined) quantity.max = timesTenTo(quantity.max, measure.power);
  }
  if (takesUnit || money) quantity.rate ||= measure.rate;
}

/** 月額料金(税込) makes the sums under it monthly. */
const rateInHeaders = (headers: string[], locale: Locale): string =>
  headers.map((header) => leadingRate(header, header.length, locale)).find(Boolean) ?? '';

/** The quantities of a cell, which take what they lack from the first of its `headers` that states it. */
export function scanCell(text: string, headers: string[], locale: Locale, limits: ScanLimits): Quantity[] {
  const short = text.length <= LONGEST_CELL;
  const quantities = scanQuantities(text, { start: 0, end: text.length }, locale, limits, short);
  if (!short || quantities.length === 0) return quantities;
  const onlyNumbers = holdsOnlyNumbers(text, quantities);
  if (onlyNumbers) {
    const stated = headers
      .map((header) => measuresOf(header, quantities.length, locale))
      .filter(({ length }) => length);
    // A row of percentages outranks the currency of its column.
    const measures = stated.find(([{ unit }]) => unit === 'percent') ?? stated.find(([{ unit }]) => unit) ?? stated[0];
    // In "12 (3)" the second number is a note or a share, not a second value.
    const aside = measures?.length === 1 ? text.indexOf('(', quantities[0].end) : -1;
    for (const [index, quantity] of measures ? quantities.entries() : []) {
      applyMeasure(quantity, measures[index] ?? measures[0], aside < 0 || quantity.start < aside);
    }
    for (const quantity of quantities)
      if (isMoney(quantity.unit ?? '')) quantity.rate ||= rateInHeaders(headers, locale);
    // Accounts put a loss in brackets.
    if (quantities.length === 1 && measures?.[0].power && /^\(.*\)$/.test(text))
      quantities[0].value = -Math.abs(quantities[0].value);
  }
  return quantities.filter(({ unit }) => unit);
}
