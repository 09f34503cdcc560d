// Items in a whole call: what they cover, how they are paged, and what holds for any page.
import { expect, test } from 'vitest';
import { resultPart, sieve } from '../../src/index.ts';
import { article, paragraphs, prose, read, site, times } from '../select/pages.ts';
import { listed } from './pages.ts';

const card = (n) =>
  `<li class="product-card"><img src="/${n}.jpg"><h3><a href="/products/${n}">Lantern no. ${n}</a></h3><p class="price">$${n + 10}.00</p></li>`;
const SHOP = site('Lanterns', `<h1>Lanterns</h1><ul class="product-grid">${times(60, card)}</ul>`);
const shop = (options) => read(SHOP, '/collections/lanterns', options);
const post = (n) =>
  `<div class="post" id="post-${100 + n}"><p class="post-author"><a href="/u/${n}">sailor${n}</a> <time>March ${n + 1}, 2026</time></p><div class="post-body">${paragraphs(n === 2 ? 60 : 1, n)}</div></div>`;
const THREAD = site('Engine will not start', `<h1>Engine will not start</h1>${times(6, post)}`);
const tokenizer = { count: (text) => Math.ceil(text.length / 4) };
const budget = { maxTokens: 4000, maxChars: 6000 };

function partsOf(result, options) {
  const parts = [];
  do
    parts.push(
      resultPart(result, {
        budget,
        tokenizer,
        cursor: parts.length ? JSON.parse(parts.at(-1)).next : undefined,
        ...options,
      }),
    );
  while (JSON.parse(parts.at(-1)).next);
  for (const part of parts) expect(part.length).toBeLessThanOrEqual(budget.maxChars);
  return parts.flatMap((part) => JSON.parse(part).state.items);
}

test('items cover what the Markdown returns, and cite its blocks', async () => {
  const { markdown, state } = await shop({ maxTokens: 300 });
  expect(state.items.map(({ name }) => name)).toEqual(markdown.match(/(?<=^- \[)Lantern no\. \d+/gm));
  expect(state.items.length).toBeLessThan(30);
  const cited = state.chunks.flatMap(({ blocks }) => blocks);
  for (const { blocks } of state.items) expect(cited).toEqual(expect.arrayContaining(blocks));
});

test('options leave items, links or blocks as they say', async () => {
  expect((await shop({ facts: false })).state).not.toHaveProperty('items');
  expect((await shop({ links: 'none' })).markdown).toContain('- Lantern no. 1 · $11.00\n');
  const all = await shop({ keep: 'all' });
  expect(all.markdown).toContain('### [Lantern no. 1](https://quayside.example/products/1)\n\n  $11.00');
  expect(all.state.items).toHaveLength(60);
});

test('an article has none, and keeps the URL of a link that says only "here"', async () => {
  const { markdown, state } = await read(
    article(`${paragraphs(4)}<p>${prose(9)} The <a href="/fees">fees</a> are listed <a href="/f.pdf">here</a>.</p>`),
  );
  expect(state).not.toHaveProperty('items');
  expect(markdown).toContain('The fees are listed [here](https://quayside.example/f.pdf).');
});

test('a heading with nothing under it is a plain line', async () => {
  const { markdown } = await read(
    article(
      `<h2>How the harbour got through the longest winter in living memory</h2><h2>The storm</h2>${paragraphs(4)}`,
    ),
  );
  expect(markdown).toContain('\n\nHow the harbour got through the longest winter in living memory\n\n## The storm\n');
});

test('a Markdown page has its plans too, and is returned as written', async () => {
  const markdown = '# Pricing\n\n| | Dinghy | Cutter |\n|---|---|---|\n| Price | $9/month | $19/month |';
  const result = await sieve({ kind: 'markdown', markdown });
  expect(result.markdown).toBe(markdown);
  expect(result.state.items.map(({ name, price }) => [name, price.value])).toEqual([
    ['Dinghy', 9],
    ['Cutter', 19],
  ]);
});

test('parts give every item once, under the cap', async () => {
  const items = partsOf(await shop({ inParts: budget, tokenizer }));
  expect(items.map(({ price }) => price.value)).toEqual(Array.from({ length: 60 }, (_, n) => n + 10));
});

test("parts leave out a post's text on request, or if it cannot fit", async () => {
  const result = await read(THREAD, '/forum/threads/engine.12', { inParts: budget, tokenizer });
  expect(partsOf(result).map(({ text }) => text !== undefined)).toEqual([true, true, false, true, true, true]);
  expect(partsOf(result, { postText: false }).map(({ author, text }) => [author, text])).toEqual(
    [0, 1, 2, 3, 4, 5].map((n) => [`sailor${n}`, undefined]),
  );
});

test('on any markup, an item has only what the page says', () => {
  let seed = 7;
  const pick = (list) => {
    seed = (seed * 48271) % 2147483647;
    return list[seed % list.length];
  };
  const TEXTS = [
    'Oak hook',
    'Tide clock',
    '$12',
    '€',
    '19',
    '<s>$30</s> $25',
    '3 May 2026',
    '/mo',
    '<a href="/u/1">wren</a>',
    '<a href="/p">Rope</a>',
    prose(1),
  ];
  const TAGS = [
    'div',
    'li',
    'h3',
    'p',
    'dd',
    'dt',
    'td',
    'tr',
    'table',
    'a href="/q"',
    'div class="post"',
    'span class="price"',
    'b class="title"',
  ];
  const element = (depth) => {
    const tag = pick(TAGS);
    return `<${tag}>${depth === 0 ? pick(TEXTS) : times(pick([1, 2, 3]), () => element(depth - 1))}</${tag.split(' ')[0]}>`;
  };
  let found = 0;
  for (let round = 0; round < 150; round++) {
    const model = element(2);
    const body = times(4, (n) => model.replace(/Oak|Tide|Rope|\/[pq](?=")/g, `$&${n}`) + pick(['', element(1)]));
    for (const { price, text, name, kind } of listed(pick(['collection', 'forum', 'product']), body).items) {
      found++;
      expect(kind === 'post' ? text : name).toMatch(/\S/);
      if (price) expect([12, 19, 25, 30]).toContain(Math.floor(price.value));
    }
  }
  expect(found).toBeGreaterThan(50);
});
