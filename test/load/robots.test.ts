import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { crawlDelayMs } from '../../src/load/crawl-delay.ts';
import { MAX_ROBOTS_BYTES, parseRobots } from '../../src/load/robots-rules.ts';
import { redirect, reply, serve } from '../support/site.ts';
import { advanceClock, failure, get } from './support.ts';

const allows = (text, path) => parseRobots(Buffer.from(text)).allows(new URL(`http://a.test${path}`));
const NO_SECRET = 'User-agent: *\nDisallow: /secret';

describe('the rules', () => {
  it.each([
    ['Disallow: /baz', '/%62az', false],
    ['Disallow: /%62az', '/baz', false],
    ['Disallow: /a/b', '/a%2Fb', true],
    ['Disallow: /日本', '/%e6%97%a5%e6%9c%ac', false],
    ['Disallow: /a|b[', '/a|b[', false],
    ["Disallow: /?q='", "/?q='", false],
    ['Disallow: /a-%2A.html', '/a-*.html', false],
    ['Disallow: /a-%24', '/a-$', false],
    ['Disallow: /a$b', '/a$b', false],
    ['Disallow: /*.pdf$', '/a.pdf', false],
    ['Disallow: /*.pdf$', '/a.pdf?x', true],
    ['Disallow: /', '//other.test/', false],
    ['Disallow: /', '/robots.txt', true],
    ['Disallow:', '/a', true],
    ['Disallow: /a # why', '/a', false],
    ['Disallow: /a\nAllow: /a/b', '/a/b', true],
    ['Disallow: /a\nAllow: /a', '/a', true],
  ])('%j and %s: %s', (rules, path, allowed) => {
    expect(allows(`User-agent: *\n${rules}`, path)).toBe(allowed);
  });

  it.each([
    ['User-agent: *\nDisallow: /\nUser-agent: CtxSieve/1.0\nDisallow:', true],
    ['User-agent: *\nAllow: /\n\nUser-agent: ctxsieve\nUser-agent: other\nDisallow: /', false],
    ['User-agent: ctxsieve\nDisallow: /b\nUser-agent: x\nAllow: /\nUser-agent: ctxsieve\nDisallow: /a', false],
    ['User-agent: ctxsieve\nSitemap: /map\nUser-agent: other\nDisallow: /', false],
    ['User-agent: ctxsieve-pro\nDisallow: /', true],
    ['Disallow: /', true],
    ['\ufeffUSER-AGENT : *\r\ndisallow:/\r\n', false],
  ])('find our group in %j', (text, allowed) => {
    expect(allows(text, '/a')).toBe(allowed);
  });

  it('match a path that is quoted as a rule, whatever it holds', () => {
    const paths = fc.string({ unit: fc.constantFrom(...'ab/%2Ef?&=|[]^`{}"\'<> é日😀$~') });
    const quoted = fc.property(paths, (path) => {
      fc.pre(!/\/(%2e)+(\/|\?|$)/i.test(`/x${path}`));
      return !allows(`User-agent: *\nDisallow: /x${path}y`, `/x${path}y`);
    });
    fc.assert(quoted, { seed: 1, numRuns: 500 });
  });

  it('leave out the line that the size limit cuts', () => {
    const head = 'User-agent: *\nDisallow: /a\n';
    const text = `${head}${'#'.repeat(MAX_ROBOTS_BYTES - head.length - 12)}\nDisallow: /long`;
    expect([allows(text, '/a'), allows(text, '/b')]).toEqual([false, true]);
  });

  it('refuse a match that would take too long', () => {
    expect(() => allows(`User-agent: *\nDisallow: /${'*a'.repeat(200_000)}`, `/${'a'.repeat(9000)}`)).toThrow(
      'too long',
    );
  });
});

