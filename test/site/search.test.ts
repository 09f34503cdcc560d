import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mapSite, OptionError, o200kTokenizer, searchSite } from '../../src/index.ts';
import { isAside } from '../../src/site/link-kinds.ts';
import { redirect, reply, serve } from '../support/site.ts';
import { ANSWER, answerPage, gapOf, links, manual, page, pathsOf, search, untimed, urlset } from './support.ts';

test('gives the answer under its title and a URL with an anchor, and stops when it is found', async () => {
  const site = await serve({ ...manual(30, { '/s.html': 'Backups' }), '/s.html': answerPage() });
  const progress = [];
  const result = await search(site.url(), { onProgress: ({ pagesRead }) => progress.push(pagesRead) });
  expect(result.markdown).toContain(`# Snapshots\n${site.url('/s.html#thaw')}\n`);
  expect(result.markdown).toContain(ANSWER);
  expect(result.markdown).toContain('[Read 4 pages.]');
  expect(result).toMatchObject({ ok: true, pages: [{ url: site.url('/s.html'), title: 'Snapshots' }], warnings: [] });
  expect(result.usage).toMatchObject({ pagesRead: 4, finalTokens: o200kTokenizer.count(result.markdown) });
  expect(progress).toEqual([1, 2, 3, 4]);
});

test('keywords lead to a page that the query does not name', async () => {
  const site = await serve({ ...manual(30, { '/s.html': 'Thawing' }), '/s.html': answerPage() });
  expect((await search(site.url())).warnings.map(({ code }) => code)).toEqual(['no-match', 'partial-site']);
  expect((await search(site.url(), { keywords: ['thaw'] })).markdown).toContain(ANSWER);
});

test('says which words no page has, and which pages look best among the rest', async () => {
  const more = Object.fromEntries([1, 2, 3].map((n) => [`/b${n}.html`, `Backup notes ${n}`]));
  const site = await serve({ ...manual(5, more), '/b1.html': answerPage() });
  const result = await search(site.url(), { query: 'restore a backup from tape', maxPages: 2 });
  expect(result.markdown).toContain('[Not on the pages read: tape.]');
  expect(result.markdown).toContain(`[Read 2 pages. Best of the rest:]\n- [Backup notes 2](${site.url('/b2.html')})`);
  expect(pathsOf(result.unread)).toEqual(['/b2.html', '/b3.html']);
  expect(gapOf(result)).toContain('maxPages (2)');
});

test('gives repeated text once', async () => {
  const site = await serve({
    ...manual(0, { '/a': 'Backups', '/b': 'Backups again' }),
    '/a': answerPage('A'),
    '/b': answerPage('B'),
  });
  expect((await search(site.url())).markdown.split(ANSWER)).toHaveLength(2);
});

test('a changelog neither ends the search nor comes before the manual', async () => {
  const site = await serve({
    ...manual(0, { '/changelog.html': 'Restore a backup', '/ops.html': 'Backup' }),
    '/changelog.html': page('Changes', '<p>You can now restore a backup of any size, which used to fail.</p>'),
    '/ops.html': answerPage(),
  });
  expect(pathsOf((await search(site.url('/'))).pages).slice(0, 2)).toEqual(['/ops.html', '/changelog.html']);
});

test("an index's entry leads to its section among others that match as well", async () => {
  const section = (id) => `<h2 id="${id}">Part ${id}</h2><p>The backup of the ${id} pier is kept in the office.</p>`;
  const site = await serve({
    ...manual(0, { '/ops.html#south': 'backup, restoring' }),
    '/ops.html': page('Ops', ['north', 'south', 'east'].map(section).join('')),
  });
  expect((await search(site.url('/'))).markdown).toContain(site.url('/ops.html#south'));
});

test('a Japanese query finds a page by its English name, and not by letters inside another word', async () => {
  const site = await serve({
    ...manual(30, { '/a.html': 'プログラム', '/b.html': 'ログイン', '/error_log.html': '第3章' }),
    '/error_log.html': page('第3章', '<p>ログは港の事務所に一年のあいだ保管されます。</p>'),
  });
  const result = await search(site.url('/'), { query: 'ログはどこ', maxPages: 2 });
  expect(result.markdown).toContain('港の事務所');
});

test('searches a Japanese site', async () => {
  const ja = (title, body) => `<html lang="ja"><title>${title}</title><main><h1>${title}</h1>${body}</main>`;
  const answer = 'バックアップを復元するには、スナップショットの名前を指定して解凍コマンドを実行します。';
  const { '/': start, ...rest } = manual(30, { '/%E5%BE%A9%E5%85%83': 'こちら' });
  const site = await serve({
    ...rest,
    '/': start.replace('lang="en"', 'lang="ja"'),
    '/%E5%BE%A9%E5%85%83': ja('保守', `<p>${answer}</p>`),
  });
  expect((await search(site.url(), { query: 'バックアップを復元するには？' })).markdown).toContain(answer);
});

