// Items: whether the products, entries and plans of a list are found, and shown with their names, links and prices.
import type { Item } from '../../../src/index.ts';
import { lettersOf, mean, withoutLinks } from '../../metrics.ts';
import { hasFields, readLines, readNamedPage } from '../json-lines.ts';
import type { Suite } from '../suite.ts';
import { isOneOf, match, overPages, priceTest } from './record-scores.ts';

interface Label {
  /** Its first 40 characters. */
  name: string;
  url?: string;
  /** Any of these is right. */
  prices?: number[];
  currency?: string;
}

const pathOf = (url = ''): string => url.split(/[?#]/)[0].replace(/\/$/, '');

/** A name may add a brand or a kicker to its label, but not the rest of its card. The right link and a short name break ties. */
function likeness(label: Label, { name = '', url }: Item): number {
  const offset = lettersOf(name).indexOf(lettersOf(label.name));
  if (offset < 0 || offset > 30 || (label.name.length < 39 && name.length > label.name.length + 40)) return 0;
  return 1 + Number(pathOf(url) === pathOf(label.url)) + 1 / name.length;
}

export const items: Suite = {
  name: 'items',
  crossValidated: true,
  accepts: (path) => hasFields(path, 'page', 'items'),
  async measure(path, { extract }) {
    const pages = [];
    for (const { page, items: labels } of readLines<{ page: string; items: Label[] }>(path)) {
      const { markdown, items: given = [] } = await extract(await readNamedPage(path, page));
      const { pairs, found } = match(
        labels,
        given.filter(({ main }) => !main),
        likeness,
      );
      const [letters, showsPrice] = [lettersOf(withoutLinks(markdown)), priceTest(markdown)];
      const isShown = ({ name, url, prices }: Label): boolean =>
        letters.includes(lettersOf(name)) &&
        markdown.includes(pathOf(url).replace(/.*\//, '')) &&
        (!prices || showsPrice(prices));
      pages.push({
        found,
        url: mean(pairs.map(([{ url }, item]) => (url ? pathOf(url) === pathOf(item.url) : undefined))),
        price: mean(
          pairs.map(
            ([{ prices, currency = '' }, { price }]) =>
              prices && isOneOf(prices, price?.value) && price?.unit.startsWith(currency),
          ),
        ),
        shown: mean(labels.map(isShown)),
      });
    }
    return overPages(pages);
  },
};
