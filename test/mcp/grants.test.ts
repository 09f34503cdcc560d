import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import JSZip from 'jszip';
import { PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
import { redirect, reply, serve } from '../support/site.ts';
import { connect, FERRY, PROSE, serveRemote, workspace } from './support.ts';

test('files are read under --allow-dir, and anew after an edit', async () => {
  const folder = workspace({ 'real/時刻 表.html': FERRY, 'other/notes.md': `# Notes\n\n${PROSE}` });
  symlinkSync(folder.path('real'), folder.path('alias'));
  symlinkSync(folder.path('other/notes.md'), folder.path('real/link.md'));
  const { call } = await connect(['--allow-dir', folder.path('alias'), '--allow-dir', folder.path('other')]);
  const read = async (url) => (await call('read_page', { url })).text;
  expect(await read(folder.url('real/時刻 表.html'))).toContain('$14.50');
  expect(await read(`${folder.url('alias/時刻 表.html')}#pets`)).toMatch(/Only the section[\s\S]*Dogs travel/);
  expect(await read(folder.url('real/link.md'))).toContain(PROSE);
  expect(await read(folder.url('real/missing.html'))).toMatch(/^fetch-failed: .*no such file/);
  expect(await read(folder.url('real'))).toMatch(/^fetch-failed: .*a folder/);
  writeFileSync(folder.path('other/notes.md'), '# Notes\n\nThe ledger is closed for the winter.');
  expect(await read(folder.url('real/link.md'))).toContain('closed for the winter');
});

test('no path or link leads out of --allow-dir, and a refusal does not tell what exists', async () => {
  const folder = workspace({ 'open/headers.json': '{}', 'open-not/a.html': FERRY, 'closed/a.html': FERRY });
  symlinkSync(folder.path('closed/a.html'), folder.path('open/link.html'));
  symlinkSync(folder.path('closed'), folder.path('open/door'));
  symlinkSync(folder.path('open/headers.json'), folder.path('open/notes.txt'));
  execFileSync('mkfifo', [folder.path('open/pipe')]);
  const site = await serve({ '/': redirect(folder.url('open/headers.json')) });
  const flags = ['--allow-dir', folder.path('open'), '--headers-file', folder.path('open/headers.json')];
  const { call } = await connect([...flags, '--allow-private']);
  const read = async (url) => (await call('read_page', { url })).text;
  const open = folder.url('open');

  const outside = await read(folder.url('closed/a.html'));
  expect(outside).toMatch(/^address-refused: .*outside the folders/);
  for (const path of [
    '-not/a.html',
    '/../closed/a.html',
    '/%2e%2e/closed/none',
    '/link.html',
    '/door/a.html',
    '/door/none',
  ]) {
    expect(await read(open + path)).toBe(outside);
  }
  for (const path of ['/..%2Fclosed/a.html', '/a%00.html', '/pipe', '/headers.json', '/notes.txt']) {
    expect(await read(open + path)).toMatch(/^address-refused: /);
  }
  expect(await read(site.url())).toMatch(/^address-refused: /);
});

test('the headers file logs in to its origin alone, and leaves no trace', async () => {
  const other = await serve({ '*': FERRY });
  const cacheable = reply(200, { 'content-type': 'text/html', 'cache-control': 'public, max-age=600' }, FERRY);
  const wiki = await serve({ '/staff': cacheable, '/away': redirect(other.url('/landing')) });
  const folder = workspace({ 'headers.json': JSON.stringify({ [wiki.origin]: { Authorization: 'Bearer sesame' } }) });
  const { call } = await connect(['--allow-private', '--headers-file', folder.path('headers.json')], {
    env: folder.env,
  });
  const { text } = await call('read_page', { url: wiki.url('/staff'), query: 'dogs' });
  expect(text).toContain('Dogs travel free');
  expect(wiki.requests.at(-1).headers.authorization).toBe('Bearer sesame');
  expect(folder.history()).toMatchObject([{ source_url: wiki.origin, title: null, query: null }]);
  const stored = readdirSync(folder.path('home'), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'));
  expect(text + stored.join('')).not.toContain('sesame');
  expect(stored.join('')).not.toContain('Skerry');

  await call('read_page', { url: wiki.url('/away') });
  await call('read_page', { url: other.url('/direct') });
  expect(other.paths()).toEqual(['/robots.txt', '/landing', '/direct']);
  expect(JSON.stringify(other.requests)).not.toContain('sesame');
});

test("a URL's user info is in no reply, and its page is not given to a call without it", async () => {
  const site = await serve({
    '/': (request, response) => (request.headers.authorization ? reply(200, {}, FERRY) : reply(401))(request, response),
  });
  const { call } = await connect(['--allow-private']);
  const login = `http://clerk:sesame@127.0.0.1:${site.port}`;
  for (const tool of ['read_page', 'sieve_page']) {
    expect((await call(tool, { url: login })).text).toContain('Skerry ferry');
    for (const url of [login, `${login}/gone`, `${login}:x`])
      expect((await call(tool, { url })).text).not.toContain('sesame');
  }
  expect((await call('read_page', { url: site.url() })).text).toMatch(/^blocked/);
});

test('the HTTP cache serves the next server, unless that has --no-cache', async () => {
  const site = await serveRemote({
    '/': reply(200, { 'content-type': 'text/html', 'cache-control': 'max-age=600' }, FERRY),
  });
  const { env } = site;
  const fetches = [];
  for (const flags of [[], [], ['--no-cache']]) {
    const { call } = await connect(['--allow-private', ...flags], { env });
    expect((await call('read_page', { url: site.url() })).text).toContain('$14.50');
    fetches.push(site.paths().filter((path) => path === '/').length);
  }
  expect(fetches).toEqual([1, 1, 2]);
});

test('PDF and DOCX come through the same tools', async () => {
  const sentence = 'A single ticket costs $14.50 and is sold at the pier.';
  const pdf = await PDFDocument.create();
  pdf.addPage().drawText(sentence, { x: 50, y: 500, size: 11 });
  const docx = new JSZip()
    .file('[Content_Types].xml', '<Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types"/>')
    .file(
      'word/document.xml',
      `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body><w:p><w:r><w:t>${sentence}</w:t></w:r></w:p></w:body></w:document>`,
    );
  const site = await serve({ '/fares': reply(200, {}, await pdf.save()), '/broken': reply(200, {}, '%PDF-1.7 no') });
  const folder = workspace({ 'fares.docx': await docx.generateAsync({ type: 'nodebuffer' }) });
  const { call } = await connect(['--allow-private', '--allow-dir', folder.path('')]);
  for (const url of [site.url('/fares'), folder.url('fares.docx')]) {
    expect((await call('read_page', { url })).text).toContain(sentence);
    expect((await call('sieve_page', { url })).data.state.facts).toMatchObject([{ value: 14.5, unit: 'USD' }]);
  }
  expect((await call('read_page', { url: site.url('/broken') })).text).toMatch(/^unsupported-type: /);
  expect(site.paths()).toEqual(['/robots.txt', '/fares', '/fares', '/broken']);
});

test('only --render runs scripts', async () => {
  const site = await serve({
    '/': '<!doctype html><html><title>App</title><body><div id="root"></div><script src="/app.js"></script></body></html>',
    '/app.js': reply(
      200,
      { 'content-type': 'text/javascript' },
      `document.getElementById('root').innerHTML = ${JSON.stringify(FERRY)}`,
    ),
  });
  const { text } = await (await connect(['--allow-private'])).call('read_page', { url: site.url() });
  expect(text).toMatch(/^empty-without-js: .*--render/);
  expect(site.paths()).not.toContain('/app.js');
  const { CTXSIEVE_BROWSER = '', CTXSIEVE_BROWSER_SANDBOX = '' } = process.env;
  const env = { ...workspace().env, CTXSIEVE_BROWSER, CTXSIEVE_BROWSER_SANDBOX };
  const { call } = await connect(['--allow-private', '--render'], { env });
  expect((await call('read_page', { url: site.url() })).text).toContain('Dogs travel free');
});
