// The type that a page gets when the model is sure that it is a product's.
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
