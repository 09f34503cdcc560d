import { expect, it } from 'vitest';
import { article, paragraphs, read } from './pages.ts';

const DISHES = ['Fish soup', 'Eel pie', 'Plum tart', 'Rye bread'];
const SPELLINGS = [
  '€12',
  '12 €',
  '12 EUR',
  'EUR 12',
  '1,200円',
  '１２００円',
  '12,50 zł',
  '129 kr',
  '129,- kr',
  '990 руб.',
];

const dishList = (price) =>
  `<div class="menu">${DISHES.map((dish) => `<div class="menu-item"><p>${dish}</p><p>${price}</p></div>`).join('')}</div>`;

it.each(SPELLINGS)('keeps a list of dishes priced %s, though it is named like navigation', async (price) => {
  const { markdown } = await read(article(paragraphs(4), dishList(price)));
  for (const dish of DISHES) expect(markdown).toContain(`${dish} · ${price}`);
});

it('drops the same list where its numbers are not prices', async () => {
  const { markdown } = await read(article(paragraphs(4), dishList('12 new')));
  expect(markdown).not.toContain('Eel pie');
});
