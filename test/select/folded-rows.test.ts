import { expect, test } from 'vitest';
import { article, paragraphs, read } from './pages.ts';

const row = (name, classes) => `<tr class="${classes}"><td>${name}</td><td>$${name.length}00</td></tr>`;
async function markdownOf(...rest) {
  const table = `<table><tr><th>Firm</th><th>Quote</th></tr>${row('Able', 'rate')}${rest.join('')}</table>`;
  return (await read(article(paragraphs(3) + table + paragraphs(2, 3)))).markdown;
}

test('the rows of a table that opens folded are content', async () => {
  const markdown = await markdownOf(row('Baker', 'rate is-hidden'), row('Cooper', 'rate is-hidden'));
  expect(markdown).toContain('| Baker | $500 |\n| Cooper | $600 |');
});

test('a lone hidden row, or rows of another build, stay hidden', async () => {
  expect(await markdownOf(row('Baker', 'rate is-hidden'))).not.toContain('Baker');
  expect(await markdownOf(row('Baker', 'd-none'), row('Cooper', 'd-none'))).not.toMatch(/Baker|Cooper/);
});
