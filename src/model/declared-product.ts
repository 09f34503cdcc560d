// What a page declares of the one product that it is about, in JSON-LD, microdata or meta tags.
import { metaText, plainText } from './declared-text.ts';
import type { Container, Document, LinkedNode } from './document.ts';
import { nodesOf, typesOf, valuesOf } from './linked-data.ts';
import type { Amount } from './result.ts';

export interface DeclaredProduct {
  /** Those of all its offers, with any 0: a price that is none, or unknown. */
  prices: number[];
  /** Its price, if all offers agree on it. */
  price: Amount | undefined;
  sku: string;
  /** As written for each offer: `https://schema.org/InStock`. */
  availability: string[];
  rating: { value: number; best: number; count: number };
}

/** The values of a property, in the product and in its offers. */
type Properties = (name: string) => string[];

const PRODUCT = /^(?:Product(?:Group|Model)?|IndividualProduct|Vehicle|Car|Book)$/;
const INNER = ['offers', 'priceSpecification', 'aggregateRating', 'hasVariant'];
const MAX_NODES = 200;

function linkedProperties({ declared, url }: Document): Properties | undefined {
  const products = declared.linkedData
    .slice(0, MAX_NODES)
    .flatMap((node) => [node, ...nodesOf(node.mainEntity)])
    .filter((node) => typesOf(node).some((type) => PRODUCT.test(type)));
  // Apps add nodes of their own for one product, and grids a node for each card.
  const isOne = new Set(products.map(({ name }) => plainText(name)).filter(Boolean)).size < 3;
  const nodes: LinkedNode[] = isOne
    ? products
    : products.filter((node) => node.url && [url, declared.canonical].includes(node.url as string));
  if (nodes.length === 0) return undefined;
  for (let at = 0; at < nodes.length && nodes.length < MAX_NODES; at++)
    nodes.push(...INNER.flatMap((path) => nodesOf(nodes[at][path])).slice(0, MAX_NODES));
  return (name) =>
    nodes
      .filter(({ priceType }) => !priceType || !/List|Strike|MSRP/i.test(plainText(priceType)))
      .flatMap((node) => valuesOf(node[name]))
      .map((value) => (typeof value === 'number' ? String(value) : plainText(value)));
}

function scopeOf(element: Container, type: RegExp): Container | undefined {
  let scope = element.parent;
  while (scope && !type.test(scope.itemtype)) scope = scope.parent;
  return scope;
}

function shownText({ blocks }: Document, element: Container): string {
  if (element.end > element.first) return blocks[element.first].text;
  let holder = element;
  while (holder.parent && holder.end <= holder.first) holder = holder.parent;
  for (const { marks, text } of blocks.slice(holder.first, Math.min(holder.end, holder.first + MAX_NODES))) {
    const mark = marks.find((each) => each.element === element);
    if (mark) return text.slice(mark.start, mark.end);
  }
  return '';
}

/** The page's product is the only one, or holds far more than any other. */
function microdataProperties(document: Document): Properties | undefined {
  const properties = document.declared.properties.slice(0, 10 * MAX_NODES);
  if (!properties.some(({ itemprop }) => /^(?:offers|price|lowPrice|sku)$/.test(itemprop))) return undefined;
  const scopes = properties.map((element) => scopeOf(element, /\/Product$/i));
  const sizeOf = (scope: Container | undefined): number => (scope ? scope.end - scope.first : 0);
  const [largest, next] = [...new Set(scopes)].filter(Boolean).sort((a, b) => sizeOf(b) - sizeOf(a));
  if (!largest || (next && sizeOf(largest) < 3 * sizeOf(next))) return undefined;
  const own = properties.filter(
    (element, at) => scopes[at] === largest && !scopeOf(element, /./)?.itemtype.endsWith('/Rating'),
  );
  return (name) =>
    own
      .filter(({ itemprop }) => itemprop === name)
      .map((element) => plainText(element.value || element.href || shownText(document, element)));
}

function metaProperties({ declared }: Document): Properties | undefined {
  const tags: Record<string, string | undefined> = {
    price: 'price:amount',
    priceCurrency: 'price:currency',
    sku: 'retailer_item_id',
    availability: 'availability',
  };
  const read: Properties = (name) =>
    tags[name] ? ['product', 'og'].map((prefix) => metaText(declared, `${prefix}:${tags[name]}`)) : [];
  return read('price').some(Boolean) ? read : undefined;
}

const numberIn = (written: string): number => Number(written.replace(/,(?=\d\d?$)/, '.').replace(/[^\d.]/g, ''));

export function declaredProduct(document: Document): DeclaredProduct | undefined {
  const sources = [linkedProperties, microdataProperties, metaProperties].flatMap((source) => source(document) ?? []);
  if (sources.length === 0) return undefined;
  const all = (...names: string[]): string[] =>
    names.flatMap((name) => sources.flatMap((read) => read(name))).filter(Boolean);
  const first = (...names: string[]): string => all(...names)[0] ?? '';
  const stated = all('price', 'lowPrice')
    .filter((written) => /\d/.test(written))
    .map(numberIn)
    .filter(Number.isFinite);
  const prices = stated.filter((price) => price > 0);
  const unit = first('priceCurrency').toUpperCase();
  const isOnePrice =
    new Set(prices).size === 1 &&
    /^[A-Z]{3}$/.test(unit) &&
    all('highPrice').every((high) => numberIn(high) === prices[0]);
  return {
    prices: stated,
    price: isOnePrice ? { value: prices[0], unit } : undefined,
    sku: first('sku', 'productID').replace(/^sku:/i, ''),
    availability: all('availability'),
    rating: {
      value: numberIn(first('ratingValue')),
      best: numberIn(first('bestRating')),
      count: numberIn(first('ratingCount', 'reviewCount')),
    },
  };
}
