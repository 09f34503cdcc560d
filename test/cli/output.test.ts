import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { serve } from '../support/site.ts';
import { BIN, workspace } from './run-cli.ts';

const PAGE = `<h1>Fares</h1>${'<p>A single crossing to the island costs $7.50, and dogs travel free.</p>'.repeat(200)}`;
const inputsOf = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line).input);

test.each([
  ['a.html', '-o', 'a.html'],
  ['a.html', '-o', 'link.html'],
  ['inspect', 'a.html', '-o', './a.html'],
  ['batch', 'link.html', '-o', 'a.html'],
  ['batch', '.', '-o', 'a.html'],
  ['batch', 'links', '-o', 'a.html'],
  ['batch', 'file:///FOLDER/a.html', '-o', 'a.html'],
  ['search', '.', 'dogs', '-o', 'a.html'],
])('-o refuses to overwrite the source: %s %s %s', async (...args) => {
  const { run, path } = workspace({ 'a.html': PAGE, 'links/.keep': '' });
  for (const link of ['link.html', 'links/a.html']) symlinkSync(path('a.html'), path(link));
  const { stderr } = await run(args.map((arg) => arg.replace('/FOLDER', path(''))));
  expect(stderr).toContain('both a source and the output');
  expect(readFileSync(path('a.html'), 'utf8')).toBe(PAGE);
  expect(existsSync(path('a.html.partial'))).toBe(false);
});

test('-o keeps the old file when the new one cannot be written whole, and its mode when it can', async () => {
  const { run, path } = workspace({ 'a.html': PAGE });
  writeFileSync(path('out.md'), 'old', { mode: 0o600 });
  const small = ['sh', '-c', 'trap "" XFSZ; ulimit -f 1; exec "$@"', 'sh', process.execPath, BIN];
  expect((await run(['a.html', '-o', 'out.md', '--no-record'], '', small)).stderr).toContain('Cannot write out.md');
  expect(readFileSync(path('out.md'), 'utf8')).toBe('old');
  expect(readdirSync(path('')).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  await run(['a.html', '-o', 'out.md']);
  expect(readFileSync(path('out.md'), 'utf8')).toContain('# Fares');
  expect(statSync(path('out.md')).mode & 0o777).toBe(0o600);
});

test('a batch replaces an older file only at its end, and --resume finishes its draft', async () => {
  const { run, path } = workspace({ 'a.html': PAGE, 'b.html': PAGE, 'out.jsonl': 'old' });
  let during = '';
  const site = await serve({
    '/': (_, response) => {
      during = readFileSync(path('out.jsonl'), 'utf8');
      response.end(PAGE);
    },
  });
  await run(['batch', site.url(), '-o', 'out.jsonl']);
  expect([during, inputsOf(path('out.jsonl'))]).toEqual(['old', [site.url()]]);

  await run(['batch', 'a.html', '-o', 'out.jsonl.partial']);
  await run(['batch', 'a.html', 'b.html', '-o', 'out.jsonl', '--resume']);
  expect(inputsOf(path('out.jsonl'))).toEqual(['a.html', 'b.html']);
  expect(existsSync(path('out.jsonl.partial'))).toBe(false);
});

test('the history drops a session id in the path', async () => {
  const { run, path } = workspace();
  const site = await serve({ '*': PAGE });
  await run([site.url('/shop;jsessionid=A1B2/fares;JSESSIONID=C3')]);
  expect(JSON.parse(readFileSync(path('home/stats.jsonl'), 'utf8')).source_url).toBe(site.url('/shop/fares'));
});

test("a batch leaves alone a file of the user's that has the name of its draft", async () => {
  const { run, read } = workspace({ 'a.html': PAGE, out: 'old', 'out.partial': 'notes' });
  expect((await run(['batch', 'a.html', '-o', 'out'])).status).toBe(2);
  expect([read('out'), read('out.partial')]).toEqual(['old', 'notes']);
});

// Root may write any file.
test.skipIf(process.getuid?.() === 0).each(['run', 'batch'])('%s leaves a write-protected file', async (command) => {
  const { run, path, read } = workspace({ 'a.html': PAGE });
  writeFileSync(path('out'), 'old', { mode: 0o444 });
  expect((await run([command, 'a.html', '-o', 'out'])).stderr).toContain('Cannot write out');
  expect(read('out')).toBe('old');
});
