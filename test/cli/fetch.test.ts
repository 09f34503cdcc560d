import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { redirect, reply, serve } from '../support/site.ts';
import { article, workspace } from './run-cli.ts';

const cacheable = (title) =>
  reply(200, { 'content-type': 'text/html', 'cache-control': 'max-age=600' }, article(title));
const SHELL = `<!doctype html><title>App</title><div id="root"></div>
<script>document.getElementById('root').innerHTML = ${JSON.stringify(article('Built by a script'))};</script>`;

const everythingIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
    .join('\n');

test('a private address that was given is fetched, and recorded without its query string', async () => {
  const site = await serve({ '/docs': article('Tides') });
  const { json, history } = workspace();
  const { source, stats } = await json([site.url('/docs?token=abc'), '--json', '-q', 'ledger']);
  expect(source.url).toBe(site.url('/docs?token=abc'));
  expect(history()).toEqual([
    { source_url: site.url('/docs'), title: 'Tides', fetched_at: source.fetched_at, query: 'ledger', stats },
  ]);
});

test.each([
  ['http-error', {}],
  ['blocked', { '/': reply(403) }],
  ['robots-disallowed', { '/robots.txt': 'User-agent: *\nDisallow: /', '/': article('Tides') }],
  ['fetch-failed', { '/': () => {} }],
])('%s exits 1, prints no Markdown and is not recorded', async (code, routes) => {
  const site = await serve(routes);
  const { run, history } = workspace();
  const args = [site.url(), '--timeout', code === 'fetch-failed' ? '0.5' : '30'];
  expect(await run(args)).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining(`ctxsieve: ${code}: `) });
  const { status, stdout } = await run([...args, '--json']);
  expect({ status, ...JSON.parse(stdout) }).toMatchObject({ status: 1, ok: false, warnings: [{ code }] });
  expect(history()).toEqual([]);
});

test('a script-built page exits 3 and names --render, which reads it and ends', async () => {
  const site = await serve({ '/': SHELL });
  const { run } = workspace();
  expect(await run([site.url()])).toEqual({ status: 3, stdout: '', stderr: expect.stringContaining('--render') });
  expect(await run([site.url(), '--render'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Nobody minds'),
  });
});

test('the cache answers a second run, unless --no-cache', async () => {
  const site = await serve({ '/': cacheable('Tides') });
  const { run } = workspace();
  const fetches = [];
  for (const flags of [[], [], ['--no-cache']]) {
    expect((await run([site.url(), ...flags])).stdout).toContain('# Tides');
    fetches.push(site.paths().filter((path) => path === '/').length);
  }
  expect(fetches).toEqual([1, 1, 2]);
});

test.each([
  ['-H', (site) => [site.url('/inbox'), '-H', 'Authorization: Bearer hunter2'], 'Bearer hunter2'],
  ['a headers file', (site) => [site.url('/inbox'), '--headers-file', 'headers.json'], 'Bearer hunter2'],
  ['user info', (site) => [site.url('/inbox').replace('//', '//me:hunter2@')], `Basic ${btoa('me:hunter2')}`],
])('with %s, only the origin and the counts are kept', async (_, argsFor, sent) => {
  const site = await serve({ '/inbox': cacheable('Payslips') });
  const headers = JSON.stringify({ [site.origin]: { Authorization: 'Bearer hunter2' } });
  const { run, history, path } = workspace({ 'headers.json': headers });
  const { stdout, stderr } = await run([...argsFor(site), '-q', 'salary']);
  expect(site.requests.at(-1).headers.authorization).toBe(sent);
  expect(stdout).toContain('# Payslips');
  expect(stdout + stderr).not.toContain('hunter2');
  expect(history()).toMatchObject([{ source_url: site.origin, title: null, query: null }]);
  expect(everythingIn(path('home'))).not.toMatch(/hunter2|inbox|Payslips|salary/);
});

test('-H joins repeated cookies, and does not follow a redirect to another origin', async () => {
  const other = await serve({ '/': article('Elsewhere') });
  const site = await serve({ '/': redirect(other.url()) });
  await workspace().run([site.url(), '-H', 'Cookie: a=1', '-H', 'cookie: b=2']);
  expect(site.requests.at(-1).headers.cookie).toBe('a=1; b=2');
  expect(other.requests.map(({ path, headers }) => [path, headers.cookie])).toContainEqual(['/', undefined]);
});

test('a mistake in a header or URL is reported without the secret', async () => {
  const site = await serve();
  const { run } = workspace();
  for (const args of [
    [site.url(), '-H', 'hunter2'],
    [site.url(), '-H', 'Authorization:', 'hunter2'],
    [site.url(), '-H', 'X-Key: hunter2\nHost: other'],
    [site.url('/missing').replace('//', '//me:hunter2@'), '--json'],
    ['http://me:hunter2/x@', '--json'],
  ]) {
    const { status, stdout, stderr } = await run(args);
    expect(status).not.toBe(0);
    expect(stdout + stderr).not.toContain('hunter2');
  }
});
