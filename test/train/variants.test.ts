import { expect, it } from 'vitest';
import { examplesOf, seededRandom } from '../../train/examples.ts';
import { aged, shortened } from '../../train/variants.ts';
import { article, paragraphs, prose, site, times } from '../select/pages.ts';

const exampleOf = (type, html, gold, itemNames) =>
  examplesOf({ corpus: 'port', itemNames, page: { id: '1', url: 'https://quayside.example/a', type, html, gold } })[0];

const contentOf = ({ survey, shares }) => survey.blocks.filter((_, at) => shares[at] === 1).map(({ text }) => text);

it('cuts an article down to its opening, inside all of its chrome', () => {
  const whole = exampleOf('article', article(paragraphs(20)), { main_content: times(20, prose) });
  const short = shortened(whole, seededRandom(1));
  const content = contentOf(short);
  expect(content.length).toBeLessThan(8);
  expect(content).toEqual(contentOf(whole).slice(0, content.length));
  expect(short.survey.blocks.length - content.length).toBe(whole.survey.blocks.length - 21);
});

it('ages a page without changing its words', () => {
  const old = aged(article(paragraphs(2)), () => 0);
  expect(old).not.toMatch(/<(?:nav|main|article|h1|p)\b|og:title|"entry-content"/);
  expect(old).toContain(prose(1));
});

it("labels a listed item's name and price as content, though the gold text lacks them", () => {
  const card = (n) =>
    `<li><h3><a href="/p/${n}">Deck lamp model ${n}</a></h3><p>$2${n}.00</p><button>Add to cart</button></li>`;
  const html = site('Lamps', `<h1>Lamps</h1>${paragraphs(1)}<ul>${times(3, card)}</ul>`);
  const example = exampleOf('listing', html, { main_content: prose(0) }, ['Deck lamp model 0', 'Deck lamp model 1']);
  expect(contentOf(example).slice(2)).toEqual([0, 1, 2].flatMap((n) => [`Deck lamp model ${n}`, `$2${n}.00`]));
});
