import { describe, expect, test } from 'vitest';
import { isAction } from '../../src/site/link-kinds.ts';
import { redirect, reply, serve } from '../support/site.ts';
import { ANSWER, answerPage, gapOf, links, manual, page, search, untimed } from './support.ts';

const answering = (count, more = {}) => ({ ...manual(count, { '/s': 'Backups', ...more }), '/s': answerPage() });

test('robots.txt bars pages before they are asked for', async () => {
  const site = await serve({ ...answering(2), '/robots.txt': 'User-agent: *\nDisallow: /s\n' });
  const result = await search(site.url());
  expect(site.paths().filter((path) => path.startsWith('/s'))).toEqual([]);
  expect(gapOf(result)).toContain('robots.txt disallows');
});

test('two searches together make two requests at once', async () => {
  let [open, most] = [0, 0];
  const site = await serve({
    '/': manual(8)['/'],
    '*': (request, response) => {
      most = Math.max(most, ++open);
      setTimeout(() => {
        open--;
        reply(request.url.includes('topic') ? 200 : 404, {}, page('Topic'))(request, response);
      }, 15);
    },
  });
  await Promise.all([search(site.url()), search(site.url(), { fresh: true })]);
  expect(most).toBe(2);
});

test('Crawl-delay parts the requests', async () => {
  const site = await serve({ ...answering(2), '/robots.txt': 'User-agent: *\nCrawl-delay: 0.1\n' });
  const times = [];
  site.server.on('request', () => times.push(performance.now()));
  expect((await search(site.url())).markdown).toContain(ANSWER);
  for (let at = 2; at < times.length; at++) expect(times[at] - times[at - 1]).toBeGreaterThan(95);
});

test('a Crawl-delay longer than the time left is not waited for', async () => {
  const site = await serve({ ...answering(2), '/robots.txt': 'User-agent: *\nCrawl-delay: 3600\n' });
  const result = await search(site.url());
  expect(site.paths()).toEqual(['/robots.txt', '/']);
  expect(gapOf(result)).toContain('3600 s between requests');
  expect(result.unread[0].url).toBe(site.url('/s'));
});

test('pages that hang leave what was read', async () => {
  const site = await serve({
    '/': answering(20)['/'],
    '/s': answerPage(),
    '/robots.txt': '',
    '/llms.txt': reply(404),
    '*': () => {},
  });
  const result = await search(site.url(), { query: 'restore a backup from tape or disk', timeoutMs: 1800 });
  expect(result.markdown).toContain(ANSWER);
  expect(gapOf(result)).toContain('The time ran out.');
});

test("the caller's abort is thrown", async () => {
  const controller = new AbortController();
  const site = await serve({ ...answering(0), '/s': () => controller.abort(new Error('enough')) });
  await expect(search(site.url(), { signal: controller.signal })).rejects.toThrow('enough');
});

test('a site that limits the rate is left alone', async () => {
  const site = await serve({ '/': manual(20)['/'], '/robots.txt': '', '*': reply(429, { 'retry-after': '600' }) });
  expect(gapOf(await search(site.url()))).toContain('limits the rate');
  expect(site.requests).toHaveLength(3);
});

test('a huge page is cut, and the bytes of a call are capped', async () => {
  const huge = reply(200, {}, `${page('Huge', `<p>${ANSWER}</p>`)}<!--${'x'.repeat(6_000_000)}-->`);
  const site = await serve({
    '/': manual(40)['/'],
    '/robots.txt': '',
    '/llms.txt': reply(404),
    '/sitemap.xml': reply(404),
    '*': huge,
  });
  const result = await search(site.url(), { query: 'restore a backup from tape or disk', maxPages: 40 });
  expect(result.markdown).toContain(ANSWER);
  expect(gapOf(result)).toMatch(/first 5 MB.*limit of 50 MB/);
  expect(result.usage.pagesRead).toBe(13);
});

test('neither a link nor a redirect leads out of the folder or the origin', async () => {
  const other = await serve();
  const targets = { '/up': 'Backup', [other.url('/docs/x')]: 'Backup', a: 'Backup', b: 'Backup', c: 'Backup' };
  const site = await serve({
    '/docs/': page('Manual', links(targets)),
    '/docs/a': redirect(other.url('/docs/x')),
    '/docs/b': redirect('/up'),
    '/docs/c': redirect('/docs/logout'),
  });
  await search(site.url('/docs/'));
  expect(other.requests).toEqual([]);
  expect(site.paths()).toEqual(expect.arrayContaining(['/docs/a', '/docs/b', '/docs/c']));
  expect(site.paths().filter((path) => /up|logout/.test(path))).toEqual([]);
});

