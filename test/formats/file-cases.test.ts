// Each case is a small file that is not a page, and what its output must hold.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';

const FOLDER = 'test/fixtures/files';

test.each(readdirSync(FOLDER).filter((name) => name.endsWith('.json')))('%s', async (name) => {
  const wanted = JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'));
  const { markdown, state, usage } = await sieve(
    { kind: 'file', path: `${FOLDER}/files/${wanted.file}` },
    wanted.options,
  );
  for (const text of wanted.contains ?? []) expect(markdown).toContain(text);
  for (const text of wanted.absent ?? []) expect(markdown).not.toContain(text);
  for (const pattern of wanted.matches ?? []) expect(markdown).toMatch(new RegExp(pattern, 'mu'));
  if (wanted.title) expect(state.title).toBe(wanted.title);
  if (wanted.atMostTokens) expect(usage.finalTokens).toBeLessThanOrEqual(wanted.atMostTokens);
});
