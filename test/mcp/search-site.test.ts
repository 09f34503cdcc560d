import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { expect, test } from 'vitest';
import { reply, serve } from '../support/site.ts';
import { article, connect, FERRY, workspace } from './support.ts';

const HOME = article(
  'Harbour',
  '<ul><li><a href="ferry.html">Ferry fares</a><li><a href="tides.html">Tide tables</a></ul>',
);
const TIDES = article('Tides', '<p>High water comes at noon in the spring.</p>');

test('search_site answers from a page that was not named, within its cap, and tells of its progress', async () => {
  const site = await serve({ '/': HOME, '/ferry.html': FERRY, '/tides.html': TIDES });
  const { call } = await connect(['--allow-private']);
  const progress = [];
  const args = { url: site.url(), query: 'ferry ticket price', keywords: ['costs'], maxTokens: 200 };
  const { text } = await call('search_site', args, { onprogress: (each) => progress.push(each.progress) });
  expect(text).toContain('$14.50');
  expect(text).toContain(site.url('/ferry.html'));
  expect(countTokens(text)).toBeLessThanOrEqual(200);
  expect(progress[0]).toBe(1);
  expect((await call('search_site', { url: site.url() })).text).toContain('tides.html');
});

test('search_site has only what the operator grants', async () => {
  const secrets = JSON.stringify({ 'https://a.test': { ticket: 'ferry ticket sesame' } });
  const folder = workspace({ 'open/ferry.html': FERRY, 'open/ticket.json': secrets, 'shut/ferry.html': FERRY });
  const { call } = await connect([
    '--allow-dir',
    folder.path('open'),
    '--headers-file',
    folder.path('open/ticket.json'),
  ]);
  const search = async (url) => (await call('search_site', { url, query: 'ferry ticket' })).text;
  expect(await search(folder.url('open'))).toContain('$14.50');
  expect(await search(folder.url('open'))).not.toContain('sesame');
  for (const url of [folder.url('shut'), 'c:/shut', (await serve({ '/': HOME })).url()]) {
    expect(await search(url)).toMatch(/^address-refused: /);
  }
  expect(await search(folder.path('shut'))).toContain('url must be absolute');
});

test('advice that only the operator can follow says whom to ask', async () => {
  const site = await serve({
    '/app': '<!doctype html><title>App</title><div id="root"></div><script src="/app.js"></script>',
    '/gate': reply(401),
    '/slow': () => {},
  });
  const { call } = await connect(['--allow-private', '--timeout', '2']);
  for (const [path, flag] of [
    ['/app', '--render'],
    ['/gate', '--headers-file'],
    ['/slow', '--timeout'],
  ]) {
    for (const tool of ['read_page', 'sieve_page']) {
      const { text } = await call(tool, { url: site.url(path) });
      const [before, request] = text.split('Ask whoever runs this server to');
      expect(request).toContain(flag);
      expect(before).not.toMatch(/--\w|option|header|raise/i);
    }
  }
});
