// Prices that the page declares in JSON-LD, microdata or meta tags.
import { CURRENCY_SYMBOLS } from '../../lang/money.ts';
import { plainText } from '../../model/declared-text.ts';
import type { Container, Document, LinkedNode } from '../../model/document.ts';
import { nodesOf, stringsOf } from '../../model/linked-data.ts';

export interface Offer {
  name: string;
  value: number;
  max?: number;
  currency: string;
  /** `_per_month`, or empty. */
  rate: string;
}

/** The properties through which a page's main things lead to their offers. */
const PATHS = [
  'offers',
  'priceSpecification',
  'hasVariant',
  'mainEntity',
  'itemListElement',
  'item',
  'hasMenu',
  'hasMenuSection',
  'hasMenuItem',
];
const AROUND_DIGITS = new RegExp(String.raw`^[${CURRENCY_SYMBOLS}\s]+|[${CURRENCY_SYMBOLS}\s]+$`, 'g');
const MAX_DEPTH = 6;
const PERIODS: Record<string, string> = {
  HUR: 'h',
  HOUR: 'h',
  DAY: 'day',
  WEE: 'week',
  WEEK: 'week',
  MON: 'month',
  MONTH: 'month',
  ANN: 'year',
  YEAR: 'year',
};

/** The standard asks for 1299.00, but shops also write 1,299.00 and 1299,00. Only 1.299 and 1,299 are in doubt. */
function priceOf(written: unknown): number {
  if (typeof written !== 'string') return typeof written === 'number' ? written : Number.NaN;
  const digits = written.slice(0, 40).replace(AROUND_DIGITS, '');
  if (/^\d{1,3}(,\d{3})+(\.\d+)?$/.test(digits)) return Number(digits.replaceAll(',', ''));
  if (/^(\d+|\d{1,3}(\.\d{3})+),\d\d?$/.test(digits)) return Number(digits.replaceAll('.', '').replace(',', '.'));
  return /^\d+(\.\d+)?$/.test(digits) ? Number(digits) : Number.NaN;
}

function addOffer(offers: Offer[], name: string, currency: unknown, low: unknown, high?: unknown, rate = ''): void {
  const value = priceOf(low);
  const max = priceOf(high);
  // Shops declare 0 for a price that they do not know.
  if (!(value > 0 && Number.isFinite(value)) || typeof currency !== 'string' || !/^[a-z]{3}$/i.test(currency)) return;
  offers.push({
    name,
    value,
    ...(max > value && Number.isFinite(max) && { max }),
    currency: currency.toUpperCase(),
    rate,
  });
}

function addLinked(offers: Offer[], node: LinkedNode, outer: { name: string; currency: unknown }, depth: number): void {
  if (/ListPrice|Strikethrough|MSRP/i.test(stringsOf(node.priceType).join())) return;
  const own = plainText(stringsOf(node.name)[0]?.slice(0, 200));
  const name = own.includes(outer.name) ? own : `${outer.name} ${own}`.trim();
  const currency = node.priceCurrency ?? outer.currency;
  const counted = nodesOf(node.referenceQuantity)[0] ?? node;
  const period =
    Number(counted.value ?? 1) === 1
      ? PERIODS[stringsOf(counted.unitCode ?? counted.unitText)[0]?.toUpperCase()]
      : undefined;
  // A price per kilogram or per litre is not the price of the thing.
  if (period || counted === node) {
    addOffer(
      offers,
      name,
      currency,
      node.lowPrice ?? node.minPrice ?? node.price,
      node.highPrice ?? node.maxPrice,
      period ? `_per_${period}` : '',
    );
  }
  if (depth === MAX_DEPTH) return;
  for (const path of PATHS) {
    const inherited = path === 'offers' || path === 'priceSpecification' ? name : '';
    for (const inner of nodesOf(node[path])) addLinked(offers, inner, { name: inherited, currency }, depth + 1);
  }
}

function addMicrodata(offers: Offer[], properties: Container[]): void {
  const scopes = new Map<Container | undefined, Record<string, string>>();
  for (const { itemprop, value, parent } of properties) {
    if (!value || !/^(price|lowPrice|highPrice|priceCurrency)$/.test(itemprop)) continue;
    let scope = parent;
    while (scope && !scope.itemtype) scope = scope.parent;
    scopes.set(scope, { [itemprop]: value, ...scopes.get(scope) });
  }
  for (const { price, lowPrice, highPrice, priceCurrency } of scopes.values())
    addOffer(offers, '', priceCurrency, lowPrice ?? price, highPrice);
}

export function declaredOffers({ declared }: Document): Offer[] {
  const offers: Offer[] = [];
  for (const node of declared.linkedData) addLinked(offers, node, { name: '', currency: undefined }, 0);
  addMicrodata(offers, declared.properties);
  for (const prefix of offers.length ? [] : ['product:price', 'og:price']) {
    addOffer(offers, '', declared.meta.get(`${prefix}:currency`)?.[0], declared.meta.get(`${prefix}:amount`)?.[0]);
  }
  return offers;
}
