// The same request in other markup, words and languages.
import { expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';
import { filler, focusOn, pageOf, read } from './support.ts';

const OPTIONS = [
  ['--refs', 'Print the refs that an update touches.'],
  ['-U, --update-refs', 'Moves any branch along.'],
  ['--no-update', 'Never update refs at all.'],
];
const listed = (pattern) => OPTIONS.map(([name, use]) => pattern.replace('%', name).replace('@', use)).join('');
const LISTS = [
  `<table><tr><th>Flag</th><th>Use</th></tr>${listed('<tr><td>%</td><td>@</td></tr>')}</table>`,
  `<ul>${listed('<li><code>%</code>: @</li>')}</ul>`,
  listed('<p><b>%</b></p><p>@</p>'),
];
const file = (text, name, options) =>
  sieve({ kind: 'bytes', bytes: Buffer.from(text), url: `https://example.com/${name}` }, options);

test.each(LISTS)('an option is a section in %s', async (list) => {
  const { markdown } = await read(filler(3) + list, { section: '--update-refs' });
  expect(markdown).toMatch(/Only the section --update-refs.*Moves any/s);
  expect(markdown).not.toMatch(/Print|Never/);
});

test('an option that several entries define is no section', async () => {
  await expect(read(LISTS[1] + LISTS[1], { section: '--refs' })).rejects.toMatchObject({ code: 'section-not-found' });
});

test('an option of preformatted help comes alone', async () => {
  const help = `Usage: mill\n${listed('  %\n      @\n')}`;
  const options = { query: '--update-refs', maxTokens: 2000 };
  for (const { markdown } of [await read(`<pre>${help}</pre>`, options), await file(help, 'help.txt', options)]) {
    expect(markdown).toContain('Moves any');
    expect(markdown).not.toMatch(/Print|Never/);
  }
});

test('a sample just under the title does not repeat it', async () => {
  const { markdown } = await read(`<pre>hoist --up</pre>${filler(40)}`, { query: 'hoist', maxTokens: 150 });
  expect(markdown.match(/Harbour guide/g)).toHaveLength(1);
});

test('a sample that fits comes whole', async () => {
  const steps = Array.from({ length: 30 }, (_, at) => `  step(${at}, "one of many");\n`).join('');
  const rivals = Array.from(
    { length: 30 },
    (_, at) => `<h2>Note ${at}</h2><p>Checksum ${at} of the upload is kept.</p>`,
  );
  const body = `<h2>Checksum</h2><pre>function go() {\n  upload(checksum);\n${steps}  return done;\n}</pre>`;
  const { markdown } = await read(body + rivals.join(''), { query: 'checksum upload function', maxTokens: 450 });
  expect(markdown).toContain(`${steps}  return done;`);
});

test.each([
  ['grind rye', 'import', 'require'],
  ['grind with require', 'require(', 'import'],
])('"%s" gets one module flavour of a sample', async (query, kept, dropped) => {
  const use = 'const job = grind("rye", { fine: true });\njob.on("done", report);';
  const samples = `<pre>import { grind } from "mill";\n${use}</pre><pre>const { grind } = require("mill");\n${use}</pre>`;
  const { markdown } = await read(`${filler(40)}<h2>Flour</h2>${samples}`, { query, maxTokens: 200 });
  expect(markdown).toContain(kept);
  expect(markdown).not.toContain(dropped);
});

test.each([
  ['ja', '三営業日以内に発送します。', 'When will my order ship?', '発送', undefined],
  ['ja', '三営業日以内に発送します。', 'Do you ship by DHL?', '発送', 'DHL'],
  ['ja', '三営業日以内に発送します。', 'When will my order ship?', '返品', 'order, ship'],
  ['ja', '三営業日以内に発送します。', 'stripe で発送', '営業日', 'stripe'],
  ['de', 'Die Bremse wird jede Woche geprüft.', 'how often is the brake inspected', 'Bremse', undefined],
  ['en', 'The kiln is checked weekly.', '窯の点検はいつですか', 'kiln', undefined],
  ['en', 'The kiln is checked weekly.', 'what is the websocket backoff', 'kiln', 'websocket, backoff'],
  ['en', 'The hopper is checked weekly.', 'hopper_max_size', 'weekly', 'hopper_max_size'],
])('on a page in %s that says "%s", "%s" with %s lacks %s', async (lang, text, query, keyword, lacking) => {
  const page = await pageOf(`<p>${text}</p>`, { lang });
  const { markdown } = await focusOn(page, { query, keywords: [keyword], maxTokens: 200 });
  expect(/Not on this page: (.*)\.\]/.exec(markdown)?.[1]).toBe(lacking);
});

test.each([
  ['tallest mill', 'M41'],
  ['top mill by height', 'M41'],
  ['последняя mill', 'M79'],
  ['마지막 mill', 'M79'],
])('"%s" gets the row of %s', async (query, name) => {
  const rows = Array.from(
    { length: 80 },
    (_, at) => `<tr><td>M${at}</td><td>${at === 41 ? 900 : 20 + (at % 7)}</td></tr>`,
  );
  const table = `<table><tr><th>Mill</th><th>Height</th></tr>${rows.join('')}</table>`;
  expect((await read(table, { query, maxTokens: 150 })).markdown).toContain(`| ${name} |`);
});

test('JSON with escaped letters is found by its words', async () => {
  const items = Array.from(
    { length: 200 },
    (_, at) => `{"name":"${at === 170 ? '\\u6c34\\u8eca' : 'mill'}","n":${at}}`,
  );
  const { markdown } = await file(`[${items}]`, 'a.json', { query: '水車', maxTokens: 300 });
  expect(markdown).toContain('"n":170');
});

test('a name late in a long block comes before the rest of it', async () => {
  const keys = Array.from({ length: 60 }, (_, at) => `key${at} = "some value"\n`).join('');
  const { markdown } = await file(`[kiln]\n${keys}dry_run = true\n`, 'a.toml', { query: 'dry_run', maxTokens: 200 });
  expect(markdown).toContain('dry_run = true');
});

test("GitHub's id for a heading selects it", async () => {
  const { markdown } = await read('<h2>Set up</h2><p>Oil it.</p>', { section: 'user-content-set-up' });
  expect(markdown).toContain('Oil it.');
});

test('a "read more" link keeps its URL', async () => {
  const { markdown } = await read('<p>Stalls need a permit: <a href="/permit">read more »</a></p>', {});
  expect(markdown).toContain('https://example.com/permit');
});
