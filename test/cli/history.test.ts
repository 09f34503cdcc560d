import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { workspace } from './run-cli.ts';

const line = (raw, final) =>
  JSON.stringify({
    source_url: 'https://example.com/',
    title: null,
    fetched_at: '2026-05-01T10:00:00.123456789Z',
    query: null,
    stats: {
      raw_html_tokens: raw,
      clean_text_tokens: final + 1,
      final_tokens: final,
      saved_tokens: raw - final,
      reduction_percent: 0,
    },
  });

test('stats sums a history copied from ctxpack, past its bad lines', async () => {
  const lines = [
    `\ufeff${line(1_000_000, 180_000)}`,
    'null',
    '{"stats":{"raw_html_tokens":"9"}}',
    '{"sou',
    line(24_000, 1200),
  ];
  const { run, json } = workspace({ 'home/stats.jsonl': lines.join('\r\n') });
  expect((await run(['stats'])).stdout).toBe(
    'Runs: 2\nRaw input: 1,024,000 tokens\nClean text: 181,202 tokens\nFinal: 181,200 tokens\nSaved: 842,800 tokens\nReduction: 82.3%\n',
  );
  expect(await json(['--json', 'stats'])).toEqual({
    runs: 2,
    raw_input_tokens: 1_024_000,
    clean_text_tokens: 181_202,
    final_tokens: 181_200,
    saved_tokens: 842_800,
    reduction_percent: 82.3,
  });
});

test('concurrent runs each add a line, to a file that only the user can read', async () => {
  const { run, history, path } = workspace();
  await Promise.all([...Array(6).fill([]), ['--no-record']].map((flags) => run(['sample.html', ...flags])));
  expect(history().map((entry) => entry.source_url)).toEqual(Array(6).fill('sample.html'));
  expect(['home', 'home/stats.jsonl'].map((name) => statSync(path(name)).mode & 0o777)).toEqual([0o700, 0o600]);
});

test('a torn line does not swallow the next run', async () => {
  const { run, json } = workspace({ 'home/stats.jsonl': `${line(100, 10)}\n${line(100, 10).slice(0, 40)}` });
  await run(['sample.html']);
  expect((await json(['stats', '--json'])).runs).toBe(2);
});

test('a history that cannot be written costs only a warning', async () => {
  expect(await workspace({ home: 'a file, not a folder' }).run(['sample.html'])).toEqual({
    status: 0,
    stdout: expect.stringContaining('# Winter timetable'),
    stderr: expect.stringMatching(/^ctxsieve: warning: The history was not written.*\n$/),
  });
});

test('reset needs --yes, and stats --reset prints before it clears', async () => {
  const { run, json, history } = workspace({ 'home/stats.jsonl': `${line(100, 10)}\n` });
  expect((await run(['reset'])).status).toBe(2);
  expect((await json(['stats', '--json', '--reset'])).runs).toBe(1);
  expect(await json(['stats', '--json'])).toMatchObject({ runs: 0, reduction_percent: 0 });
  await run(['sample.html']);
  expect((await run(['reset', '--yes'])).stdout).toBe('Cleared 1 run from the history.\n');
  expect(history()).toEqual([]);
});
