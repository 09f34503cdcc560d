// Units are never converted, so "5 ft 11 in" and "20 Hz – 20 kHz" are two facts each. Their labels show the whole.
import type { Quantity } from './series.ts';

/** Units of one kind, the largest first. */
const UNITS_BY_SIZE = [
  'year month week day h min s ms ns',
  'mi yd ft in',
  'km m cm mm',
  'lb oz',
  't kg g mg mcg',
  'l ml',
  'gal cup floz tbsp tsp',
  'GHz MHz kHz Hz',
  'PB TB GB MB KB B',
  'TiB GiB MiB KiB',
  'Gbit Mbit Kbit bit',
  'GW MW kW W',
  'TWh GWh MWh kWh Wh',
].map((family) => family.split(' '));
/** The first so many kinds are written as sums. "1 TB and 32 GB" are two things. */
const SUMMED_KINDS = 7;
const ADDS = /^[.,]? ?(?:(?:and|und|et|y|e|en|i|и) )?$/;
const SPANS = /^ ?(?:[-–—~〜～]|to|bis|à|a|tot|do|до|から) ?$/;
const LONGEST_JOINT = 6;
const MOST_PARTS = 3;

export function areParts(text: string, left: Quantity | undefined, right: Quantity | undefined): boolean {
  if (!left || !right || left.unit === right.unit || right.start - left.end > LONGEST_JOINT) return false;
  const family = UNITS_BY_SIZE.find((units) => units.includes(left.unit ?? '') && units.includes(right.unit ?? ''));
  if (!family) return false;
  const joint = text.slice(left.end, right.start);
  const adds = ADDS.test(joint) && UNITS_BY_SIZE.indexOf(family) < SUMMED_KINDS;
  return SPANS.test(joint) || (adds && family.indexOf(left.unit ?? '') < family.indexOf(right.unit ?? ''));
}

/** The text of the measure that a quantity is only a part of, if it is. */
export function compoundAround(text: string, quantities: Quantity[], index: number): string | undefined {
  if (quantities.length === 1) return undefined;
  let first = index;
  let last = index;
  while (index - first < MOST_PARTS && areParts(text, quantities[first - 1], quantities[first])) first--;
  while (last - index < MOST_PARTS && areParts(text, quantities[last], quantities[last + 1])) last++;
  return first < last ? text.slice(quantities[first].start, quantities[last].end) : undefined;
}
