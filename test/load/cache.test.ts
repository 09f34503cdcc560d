import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { CacheStore, SHARD_BYTES } from '../../src/load/cache-store.ts';
import { redirect, reply, serve } from '../support/site.ts';
import { advanceClock, failure, get, loadInProcess, NOW, tempFolder } from './support.ts';

const FRESH = { 'cache-control': 'max-age=60' };
const pathsIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
const filesIn = (folder) => pathsIn(folder).filter((path) => statSync(path).isFile());
const contentOf = (folder) =>
  filesIn(folder)
    .map((path) => readFileSync(path, 'latin1'))
    .join('');

it('serves a fresh page with the time it was fetched, until it is stale', async () => {
  const site = await serve({ '/': reply(200, { ...FRESH, 'content-type': 'text/plain' }, 'one') });
  const cacheDir = tempFolder();
  await get(site.url(), { cacheDir });
  site.routes['/'] = 'two';
  expect(await get(site.url(), { cacheDir, now: () => new Date(0) })).toMatchObject({
    text: 'one',
    contentType: 'text/plain',
    fetchedAt: NOW,
  });
  advanceClock(61_000);
  expect((await get(site.url(), { cacheDir })).text).toBe('two');
});

it('spares a second process every request, robots.txt and redirects included', async () => {
  const site = await serve({ '/old': reply(301, { ...FRESH, location: '/' }), '/': reply(200, FRESH, 'page') });
  const options = { cacheDir: tempFolder() };
  for (let run = 0; run < 2; run++) expect((await loadInProcess(site.url('/old'), options)).outcome).toBe(200);
  expect(site.paths()).toEqual(['/robots.txt', '/old', '/']);
});

it.each([
  ['etag', 'if-none-match', '"v1"'],
  ['last-modified', 'if-modified-since', 'Wed, 06 May 2020 07:00:00 GMT'],
])('revalidates by %s, and guesses no lifetime', async (validator, condition, value) => {
  const site = await serve({ '/': reply(200, { [validator]: value }, 'one') });
  const options = { cacheDir: tempFolder() };
  await get(site.url(), options);
  site.routes['/'] = reply(304, { [validator]: value });
  expect(await get(site.url(), options)).toMatchObject({ text: 'one', status: 200 });
  expect(site.requests[2].headers[condition]).toBe(value);
  site.routes['/'] = 'two';
  expect((await get(site.url(), options)).text).toBe('two');
});

it('stores no credentialed or no-store reply, no cookie and no URL', async () => {
  const site = await serve({
    '/login': reply(200, { 'cache-control': 'public, max-age=60' }, 'hush'),
    '/hop': redirect('/login'),
    '/never': reply(200, { 'cache-control': 'no-store', etag: '"a"' }, 'hush'),
    '/open': reply(200, { ...FRESH, 'set-cookie': 'id=hush' }, 'for all'),
  });
  const cacheDir = tempFolder();
  await get(site.url('/hop'), { cacheDir, headers: { 'x-key': 'hush' } });
  await get(site.url('/login').replace('//', '//ann:hush@'), { cacheDir });
  await get(site.url('/never'), { cacheDir });
  await get(site.url('/open?token=hush'), { cacheDir });
  expect(contentOf(cacheDir)).toContain('for all');
  expect(contentOf(cacheDir)).not.toContain('hush');
});

it.each([
  ['a meta refresh', {}, '<meta http-equiv="refresh" content="0;url=/in">'],
  ['a Refresh header', { refresh: '0;url=/in' }, ''],
])('asks again for %s that sets a cookie', async (_, headers, body) => {
  const site = await serve({
    '/': reply(200, { ...FRESH, ...headers, 'content-type': 'text/html', 'set-cookie': 'pass=1' }, body),
    '/in': (request, response) => response.end(request.headers.cookie ?? 'none'),
  });
  const cacheDir = tempFolder();
  for (let run = 0; run < 2; run++) expect((await get(site.url(), { cacheDir })).text).toBe('pass=1');
});

it('is not consulted by a call with credentials, or with fewer permissions', async () => {
  const site = await serve({ '/': reply(200, FRESH, 'anonymous') });
  const cacheDir = tempFolder();
  await get(site.url(), { cacheDir });
  site.routes['/'] = 'member';
  expect((await get(site.url(), { cacheDir, headers: { cookie: 'a=b' } })).text).toBe('member');
  expect((await failure(site.url(), { cacheDir, allowPrivate: false })).code).toBe('address-refused');
});

it('works as no cache where it cannot write', async () => {
  const cacheDir = join(tempFolder(), 'file');
  writeFileSync(cacheDir, '');
  expect((await get((await serve({ '/': reply(200, FRESH, 'page') })).url(), { cacheDir })).text).toBe('page');
});

it.skipIf(process.platform === 'win32')('is private to the user', async () => {
  const home = tempFolder();
  await new CacheStore(join(home, 'cache')).put('key', {}, 'body');
  expect(pathsIn(home).map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o700, 0o700, 0o600]);
});

it('takes any damage to an entry for a miss', async () => {
  const folder = tempFolder();
  const store = new CacheStore(folder);
  await store.put('key', { a: 1 }, 'the body');
  expect((await store.get('key')).body.toString()).toBe('the body');
  const [path] = filesIn(folder);
  const whole = readFileSync(path);
  const damage = fc.asyncProperty(fc.nat(whole.length - 1), fc.boolean(), async (at, cut) => {
    writeFileSync(path, cut ? whole.subarray(0, at) : whole.with(at, whole[at] ^ 1));
    expect(await store.get('key')).toBeUndefined();
  });
  await fc.assert(damage, { seed: 1 });
});

it('shows readers only whole entries while writers race', async () => {
  const folder = tempFolder();
  await new CacheStore(folder).put('key', 'z', 'z'.repeat(1e6));
  const race = async (letter) => {
    const store = new CacheStore(folder);
    for (let round = 0; round < 5; round++) {
      await store.put('key', letter, letter.repeat(1e6));
      const { entry, body } = await store.get('key');
      expect(body.equals(Buffer.alloc(1e6, entry))).toBe(true);
    }
  };
  await Promise.all([...'abcd'].map(race));
  expect(filesIn(folder)).toHaveLength(1);
});

it('stays within its size, dropping the oldest', async () => {
  const folder = tempFolder();
  const store = new CacheStore(folder);
  // Two of these overfill a folder, and 17 keys cannot each have their own.
  const body = Buffer.alloc(SHARD_BYTES / 2);
  for (let key = 0; key < 17; key++) await store.put(`${key}`, {}, body);
  expect(filesIn(folder)).toHaveLength(readdirSync(join(folder, 'http-1')).length);
  expect(await store.get('16')).toBeDefined();
});
