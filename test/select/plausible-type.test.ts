// The type that a page gets where the model's likeliest type does not fit it.
import { expect, test } from 'vitest';
import { readHtml } from '../../src/read/html/reader.ts';
import { PAGE_TYPES } from '../../src/select/learned/page-type.ts';
import { survey } from '../../src/select/learned/survey.ts';
import { plausibleType } from '../../src/select/plausible-type.ts';
import { findStructure } from '../../src/structure/structure.ts';
import { times } from './pages.ts';

const GRID = times(14, (n) => `<div><h3><a href="/flats/${n}">Flat ${n} on the quay</a></h3><p>$${900 + n}</p></div>`);

test.each([
  ['only a long run of priced cards', '', 'collection'],
  ['an offer of its own above them', '<p>$48.00</p><button>Add to cart</button>', 'product'],
])('a page with %s', (_, box, type) => {
  const page = survey(
    findStructure(readHtml(`<h1>Harbour homes</h1>${box}<div>${GRID}</div>`, 'https://quay.example/homes')),
  );
  const chances = PAGE_TYPES.map((each) => Number(each === 'product'));
  expect(plausibleType(page, chances, new Uint8Array(page.blocks.length), new Map())).toBe(type);
});

test.each([
  [0.2, 'service'],
  [0.01, 'article'],
])('a page that calls itself a price list, with a chance of %d to be a service', (chance, type) => {
  const html = '<h1>料金</h1><p>一日の係留は1,200円です</p><p>一か月の係留は18,000円です</p>';
  const page = survey(findStructure(readHtml(html, 'https://quay.example/a')));
  const chances = PAGE_TYPES.map((each) => ({ article: 1 - chance, service: chance })[each] ?? 0);
  expect(plausibleType(page, chances, new Uint8Array(page.blocks.length), new Map())).toBe(type);
});
