import { expect, test } from 'vitest';
import { codesOf, filler, focusOn, GUIDE, pageOf, read } from './support.ts';

test('keywords find what the query only paraphrases', async () => {
  const options = { query: 'Where do strangers park?', maxTokens: 100 };
  expect((await read(GUIDE, options)).markdown).not.toContain('east pontoon');
  const found = await read(GUIDE, { ...options, keywords: ['moor', 'pontoon', 'jetty'] });
  expect(found.markdown).toContain('east pontoon');
  expect(found.markdown).not.toContain('jetty');
  expect(codesOf(found)).not.toContain('no-match');
});

test("a wrong keyword ranks below the query's own word", async () => {
  const { markdown } = await read(GUIDE, { query: 'pilot', keywords: ['pontoon', 'zeppelin'], maxTokens: 200 });
  expect(markdown.match(/^## .*/m)[0]).toBe('## Radio');
});

test('an English question with Japanese keywords works on a Japanese page', async () => {
  const page = await pageOf(
    `${'<p>カモメが港の上をゆっくり飛んでいます。</p>'.repeat(60)}<p>毎年三月に灯台を点検します。</p>`,
    { lang: 'ja' },
  );
  const options = { query: 'When is the lighthouse inspected?', keywords: ['灯台', '点検'], maxTokens: 100 };
  expect((await focusOn(page, options)).markdown).toContain('三月に灯台');
});

test('a cursor is refused under other keywords', async () => {
  const options = { query: 'Skua', keywords: ['tide'], maxTokens: 100 };
  const { next: cursor } = await read(GUIDE + filler(3), options);
  await expect(read(GUIDE + filler(3), { ...options, keywords: ['quay'], cursor })).rejects.toThrow(/keywords/);
});
