import { expect, test } from 'vitest';
import { o200kTokenizer, openPage, sieve } from '../../src/index.ts';
import { GUIDE } from '../focus/support.ts';

const input = { kind: 'html', html: `<h1>Guide</h1>${GUIDE}` };
const now = () => new Date(0);

function spoil(value) {
  for (const key of Object.keys(value)) {
    if (typeof value[key] === 'object') spoil(value[key]);
    value[key] = 'spoilt';
  }
}

test('a page that is sieved again answers as a fresh one does, whatever was done to earlier results', async () => {
  const page = await openPage(input, { now });
  const calls = [
    {},
    { query: 'tide', maxTokens: 150 },
    { query: 'tide' },
    { view: 'outline' },
    { maxTokens: 150, trace: true },
    { links: 'none' },
  ];
  for (const options of [...calls, ...calls]) {
    const result = await page.sieve(options);
    expect(result).toEqual(await sieve(input, { ...options, now }));
    spoil(result);
  }
});

test('a second query does not count the whole page again', async () => {
  const counted = [];
  const tokenizer = { count: (text) => counted.push(text.length) && o200kTokenizer.count(text) };
  const page = await openPage(input, { tokenizer, maxTokens: 100 });
  await page.sieve({ query: 'tide' });
  const whole = Math.max(...counted.splice(0));
  await page.sieve({ query: 'pilot' });
  expect(Math.max(...counted)).toBeLessThan(whole / 4);
});
