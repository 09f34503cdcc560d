// Each item once, though a page may show a plan as a card, as a column and in a tab for phones or for yearly rates.
import { YEARLY } from '../../lang/plans.ts';
import { sliceText } from '../../model/blocks.ts';
import type { Slice } from '../../model/document.ts';
import type { Item } from '../../model/result.ts';
import type { PageRecord, Structure } from '../../model/structure.ts';

/** Each is compared with every card. */
const MAX_COMPARED = 100;
/** A switch between rates stands within this many blocks above the first plan, or further on. */
const SWITCH_REACH = 8;
const MAX_SWITCH_WORDS = 12;

/** A column may cut its plan's name short, or give its price for another period. */
function isSamePlan(card: Item, column: Item): boolean {
  const [long, short] = [card, column].map(({ name = '' }) => name.toLowerCase()).sort((a, b) => b.length - a.length);
  if (card.price?.value === column.price?.value) return long.startsWith(short);
  return long === short && card.kind === 'plan' && card.price !== undefined;
}

/** `columns` are those of the items that are the plans of a table, in its columns or its rows. */
export function withoutRepeats(items: Item[], columns: Item[]): Item[] {
  const repeats = new Set<Item>();
  const isColumn = new Set(columns);
  const cards = items.filter((item) => (item.kind === 'plan' || item.price) && !isColumn.has(item));
  for (const column of columns.slice(0, MAX_COMPARED)) {
    const card = cards.find((each) => isSamePlan(each, column));
    if (card) repeats.add(card.kind === 'plan' ? column : card);
  }
  const given = new Set<string>();
  const isNew = ({ kind, name, url, price }: Item): boolean =>
    kind === 'post' ||
    (!url && kind !== 'plan') ||
    given.size < given.add(`${name} ${kind === 'plan' ? '' : url} ${price?.value}`).size;
  return items.filter((item) => !repeats.has(item) && isNew(item));
}

/** Whether two cards bear one name, and mostly the same words. */
function areAlike({ originals }: Structure, earlier: PageRecord, { name, start, end }: PageRecord): boolean {
  if (sliceText(earlier.name as Slice) !== sliceText(name as Slice)) return false;
  const said = new Set(originals.subarray(earlier.start, earlier.end));
  return 2 * originals.subarray(start, end).filter((original) => said.has(original)).length >= end - start;
}

/** The cards that give an earlier plan again, where a page switches between monthly and yearly rates. `plans` are in page order. */
export function otherRates(structure: Structure, plans: PageRecord[]): Set<PageRecord> {
  const cards = plans.filter(({ column }) => column === undefined).slice(0, MAX_COMPARED);
  const again = cards.filter((card, place) =>
    cards.slice(0, place).some((earlier) => areAlike(structure, earlier, card)),
  );
  if (again.length === 0) return new Set();
  const from = Math.max(0, cards[0].start - SWITCH_REACH);
  const hasSwitch = structure.blocks
    .slice(from, again[again.length - 1].end)
    .some(({ text }, step) => structure.words[from + step] < MAX_SWITCH_WORDS && YEARLY.test(text));
  return new Set(hasSwitch ? again : []);
}
