// Each case is a small page, a question to it, and what the reply must hold.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';

const FOLDER = 'test/fixtures/answers';

test.each(readdirSync(FOLDER).filter((name) => name.endsWith('.json')))('%s', async (name) => {
  const {
    file,
    url,
    options,
    contains = [],
    absent = [],
    matches = [],
    atMostTokens,
  } = JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));
  const path = file ? `${FOLDER}/files/${file}` : `${FOLDER}/${name.replace(/json$/, 'html')}`;
  const { markdown, usage } = await sieve({ kind: 'file', path, url }, options);
  for (const text of contains) expect(markdown).toContain(text);
  for (const text of absent) expect(markdown).not.toContain(text);
  for (const pattern of matches) expect(markdown).toMatch(new RegExp(pattern, 'mu'));
  expect(usage.finalTokens).toBeLessThanOrEqual(atMostTokens ?? options.maxTokens ?? 200);
});
