import { once } from 'node:events';
import { createServer } from 'node:net';
import { Readable } from 'node:stream';
import { brotliCompressSync, createGzip, gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { MAX_BYTES } from '../../src/model/limits.ts';
import { redirect, reply, serve } from '../support/site.ts';
import { failure, get, loadInProcess } from './support.ts';

const PAGE = `<html><body>${Array.from({ length: 300 }, (_, n) => `<p>Paragraph ${n}.</p>`).join('')}</body></html>`;
const HALF = PAGE.slice(0, PAGE.length / 2);

const raw = (fields, body) => (request) =>
  request.socket.end(
    `HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n${fields.map((field) => `${field}\r\n`).join('')}\r\n${body}`,
  );

function* spaces() {
  for (;;) yield Buffer.alloc(1 << 16, ' ');
}

function drip(_request, response) {
  const timer = setInterval(() => response.write('a'), 20);
  response.on('close', () => clearInterval(timer));
}

describe('a server that never finishes', () => {
  it.each([
    ['stalls before the headers', { '/': () => {} }],
    ['stalls in the body', { '/': (_request, response) => response.write(HALF) }],
    ['drips', { '/': drip }],
    ['stalls on robots.txt', { '/robots.txt': () => {}, '/': PAGE }],
    ['redirects slowly', { '/': (request, response) => setTimeout(redirect('/'), 150, request, response) }],
  ])('times out when it %s', async (_name, routes) => {
    const { code, message } = await failure((await serve(routes)).url(), { timeoutMs: 500 });
    expect([code, message]).toEqual(['fetch-failed', expect.stringContaining('Timed out')]);
  });

  it('does not wait for the body of a redirect or an error', async () => {
    const stalled = (status) => (_request, response) => response.writeHead(status, { location: '/gone' }).write('a');
    const site = await serve({ '/': stalled(302), '/gone': stalled(404) });
    expect(await loadInProcess(site.url(), {})).toEqual({ outcome: 'http-error', lingered: false });
  });

  it("throws the caller's reason on abort, and hangs up", async () => {
    const controller = new AbortController();
    const reason = new Error('enough');
    let hungUp: Promise<unknown>;
    const site = await serve({
      '/': (_request, response) => {
        hungUp = once(response, 'close');
        controller.abort(reason);
      },
    });
    await expect(get(site.url(), { signal: controller.signal })).rejects.toBe(reason);
    await hungUp;
  });

  it("leaves other calls alone when one's time is up", async () => {
    let finish: () => void;
    const site = await serve({
      '/stall': () => {},
      '/slow': (_request, response) => (finish = () => response.end('done')),
    });
    const slow = get(site.url('/slow'));
    await expect.poll(() => finish).toBeDefined();
    await failure(site.url('/stall'), { timeoutMs: 200 });
    finish();
    expect((await slow).text).toBe('done');
  });

  it('lets the process exit after a handshake that never ends', async () => {
    const mute = createServer((socket) => socket.resume().on('error', () => {}));
    await once(mute.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void mute.close());
    const url = `https://127.0.0.1:${mute.address().port}/`;
    expect(await loadInProcess(url, { timeoutMs: 2500 })).toEqual({ outcome: 'fetch-failed', lingered: false });
  });
});

describe('a server that sends too much', () => {
  const gzipped = { 'content-encoding': 'gzip' };
  it.each([
    ['an endless body', (_request, response) => Readable.from(spaces()).pipe(response)],
    [
      'an endless gzip body',
      (_request, response) =>
        Readable.from(spaces())
          .pipe(createGzip({ level: 1 }))
          .pipe(response.writeHead(200, gzipped)),
    ],
    [
      'a bomb',
      (request, response) =>
        reply(200, gzipped, Buffer.concat(Array(2000).fill(gzipSync(Buffer.alloc(1e6)))))(request, response),
    ],
    ['a huge length', (_request, response) => response.writeHead(200, { 'content-length': MAX_BYTES + 1 }).write('a')],
  ])('is refused for %s', async (_name, route) => {
    expect((await failure((await serve({ '/': route })).url())).code).toBe('too-large');
  });

  it('is left after ten redirects', async () => {
    const site = await serve({ '/': redirect('/') });
    expect((await failure(site.url())).message).toContain('loop');
    expect(site.paths()).toHaveLength(12);
  });
});

describe('a cut-off download', () => {
  const reset = (head) => (request) => {
    request.socket.write(`HTTP/1.1 200 OK\r\n${head}\r\nhalf of a text`);
    setTimeout(() => request.socket.resetAndDestroy(), 100);
  };
  it.each([
    ['shorter than its length', raw([`Content-Length: ${PAGE.length}`], HALF)],
    ['shorter than its length, then closed', raw([`Content-Length: ${PAGE.length}`, 'Connection: close'], HALF)],
    ['longer than its length', raw([`Content-Length: ${HALF.length}`], PAGE)],
    ['longer than its length, then closed', raw([`Content-Length: ${HALF.length}`, 'Connection: close'], PAGE)],
    ['with no last chunk', raw(['Transfer-Encoding: chunked'], '3\r\nabc\r\n')],
    ['with no last chunk, then closed', raw(['Transfer-Encoding: chunked', 'Connection: close'], '3\r\nabc\r\n')],
    ['with no length and no end tag', raw(['Connection: close'], HALF)],
    ['that is reset', reset('Content-Length: 999\r\n')],
    ['that is reset and has no length', reset('Connection: close\r\n')],
    ['in a compression that was not asked for', reply(200, { 'content-encoding': 'zstd' }, 'abc')],
    ['that is not HTTP', (request) => request.socket.end('hello\r\n')],
  ])('fails: one %s', async (_name, route) => {
    expect((await failure((await serve({ '/': route })).url())).code).toBe('fetch-failed');
  });

  it('fails wherever compressed data is cut', async () => {
    const site = await serve();
    const packed = { gzip: gzipSync(PAGE), br: brotliCompressSync(PAGE) };
    const cuts = fc.asyncProperty(fc.constantFrom('gzip', 'br'), fc.nat(), async (encoding, at) => {
      const body = packed[encoding].subarray(0, 1 + (at % (packed[encoding].length - 1)));
      site.routes['/'] = reply(200, { 'content-encoding': encoding }, body);
      expect((await failure(site.url())).message).toContain('cut off');
    });
    await fc.assert(cuts, { seed: 1, numRuns: 60 });
  });

  it.each([
    ['no length', raw(['Connection: close'], PAGE)],
    ['a stray line end after it', raw([`Content-Length: ${PAGE.length}`, 'Connection: close'], `${PAGE}\r\n`)],
  ])('is not suspected in a whole page with %s', async (_name, route) => {
    expect((await get((await serve({ '/': route })).url())).text).toBe(PAGE);
  });

  it('is not suspected in whole bodies of any size', async () => {
    const site = await serve({
      '/': (request, response) => response.end(PAGE.repeat(400).slice(0, Number(request.url.slice(2)))),
    });
    const sizes = fc.asyncProperty(fc.array(fc.nat(2_000_000), { maxLength: 4 }), async (lengths) => {
      const sources = await Promise.all(lengths.map((length) => get(site.url(`/?${length}`))));
      expect(sources.map(({ body }) => body.length)).toEqual(lengths);
    });
    await fc.assert(sizes, { seed: 1, numRuns: 25 });
  });
});
