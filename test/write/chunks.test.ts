import fc from 'fast-check';
import { expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';
import { wholeSlice } from '../../src/model/blocks.ts';
import { resolveSettings } from '../../src/settings.ts';
import { excerptOf } from '../../src/sieve.ts';
import { writeChunks } from '../../src/write/chunks.ts';
import { packPieces } from '../../src/write/pack.ts';
import { GUIDE } from '../focus/support.ts';
import { analysed } from '../support/analysed.ts';
import { checkChunks } from '../support/invariants.ts';
import { page } from '../support/pages.ts';

const url = 'https://example.com/log';
const LINKS = `<p>${Array.from({ length: 9 }, (_, n) => `<a href="/pier/${n}">Pier ${n}</a>`).join(' ')}`;
const run = (html, budget) => sieve({ kind: 'html', html, url }, { keep: 'all', budget });
const textsOf = ({ state }) => state.chunks.map((chunk) => chunk.text);

test('chunks are filled in page order, and a heading goes with its text', async () => {
  const { state, warnings } = await run(
    '<h1>Log</h1><p>First entry.<h2 id="may">May</h2><p>Second entry.<h2>June</h2><p>Third entry.',
    { maxChars: 30 },
  );
  expect(state.chunks).toMatchObject([
    { id: 'c1', text: '# Log\n\nFirst entry.', blocks: ['b1', 'b2'], headings: ['Log'] },
    { id: 'c2', text: '## May\n\nSecond entry.', anchor: 'May', url: `${url}#may` },
    { id: 'c3', text: '## June\n\nThird entry.', anchor: 'June', url: `${url}#:~:text=June` },
  ]);
  expect(warnings.map((warning) => warning.code)).not.toContain('block-split');
});

test('a split table repeats its header', async () => {
  const result = await run('<table><tr><th>A<th>B<tr><td>1<td>2<tr><td>3<td>4</table>', { maxChars: 30 });
  expect(textsOf(result)).toEqual(['| A | B |\n|---|---|\n| 1 | 2 |', '| A | B |\n|---|---|\n| 3 | 4 |']);
});

test('split code is fenced in each chunk, with a warning', async () => {
  const result = await run('<pre class="language-sh">cd /srv\nmake all</pre>', { maxChars: 20 });
  expect(textsOf(result)).toEqual(['```sh\ncd /srv\n```', '```sh\nmake all\n```']);
  expect(result.warnings).toContainEqual({ code: 'block-split', detail: expect.stringContaining('b1') });
});

test('an image whose address is longer than a chunk passes no cap', async () => {
  const html = `<p>Before.<p><img src="/${'a'.repeat(50)}.png"><p>After.`;
  const result = await sieve({ kind: 'html', html, url }, { keep: 'all', images: true, budget: { maxChars: 20 } });
  expect(textsOf(result).map((text) => text.trim())).toEqual(['Before.', 'After.']);
});

test('chunks respect both caps, and together hold every kept character once', async () => {
  const budget = fc.record({ maxTokens: fc.integer({ min: 8, max: 300 }), maxChars: fc.integer({ min: 8, max: 900 }) });
  await fc.assert(
    fc.asyncProperty(page, budget, fc.constantFrom('all', 'none'), async (body, budget, links) => {
      const options = { keep: 'all', budget, links };
      const settings = resolveSettings(options);
      const html = `<h1>Log</h1>${body}`;
      const result = await sieve({ kind: 'html', html, url }, options);
      const whole = analysed(html, url);
      checkChunks(result, settings);

      const { blocks } = whole.document;
      const packs = packPieces(whole, blocks.map(wholeSlice), settings, true);
      expect(packs.map((pack) => pack.text)).toEqual(textsOf(result));
      const held = packs.flatMap((pack) => pack.pieces).map(({ block, start, end }) => block.text.slice(start, end));
      expect(held.join('')).toBe(blocks.map((block) => block.text).join(''));
      // A table's header and a list's numbers may be repeated, so the letters counted are those of no header.
      const letters = (text) => text.replace(/[^a-z港😀]/gu, '');
      expect(
        letters(
          textsOf(result)
            .join('')
            .replace(/\]\(https:.*?\)|<br>/g, ''),
        ),
      ).toBe(letters(held.join('')));
    }),
    { seed: 1, numRuns: Number(process.env.RUNS ?? 60) },
  );
}, 60_000);

