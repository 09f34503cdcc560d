import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';
import { readHtml } from '../../src/read/html/reader.ts';
import { checkDocument } from '../support/invariants.ts';
import { tagSoup } from '../support/pages.ts';

const RUNS = { seed: 1, numRuns: Number(process.env.RUNS ?? 1000) };

test('any nesting of tags gives a sound document', () => {
  fc.assert(
    fc.property(tagSoup, ({ html }) => checkDocument(readHtml(html, undefined))),
    RUNS,
  );
});

test("with keep: 'all', no visible word is lost", async () => {
  await fc.assert(
    fc.asyncProperty(tagSoup, async ({ html, words }) => {
      const { markdown } = await sieve({ kind: 'html', html }, { keep: 'all' });
      expect(words.filter((word) => !markdown.includes(word))).toEqual([]);
    }),
    RUNS,
  );
});
