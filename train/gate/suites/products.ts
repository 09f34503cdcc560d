// Products: the price, SKU and availability of the product that a page is about.
import { corpusIds, type Gold, isPageCorpus, readLabels, readPage } from '../../../bench/corpus.ts';
import type { Suite } from '../suite.ts';
import { isOneOf, overPages, priceTest } from './record-scores.ts';

/** Each lists the values that are right, and is empty if the page has none. */
type Label = Record<'price' | 'sku' | 'availability', string[]>;

const labelOf = (gold: Gold): Label | undefined => (gold as { product?: Label }).product;

/** A label such as 1.299 may be 1,299 with its separator misread. */
const readingsOf = (price: string): number[] =>
  (/\.\d{3}$/.test(price) ? [price, price.replace('.', '')] : [price]).map(Number);

export const products: Suite = {
  name: 'products',
  lessIsBetter: ['priceWrong'],
  crossValidated: true,
  accepts: (path) => isPageCorpus(path) && labelOf(readLabels(path, corpusIds(path)[0]).gold) !== undefined,
  async measure(path, { extract }) {
    const pages = [];
    for (const id of corpusIds(path)) {
      const page = await readPage(path, id);
      const label = labelOf(page.gold) as Label;
      const { markdown, items: given = [] } = await extract(page);
      const { price, sku = '', available } = given.find(({ main }) => main) ?? {};
      const prices = label.price.flatMap(readingsOf);
      pages.push({
        price: prices.length > 0 ? isOneOf(prices, price?.value) : undefined,
        priceShown: prices.length > 0 ? priceTest(markdown)(prices) : undefined,
        priceWrong: price && !isOneOf(prices, price.value),
        sku: label.sku.length > 0 ? label.sku.includes(sku) : undefined,
        availability: label.availability.length > 0 ? available === label.availability.includes('InStock') : undefined,
      });
    }
    return overPages(pages);
  },
};