describe('finds a page that no link of the start page names', () => {
  const script = (text) => reply(200, { 'content-type': 'text/javascript' }, text);
  const withHead = (head) => ({ '/docs/': manual(30, {}, '/docs/')['/docs/'].replace('</head>', `${head}</head>`) });
  const sphinx = withHead('<script src="_static/documentation_options.js"></script>');
  test.each([
    ['llms.txt', () => ({ '/llms.txt': '# Harbour\n\n- [Ops](/docs/x.html): how to restore a backup\n' })],
    ['a sitemap', () => ({ '/sitemap.xml': urlset(['/docs/restore-backup']), '/docs/restore-backup': answerPage() })],
    [
      'an index page',
      () => ({
        ...manual(30, { '/docs/a-z.html': 'Appendix A Function and Variable Index' }, '/docs/'),
        '/docs/a-z.html': page('Index', '<dl><dt>backup, restoring, <a href="x.html">Ops</a></dt></dl>'),
      }),
    ],
    [
      'an index that lists its pages under each term',
      () => ({
        ...manual(30, { '/docs/a-z.html': 'Index' }, '/docs/'),
        '/docs/a-z.html': page('Index', '<dl><dt>backup</dt><dd><p><a href="x.html">Ops</a></p></dd></dl>'),
      }),
    ],
    [
      'a closed menu',
      () => ({ '/docs/': page('Manual', '<div style="display:none"><a href="x.html">Backups</a></div>') }),
    ],
    ['a frame', () => ({ '/docs/': '<html><frameset><frame src="x.html"></frameset></html>' })],
    [
      "Doxygen's menu",
      () => ({
        ...withHead('<script src="menudata.js"></script>'),
        '/docs/menudata.js': script('var menudata={children:[\n{text:"Guides",url:"pages.html"}]}'),
        '/docs/pages.html': page('Pages', links({ 'x.html': 'Backups' })),
      }),
    ],
    [
      "a branch of Doxygen's tree",
      () => ({
        ...withHead('<script src="navtreedata.js"></script>'),
        '/docs/navtreedata.js': script('var NAVTREE =\n[\n  [ "General topics", "general.html", "general" ]\n];'),
        '/docs/general.html': page('General topics', links({ 'x.html': 'Backups' })),
      }),
    ],
    ['a word inside a name', () => ({ ...manual(30, { 'x.html': 'OldBackupTool' }, '/docs/') })],
    [
      "Sphinx's index",
      () => ({
        ...sphinx,
        '/docs/searchindex.js': script(
          'Search.setIndex({"docnames":["index","x"],"titles":["Home","Ops"],"terms":{"restor":1,"backup":[1]}})',
        ),
      }),
    ],
    [
      "an old Sphinx's index",
      () => ({
        ...sphinx,
        '/docs/searchindex.js': script('Search.setIndex({docnames:["x"],terms:{restor:0,"if":[0]},titles:["Ops"]})'),
      }),
    ],
    [
      "MkDocs' index",
      () => ({
        ...withHead('<script id="__config" type="application/json">{"base": ".", "features": []}</script>'),
        '/docs/search/search_index.json': JSON.stringify({
          docs: [{ location: 'x.html#a', title: 'A', text: ANSWER }],
        }),
      }),
    ],
    [
      "mdBook's index",
      () => ({
        ...withHead('<script>var path_to_root = "";</script>'),
        '/docs/searchindex.js': script(
          `Object.assign(window.search, {"doc_urls":["x.html#a"],"index":{"documentStore":{"docs":{"0":{"title":"A","body":"${ANSWER}"}}}}});`,
        ),
      }),
    ],
  ])('through %s', async (_, routes) => {
    const site = await serve({ ...manual(30, {}, '/docs/'), '/docs/x.html': answerPage(), ...routes() });
    const result = await search(site.url('/docs/'));
    expect(result.markdown).toContain(ANSWER);
    expect(result.usage.pagesRead).toBeLessThanOrEqual(5);
  });

  test('and does without an index that is damaged', async () => {
    const site = await serve({
      ...sphinx,
      '/docs/searchindex.js': '{"docnames":[7,{',
      '/docs/topic0.html': answerPage(),
    });
    expect((await search(site.url('/docs/'))).markdown).toContain(ANSWER);
  });
});

