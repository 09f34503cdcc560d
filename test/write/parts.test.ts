import { expect, test } from 'vitest';
import { sieve, o200kTokenizer as tokenizer } from '../../src/index.ts';
import { resultPart } from '../../src/write/parts.ts';
import { GUIDE } from '../focus/support.ts';

const budget = { maxTokens: 600, maxChars: 1_800 };
const sieved = (html) => sieve({ kind: 'html', html }, { keep: 'all', budget: { maxChars: 400 } });

test('each part fits, and together they are the result', async () => {
  const result = await sieved(GUIDE);
  const parts = [];
  do {
    const json = resultPart(result, { budget, tokenizer, cursor: parts.at(-1)?.next, fields: { handle: 'h1' } });
    expect(json.length).toBeLessThanOrEqual(budget.maxChars);
    expect(tokenizer.count(json)).toBeLessThanOrEqual(budget.maxTokens);
    parts.push(JSON.parse(json));
  } while (parts.at(-1).next);
  expect(parts[0]).toMatchObject({ handle: 'h1', warnings: [{ code: 'truncated' }] });
  expect(parts.map(({ markdown }) => markdown).join('')).toBe(result.markdown);
  expect(parts.flatMap(({ state }) => state.chunks)).toEqual(result.state.chunks);
  expect(parts.flatMap(({ state }) => state.facts)).toEqual(result.state.facts);
});

test('a cursor is good only for its call and its content', async () => {
  const [result, changed] = [await sieved(GUIDE), await sieved(GUIDE.replace('skippers', 'captains'))];
  const { next: cursor } = JSON.parse(resultPart(result, { budget, tokenizer, key: 'a' }));
  expect(() => resultPart(result, { budget, tokenizer, key: 'b', cursor })).toThrow(/does not belong/);
  expect(() => resultPart(changed, { budget, tokenizer, key: 'a', cursor })).toThrow(/has changed/);
});
