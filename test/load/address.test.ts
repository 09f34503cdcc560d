import dns from 'node:dns';
import { connect } from 'node:net';
import { describe, expect, it, vi } from 'vitest';
import { guardedLookup, isPublicAddress } from '../../src/load/address.ts';
import { redirect, serve } from '../support/site.ts';
import { failure, get, hosts, servePublicWeb } from './support.ts';

const GUARDED = { allowPrivate: false };
const GIVEN = { allowPrivate: 'given' };

describe('classifying addresses', () => {
  it.each(['8.8.8.8', '172.32.0.1', '2606:4700::1', '::ffff:8.8.8.8', '64:ff9b::808:808'])(
    '%s is public',
    (address) => {
      expect(isPublicAddress(address)).toBe(true);
    },
  );

  it.each(
    `127.0.0.1 127.9.9.9 0.0.0.0 10.1.2.3 172.16.0.1 192.168.0.1 169.254.0.7 100.64.0.1 198.18.0.1 224.0.0.1
    255.255.255.255 :: ::1 ::7f00:1 ::ffff:10.0.0.1 fe80::1 fe80::1%eth0 fd00::1 fec0::1 ff02::1 64:ff9b::a00:1
    2002:a00:1:: 2001::1 nonsense`.split(/\s+/),
  )('%s is not', (address) => {
    expect(isPublicAddress(address)).toBe(false);
  });

  it.each([
    ['public', '8.8.8.8'],
    ['private', '10.0.0.1'],
  ])('hands a %s socket only its own kind', async (reach, address) => {
    hosts.set('both.test', ['10.0.0.1', '8.8.8.8']);
    const found = await new Promise((resolve) =>
      guardedLookup({ reach })('both.test', { all: true }, (_error, all) => resolve(all)),
    );
    expect(found).toEqual([{ address, family: 4 }]);
  });
});

describe('the guard', () => {
  it.each(['127.0.0.1', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]', 'localhost', 'app.localhost', 'inside.test'])(
    'never connects to %s by default',
    async (host) => {
      hosts.set('inside.test', ['127.0.0.1']);
      const site = await serve({ '/': 'inside' });
      expect((await failure(`http://${host}:${site.port}/`, GUARDED)).code).toBe('address-refused');
      expect(site.sockets).toHaveLength(0);
    },
  );

  it("does not lend one call's connection to another", async () => {
    const url = `http://localhost:${(await serve({ '/': 'inside' })).port}/`;
    expect((await get(url)).text).toBe('inside');
    expect((await failure(url, GUARDED)).code).toBe('address-refused');
  });

  it('lets a given private URL through, with its private redirects', async () => {
    const other = await serve({ '/': 'inside' });
    const site = await serve({ '/': redirect(other.url()) });
    expect((await get(`http://localhost:${site.port}/`, GIVEN)).text).toBe('inside');
  });

  it('never follows a public page into a private address', async () => {
    const inside = await serve({ '/': 'inside' });
    await servePublicWeb({
      'http://web.test/': redirect(inside.url()),
      'http://rules.test/robots.txt': redirect(inside.url()),
    });
    const start = await serve({ '/': redirect('http://web.test/') });
    for (const url of ['http://web.test/', 'http://rules.test/', start.url()]) {
      expect((await failure(url, GIVEN)).code).toBe('address-refused');
    }
    expect(inside.sockets).toHaveLength(0);
  });

  it('checks the address that it dials, whatever the name meant before', async () => {
    const site = await serve({ '/': 'inside' });
    hosts.set('flip.test', ['127.0.0.1']);
    vi.mocked(dns.promises.lookup).mockResolvedValueOnce([]);
    expect((await failure(`http://flip.test:${site.port}/`, GIVEN)).code).toBe('address-refused');
    expect(site.sockets).toHaveLength(0);
  });
});

describe('a proxy', () => {
  it('gets a name that only it can resolve, and its own login', async () => {
    const proxy = await servePublicWeb({ 'http://web.test/': 'outside' });
    vi.stubEnv('http_proxy', `ann:pw@localhost:${proxy.port}`);
    expect((await get('http://web.test/', GUARDED)).text).toBe('outside');
    expect(proxy.requests[1].headers['proxy-authorization']).toBe(`Basic ${btoa('ann:pw')}`);
  });

  it('is not asked for a name that is private here', async () => {
    const proxy = await servePublicWeb({ '*': 'inside' });
    hosts.set('inside.test', ['127.0.0.1']);
    expect((await failure('http://inside.test/', GUARDED)).code).toBe('address-refused');
    expect(proxy.sockets).toHaveLength(0);
  });

  it('is passed by for no_proxy', async () => {
    const proxy = await servePublicWeb({});
    expect((await get((await serve({ '/': 'direct' })).url())).text).toBe('direct');
    expect(proxy.sockets).toHaveLength(0);
  });

  it('is asked for a tunnel for https', async () => {
    const [proxy, plain] = [await serve(), await serve()];
    const tunnels = [];
    proxy.server.on('connect', (request, socket) => {
      tunnels.push(request.url);
      socket.on('error', () => {}).write('HTTP/1.1 200 OK\r\n\r\n');
      socket.pipe(connect(plain.port, '127.0.0.1').on('error', () => {})).pipe(socket);
    });
    vi.stubEnv('HTTPS_PROXY', proxy.origin);
    expect((await failure('https://web.test/', GUARDED)).message).toContain('TLS');
    expect(tunnels).toEqual(['web.test:443']);
  });

  it('is named, but not quoted, if it is no URL', async () => {
    vi.stubEnv('http_proxy', 'http://ann:hush@');
    const { message } = await failure('http://web.test/');
    expect(message).toContain('http_proxy');
    expect(message).not.toContain('hush');
  });
});