test('reads the Markdown twin of an empty shell, and names a shell that has none', async () => {
  const shell = (head) =>
    `<html><head>${head}</head><body><div id="root"></div><script src="/app.js"></script></body></html>`;
  const site = await serve({
    ...manual(0, { '/a': 'Backups', '/b': 'Old backups' }),
    '/a': shell('<link rel="alternate" type="text/markdown" href="/a.md">'),
    '/a.md': reply(200, { 'content-type': 'text/markdown' }, `# Snapshots\n\n${ANSWER}\n`),
    '/b': shell(''),
  });
  const result = await search(site.url());
  expect(result.markdown).toContain(ANSWER);
  expect(gapOf(result)).toContain(site.url('/b'));
});

test('the order in which replies arrive changes nothing', async () => {
  const routes = { '/': page('Home', links(Object.fromEntries([0, 1, 2, 3, 4].map((n) => [`/p${n}x`, 'Backup'])))) };
  for (let n = 0; n < 40; n++) {
    const onward = links({ [`/p${(n * 3 + 5) % 40}x`]: 'Restore', [`/p${(n * 7 + 6) % 40}x`]: 'Backup' });
    routes[`/p${n}x`] = page(`Page ${n}`, `<p>Crew ${n} checks the backup of the tide tables on Sundays.</p>${onward}`);
  }
  let seed = 0;
  const order = [];
  const site = await serve({
    '*': (request, response) => {
      seed = (seed * 48271 + 11) % 2147483647;
      const special = { '/p1x': redirect('/p0x'), '/p2x': reply(403), '/p3x': reply(401) }[request.url];
      const route = special ?? (routes[request.url] ? reply(200, {}, routes[request.url]) : reply(404));
      setTimeout(() => {
        order.push(request.url);
        route(request, response);
      }, seed % 20);
    },
  });
  const results = new Set();
  const orders = new Set();
  for (const run of [0, 1, 2, 3, 4]) {
    seed = run + 1;
    results.add(JSON.stringify(untimed(await search(site.url(), { query: 'restore backup tape', fresh: true }))));
    orders.add(
      order
        .splice(0)
        .filter((path) => path.startsWith('/p'))
        .join(),
    );
  }
  expect(orders.size).toBeGreaterThan(1);
  expect(results.size).toBe(1);
  expect([...results][0]).toContain('tide tables');
});

test('keeps to any limit', async () => {
  const long = (n) => page(`Backups ${n}`, `<p>${`Crew ${n} restores each backup in turn, `.repeat(20)}</p>`.repeat(3));
  const site = await serve({ ...manual(9, { '/a': 'Backup', '/b': 'Restore' }), '/a': long(1), '/b': long(2) });
  const limits = fc.record({
    maxTokens: fc.integer({ min: 100, max: 600 }),
    maxChars: fc.integer({ min: 200, max: 3000 }),
    reserveTokens: fc.integer({ min: 0, max: 30 }),
  });
  const property = fc.asyncProperty(limits, async (limit) => {
    const searched = await search(site.url(), limit);
    const mapped = await mapSite(site.url(), { ...limit, allowPrivate: true });
    expect(searched.markdown).toContain('restores each backup');
    for (const { markdown } of [searched, mapped]) {
      expect(markdown.length).toBeLessThanOrEqual(limit.maxChars);
      expect(o200kTokenizer.count(markdown)).toBeLessThanOrEqual(limit.maxTokens - limit.reserveTokens);
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  [{ query: ' ' }, 'query must be'],
  [{ maxPages: 101 }, 'from 1 to 100'],
  [{ maxPages: 1.5 }, 'from 1 to 100'],
  [{ maxTokens: 5 }, 'maxTokens must be'],
  [{ onProgress: 1 }, 'onProgress must be a function'],
  [{ section: 'a' }, 'for one page'],
  [{ depth: 2 }, 'Unknown option depth'],
])('%j is an OptionError', async (options, message) => {
  const error = await search('docs', options).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(OptionError);
  expect(error.message).toContain(message);
});

test('a start page that cannot be had is a failure, not an error', async () => {
  const site = await serve({});
  expect(await search(site.url())).toMatchObject({ ok: false, pages: [], warnings: [{ code: 'http-error' }] });
  expect((await searchSite(site.url(), { query: 'a' })).warnings[0].code).toBe('address-refused');
});

test.each([
  ['/RelNotes/2.1.html', true],
  ['/dist.news.html', true],
  ['/releases/4.2.html', true],
  ['/news/ferry-fares.html', false],
  ['/driving-licence.html', false],
])('%s is an aside: %s', (path, expected) => {
  expect(isAside(new URL(path, 'http://harbour.test'), '/')).toBe(expected);
});
