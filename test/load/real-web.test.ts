// What real sites do, on loopback servers.
import { once } from 'node:events';
import net from 'node:net';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sieve } from '../../src/index.ts';
import { isWithin, refusal } from '../../src/load/address.ts';
import { networkFailure } from '../../src/load/network-failure.ts';
import { redirect, reply, serve } from '../support/site.ts';
import { failure, get, hosts, servePublicWeb, tempFolder } from './support.ts';

const HTML = { 'content-type': 'text/html' };
const PROSE = '<p>The ferry leaves the quay at dawn, and comes back with the evening tide.</p>'.repeat(12);

async function listen(onSocket) {
  const server = net.createServer((socket) => onSocket(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

describe('tracking parameters', () => {
  it('go before the robots check and the fetch, and the others keep their spelling', async () => {
    const site = await serve({ '/robots.txt': 'User-agent: *\nDisallow: /*source=*', '/a': 'page' });
    const { url } = await get(site.url('/a?utm_source=x&q=a+b%2c&fbclid=1&flag'));
    expect(url).toBe(site.url('/a?q=a+b%2c&flag'));
  });

  it('go from a redirect, unless the site insists on them', async () => {
    const site = await serve({
      '/out': redirect('/a?utm_medium=mail'),
      '/a': 'page',
      '/b': (request, response) =>
        (request.url.includes('?') ? reply(200, HTML, 'b') : redirect('/b?utm_id=1'))(request, response),
    });
    expect((await get(site.url('/out'))).url).toBe(site.url('/a'));
    expect((await get(site.url('/b'))).text).toBe('b');
  });
});

it('a refusal by robots.txt quotes its rule, and offers the URL without its query', async () => {
  const site = await serve({ '/robots.txt': 'User-agent: *\nCrawl-delay: 1\nDisallow: /tree/\nDisallow: /*tab=*' });
  const { message } = await failure(site.url('/repo?tab=readme'));
  expect(message).toContain('"Disallow: /*tab=*"');
  expect(message.endsWith(`allowed: ${site.url('/repo')}`)).toBe(true);
  expect((await failure(site.url('/tree/x?a=1'))).message).toMatch(/"Disallow: \/tree\/"\. There is no override/);
});

describe('a refresh', () => {
  it.each([
    reply(200, { ...HTML, refresh: '0; url=/new?a=1&b=2' }, 'Moved'),
    `<META HTTP-EQUIV="REFRESH" content="2; URL='/new?a=1&amp;b=2'">`,
    `<meta content="0;/new?a=1&b=2" http-equiv=refresh>${PROSE}`,
    '<noscript><meta http-equiv="refresh" content="0; url=new?a=1&b=2"></noscript>',
    '<meta http-equiv="refresh" content="10; url=/new?a=1&b=2"><p>This page has moved.',
  ])('is followed, with the fragment (%#)', async (route) => {
    const site = await serve({ '/old': route, '/new': 'arrived' });
    expect(await get(site.url('/old#fares'))).toMatchObject({
      text: 'arrived',
      url: site.url('/new?a=1&b=2'),
      fragment: 'fares',
    });
  });

  it.each([
    '<meta http-equiv="refresh" content="0">',
    '<meta http-equiv="refresh" content="1; url=/old">',
    '<meta http-equiv="refresh" content="900; url=/new">',
    '<meta http-equiv="refresh" content="0; url=app://new">',
    '<!-- <meta http-equiv="refresh" content="0; url=/new"> -->',
    `<meta http-equiv="refresh" content="5; url=/new">${PROSE}`,
    `<noscript><meta http-equiv="refresh" content="0; url=/new"></noscript>${PROSE}`,
  ])('is no redirect in case %#', async (html) => {
    const site = await serve({ '/old': html, '/new': 'arrived' });
    expect((await get(site.url('/old'))).text).toBe(html);
  });

  it('is checked and counted like any redirect', async () => {
    const to = (url) => `<meta http-equiv="refresh" content="0; url=${url}">`;
    const inside = await serve({
      '/robots.txt': 'User-agent: *\nDisallow: /c',
      '/a': to('/b'),
      '/b': to('/a'),
      '/d': to('/c'),
    });
    expect((await failure(inside.url('/a'))).message).toContain('in a loop');
    expect((await failure(inside.url('/d'))).code).toBe('robots-disallowed');
    await servePublicWeb({ 'http://web.test/': to(inside.url('/e')) });
    expect((await failure('http://web.test/', { allowPrivate: 'given' })).code).toBe('address-refused');
    expect(inside.paths()).not.toContain('/e');
  });
});

describe('an empty shell', () => {
  const shell = (head = '') =>
    `<!doctype html><title>Docs</title>${head}<div id="root"></div><script src="/app.js"></script>`;
  const MARKDOWN = '# Fares\n\nA single crossing costs $7.50.';
  const read = (site) => sieve({ kind: 'url', url: site.url('/fares') }, { allowPrivate: true });

  it('gives way to the Markdown that it links to', async () => {
    const link = '<link rel="alternate" type="text/markdown" href="fares.md">';
    const site = await serve({
      '/fares': shell(link),
      '/fares.md': reply(200, { 'content-type': 'text/plain' }, MARKDOWN),
    });
    const { markdown, warnings } = await read(site);
    expect(markdown).toBe(MARKDOWN);
    expect(warnings).toEqual([{ code: 'fallback-extractor', detail: expect.stringContaining(site.url('/fares.md')) }]);
  });

  it('of a public site cannot lead to a private address by a new answer to the lookup', async () => {
    const inside = await serve({ '/secret': reply(200, { 'content-type': 'text/plain' }, MARKDOWN) });
    const origin = `http://rebound.test:${inside.port}`;
    // The proxy stands in for the public server. With its reply, the name comes to mean the loopback site.
    await servePublicWeb({
      [`${origin}/`]: (request, response) => {
        hosts.set('rebound.test', ['127.0.0.1']);
        vi.stubEnv('http_proxy', undefined);
        reply(200, HTML, shell('<link rel="alternate" type="text/markdown" href="/secret">'))(request, response);
      },
    });
    const { warnings } = await sieve({ kind: 'url', url: origin }, { allowPrivate: 'given' });
    expect([warnings[0].code, inside.paths()]).toEqual(['empty-without-js', []]);
  });

  it('gives way to Markdown that the server sends when asked', async () => {
    const negotiate = (request, response) =>
      (request.headers.accept === 'text/markdown'
        ? reply(200, { 'content-type': 'text/markdown' }, MARKDOWN)
        : reply(200, HTML, shell()))(request, response);
    expect((await read(await serve({ '/fares': negotiate }))).markdown).toBe(MARKDOWN);
  });

  it('is reported after one more request, and never leads to another site', async () => {
    const other = await serve({ '*': MARKDOWN });
    const site = await serve({
      '/fares': shell(`<link rel="alternate" type="text/markdown" href="${other.url('/a.md')}">`),
    });
    expect((await read(site)).warnings[0].code).toBe('empty-without-js');
    expect(site.paths()).toEqual(['/robots.txt', '/fares', '/fares']);
    expect(other.paths()).toEqual([]);
  });
});

it('a cookie for the whole domain comes back from a sign-on host, and goes to no other site', async () => {
  const web = await servePublicWeb({
    'http://www.press.test/paper': (request, response) =>
      (request.headers.cookie === 'pass=1' ? reply(200, HTML, 'paper') : redirect('http://id.press.test/in'))(
        request,
        response,
      ),
    'http://id.press.test/in': reply(302, {
      location: 'http://other.test/hop',
      'set-cookie': ['pass=1; Domain=press.test; Path=/', 'own=1'],
    }),
    'http://other.test/hop': redirect('http://www.press.test/paper'),
  });
  expect((await get('http://www.press.test/paper')).text).toBe('paper');
  expect(web.requests.find(({ path }) => path.endsWith('/hop')).headers.cookie).toBeUndefined();
});

it('each address of a host gets seconds to connect', async () => {
  const connect = vi.spyOn(net, 'connect');
  await get((await serve({ '/': 'page' })).url());
  expect(connect.mock.calls[0][0].autoSelectFamilyAttemptTimeout).toBeGreaterThanOrEqual(2000);
});

describe('proxies', () => {
  it.each(['socks5', 'socks5h'])('%s works', async (scheme) => {
    const site = await serve({ '/': 'through' });
    const port = await listen(async (socket) => {
      await once(socket, 'data');
      socket.write(Buffer.from([5, 0]));
      await once(socket, 'data');
      socket.write(Buffer.from([5, 0, 0, 1, 0, 0, 0, 0, 0, 0]));
      socket.pipe(net.connect(site.port, '127.0.0.1').on('error', () => {})).pipe(socket);
    });
    vi.stubEnv('all_proxy', `${scheme}://127.0.0.1:${port}`);
    expect((await get('http://web.test/')).text).toBe('through');
  });

  it('SOCKS4 is refused by name', async () => {
    vi.stubEnv('all_proxy', 'socks4://127.0.0.1:1');
    expect((await failure('http://web.test/')).message).toContain('all_proxy names a SOCKS4 proxy');
  });

  it('a range in no_proxy is reached directly', async () => {
    const proxy = await servePublicWeb({});
    vi.stubEnv('no_proxy', 'example.test, 127.0.0.0/8');
    expect((await get((await serve({ '/': 'direct' })).url())).text).toBe('direct');
    expect(proxy.sockets).toHaveLength(0);
  });
});

describe('allowAddresses', () => {
  it('opens its ranges and no others', () => {
    const guard = { reach: 'public', opened: ['198.18.0.0/15', 'fd00::7'] };
    const addresses = [
      '198.19.255.1',
      '::ffff:198.18.0.1',
      'fd00::7',
      '8.8.8.8',
      '198.51.100.1',
      'fd00::8',
      '10.0.0.1',
    ];
    expect(addresses.map((address) => isWithin(guard, address))).toEqual([true, true, true, true, false, false, false]);
    expect(refusal('vpn.test', { reach: 'public' }, '198.18.0.9').message).toContain('--allow-address 198.18.0.0/15');
  });

  it('lends neither its connections nor its cache to a call without it', async () => {
    const site = await serve({ '/': reply(200, { ...HTML, 'cache-control': 'max-age=600' }, 'inside') });
    hosts.set('inside.test', ['127.0.0.1']);
    const [url, guarded] = [`http://inside.test:${site.port}/`, { allowPrivate: false, cacheDir: tempFolder() }];
    expect((await get(url, { ...guarded, allowAddresses: ['127.0.0.0/8'] })).text).toBe('inside');
    expect((await failure(url, { ...guarded, allowAddresses: ['127.0.0.2'] })).code).toBe('address-refused');
    expect((await failure(url, guarded)).code).toBe('address-refused');
  });

  it.each(['intranet', '10.0.0.0/33', '10/8'])('refuses the range %s', async (range) => {
    await expect(sieve({ kind: 'html', html: '' }, { allowAddresses: [range] })).rejects.toThrow(
      'allowAddresses must be',
    );
  });
});

it('contact is in the user agent and has no effect on the cache, which fresh passes by', async () => {
  const page = (text) => reply(200, { ...HTML, 'cache-control': 'max-age=600', vary: 'user-agent' }, text);
  const [site, cacheDir] = [await serve({ '/': page('old') }), tempFolder()];
  expect((await get(site.url(), { cacheDir, contact: 'ops@ferry.test' })).credentialed).toBe(false);
  expect(site.requests[1].headers['user-agent']).toMatch(/^ctxsieve\/.*; ops@ferry\.test\)$/);
  site.routes['/'] = page('new');
  const texts = [];
  for (const fresh of [false, true, false]) texts.push((await get(site.url(), { cacheDir, fresh })).text);
  expect(texts).toEqual(['old', 'new', 'new']);
});

describe('errors name their cause', () => {
  it.each([
    ['CERT_HAS_EXPIRED', 'has expired'],
    ['ERR_TLS_CERT_ALTNAME_INVALID', 'for another name'],
    ['UNABLE_TO_VERIFY_LEAF_SIGNATURE', 'chain is incomplete'],
    ['DEPTH_ZERO_SELF_SIGNED_CERT', 'self-signed'],
  ])('%s', (code, words) => {
    expect(networkFailure(new URL('https://a.test'), Object.assign(new Error(), { code })).message).toContain(words);
  });

  it.each(['X-A: b\x01c', 'X-A: b\r\n folded', 'Content-Length: 2', 'Bad Name: b'])('the header %j', async (line) => {
    const port = await listen((socket) =>
      socket.once('data', () => socket.end(`HTTP/1.1 200 OK\r\nContent-Length: 2\r\n${line}\r\n\r\nok`)),
    );
    expect((await failure(`http://127.0.0.1:${port}/`)).message).toContain('malformed header');
  });

  it.each([
    [418, 'text/plain', 'Please set a contact\nin your user agent.'],
    [403, 'application/json', '{"error": {"message": "Please set a contact in your user agent."}}'],
    [403, 'text/html', '<title>No</title><p>Please set a contact in your user agent.</p>'],
  ])("a %i in %s is blocked, with the site's words", async (status, type, body) => {
    const site = await serve({ '/': reply(status, { 'content-type': type }, body) });
    const said = {
      code: 'blocked',
      message: expect.stringContaining('The site says: "Please set a contact in your user agent."'),
    };
    expect(await failure(site.url())).toMatchObject(said);
    expect((await failure(site.url(), { headers: { 'x-key': 'k' } })).message).not.toContain('The site says');
  });

  it.each(['<h1>403 Forbidden</h1><hr>nginx', PROSE])('a stock or long refusal is not quoted (%#)', async (body) => {
    expect((await failure((await serve({ '/': reply(403, HTML, body) })).url())).message).not.toContain(
      'The site says',
    );
  });
});
