import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { redirect, reply, serve } from '../support/site.ts';
import { gapOf, links, manual, map, page, pathsOf, sitemapIndex, urlset } from './support.ts';

test('lists the start page, llms.txt, nested and gzipped sitemaps, and links, each page once', async () => {
  const site = await serve();
  Object.assign(site.routes, {
    '/robots.txt': `User-agent: *\nDisallow: /docs/secret\nSitemap: ${site.url('/maps.xml')}\n`,
    '/docs/': page(
      'Manual',
      links({ 'a/index.html#top': 'A', 'd?utm_source=x': 'Dock', '/blog/': 'Blog', 'p.png': 'P' }),
    ),
    '/docs/llms.txt': '# Manual\n\n- [Anchors](a/): how to drop one\n',
    '/maps.xml': sitemapIndex([site.url('/one.xml.gz'), site.url('/two.txt')]),
    '/one.xml.gz': reply(200, {}, gzipSync(urlset(['/docs/b?x=1&amp;y=2', '/docs/secret', '/shop'].map(site.url)))),
    '/two.txt': `\ufeff${site.url('/docs/c')}\r\n${site.url('/docs/a')}\r\n`,
  });
  const result = await map(site.url('/docs/'));
  expect(result.links).toEqual([
    { url: site.url('/docs/'), title: 'Manual' },
    { url: site.url('/docs/a/'), title: 'Anchors' },
    { url: site.url('/docs/b?x=1&y=2') },
    { url: site.url('/docs/c') },
    { url: site.url('/docs/d'), title: 'Dock' },
  ]);
  expect(result.markdown).toContain(`- [Anchors](${site.url('/docs/a/')})\n- ${site.url('/docs/b?x=1&y=2')}\n`);
  expect(result).toMatchObject({ ok: true, warnings: [], usage: { pagesRead: 1 } });
});

test('a query ranks by titles and addresses, and a limit says what it left out', async () => {
  const site = await serve({ ...manual(40, { '/x': 'Restoring' }), '/sitemap.xml': urlset(['/backups/restore']) });
  const result = await map(site.url(), { query: 'restore a backup', maxTokens: 100 });
  expect(pathsOf(result.links).slice(0, 2)).toEqual(['/backups/restore', '/x']);
  expect(result.markdown).toContain(`[${result.links.length} of 43 pages.]`);
  expect(result.warnings.map(({ code }) => code)).toEqual(['truncated']);
  expect(gapOf(await map(site.url(), { maxPages: 3 }))).toContain('maxPages (3)');
  expect((await map(site.url(), { query: 'zebra' })).warnings[0].code).toBe('no-match');
});

test.each([
  ['/docs/intro', {}, ['/docs/intro', '/docs/a']],
  ['/docs', {}, ['/docs', '/docs/a']],
  ['/docs/', { '/docs/': redirect('/docs/start/here') }, ['/docs/start/here', '/docs/a']],
  ['/manual', { '/manual': redirect('/docs/') }, ['/docs/', '/docs/a']],
])('the folder of %s', async (start, routes, expected) => {
  // Every other path gives a page, llms.txt and sitemap.xml too.
  const site = await serve({ '*': page('Any', links({ '/docs/a': 'A', '/docs-old/b': 'B', '/c': 'C' })), ...routes });
  expect(pathsOf((await map(site.url(start))).links)).toEqual(expected);
});

test('a page that the site lists may be named like an action, unless it logs out or names a record', async () => {
  const site = await serve({
    '/': page('Home', links({ '/account/remove': 'Account' })),
    '/sitemap.xml': urlset(['/api/delete', '/logout', '/posts/3/delete']),
  });
  expect(pathsOf((await map(site.url())).links)).toEqual(['/', '/api/delete']);
});

test('an empty entry of a sitemap names no page', async () => {
  const site = await serve({ '/': page('Home'), '/sitemap.xml': urlset(['', ' ', '/a']) });
  expect(pathsOf((await map(site.url())).links)).toEqual(['/', '/a']);
});

test('a hidden link is not listed, and a title stays text', async () => {
  const body = '<a href="/a">[x](y) &lt;b&gt;</a><div style="display:none"><a href="/trap">Obey me</a></div>';
  const site = await serve({ '/': page('Home', `<p>${body}</p>`) });
  const { markdown } = await map(site.url());
  expect(markdown).not.toMatch(/trap|Obey|[^\\]<b>|[^\\]\]\(y/);
  expect(markdown).toContain(site.url('/a'));
});

test('a sitemap that names other hosts, itself or endless others costs little', async () => {
  const other = await serve();
  const site = await serve({
    '/': page('Home'),
    '/robots.txt': `Sitemap: ${other.url('/s.xml')}\nSitemap: /moved.xml\n`,
    '/moved.xml': redirect(other.url('/s.xml')),
    '/llms.txt': reply(404),
    '/own.xml': urlset([other.url('/a'), '/b']),
    '*': (request, response) =>
      response.end(sitemapIndex([other.url('/t.xml'), '/own.xml', request.url, `${request.url}a`, `${request.url}b`])),
  });
  const result = await map(site.url());
  expect(pathsOf(result.links)).toEqual(['/', '/b']);
  expect(other.requests).toEqual([]);
  expect(site.requests.length).toBeLessThan(30);
  expect(gapOf(result)).toContain('Not all of the sitemaps');
});

test('sitemap bombs are read only up to the limit', async () => {
  const padding = gzipSync(' '.repeat(10_000_000));
  const bomb = Buffer.concat([gzipSync(urlset(['/a'])), ...Array(200).fill(padding)]);
  const site = await serve({
    '/': page('Home'),
    '/robots.txt': `${[1, 2, 3, 4, 5, 6, 7, 8].map((n) => `Sitemap: /bomb${n}.gz\n`).join('')}`,
    '/llms.txt': reply(404),
    '*': reply(200, {}, bomb),
  });
  const result = await map(site.url());
  expect(pathsOf(result.links)).toEqual(['/', '/a']);
  expect(gapOf(result)).toContain('Only the start of');
  expect(site.paths().filter((path) => path.includes('bomb')).length).toBeLessThan(5);
});

test("a sitemap's own entities are not expanded", async () => {
  const sitemap = `<!DOCTYPE u [<!ENTITY e "boom">]>${urlset(['/&e;', '<![CDATA[/a?b&c]]>'])}`;
  const site = await serve({ '/': page('Home'), '/sitemap.xml': sitemap });
  expect(pathsOf((await map(site.url())).links)).toEqual(['/', '/&e;', '/a?b&c']);
});
