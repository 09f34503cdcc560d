// Each case is a small page with a fault that users of extraction tools have met, and what its output must hold.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sieve } from '../src/index.ts';

const FOLDER = new URL('./fixtures/cases/', import.meta.url);
const names = readdirSync(FOLDER)
  .filter((file) => file.endsWith('.html'))
  .map((file) => file.slice(0, -'.html'.length));

test.each(names)('%s', async (name) => {
  const wanted = JSON.parse(readFileSync(new URL(`${name}.json`, FOLDER), 'utf8'));
  const bytes = readFileSync(new URL(`${name}.html`, FOLDER));
  const { markdown, state } = await sieve({ kind: 'bytes', bytes, contentType: 'text/html', url: wanted.url });
  for (const text of wanted.contains) expect(markdown).toContain(text);
  for (const text of wanted.absent) expect(markdown).not.toContain(text);
  for (const pattern of wanted.matches) expect(markdown).toMatch(new RegExp(pattern, 'mu'));
  if (wanted.title) expect(state.title).toBe(wanted.title);
  if (wanted.publishedAt) expect(state.publishedAt).toBe(wanted.publishedAt);
});