test('every chunk passes chunkFits, and no text is lost to it', async () => {
  const quoted = analysed(`<h1>Log</h1><p>${'He said "a" and "b". '.repeat(60)}</p>${GUIDE}`, url);
  const chunkFits = (chunk) => JSON.stringify(chunk).length <= 500;
  const settings = resolveSettings({});
  const excerpt = await excerptOf(quoted, settings);
  const { chunks } = await writeChunks(quoted, excerpt, settings, chunkFits);
  expect(chunks.filter((chunk) => !chunkFits(chunk))).toEqual([]);
  expect(chunks.flatMap(({ text }) => text.match(/"[ab]"/g) ?? [])).toHaveLength(120);
});

test('finds where chunks end without counting their text many times', async () => {
  const html = Array.from({ length: 2000 }, (_, n) => `<p>${'Rope and chain. '.repeat(1 + (n % 5))}${n}</p>`).join('');
  const page = analysed(html, url);
  let counted = 0;
  const count = (text) => {
    counted += text.length;
    return text.length;
  };
  const settings = resolveSettings({ tokenizer: { count } });
  const excerpt = await excerptOf(page, settings);
  counted = 0;
  expect((await writeChunks(page, excerpt, settings)).chunks.length).toBeGreaterThan(4);
  expect(counted).toBeLessThan(4 * excerpt.markdown.length);
});

const focused = (options) =>
  sieve({ kind: 'html', html: `<h1 id="top">Guide</h1>${GUIDE}${LINKS}`, url }, { keep: 'all', ...options });

test.each([
  { view: 'links' },
  { view: 'outline' },
  { query: 'tide height', maxTokens: 300 },
  { query: 'visitor pontoon' },
  { section: 'settings' },
  { maxTokens: 250 },
])('several chunks hold the lines that the Markdown has under %o', async (options) => {
  const result = await focused({
    ...options,
    budget: { maxChars: 'query' in options && !options.maxTokens ? 400 : 130 },
  });
  const lines = (text) => text.split('\n').filter((line) => line && !/^\|(-| Boat)/.test(line));
  expect(result.state.chunks.length).toBeGreaterThan(1);
  expect(textsOf(result).flatMap(lines)).toEqual(lines(result.markdown));
  expect(result.warnings.map((warning) => warning.code)).not.toContain('block-split');
});

test.each([
  [{ query: 'max_tide_height', maxTokens: 200 }, 'max_tide_height', 'opt-max'],
  [{ section: 'opt-max' }, 'max_tide_height', 'opt-max'],
  [{ section: 'Visitors' }, 'Visitors', 'visitors'],
  [{ query: 'max_tide_height' }, '2. Settings', 'settings'],
  [{ maxTokens: 200 }, 'Guide', 'top'],
])('under %o a chunk cites the part that was returned', async (options, anchor, id) => {
  expect((await focused(options)).state.chunks[0]).toMatchObject({ anchor, url: `${url}#${id}` });
});

test.each([
  ['the heading above it', '<h1>Log</h1><h2>May</h2>', 'May'],
  ['the title', '<title>Log</title>', 'Log'],
  ['its first words', '', expect.stringMatching(/^The keeper records .*…$/)],
])('a chunk with no heading is anchored by %s', async (_, opening, anchor) => {
  const text = `<p>${'The keeper records each boat that comes in. '.repeat(3)}</p>`;
  const html = `${opening}${text}${text.replace('boat', 'ship')}`;
  const { state } = await sieve({ kind: 'html', html }, { keep: 'all', budget: { maxChars: 200 } });
  expect(state.chunks.at(-1)).toMatchObject({ headings: [], anchor });
});
