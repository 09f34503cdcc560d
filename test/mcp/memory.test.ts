import { afterEach, expect, test, vi } from 'vitest';
import { Calls } from '../../src/mcp/calls.ts';
import { Pages } from '../../src/mcp/pages.ts';
import { createMemory } from '../../src/runtime/memory.ts';
import { reply } from '../support/site.ts';
import { FERRY, serveRemote, workspace } from './support.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllEnvs();
});

test('the least recently used go when there are too many', () => {
  const memory = createMemory(() => 1);
  for (let key = 0; key < 300; key++) {
    memory.set(String(key), key);
    memory.get('0');
  }
  expect(['0', '1', '299'].map((key) => memory.get(key))).toEqual([0, undefined, 299]);
});

test('bytes are bounded too, but the newest stays whatever its size', () => {
  const memory = createMemory((bytes) => bytes);
  const held = () => ['a', 'b', 'c', 'd'].filter((key) => memory.get(key));
  for (const key of ['a', 'a', 'b', 'c']) memory.set(key, 6e6);
  expect(held()).toEqual(['b', 'c']);
  memory.set('d', 200e6);
  expect(held()).toEqual(['d']);
});

test('a page and its handle last ten minutes, and an old copy says its age', async () => {
  vi.stubEnv('CTXSIEVE_HOME', workspace().env.CTXSIEVE_HOME);
  vi.useFakeTimers({ toFake: ['Date'] });
  const site = await serveRemote({ '/': FERRY });
  vi.stubEnv('http_proxy', site.env.http_proxy);
  const calls = new Calls({ loading: { allowPrivate: true }, folders: [], timeoutMs: 30_000 });
  const call = async (name, args) => (await calls.answer(name, args, new AbortController().signal)).content[0].text;
  const { handle } = JSON.parse(await call('sieve_page', { url: site.url() }));
  site.change('/', FERRY.replace('$14.50', '$16.00'));

  vi.setSystemTime(Date.now() + 9 * 60_000);
  expect(await call('read_page', { url: site.url() })).toMatch(/\$14\.50[\s\S]*fetched 9 min ago/);
  expect(await call('sieve_chunk', { handle, id: 'c1' })).toContain('$14.50');
  vi.setSystemTime(Date.now() + 61_000);
  expect(await call('read_page', { url: site.url() })).toContain('$16.00');
  expect(await call('sieve_chunk', { handle, id: 'c1' })).toContain('expired');
});

test('a fresh call does not share the opening of one that the cache may answer', async () => {
  const cacheDir = workspace().path('cache');
  const cached = (html) => reply(200, { 'content-type': 'text/html', 'cache-control': 'max-age=600' }, html);
  const site = await serveRemote({ '/': cached(FERRY) });
  vi.stubEnv('http_proxy', site.env.http_proxy);
  const grants = { loading: { allowPrivate: true, cacheDir }, folders: [], timeoutMs: 30_000 };
  const read = async (pages, fresh) =>
    (await (await pages.get({ url: site.url(), fresh }, new AbortController().signal)).page.sieve()).markdown;
  await read(new Pages(grants), false);
  site.change('/', cached(FERRY.replace('$14.50', '$16.00')));

  const pages = new Pages(grants);
  const [, fresh] = await Promise.all([read(pages, false), read(pages, true)]);
  expect(fresh).toContain('$16.00');
  expect(await read(pages, false)).toContain('$16.00');
});
