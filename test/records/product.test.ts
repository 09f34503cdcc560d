// The product that a page is about.
import { expect, test } from 'vitest';
import { linkedData, prose } from '../select/pages.ts';
import { each, GOODS, listed, ORIGIN, slug } from './pages.ts';

const RELATED = `<h2>Also bought</h2>${each(GOODS.slice(1), (name) => `<div class="c"><a href="/p/${slug(name)}">${name}</a><p>$7.00</p><p>Sold out</p></div>`)}`;
const productOf = (box, head = '', lang = 'en') =>
  listed('product', `${box}<p>${prose(0)}</p>${RELATED}`, { head, lang, title: GOODS[0], path: '/p/1' }).items.find(
    ({ main }) => main,
  );
const declared = (offer) =>
  linkedData({
    '@type': 'Product',
    name: GOODS[0],
    sku: 'BL-7',
    offers: { '@type': 'Offer', priceCurrency: 'CAD', availability: 'https://schema.org/InStock', ...offer },
  });

test('is read from what a visitor sees', () => {
  expect(
    productOf(
      '<p>Free shipping over $50</p><p><s>$60.00</s> $48.00</p><p>Item no. 55-102</p><button>Add to basket</button>',
    ),
  ).toEqual({
    kind: 'product',
    main: true,
    name: GOODS[0],
    url: `${ORIGIN}/p/1`,
    price: { value: 48, unit: 'USD' },
    listPrice: { value: 60, unit: 'USD' },
    sku: '55-102',
    available: true,
  });
});

test('in Japanese too', () => {
  expect(
    productOf('<p>送料 500円</p><p>4,800円</p><dl><dt>商品番号<dd>A-1024</dl><p>在庫切れ</p>', '', 'ja'),
  ).toMatchObject({ price: { value: 4800, unit: 'JPY' }, sku: 'A-1024', available: false });
});

test('takes its currency, number and stock from JSON-LD', () => {
  expect(productOf('<p>$48.00</p>', declared({ price: '48.00' }))).toMatchObject({
    price: { value: 48, unit: 'CAD' },
    sku: 'BL-7',
    available: true,
  });
});

test('where the two disagree, the visitor wins', () => {
  expect(productOf('<p>$39.00</p><p>Out of stock</p>', declared({ price: 48 }))).toMatchObject({
    price: { value: 39 },
    available: false,
  });
});

test("with no price in sight, it has the declared one and not a neighbour's", () => {
  expect(productOf('', declared({ price: 48 })).price).toEqual({ value: 48, unit: 'CAD' });
  expect(productOf('', declared({})).price).toBeUndefined();
});

test('says a declared price in the Markdown only if none is shown', () => {
  const markdownOf = (box) => listed('product', `${box}<p>${prose(0)}</p>`, { head: declared({ price: 48 }) }).markdown;
  expect(markdownOf('')).toContain('# Chandlery\n\n[Declared price: 48 CAD]\n\n');
  expect(markdownOf('<p>$39.00</p>')).not.toContain('48');
});

test.each(['<p>€173<sup>34</sup></p>', '<div><div>€</div><div>173</div><div>34</div></div>'])(
  'writes the price in %s whole',
  (box) => {
    const { items, markdown } = listed('product', `${box}<p>${prose(0)}</p>`);
    expect(items[0].price).toEqual({ value: 173.34, unit: 'EUR' });
    expect(markdown).toContain('# Chandlery\n\n€173.34\n\nThe');
  },
);

test('is read from microdata', () => {
  const box = `<div itemscope itemtype="https://schema.org/Product"><p>No. <span itemprop="sku">77</span></p><p class="price" itemprop="price" content="48">48</p><meta itemprop="priceCurrency" content="EUR">
    <link itemprop="availability" href="https://schema.org/OutOfStock"><meta itemprop="ratingValue" content="4.5"><meta itemprop="reviewCount" content="12"></div>`;
  expect(productOf(box)).toMatchObject({
    price: { value: 48, unit: 'EUR' },
    sku: '77',
    available: false,
    rating: { value: 4.5, count: 12 },
  });
});
