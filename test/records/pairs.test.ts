// A key and its value, or a figure and its caption, that the page sets as two blocks.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';
import { factsOf } from '../facts/page.ts';
import { paragraphs } from '../select/pages.ts';
import { each, listed } from './pages.ts';

const SPECS = [
  ['Maker', 'Tidewren'],
  ['Finish', 'Polished brass'],
  ['Burn time', 'Up to 14 hours'],
];
const linesOf = (body) => listed('product', body).markdown.split('\n\n').slice(1);
const rows = (row) => each(SPECS, ([key, value]) => row(key, value));

test.each([
  ['rows of two classes', rows((k, v) => `<div class="row"><div class="k">${k}</div><div class="v">${v}</div></div>`)],
  ['rows of like cells', rows((k, v) => `<div><div>${k}</div><div>${v}</div></div>`)],
  ['a grid with no rows', `<div>${rows((k, v) => `<p class="k">${k}</p><p class="v">${v}</p>`)}</div>`],
  ['keys with colons', `<div>${rows((k, v) => `<p>${k}:</p><p>${v}</p>`)}</div>`],
  ['a table for layout', `<table role="presentation">${rows((k, v) => `<tr><th>${k}<td>${v}`)}</table>`],
])('a key and its value share a line in %s', (_, body) => {
  expect(linesOf(body)).toEqual(['Maker: Tidewren', 'Finish: Polished brass', 'Burn time: Up to 14 hours']);
  expect(factsOf(body)[0].label).toMatch(/^Burn time/);
});

test('a term shares the line of its only short definition', () => {
  expect(linesOf('<dl><dt>Maker<dd>Tidewren<dt>Ships to<dd>Norway<dd>Iceland</dl>')).toEqual([
    '**Maker**: Tidewren',
    '**Ships to**',
    'Norway',
    'Iceland',
  ]);
});

test('a figure shares the line of its own caption', () => {
  const tile = (figure, caption) => `<div class="tile"><p class="n">${figure}</p><p class="c">${caption}</p></div>`;
  expect(linesOf(tile('97%', 'Berths taken') + tile('12 m', 'Deepest berth'))).toEqual([
    '97% · Berths taken',
    '12 m · Deepest berth',
  ]);
});

test.each([
  ['a colon announces a picture', '<div><p>Seen from above:</p><p><img src="a.png"></p><p>It folds flat</p></div>'],
  ['a colon opens several lines', '<div><p>In the box:</p><p>One lantern</p><p>Two wicks</p></div>'],
  ['a colon follows other text', '<div><p>It folds flat</p><p>Share on:</p><p>More from the quay</p></div>'],
  ['a badge stands over a lone price', '<div><p class="a">Best seller</p><p class="b">$48</p></div>'],
  ['the term is a name in a manual', '<dl><dt><code>trim()</code><dd>Cuts the wick</dl>'],
  ['the first is a link', rows((k, v) => `<div><p class="k"><a href="/${k[0]}">${k}</a></p><p>${v}</p></div>`)],
])('the lines stay apart where %s', (_, body) => {
  expect(linesOf(body).filter((line) => /: | · /.test(line))).toEqual([]);
});

test('a query returns a value with its key, and a key with its value', async () => {
  const sheet = rows((k, v) => `<div class="row"><div class="k">${k}</div><div class="v">${v}</div></div>`);
  const html = `<h1>Lantern</h1>${paragraphs(12)}<div>${sheet}</div>${paragraphs(12, 12)}`;
  for (const query of ['tidewren', 'maker'])
    expect((await sieve({ kind: 'html', html }, { query, maxTokens: 100 })).markdown).toContain('Maker: Tidewren');
});

test('joining lines loses no word and moves none', () => {
  const line = fc.tuple(fc.constantFrom('p', 'p class="k"', 'dt', 'dd', 'li'), fc.constantFrom('', ':'), fc.boolean());
  const wordsOf = (text) => text.match(/w[a-z]+z/g);
  fc.assert(
    fc.property(fc.array(fc.array(line, { minLength: 1, maxLength: 4 }), { minLength: 1, maxLength: 6 }), (boxes) => {
      const word = (box, at) => `w${'abcdef'[box]}${'abcd'[at]}z`;
      const block = ([tag, end, isFigure], text) =>
        `<${tag}>${isFigure ? '7 ' : ''}${text}${end}</${tag.split(' ')[0]}>`;
      const body = each(boxes, (box, n) => `<div>${each(box, (parts, at) => block(parts, word(n, at)))}</div>`);
      expect(wordsOf(listed('product', body).markdown)).toEqual(wordsOf(body));
    }),
    { seed: 12, numRuns: 200 },
  );
});

test('no chunk ends between a key and its value', async () => {
  const rows = Array.from({ length: 12 }, (_, n) => [`Berth ${'ABCDEFGHIJKL'[n]}`, `Up to ${n + 5} metres of hull`]);
  const sheet = each(
    rows,
    ([key, value]) => `<div><div class="key">${key}</div><div class="value">${value}</div></div>`,
  );
  const html = `<h1>Berths</h1><div>${sheet}</div>`;
  for (let maxChars = 60; maxChars < 120; maxChars += 7) {
    const { state } = await sieve({ kind: 'html', html }, { budget: { maxTokens: 1000, maxChars } });
    const lines = state.chunks.flatMap(({ text }) => text.split('\n'));
    for (const [key, value] of rows) expect(lines).toContain(`${key}: ${value}`);
  }
});
