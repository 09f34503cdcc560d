import { brotliCompressSync, deflateSync, gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { OptionError } from '../../src/model/warnings.ts';
import { redirect, reply, serve } from '../support/site.ts';
import { failure, get, loadInProcess, NOW } from './support.ts';

const inTurn =
  (...routes) =>
  (request, response) =>
    (routes.length > 1 ? routes.shift() : routes[0])(request, response);

describe('fetching', () => {
  it('asks for robots.txt first, under an honest name, and describes the source', async () => {
    const site = await serve({ '/a': '<p>héllo' });
    expect(await get(site.url('/a?b=1#%E8%A6%8B:~:text=x'))).toMatchObject({
      text: '<p>héllo',
      contentType: 'text/html; charset=utf-8',
      url: site.url('/a?b=1'),
      fragment: '見',
      fetchedAt: NOW,
      status: 200,
      credentialed: false,
    });
    expect(site.paths()).toEqual(['/robots.txt', '/a?b=1']);
    for (const { headers } of site.requests) expect(headers['user-agent']).toMatch(/^ctxsieve\/\d/);
  });

  it('follows redirects, carrying the fragment unless they name one', async () => {
    const site = await serve({
      '/a': redirect('b', 301),
      '/b': redirect(Buffer.from('/é').toString('latin1'), 308),
      '/own': redirect('/a#own'),
      '/%C3%A9': 'end',
    });
    expect(await get(site.url('/a#x'))).toMatchObject({ text: 'end', url: site.url('/%C3%A9'), fragment: 'x' });
    expect((await get(site.url('/own#x'))).fragment).toBe('own');
  });

  it('returns a cookie that a redirect sets, within that call and host only', async () => {
    const other = await serve({ '/': 'end' });
    const gate = (request, response) =>
      (request.headers.cookie === 'seen=1'
        ? redirect(`http://localhost:${other.port}/`)
        : reply(302, { location: '/', 'set-cookie': 'seen=1; Path=/' }))(request, response);
    const site = await serve({ '/': gate });
    await get(site.url());
    expect((await get(site.url())).text).toBe('end');
    expect(site.requests.map(({ headers }) => headers.cookie)).toEqual([
      undefined,
      undefined,
      'seen=1',
      undefined,
      'seen=1',
    ]);
    expect(other.requests.some(({ headers }) => headers.cookie)).toBe(false);
  });

  it.each([
    ['gzip', gzipSync],
    ['BR', brotliCompressSync],
    ['deflate', deflateSync],
    ['gzip, br', (text) => brotliCompressSync(gzipSync(text))],
    ['utf-8', (text) => text],
  ])('decodes Content-Encoding: %s', async (encoding, compress) => {
    const site = await serve({ '/': reply(200, { 'content-encoding': encoding }, compress('packed')) });
    expect((await get(site.url())).text).toBe('packed');
  });

  it.each([
    [401, {}, 'blocked'],
    [403, {}, 'blocked'],
    [429, { 'retry-after': '0' }, 'blocked'],
    [503, { 'retry-after': '0' }, 'blocked'],
    [200, { 'cf-mitigated': 'challenge' }, 'blocked'],
    [202, { 'x-amzn-waf-action': 'challenge' }, 'blocked'],
    [404, {}, 'http-error'],
    [500, {}, 'http-error'],
    [302, {}, 'http-error'],
    [206, {}, 'fetch-failed'],
  ])('reports HTTP %i with %o as %s', async (status, headers, code) => {
    const site = await serve({ '/': reply(status, headers, '<p>Looks like a page') });
    expect(await failure(site.url())).toMatchObject({ code, status });
  });

  it('refuses what is not a web URL, without quoting it', async () => {
    const site = await serve({ '/': redirect('file:///nothing') });
    expect((await failure(site.url())).code).toBe('address-refused');
    expect((await failure('data:text/html,a')).code).toBe('address-refused');
    expect(await failure('http://u:hush@')).toMatchObject({
      code: 'fetch-failed',
      message: expect.not.stringContaining('hush'),
    });
  });

  it('names an unknown host as the cause', async () => {
    expect((await failure('http://nowhere.test/')).message).toContain('name was not found');
  });

  it('reuses its connections', async () => {
    const site = await serve({ '/': 'a', '/moved': reply(302, { location: '/' }, 'Moved') });
    for (let call = 0; call < 10; call++) await get(site.url('/moved'));
    expect(site.sockets.length).toBeLessThanOrEqual(3);
  });

  it('lets the process exit while a connection is idle', async () => {
    const site = await serve({ '/': 'a' });
    site.server.keepAliveTimeout = 600_000;
    expect(await loadInProcess(site.url(), {})).toEqual({ outcome: 200, lingered: false });
  });
});

describe('the retry', () => {
  it('waits for Retry-After', async () => {
    let open = false;
    const limit = (request, response) => {
      setTimeout(() => (open = true), 900);
      reply(open ? 200 : 429, { 'retry-after': '1' }, 'in')(request, response);
    };
    expect((await get((await serve({ '/': limit })).url())).text).toBe('in');
  });

  it('happens once', async () => {
    const site = await serve({ '/': reply(503, { 'retry-after': '0' }) });
    await failure(site.url());
    expect(site.paths()).toEqual(['/robots.txt', '/', '/']);
  });

  it.each([
    [{ 'retry-after': '120' }, 30_000, '120 s'],
    [{ 'retry-after': '9' }, 8000, '9 s'],
    [{ 'retry-after': 'Wed, 06 May 2026 08:00:00 GMT', date: 'Wed, 06 May 2026 07:00:00 GMT' }, 30_000, '3600 s'],
  ])('is not made if %o is too long, and the wait is reported', async (headers, timeoutMs, wait) => {
    const site = await serve({ '/': reply(429, headers) });
    expect((await failure(site.url(), { timeoutMs })).message).toContain(wait);
    expect(site.paths()).toEqual(['/robots.txt', '/']);
  });

  it('covers a dropped connection', async () => {
    const site = await serve({ '/': inTurn((request) => request.socket.destroy(), reply(200, {}, 'second')) });
    expect((await get(site.url())).text).toBe('second');
  });
});

describe('credentials', () => {
  it('go only to the origin they were given for, and not with robots.txt', async () => {
    const other = await serve({ '/': 'end' });
    const site = await serve({ '/': redirect('/next'), '/next': redirect(other.url()) });
    const source = await get(site.url().replace('//', '//ann:p%40ss@'), { headers: { 'X-Key': 'hush' } });
    const sent = ({ headers }) => [headers['x-key'], headers.authorization].filter(Boolean);
    const both = ['hush', `Basic ${btoa('ann:p@ss')}`];
    expect(site.requests.map(sent)).toEqual([[], both, both]);
    expect(other.requests.map(sent)).toEqual([[], []]);
    expect(source).toMatchObject({ credentialed: true, url: other.url() });
  });

  it('stay out of the URL and of messages', async () => {
    const site = await serve({ '/': 'a' });
    const withLogin = (path) => site.url(path).replace('//', '//ann:hush@');
    expect((await get(withLogin('/'))).url).toBe(site.url());
    expect((await failure(withLogin('/none?key=hush'))).message).not.toContain('hush');
    const mistake = await get(site.url(), { headers: { cookie: 'hush\r\nx: y' } }).catch((error) => error);
    expect(mistake).toBeInstanceOf(OptionError);
    expect(mistake.message).not.toContain('hush');
  });

  it('cannot hide our name', async () => {
    const site = await serve({ '/': 'a' });
    await get(site.url(), { headers: { 'User-Agent': 'MyAgent/2' } });
    expect(site.requests[1].headers['user-agent']).toMatch(/^MyAgent\/2 ctxsieve\//);
  });
});

describe('a fetcher', () => {
  const fetcherOf = (replies) => ({ get: vi.fn((url) => replies[url] ?? { status: 404 }) });

  it('replaces the transport, for robots.txt and redirects too', async () => {
    const fetcher = fetcherOf({
      'http://a.test/': { status: 302, headers: { Location: 'http://b.test/' } },
      'http://b.test/': { status: 200, bytes: Buffer.from('b'), headers: { 'Content-Type': 'text/plain' } },
    });
    const source = await get('http://u:p@a.test/#x', { fetcher, allowPrivate: false });
    expect(source).toMatchObject({ text: 'b', contentType: 'text/plain', url: 'http://b.test/', fragment: 'x' });
    expect(fetcher.get.mock.calls.map(([url]) => url)).toEqual([
      'http://a.test/robots.txt',
      'http://a.test/',
      'http://b.test/robots.txt',
      'http://b.test/',
    ]);
  });

  it('is held to the robots.txt of where it ended up', async () => {
    const fetcher = fetcherOf({
      'http://a.test/': { status: 200, html: 'b', finalUrl: 'http://b.test/' },
      'http://b.test/robots.txt': { status: 200, html: 'User-agent: *\nDisallow: /' },
    });
    expect((await failure('http://a.test/', { fetcher })).code).toBe('robots-disallowed');
  });

  it('cannot outlast the deadline', async () => {
    const fetcher = { get: () => new Promise(() => {}) };
    expect((await failure('http://a.test/', { fetcher, timeoutMs: 50 })).message).toContain('Timed out');
  });

  it('has its errors reported, unless they may hold credentials', async () => {
    const fetcher = {
      get(url, { headers }) {
        if (url.endsWith('.txt')) return { status: 404 };
        throw new Error(`broke with ${headers.cookie}`);
      },
    };
    expect((await failure('http://a.test/', { fetcher })).message).toContain('broke');
    expect((await failure('http://a.test/', { fetcher, headers: { cookie: 'hush' } })).message).not.toContain('hush');
  });
});
