import { describe, expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';
import { codesOf, filler, focusOn, follow, GUIDE, pageOf, read } from './support.ts';

const times = (count, write) => Array.from({ length: count }, (_, at) => write(at + 1)).join('');
const ask = async (body, query, maxTokens = 200) => (await read(body, { query, maxTokens })).markdown;

describe('a name and its value', () => {
  const OPTIONS = ['cwd', 'retries', 'stopSignal', 'quiet'];
  const SAID = 'It is read once when the job starts, and never again after that.';
  const value = (name) => (name === 'stopSignal' ? 'SIGTERM' : 'none');
  const layouts = {
    'plain items': (name) => `<ul><li>${name} (string). ${SAID} Default: ${value(name)}.</li></ul>`,
    'nested items': (name) => `<ul><li><code>${name}</code><ul><li>${SAID}<li>Default: ${value(name)}</ul></ul>`,
    definitions: (name) => `<dl><dt>${name}<dd><p>${SAID}<p>Default: ${value(name)}</dl>`,
    paragraphs: (name) => `<p><b>${name}</b><p>${SAID}<p>${SAID}<p>Default: ${value(name)}`,
  };

  test.each(Object.keys(layouts))('stay together in %s, in every reply', async (layout) => {
    const page = await pageOf(`${filler(20)}<h2>Jobs</h2>${OPTIONS.map(layouts[layout]).join('')}`);
    const replies = await follow(page, { query: 'default SIGTERM', maxTokens: 120 });
    expect(replies[0].markdown).toMatch(/stopSignal(?:(?!cwd|retries|quiet)[\s\S])*SIGTERM/);
    for (const { markdown } of replies) {
      expect(markdown.match(/cwd|retries|stopSignal|quiet/g)?.length ?? 0).toBeGreaterThanOrEqual(
        markdown.match(/Default: /g)?.length ?? 0,
      );
      expect(markdown).not.toMatch(/(?:cwd|retries|stopSignal|quiet)\W*(?:\[Best|$)/);
    }
  });

  test('a heading with no text of its own is only a step of the path', async () => {
    const markdown = await ask(`${filler(30)}<h2>Fuel</h2><h3>Diesel</h3><p>It is sold at the north pier.</p>`, 'fuel');
    expect(markdown.match(/^## .*/gm)).toEqual(['## Fuel > Diesel']);
  });

  test("a part of a card comes with the card's name and price", async () => {
    const card = (at) =>
      `<li class="product"><h3><a href="/p/${at}">Anchor model ${at}</a></h3><span class="price">$${at}9.00</span>
      <p>Forged in one piece for small boats and sandy beds. ${at === 7 ? 'It comes galvanised against rust.' : 'It holds well in any wind.'}</p></li>`;
    const html = `<title>Anchors</title><main><h1>Anchors</h1><ul class="products">${times(20, card)}</ul></main>`;
    const { markdown } = await sieve(
      { kind: 'html', html, url: 'https://example.com/shop' },
      { query: 'galvanised', maxTokens: 120 },
    );
    expect(markdown).toMatch(/Anchor model 7.*\$79\.00\n.*galvanised/);
    expect(markdown.match(/Anchor model 7/g)).toHaveLength(1);
  });
});

describe('an exact name', () => {
  const NAMES = ['--update', '--refs', '--update-refs', '--sync'];
  const said = (name) =>
    name === '--update-refs' ? 'Moves each branch along.' : 'It may update refs, and lists the refs.';
  const layouts = {
    headings: (name) => `<h3>${name}=&lt;when&gt;</h3><p>${said(name)}`,
    'terms with two spellings': (name) => `<dl><dt>-u, ${name.replace('--', '--[no-]')}<dd>${said(name)}</dl>`,
    items: (name) => `<ul><li><code>${name}</code>: ${said(name)}</ul>`,
    rows: (name) => `<table><tr><th>Flag<th>Effect<tr><td>${name}<td>${said(name)}</table>`,
    'bare lines': (name) => `<div>${name}</div><div>See below.</div><div>${said(name)}</div>`,
  };

  test.each(Object.keys(layouts))('gets its definition among %s, and nothing else', async (layout) => {
    const markdown = await ask(
      `<p>Pass --update-refs to update refs.</p>${NAMES.map(layouts[layout]).join('')}`,
      '--update-refs',
      2_000,
    );
    expect(markdown).toContain('Moves each branch along.');
    expect(markdown).not.toMatch(/lists the refs|Pass /);
  });

  test('that is the title gets the text under it', async () => {
    const page = await pageOf(`<p>It trims the sail.</p>${filler(30)}`, { title: 'boat.trim()' });
    expect((await focusOn(page, { query: 'boat.trim', maxTokens: 150 })).markdown).toContain('It trims the sail.');
  });

  test('that is a version gets its release, with the subsections', async () => {
    const release = (at) =>
      `<h2>v${at}.0.0 (2024)</h2><h3>Breaking changes</h3><p>Broke part ${at}.<h3>Fixes</h3><p>Mended part ${at}.`;
    const markdown = await ask(times(13, release), '3.0.0 breaking changes', 1_000);
    expect(markdown.match(/\w+ part \d+/g)).toEqual(['Broke part 3', 'Mended part 3']);
    expect((await read(times(13, release), { section: 'Version 3.0.0' })).markdown.match(/part \d+/g)).toEqual([
      'part 3',
      'part 3',
    ]);
  });
});

describe('a table that is too large', () => {
  const row = (at) =>
    `<tr><td>Boat${at}<td>${at === 23 ? '12,400' : at === 9 ? 7 : 500 + at}<td>Carried mail and sheep`;
  const body = `${filler(10)}<h2>Fleet</h2><table><tr><th>Ferry<th>Passengers<th>Remarks${times(60, row)}</table>`;

  test.each([
    ['Which is the last ferry?', 'Boat60 '],
    ['the first on the list', 'Boat1 '],
    ['Which ferry came after Boat31?', 'Boat32 '],
    ['Which ferry came before Boat31?', 'Boat30 '],
    ['Which ferry had the most passengers?', 'Boat23 '],
    ['Which ferry had the fewest passengers?', 'Boat9 '],
  ])('answers "%s", and counts the rest', async (query, wanted) => {
    const markdown = await ask(body, query, 130);
    expect(markdown).toContain(`| ${wanted}`);
    expect(markdown).toContain(`[${60 - markdown.match(/\| Boat/g).length} of 60 rows left out`);
  });

  test('is whole under a larger limit, and its cursor holds when the limit changes', async () => {
    const page = await pageOf(body);
    const first = await focusOn(page, { query: 'Boat31', maxTokens: 1_000 });
    expect(first.markdown.match(/\| Boat/g)).toHaveLength(60);
    const rest = await focusOn(page, { query: 'Boat31', maxTokens: 200, cursor: first.next });
    expect(rest.markdown).not.toContain('Boat');
  });

  test('gives the cells of a wide row with the names of their columns', async () => {
    const line = (cell) => `${Array.from({ length: 80 }, (_, column) => cell(column)).join(',')}\n`;
    const names = line((column) => ({ 0: 'Port', 61: 'Harbour dues' })[column] ?? `Measure number ${column}`);
    const bytes = Buffer.from(
      names + times(40, (at) => line((column) => (column === 0 ? `Haven${at}` : at * 100 + column))),
    );
    const { markdown } = await sieve(
      { kind: 'bytes', bytes, contentType: 'text/csv' },
      { query: 'Haven17 dues', maxTokens: 200 },
    );
    expect(markdown).toMatch(/^- Port: Haven17 .*Harbour dues: 1761/m);
  });
});

describe('what the page lacks', () => {
  test('is named, and is no match if only common words are there', async () => {
    const none = await read(GUIDE, { query: 'websocket backoff default', maxTokens: 500 });
    expect(none.markdown).toContain('[Not on this page: websocket, backoff.]');
    expect(codesOf(none)).toEqual(['no-match']);
    const some = await read(GUIDE, { query: 'pilots websocket', maxTokens: 500 });
    expect(some.markdown).toMatch(/\[Not on this page: websocket\.\][\s\S]*summon the pilot/);
    expect(codesOf(some)).not.toContain('no-match');
  });

  test('is not a word in another section, beyond the main text, or joined to a number', async () => {
    const options = { section: 'settings', query: 'gate pontoon lighthouse GB', maxTokens: 200 };
    expect((await read(`${GUIDE}<p>It holds 16GB.</p>`, options)).markdown).not.toContain('Not on this page');
  });

  test('is named by the word in Japanese', async () => {
    const page = await pageOf('<p>毎年三月に灯台を点検します。</p>', { lang: 'ja' });
    expect((await focusOn(page, { query: '灯台予算はいくら', maxTokens: 200 })).markdown).toContain(
      '[Not on this page: 予算.]',
    );
  });

  test('is named in the links view, and for a fragment', async () => {
    const links = await read('<p><a href="/fuel">Default page</a></p>', { view: 'links', query: 'default proxy' });
    expect(links.markdown).toContain('[Not on this page: proxy.]');
    expect(codesOf(links)).toEqual(['no-match']);
    const whole = await read(GUIDE, {}, { fragment: 'nowhere' });
    expect(whole.markdown).toMatch(/\[Not on this page: #nowhere\.\][\s\S]*Skua 12/);
    expect(codesOf(whole)).toEqual(['no-match']);
  });
});

test("GitHub's slugs name headings, as a fragment too", async () => {
  const body = '<h2>Q &amp; A</h2><p>Ask.</p><h2>Use</h2><p>Early.</p><h2>Use</h2><p>Late.</p>';
  expect((await read(body, { section: 'q--a' })).markdown).toMatch(/Ask\.$/);
  expect((await read(body, {}, { fragment: 'use-1' })).markdown).toMatch(/\]\n\n## Use\n\nLate\.$/);
});

test('an outline gives up depth before breadth, and later replies keep the headings above', async () => {
  const page = await pageOf(
    times(6, (part) => `<h2>Part ${part}</h2>${times(9, (at) => `<h3>Step ${part}.${at}</h3><p>Go.</p>`)}`),
  );
  const [first, second] = await follow(page, { view: 'outline', maxTokens: 150 });
  expect(first.markdown.match(/^- Part/gm)).toHaveLength(6);
  expect(second.markdown).toMatch(/- Part (\d).*\n {2}- Step \1/);
});
