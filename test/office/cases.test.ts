// Each case is a small file with a fault that users have met, and what its output must hold.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sieveBytes } from '../formats/support.ts';

const FOLDER = 'test/fixtures/office';

test.each(readdirSync(FOLDER).filter((name) => name.endsWith('.json')))('%s', async (name) => {
  const { file, options, contains = [], matches } = JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));
  const { markdown } = await sieveBytes(readFileSync(`${FOLDER}/files/${file}`), options, {
    url: `https://example.org/${file}`,
  });
  for (const text of contains) expect(markdown).toContain(text);
  for (const pattern of matches) expect(markdown).toMatch(new RegExp(pattern, 'mu'));
});
