import { describe, expect, test } from 'vitest';
import { filler, focusOn, GUIDE, pageOf, read, THREAD } from './support.ts';

describe('section', () => {
  test.each(['visitors', '#visitors', '{#visitors}', 'VISITORS', 'Berths > Visitors'])(
    '%s names a subsection',
    async (section) => {
      const { markdown } = await read(GUIDE, { section });
      expect(markdown).toMatch(
        /^# Harbour guide\n\n\[Only the section Berths > Visitors \{#visitors\}\.\]\n\n### Visitors\n/,
      );
      expect(markdown).toMatch(/\| Scow \| \$21 \|$/);
    },
  );

  test('takes in subsections, and stops at the next heading of its level', async () => {
    const { markdown } = await read(GUIDE, { section: 'berths' });
    expect(markdown).toMatch(/Tern 1 [\s\S]*Scow/);
    expect(markdown).not.toMatch(/Gull|Settings/);
  });

  test.each(['opt-max', 'OPT-MAX', 'max_tide_height'])('%s names one definition', async (section) => {
    const { markdown } = await read(GUIDE, { section });
    expect(markdown).toContain('7 m');
    expect(markdown).not.toMatch(/2 m|Radio/);
  });

  test('matches a heading without its number or an id', async () => {
    expect((await read(`<h2>3.1. Tides</h2><p>Twice a day.</p>${GUIDE}`, { section: 'tides' })).markdown).toContain(
      'Twice',
    );
  });

  test('can name any element', async () => {
    const { markdown } = await read(`${filler(2)}<ul id="kit"><li>Flares</li><li>Oars</li></ul>${filler(2)}`, {
      section: 'kit',
    });
    expect(markdown).toMatch(/\]\n\n- Flares\n- Oars$/);
  });

  test('confines a query', async () => {
    const { markdown } = await read(GUIDE, { section: 'opt-min', query: 'default', maxTokens: 200 });
    expect(markdown).toContain('2 m');
    expect(markdown).not.toContain('7 m');
  });

  test('lists the nearest when it is unknown', async () => {
    await expect(read(GUIDE, { section: 'visiter' })).rejects.toMatchObject({
      code: 'section-not-found',
      message: expect.stringContaining('The nearest are "Visitors" {#visitors}'),
    });
  });

  test('does not reveal hidden text', async () => {
    const hidden = read(`${GUIDE}<h2 id="secret" style="display:none">Secret</h2>`, { section: 'secret' });
    await expect(hidden).rejects.toMatchObject({ code: 'section-not-found' });
  });
});

test("a PDF's pages are sections, and anchor its passages", async () => {
  const page = await pageOf('<h2>Tides</h2><p>Ebb.</p><p>Flood.</p><h2>Winds</h2><p>Gale.</p><p>Calm.</p>');
  page.document.format = 'pdf';
  for (const block of page.document.blocks) block.anchor = `page=${1 + Math.floor(block.index / 3)}`;
  expect((await focusOn(page, { section: 'page=2' })).markdown).toMatch(
    /\{#page=2\}\.\]\n\nFlood\.\n\n## Winds\n\nGale\.$/,
  );
  expect((await focusOn(page, { query: 'calm', maxTokens: 100 })).markdown).toContain('## Winds {#page=3}\n\nCalm.');
});

describe('a fragment', () => {
  test('acts as section, and says how to get the rest', async () => {
    const { markdown } = await read(GUIDE, {}, { fragment: 'opt-max' });
    expect(markdown).toMatch(/Only the section .*\{#opt-max\}\. Without the #fragment[\s\S]*7 m\.$/);
  });

  test('names a post, or a heading that was dropped', async () => {
    const post = await read(THREAD, {}, { fragment: 'a2' });
    expect(post.markdown).toContain('impeller');
    expect(post.markdown).not.toContain('bilge');
    expect((await read(GUIDE, {}, { fragment: 'office' })).markdown).toMatch(/## Office\n\nLost property.*cellar\.$/);
  });

  test.each(['/route', 'utm=1', ':~:text=swell', 'top', 'content', 'note', 'posts'])(
    '#%s gives the whole page',
    async (fragment) => {
      const body = `<div id="content"><h2>First</h2><p id="note">Mind the swell.</p>${GUIDE}</div>${THREAD}`;
      expect((await read(body, {}, { fragment })).markdown).toBe((await read(body, {})).markdown);
    },
  );

  test('gives way to section', async () => {
    expect((await read(GUIDE, { section: 'opt-min' }, { fragment: 'opt-max' })).markdown).toContain('2 m');
  });
});
