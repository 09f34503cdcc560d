// What the suites of items, products and posts share.
import { f1Of, mean, withoutLinks } from '../../metrics.ts';
import type { Figures } from '../suite.ts';

export const isOneOf = (prices: number[], value: number | undefined): boolean =>
  value !== undefined && prices.some((price) => Math.abs(price - value) < 0.005);

/** Whether any number in the text, read with a decimal point or with a decimal comma, is one of the prices. */
export function priceTest(markdown: string): (prices: number[]) => boolean {
  const text = withoutLinks(markdown).normalize('NFKC');
  const matches = [/(\d+(?:[.,]\d+)*)(万?)/g, /(\d{1,3}(?: \d{3})+(?:[.,]\d+)?)/g].flatMap((form) => [
    ...text.matchAll(form),
  ]);
  const numbers = matches.flatMap(([, digits, myriad]) => {
    const readings = [digits.replace(/[ ,]/g, ''), digits.replace(/[ .]/g, '').replace(',', '.')];
    return readings.map((reading) => Number(reading) * (myriad ? 10_000 : 1));
  });
  return (prices) => numbers.some((value) => isOneOf(prices, value));
}

/** Gives each label, in order, the free item that is most like it, if any is like it at all. `found` is their F-score. */
export function match<Label, Item>(
  labels: Label[],
  items: Item[],
  likeness: (label: Label, item: Item) => number,
): { pairs: [Label, Item][]; found: number } {
  const free = [...items];
  const pairs: [Label, Item][] = [];
  for (const label of labels) {
    const scores = free.map((item) => likeness(label, item));
    const best = Math.max(0, ...scores);
    if (best > 0) pairs.push([label, free.splice(scores.indexOf(best), 1)[0]]);
  }
  return { pairs, found: f1Of({ shared: pairs.length, sizes: labels.length + items.length }) };
}

/** Each figure is a mean over the pages that have it. */
export const overPages = (pages: Record<string, number | boolean | undefined>[]): Figures =>
  Object.fromEntries(Object.keys(pages[0] ?? {}).map((name) => [name, mean(pages.map((page) => page[name]))]));
