import { expect, test } from 'vitest';
import { serve } from '../support/site.ts';
import { article, jsonLines, workspace } from './run-cli.ts';

const PAGES = {
  '/': article('Harbour', '<ul><li><a href="ferry.html">Ferry fares</a><li><a href="tides.html">Tide tables</a></ul>'),
  '/ferry.html': article('Ferry', '<p>A single ticket costs $14.50 at the pier.</p>'),
  '/tides.html': article('Tides', '<p>High water comes at noon in the spring.</p>'),
};

test('map pipes into batch', async () => {
  const [site, { run }] = [await serve(PAGES), workspace()];
  const lines = jsonLines((await run(['batch'], (await run(['map', site.url()])).stdout)).stdout);
  expect(lines.map(({ title }) => title).sort()).toEqual(['Ferry', 'Harbour', 'Tides']);
});

test('search takes its query as words, and counts as one run', async () => {
  const [site, { run, history }] = [await serve(PAGES), workspace()];
  const { status, stdout } = await run(['search', `${site.url()}?key=1`, 'ferry', 'ticket', '-k', 'costs']);
  expect([status, stdout]).toEqual([0, expect.stringContaining('$14.50')]);
  expect(history()).toMatchObject([{ source_url: site.url(), query: 'ferry ticket' }]);
});

test('search reads a folder, and reports wrong usage', async () => {
  const { run, json } = workspace({ 'notes/ferry.html': PAGES['/ferry.html'] });
  expect(await json(['search', 'notes', 'ticket', '--json'])).toMatchObject({ ok: true, pages: [{ title: 'Ferry' }] });
  for (const args of [['search', 'notes'], ['search', 'none', 'ticket'], ['map']])
    expect((await run(args)).status).toBe(2);
});
