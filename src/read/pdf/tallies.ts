// Counts, shares and groups of the items in a list.

/** The value with the greatest total weight. */
export function commonest<Item, Value>(
  items: Item[],
  valueFor: (item: Item) => Value,
  weigh: (item: Item) => number = () => 1,
): Value | undefined {
  const first = items.length > 0 ? valueFor(items[0]) : undefined;
  if (items.every((item) => valueFor(item) === first)) return first;
  const weights = new Map<Value, number>();
  let best: Value | undefined;
  let most = 0;
  for (const item of items) {
    const value = valueFor(item);
    const weight = (weights.get(value) ?? 0) + weigh(item);
    weights.set(value, weight);
    if (weight <= most) continue;
    best = value;
    most = weight;
  }
  return best;
}

export function tally(keys: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** Cuts a list before each item that `starts` a new group. */
export function cutAt<Item>(items: Item[], starts: (item: Item, before: Item, group: Item[]) => boolean): Item[][] {
  const groups: Item[][] = [];
  for (let index = 0; index < items.length; index++) {
    const group = groups[groups.length - 1];
    if (index === 0 || starts(items[index], items[index - 1], group)) groups.push([items[index]]);
    else group.push(items[index]);
  }
  return groups;
}

export const shareOf = <Item>(items: Item[], test: (item: Item, index: number) => unknown): number =>
  items.filter(test).length / (items.length || 1);