test('credentials go with every page of their origin, and to no other', async () => {
  const site = await serve(answering(1));
  const result = await search(site.url().replace('//', '//ann:secret@'), { headers: { 'x-key': 'k' } });
  for (const { headers } of site.requests.slice(1))
    expect(headers).toMatchObject({ 'x-key': 'k', authorization: `Basic ${btoa('ann:secret')}` });
  expect(JSON.stringify(result)).not.toContain('secret');

  const moved = await serve(answering(1));
  const old = await serve({ '/': redirect(moved.url()) });
  const followed = await search(old.url().replace('//', '//ann:secret@'), { headers: { 'x-key': 'k' } });
  expect(followed.markdown).toContain(ANSWER);
  expect(moved.requests.filter(({ headers }) => headers['x-key'] || headers.authorization)).toEqual([]);
});

test('calendars, sortings, loops and actions cost nothing', async () => {
  const traps = {
    '/calendar?month=2031-01': 'January',
    '/events/2031/01/': 'Events',
    '/backup?sort=name': 'By name',
    '/a/b/a/b/a/b/': 'Deeper',
    '/logout': 'Restore backup and leave',
    '/backups/7/delete': 'Backup',
  };
  const site = await serve(manual(2, traps));
  await search(site.url());
  expect(site.paths().filter((path) => path in traps)).toEqual([]);
  expect(site.paths()).toContain('/topic1.html');
});

test('a series whose links match is entered, but not followed', async () => {
  const site = await serve({
    ...manual(0, { '/log?day=1': 'Backup log' }),
    '/log': (request, response) => response.end(page('Log', links({ [`${request.url}1`]: 'Next backup log' }))),
  });
  await search(site.url());
  expect(site.paths().filter((path) => path.startsWith('/log'))).toEqual(['/log?day=1']);
});

test('a site that addresses every page by a query is read', async () => {
  const site = await serve({
    '/wiki': (request, response) =>
      response.end(request.url.endsWith('Ops') ? answerPage() : page('Main', links({ '?title=Ops': 'Ops' }))),
  });
  expect((await search(site.url('/wiki?title=Main'))).markdown).toContain(ANSWER);
});

test.each([
  ['/logout.html', '', true],
  ['/users/sign_out', '', true],
  ['/session/end', 'Log out', true],
  ['/x', 'ログアウト', true],
  ['/delete-account', '', true],
  ['/deleteUser.php', '', true],
  ['/item?id=3', 'Remove this item', true],
  ['/w?title=A&action=delete', '', true],
  ['/shop?add-to-cart=5', '', true],
  ['/do?_wpnonce=ab12', '', true],
  ['/sql-delete.html', 'DELETE', false],
  ['/commands/delete.html', 'delete', false],
  ['/docs/delete-an-old-backup/', 'Delete an old backup', false],
  ['/cancellation-policy', 'Cancellation', false],
  ['/blog/layout', 'Layout', false],
])('%s named "%s" is an action: %s', (path, name, expected) => {
  expect(isAction(new URL(path, 'https://example.com'), name)).toBe(expected);
});

describe('remembered pages', () => {
  test('make a second question free, with the same result', async () => {
    const site = await serve(answering(5));
    const first = await search(site.url());
    const asked = site.requests.length;
    expect(untimed(await search(site.url()))).toEqual(untimed(first));
    expect(site.requests).toHaveLength(asked);
  });

  test('give way to `fresh`', async () => {
    const site = await serve(answering(0));
    await search(site.url());
    site.routes['/s'] = answerPage('Renamed');
    expect((await search(site.url(), { fresh: true })).pages[0].title).toBe('Renamed');
    expect((await search(site.url())).pages[0].title).toBe('Renamed');
  });

  test('never cross to other permissions, credentials or fetchers', async () => {
    const site = await serve({
      ...answering(0),
      '/s': (request, response) =>
        response.end(request.headers['x-key'] === 'right' || request.headers.authorization ? answerPage() : page('No')),
    });
    const headers = { 'x-key': 'right' };
    expect((await search(site.url(), { headers })).markdown).toContain(ANSWER);
    expect((await search(site.url().replace('//', '//a:b@'))).markdown).toContain(ANSWER);
    const fetcher = { get: () => ({ status: 200, html: page('Elsewhere') }) };
    for (const options of [
      {},
      { headers: { 'x-key': 'wrong' } },
      { headers, fetcher },
      { headers, allowPrivate: false },
    ])
      expect((await search(site.url(), options)).markdown).not.toContain(ANSWER);

    const opened = { headers, allowPrivate: false, allowAddresses: ['127.0.0.1'] };
    expect((await search(site.url(), opened)).markdown).toContain(ANSWER);
    expect((await search(site.url(), { ...opened, allowAddresses: [] })).ok).toBe(false);
  });
});
