import { describe, expect, test } from 'vitest';
import { Deadline } from '../../src/runtime/deadline.ts';
import { codesOf, filler, focusOn, GUIDE, pageOf, read, THREAD } from './support.ts';

const ask = (query, maxTokens = 150) => read(GUIDE, { query, maxTokens });
const buried = (sentence, options) => pageOf(`${filler(40)}<p>${sentence}</p>${filler(40, 'Tern')}`, options);

describe('a query under a limit', () => {
  test('puts an exact identifier first, under its path and anchor', async () => {
    const { markdown } = await ask('max_tide_height default');
    expect(markdown).toMatch(
      /^# Harbour guide\n\n## 2\. Settings > max_tide_height \{#opt-max\}\n\nAbove this.* 7 m\./,
    );
  });

  test('gives a row with its header, and marks the gaps', async () => {
    const { markdown } = await ask('trawler', 100);
    expect(markdown).toContain('## Berths > Visitors {#visitors}\n\n[…]\n\n| Boat | Nightly fee |\n|---|---|\n');
    expect(markdown).toContain('| Trawler | $14 |');
    expect(markdown).not.toContain('Scow');
  });

  test('gives a code sample with its lead-in, whichever matches', async () => {
    for (const query of ['hail channel', 'summon pilot']) {
      expect((await ask(query, 100)).markdown).toContain('type this:\n\n```\nhail --channel 16\n```');
    }
  });

  test('leaves room unused rather than fill it with what is irrelevant', async () => {
    const excerpt = await ask('max_tide_height', 8_000);
    expect(excerpt.markdown).not.toContain('Skua');
    expect(codesOf(excerpt)).toEqual([]);
    expect(excerpt.markdown).toContain(`cursor ${excerpt.next}]`);
  });

  test('warns when the limit leaves out passages that match', async () => {
    expect(codesOf(await ask('Skua', 100))).toEqual(['truncated']);
  });

  test('waits for a judge no longer than the deadline', async () => {
    const deadline = new Deadline(10);
    const selector = { keep: () => new Promise(() => {}) };
    await expect(read(GUIDE, { selector, task: 'fees' }, { deadline })).rejects.toMatchObject({ code: 'fetch-failed' });
  });

  test.each([
    ['an inflection', 'en', 'repairing nets', 'She repaired a net.'],
    ['an everyday synonym', 'en', 'delete', 'Erase the old chart first.'],
    ['two words written as one', 'en', 'light house', 'A lighthouse stands there.'],
    ['a word without its accents', 'fr', 'ecluse', "L'écluse est fermée."],
    ['part of a compound', 'de', 'Gebühren', 'Die Hafengebühr ist fällig.'],
    ['a compound by its last part', 'de', 'Hafenverwaltung', 'Die Verwaltung ist geschlossen.'],
    ['a Russian case', 'ru', 'маяки', 'Мы подошли к маяку.'],
    ['Russian on an English page', 'en', 'маяки', 'Мы подошли к маяку.'],
    ['a language without a stemmer', 'pl', 'latarnia', 'Dopłynęliśmy do latarni.'],
    ['Japanese without spaces', 'ja', '灯台の点検はいつですか', '毎年三月に灯台を点検します。'],
    ['a Japanese synonym', 'ja', '値段', '係留の料金は別です。'],
    ['Korean with particles', 'ko', '등대는 어디', '등대가 섬에 있다.'],
    ['full-width letters', 'ja', 'vhf', 'ＶＨＦで呼び出します。'],
    ['a symbol', 'en', 'C++', 'The plotter runs C++ code.'],
    ['a price', 'en', 'How much is it?', 'Just $12 for everyone.'],
    ['a duration', 'en', 'How long is it?', 'Around 45 minutes.'],
  ])('finds %s', async (_, lang, query, sentence) => {
    const excerpt = await focusOn(await buried(sentence, { lang }), { query, maxTokens: 100 });
    expect(excerpt.markdown).toContain(sentence);
  });

  test('looks outside the main text when that has no hit, and says so', async () => {
    const { markdown } = await ask('lighthouse cellar');
    expect(markdown).toMatch(/## Outside the main text\n[\s\S]*Lost property waits/);
    expect((await ask('pilot office')).markdown).toMatch(/hail[\s\S]*## Outside the main text\n\n## Office/);
    expect((await ask('pilot')).markdown).not.toContain('Outside');
    expect((await read(GUIDE, { query: 'lighthouse cellar' })).markdown).toMatch(
      /Outside the main text[\s\S]*Lost property[\s\S]*Skua 12/,
    );
  });

  test('prefers the very word outside the main text to a synonym inside it', async () => {
    const body = `${filler(30)}<p>Erase the chart.</p><footer><p>Delete your account here.</p></footer>`;
    expect((await read(body, { query: 'delete', maxTokens: 150 })).markdown).toContain('Delete your account');
  });

  test('does not pass off a distant relative of a word as a match', async () => {
    const page = await buried('A striped instrument stood there for 5 years.');
    for (const query of ['zebra', 'xylophone', 'How long do zebras live?']) {
      expect(codesOf(await focusOn(page, { query, maxTokens: 100 }))).toContain('no-match');
    }
  });

  test('never returns hidden text', async () => {
    const excerpt = await read(`${GUIDE}<p style="display:none">Xylophone lessons.</p>`, {
      query: 'xylophone',
      maxTokens: 200,
    });
    expect(excerpt.markdown).not.toMatch(/lessons/);
  });

  test('gives the outline when nothing matches, or the opening if there is none', async () => {
    const excerpt = await ask('xylophone', 300);
    expect(codesOf(excerpt)).toEqual(['no-match']);
    expect(excerpt.markdown).toMatch(/Nothing matches[\s\S]*- Berths \{#berths\} \(\d+ tokens\)/);
    const plain = await read(filler(40), { query: 'xylophone', maxTokens: 100 });
    expect(codesOf(plain)).toEqual(['no-match', 'truncated']);
    expect(plain.markdown).toContain('Gull 1 ');
  });

  test('answers a request for the solution with the question and the accepted answer', async () => {
    const { markdown } = await read(THREAD, { query: 'solution', maxTokens: 200 });
    expect(markdown).toMatch(
      /bilge pump hums[\s\S]*## Accepted answer \{#a2\}\n\nThe impeller is jammed[\s\S]*pumpctl reverse 5/,
    );
    expect(markdown.match(/Accepted answer/g)).toHaveLength(1);
  });
});

test("asking a thread's own question brings its accepted answer", async () => {
  const page = await pageOf(THREAD, { title: 'Bilge pump moves no water' });
  const { markdown } = await focusOn(page, { query: 'Why does my bilge pump move no water?', maxTokens: 150 });
  expect(markdown).toContain('The impeller is jammed');
});

describe('a query without a limit', () => {
  const lines = ({ markdown }) => new Set(markdown.split('\n'));

  test('moves relevant sections first and drops nothing', async () => {
    const page = await pageOf(GUIDE);
    const [plain, moved] = [await focusOn(page, {}), await focusOn(page, { query: 'summon the pilot' })];
    expect(moved.markdown.match(/^#+ .*/gm)).toEqual([
      '# Harbour guide',
      '## Radio',
      '## Berths',
      '### Visitors',
      '## 2. Settings',
    ]);
    expect(lines(moved)).toEqual(lines(plain).add('---'));
    expect(moved.slices).toHaveLength(plain.slices.length);
    expect(moved.cleanTokens).toBe(plain.cleanTokens);
    expect(moved.next).toBeUndefined();
  });

  test('keeps a moved subsection under its own headings', async () => {
    const { markdown } = await read(GUIDE, { query: 'east pontoon' });
    expect(markdown).toMatch(/^# Harbour guide\n\n## Berths\n\n### Visitors\n/);
    expect(markdown).toContain('## Berths\n\nTern 1 ');
  });

  test('leaves the order alone when nothing matches', async () => {
    const excerpt = await read(GUIDE, { query: 'xylophone' });
    expect(excerpt.markdown.replace('[Not on this page: xylophone.]\n\n', '')).toBe((await read(GUIDE, {})).markdown);
    expect(codesOf(excerpt)).toEqual(['no-match']);
  });
});

test('related words do not pad a reply that has the word itself', async () => {
  const battery = `<h2>Battery</h2><p>A rapid charge takes ten minutes.</p>${filler(10)}`;
  const options = { query: 'price', maxTokens: 300 };
  const { markdown } = await read(`${battery}<h2>Buying</h2><p>The price is $239.</p>`, options);
  expect(markdown).toContain('$239');
  expect(markdown).not.toContain('rapid charge');
  expect((await read(battery, options)).markdown).toContain('rapid charge');
});