describe('robots.txt', () => {
  it('stops a request, also after a redirect to another site', async () => {
    const other = await serve({ '/robots.txt': NO_SECRET, '*': 'page' });
    const site = await serve({ '/': redirect(other.url('/secret')) });
    expect((await failure(site.url())).code).toBe('robots-disallowed');
    expect((await failure(other.url('/secret'))).code).toBe('robots-disallowed');
    expect(other.paths()).toEqual(['/robots.txt']);
  });

  it('is followed to another site, and applies to the first', async () => {
    const other = await serve({ '/rules.txt': NO_SECRET });
    const site = await serve({ '/robots.txt': redirect(other.url('/rules.txt')) });
    expect((await failure(site.url('/secret'))).code).toBe('robots-disallowed');
  });

  it.each([
    ['is forbidden', reply(403, {}, 'User-agent: *\nDisallow: /')],
    ['redirects in a loop', redirect('/robots.txt')],
    ['never ends', (_request, response) => response.write('# more\n'.repeat(MAX_ROBOTS_BYTES / 4))],
  ])('allows the page when it %s', async (_name, route) => {
    expect((await get((await serve({ '/robots.txt': route, '/': 'page' })).url())).text).toBe('page');
  });

  it.each([
    [reply(500), 'robots-disallowed'],
    [reply(429, { 'retry-after': '0' }), 'blocked'],
    [(request) => request.socket.destroy(), 'fetch-failed'],
  ])('keeps the page unasked while it fails (%#)', async (route, code) => {
    const site = await serve({ '/robots.txt': route, '/': 'page' });
    expect((await failure(site.url())).code).toBe(code);
    expect(site.paths()).not.toContain('/');
    site.routes['/robots.txt'] = '';
    expect((await get(site.url())).text).toBe('page');
  });

  it('is fetched once for many calls, until it expires', async () => {
    const site = await serve({ '/robots.txt': '', '*': 'page' });
    await Promise.all([get(site.url('/a')), get(site.url('/b'))]);
    site.routes['/robots.txt'] = NO_SECRET;
    await get(site.url('/secret'));
    expect(site.paths().filter((path) => path === '/robots.txt')).toHaveLength(1);
    advanceClock(11 * 60_000);
    expect((await failure(site.url('/secret'))).code).toBe('robots-disallowed');
  });

  it("does not fail a call because another's time ran out", async () => {
    const site = await serve({ '/robots.txt': () => {}, '/': 'page' });
    const controller = new AbortController();
    const first = get(site.url(), { signal: controller.signal }).catch(() => 'aborted');
    await expect.poll(site.paths).toHaveLength(1);
    site.routes['/robots.txt'] = '';
    const second = get(site.url());
    setTimeout(() => controller.abort(), 50);
    expect([await first, (await second).text]).toEqual(['aborted', 'page']);
  });

  it("from one call's fetcher does not speak for another's", async () => {
    const site = await serve({ '/robots.txt': NO_SECRET });
    await get(site.url('/secret'), { fetcher: { get: () => ({ status: 200, html: '' }) } });
    const strict = { get: () => ({ status: 200, html: NO_SECRET }) };
    expect((await failure(site.url('/secret'), { fetcher: strict })).code).toBe('robots-disallowed');
    expect((await failure(site.url('/secret'))).code).toBe('robots-disallowed');
  });

  it('is remembered for a bounded number of sites', async () => {
    const fetcher = { get: vi.fn(() => ({ status: 200, html: '' })) };
    for (let n = 0; n <= 1000; n++) await crawlDelayMs(`http://site${n}.test/`, { fetcher });
    fetcher.get.mockClear();
    for (const n of [1000, 0]) await crawlDelayMs(`http://site${n}.test/`, { fetcher });
    expect(fetcher.get.mock.calls.map(([url]) => url)).toEqual(['http://site0.test/robots.txt']);
  });

  it('gives our Crawl-delay, or 0 if it cannot be had', async () => {
    const site = await serve({
      '/robots.txt': 'User-agent: *\nCrawl-delay: 9\nUser-agent: ctxsieve\nCrawl-delay: 1.5',
    });
    expect(await crawlDelayMs(site.url(), { allowPrivate: true })).toBe(1500);
    expect(await crawlDelayMs(site.url())).toBe(0);
  });
});
