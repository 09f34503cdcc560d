import { createHash } from 'node:crypto';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { sieve } from '../../src/index.ts';
import { closeBrowser } from '../../src/load/render/browser.ts';
import { redirect, reply, serve } from '../support/site.ts';
import { failure, get, hosts, loadInProcess, servePublicWeb, tempFolder } from './support.ts';

const RENDER = { render: true };
const script = (code) => reply(200, { 'content-type': 'text/javascript' }, code);

/** A shell whose script calls `show(text)`, which pads the text to the length of a real page. */
const app = (
  code,
) => `<!doctype html><html><body><noscript>Enable scripts</noscript><main>Loading</main><script type="module">
  const show = (text) => { document.querySelector('main').textContent = '[' + text + '] ' + 'More words. '.repeat(30); };
  ${code}</script></body></html>`;
const shown = ({ text }) => /<main>\[(.*?)\]/.exec(text)?.[1];

afterAll(closeBrowser);

describe('rendering', () => {
  it('runs a client-rendered app: modules, redirects, cookies, a slow POST and a timer', async () => {
    const site = await serve({
      '/': reply(
        200,
        { 'set-cookie': 'visit=1' },
        app(`
        const { word } = await import('/latest.js');
        const data = await (await fetch('/api', { method: 'POST', body: word })).text();
        history.pushState(null, '', '/home');
        setTimeout(() => show(data), 1200);`),
      ),
      '/latest.js': redirect('/v2/main.js'),
      '/v2/main.js': script("export * from './word.js'"),
      '/v2/word.js': script("export const word = 'posted'"),
      '/api': async (request, response) => {
        const body = (await request.toArray()).join('');
        setTimeout(() => response.end(`${body} 日本語 ${request.headers.cookie}`), 1200);
      },
    });
    site.routes['/enter'] = reply(302, { location: '/', 'set-cookie': 'entry=1' });
    const source = await get(site.url('/enter'), RENDER);
    expect(shown(source)).toBe('posted 日本語 entry=1; visit=1');
    expect(source).toMatchObject({ rendered: true, status: 200, url: site.url('/home'), warnings: [] });
    expect(source.text).not.toContain('Enable scripts');
    expect(site.paths().filter((path) => path === '/')).toHaveLength(1);
    for (const { headers } of site.requests) expect(headers['user-agent']).toMatch(/^ctxsieve\//);
  });

  it('keeps shadow DOM and undeclared UTF-8, and fetches no image', async () => {
    const site = await serve({
      '/': reply(
        200,
        { 'content-type': 'text/html' },
        app(`
        document.body.insertAdjacentHTML('beforeend', '<div></div><img src="/a.png">');
        document.querySelector('div').attachShadow({ mode: 'open' }).innerHTML = '<p>' + 'inner' + '</p>';
        show('é日本');`),
      ),
    });
    const source = await get(site.url(), RENDER);
    expect(shown(source)).toBe('é日本');
    expect(source.text).toContain('<template shadowrootmode="open"><p>inner</p></template>');
    expect(site.paths()).toEqual(['/robots.txt', '/']);
  });

  it.each([
    ['that is not declared', {}],
    ['that is declared wrongly', { 'content-type': 'text/html; charset=koi8-r' }],
  ])('reads a charset %s as the caller names it', async (_, headers) => {
    const [before, after] = app("show('TEXT')").split('TEXT');
    const body = Buffer.concat([Buffer.from(before), Buffer.from('93fa967b', 'hex'), Buffer.from(after)]);
    const site = await serve({ '/': reply(200, { 'content-type': 'text/html', ...headers }, body) });
    const { markdown } = await sieve(
      { kind: 'url', url: site.url() },
      { ...RENDER, charset: 'shift_jis', allowAddresses: ['127.0.0.1'] },
    );
    expect(markdown).toContain('日本');
  });

  it('serves workers, WebSockets and cross-origin requests', async () => {
    const api = await serve({
      '/open': reply(200, { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' }, 'shared'),
      '/closed': 'not for other origins',
    });
    const site = await serve({
      '/': app(`
        const message = (from) => new Promise((resolve) => { from.onmessage = ({ data }) => resolve(data); });
        show(await Promise.all([
          message(new Worker('/worker.js')),
          message(new WebSocket('ws://' + location.host)),
          fetch('${api.url('/open')}', { headers: { 'x-app': '1' } }).then((reply) => reply.text()),
          fetch('${api.url('/closed')}').then((reply) => reply.text(), () => 'denied'),
        ]));`),
      '/worker.js': script("fetch('/data').then((reply) => reply.text()).then(postMessage)"),
      '/data': 'worked',
    });
    site.server.on('upgrade', ({ headers }, socket) => {
      const accept = createHash('sha1')
        .update(`${headers['sec-websocket-key']}258EAFA5-E914-47DA-95CA-C5AB0DC85B11`)
        .digest('base64');
      const head = `HTTP/1.1 101 OK\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Accept: ${accept}\r\n\r\n`;
      socket.on('error', () => {}).write(`${head}\x81\x04live`, 'latin1');
    });
    expect(shown(await get(site.url(), RENDER))).toBe('worked,live,shared,denied');
    expect(await loadInProcess(site.url(), RENDER)).toEqual({ outcome: 200, lingered: false });
  });

  it('passes nothing from one call to the next', async () => {
    const site = await serve({
      '/': app("show(document.cookie + localStorage.length); document.cookie = 'a=b'; localStorage.a = 1"),
    });
    await get(site.url(), RENDER);
    expect(shown(await get(site.url(), RENDER))).toBe('0');
  });

  it('sends headers to their origin only, and not for the page of another', async () => {
    const other = await serve();
    const site = await serve({
      '/': app(`await fetch('/own'); await fetch('/away').catch(() => {}); location = '${other.url()}'`),
      '/away': redirect(other.url('/landed')),
    });
    other.routes['/'] = app(`await fetch('${site.url('/forged')}', { method: 'POST' }).catch(() => {}); show('other')`);
    const source = await get(site.url(), { ...RENDER, headers: { 'x-key': 'hush' } });
    expect([shown(source), source.url]).toEqual(['other', other.url()]);
    const keyed = ({ requests }) => requests.filter(({ headers }) => headers['x-key']).map(({ path }) => path);
    expect([keyed(site), keyed(other)]).toEqual([['/', '/own', '/away'], []]);
    expect([...site.paths(), ...other.paths()]).toEqual(expect.arrayContaining(['/forged', '/landed']));
  });

  it('holds navigations to robots.txt and to their status', async () => {
    const site = await serve({
      '/robots.txt': 'User-agent: *\nDisallow: /secret',
      '/': app('location = location.hash.slice(1)'),
      '/hop': redirect('/secret'),
      '/file': '%PDF-1.7',
    });
    expect((await failure(site.url('/#/hop'), RENDER)).code).toBe('robots-disallowed');
    expect(site.paths()).not.toContain('/secret');
    expect(await failure(site.url('/#/none'), RENDER)).toMatchObject({ code: 'http-error', status: 404 });
    expect(await get(site.url('/#/file'), RENDER)).toMatchObject({ text: '%PDF-1.7', url: site.url('/file') });
  });

  it('ends at the deadline if a script or its data never does, and works afterwards', async () => {
    const site = await serve({
      '/spin': app('for (;;);'),
      '/wait': app("await fetch('/stall')"),
      '/poll': app("show('ready'); await fetch('/stall')"),
      '/stall': () => {},
    });
    for (const path of ['/spin', '/wait']) {
      expect((await failure(site.url(path), { ...RENDER, timeoutMs: 3000 })).message).toContain('Timed out');
    }
    const unfinished = await get(site.url('/poll'), { ...RENDER, timeoutMs: 8000 });
    expect(shown(unfinished)).toBe('ready');
    expect(unfinished.warnings).toEqual([{ code: 'thin-content', detail: expect.stringContaining('still loading') }]);
  });

  it('works through a fetcher', async () => {
    const pages = {
      'https://a.test/': app("show(await (await fetch('/data')).text())"),
      'https://a.test/data': 'fetched',
    };
    const fetcher = { get: (url) => ({ status: pages[url] ? 200 : 404, html: pages[url] }) };
    expect(shown(await get('https://a.test/', { ...RENDER, fetcher }))).toBe('fetched');
  });

  it('needs a browser only for HTML, and says what to install', async () => {
    vi.stubEnv('CTXSIEVE_BROWSER', join(tempFolder(), 'none'));
    const site = await serve({ '/': app(''), '/file': '%PDF-1.7' });
    expect(await get(site.url('/file'), RENDER)).toMatchObject({ text: '%PDF-1.7', rendered: undefined });
    expect((await failure(site.url(), RENDER)).message).toContain('Install Chrome or Chromium');
  });

  it('runs local HTML, which can read no file', async () => {
    const folder = tempFolder();
    const [path, beside] = [join(folder, 'page.html'), join(folder, 'beside.js')];
    writeFileSync(beside, '');
    writeFileSync(
      path,
      app(
        `show(await Promise.all(['./beside.js', '${pathToFileURL(beside)}'].map((url) => import(url).then(() => 'read', () => 'denied'))))`,
      ),
    );
    const source = await get({ kind: 'file', path }, RENDER);
    expect([shown(source), source.url, source.rendered]).toEqual(['denied,denied', undefined, true]);
  });
});

describe('the guard in the browser', () => {
  it.each([false, 'given'])('lets a public page reach no private address (allowPrivate: %s)', async (allowPrivate) => {
    const inside = await serve({ '*': 'inside' });
    const udp = createSocket('udp4');
    const packets = vi.fn();
    await once(udp.on('message', packets).bind(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void udp.close());
    hosts.set('inside.test', ['127.0.0.1']);
    const [url, ws] = [inside.url(), `ws://127.0.0.1:${inside.port}`];
    const attempts = `fetch('${url}').catch(() => {}); new WebSocket('${ws}'); new EventSource('${url}');`;
    const web = await servePublicWeb({
      'http://web.test/': app(`
        ${attempts}
        fetch('/hop').catch(() => {});
        fetch('http://inside.test:${inside.port}/').catch(() => {});
        navigator.sendBeacon('${url}');
        new Worker('/worker.js');
        new SharedWorker('/worker.js');
        open('${url}');
        document.body.insertAdjacentHTML('beforeend', '<img src="${url}"><iframe src="${url}"></iframe><link rel="preconnect" href="${url}"><link rel="prefetch" href="${url}">');
        const peer = new RTCPeerConnection({ iceServers: [
          { urls: 'stun:127.0.0.1:${udp.address().port}' },
          { urls: 'turn:127.0.0.1:${inside.port}?transport=tcp', username: 'a', credential: 'b' },
        ] });
        peer.createDataChannel('a');
        await peer.setLocalDescription();
        setTimeout(() => show('tried'), 1500);`),
      'http://web.test/hop': redirect(url),
      'http://web.test/worker.js': script(`${attempts} fetch('/worker-ran')`),
      'http://web.test/leave': app(`location = '${url}'`),
    });
    expect(shown(await get('http://web.test/', { ...RENDER, allowPrivate }))).toBe('tried');
    expect(web.paths()).toEqual(expect.arrayContaining(['http://web.test/hop', 'http://web.test/worker-ran']));
    expect((await failure('http://web.test/leave', { ...RENDER, allowPrivate })).code).toBe('address-refused');
    expect(inside.sockets).toHaveLength(0);
    expect(packets).not.toHaveBeenCalled();
  });

  it('lets a given private page use its own server, but not by way of a public redirect', async () => {
    const site = await serve({
      '/': app(
        "await fetch('http://web.test/', { mode: 'no-cors' }).catch(() => {}); show(await (await fetch('/data')).text())",
      ),
      '/data': 'own',
    });
    const web = await servePublicWeb({ 'http://web.test/': redirect(site.url('/bounced')) });
    expect(shown(await get(site.url(), { ...RENDER, allowPrivate: 'given' }))).toBe('own');
    expect(web.paths()).toContain('http://web.test/');
    expect(site.paths()).not.toContain('/bounced');
  });
});
