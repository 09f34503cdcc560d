// Each item once, though a page may show a plan as a card, as a column and in a tab for phones.
import type { Item } from '../../model/result.ts';

/** Each is compared with every card. */
const MAX_COLUMNS = 100;

/** A column may cut its plan's name short, or give its price for another period. */
function isSamePlan(card: Item, column: Item): boolean {
  const [long, short] = [card, column].map(({ name = '' }) => name.toLowerCase()).sort((a, b) => b.length - a.length);
  if (card.price?.value === column.price?.value) return long.startsWith(short);
  return long === short && card.kind === 'plan' && card.price !== undefined;
}

/** `columns` are those of the items that are a table's columns. */
export function withoutRepeats(items: Item[], columns: Item[]): Item[] {
  const repeats = new Set<Item>();
  const isColumn = new Set(columns);
  const cards = items.filter((item) => (item.kind === 'plan' || item.price) && !isColumn.has(item));
  for (const column of columns.slice(0, MAX_COLUMNS)) {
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
