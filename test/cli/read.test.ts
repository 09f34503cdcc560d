import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { OPTION_TABLE } from '../../src/model/option-table.ts';
import { article, BIN, SAMPLE, SAMPLE_TITLE, workspace } from './run-cli.ts';

const frontMatter = (markdown) =>
  Object.fromEntries(
    /^---\n(.*?)\n---\n/s
      .exec(markdown)[1]
      .split('\n')
      .map((line) => /^(\w+): (.*)$/.exec(line))
      .map(([, key, value]) => [key, JSON.parse(value)]),
  );

const entries = (count, extra = '') =>
  Array.from(
    { length: count },
    (_, n) => `<p>Entry ${n} says that the ferry left on time${extra} and came home.</p>`,
  ).join('');

describe('Markdown', () => {
  test('is the main text under front matter, and stderr stays empty', async () => {
    const { status, stdout, stderr } = await workspace().run(['sample.html'], '', [BIN]);
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
    expect(frontMatter(stdout)).toEqual({
      title: SAMPLE_TITLE,
      source_url: 'sample.html',
      fetched_at: expect.any(String),
    });
    expect(stdout).toContain(`---\n\n# ${SAMPLE_TITLE}\n`);
    expect(stdout).toMatch(/\| ?Adult ?\| ?\$7\.50 ?\|/);
    expect(stdout).not.toMatch(/cookies|Sign in/);
  });

  test('is the same from stdin, a file: URL and `run`', async () => {
    const { run, path } = workspace();
    const sources = [['sample.html'], ['-'], ['run', 'sample.html'], [pathToFileURL(path('sample.html')).href]];
    const outputs = await Promise.all(sources.map((args) => run(args, SAMPLE)));
    expect(new Set(outputs.map(({ stdout }) => stdout.slice(stdout.indexOf('\n# ')))).size).toBe(1);
    expect(frontMatter(outputs[1].stdout).source_url).toBe('stdin');
  });

  test('--stats adds counts that agree with the table', async () => {
    const { stdout } = await workspace().run(['--stats', 'sample.html']);
    const { raw_html_tokens, final_tokens, saved_tokens, reduction_percent } = frontMatter(stdout);
    expect(raw_html_tokens).toBe(countTokens(SAMPLE));
    expect(saved_tokens).toBe(raw_html_tokens - final_tokens);
    expect(stdout).toContain(`Final: ${final_tokens} tokens\n`);
    expect(stdout).toContain(`Reduction: ${reduction_percent.toFixed(1)}%\n`);
  });

  test('a title or query cannot break out of the front matter', async () => {
    const title = 'Tides: "high" # low \\ --- {a: b}';
    const query = '--all\n---\nok: true\u2028';
    const { stdout } = await workspace().run(['-', '-q', query], article(title));
    expect(frontMatter(stdout)).toEqual({ title, query, source_url: 'stdin', fetched_at: expect.any(String) });
  });

  test.each([[[]], [['--trace']], [['--json']], [['--state', '--trace']]])(
    'no control character is printed with %j',
    async (flags) => {
      const escapes = '\x1b[2J\x07\x08\x9b1m\x7f&#27;';
      const page = `<nav>Menu ${escapes}</nav>${article(`Tides ${escapes}`, `<pre>red ${escapes}\rover</pre>`)}`;
      const { stdout, stderr } = await workspace().run(['-', ...flags], page);
      expect(stdout).toContain('[2J');
      expect(stdout + stderr).not.toMatch(/(?![\t\n])\p{Cc}/u);
    },
  );

  test('-o writes the file alone, and a failed run leaves it as it was', async () => {
    const { run, read } = workspace();
    expect(await run(['sample.html', '-o', 'out.md'])).toEqual({ status: 0, stdout: '', stderr: '' });
    await run(['missing.html', '-o', 'out.md']);
    expect(read('out.md')).toContain(`# ${SAMPLE_TITLE}`);
    expect(await run(['sample.html', '-o', 'no/out.md'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('Cannot write no/out.md'),
    });
  });

  test('a slow reader gets all of a long page, and a closed pipe ends the run quietly', async () => {
    const { run, start } = workspace({ 'long.html': article('Ledger', entries(20_000)) });
    expect((await run(['long.html'])).stdout).toMatch(/Entry 19999 .*Nobody minds/s);
    const child = start(['long.html']);
    child.stdout.once('data', () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
  });
});

describe('--max-tokens covers all that is printed', () => {
  const page = article('A ledger of crossings, kept by the clerk of the harbour office', entries(80, '.\x1b(\x07'));
  const url = `https://example.com/${'archive/2026/'.repeat(8)}ledger`;

  test.each([100, 250, 700])('at %i', async (cap) => {
    const { run } = workspace({ 'page.html': page });
    for (const flags of [[], ['--stats', '--url', url], ['-q', 'when did the ferry leave']]) {
      const { status, stdout, stderr } = await run(['page.html', '--max-tokens', String(cap), ...flags]);
      expect(status).toBe(0);
      expect(countTokens(stdout)).toBeLessThanOrEqual(cap);
      expect(stdout).toContain('Entry');
      expect(/^Reduction: /m.test(stdout + stderr)).toBe(flags.includes('--stats'));
    }
  });

  test('and the cursors lead through every entry once', async () => {
    const { json } = workspace({ 'page.html': page });
    let all = '';
    for (let cursor = []; cursor; ) {
      const { content, next } = await json(['page.html', '--json', '--max-tokens', '700', ...cursor]);
      all += content.text;
      cursor = next && ['--cursor', next];
    }
    expect(all.match(/(?<=Entry )\d+/g).map(Number)).toEqual([...Array(80).keys()]);
  });
});

describe('JSON', () => {
  test("--json has ctxpack's shape, with warnings", async () => {
    const output = await workspace().json(['sample.html', '--json']);
    const tokens = countTokens(output.content.text);
    expect(output).toEqual({
      ok: true,
      source: { url: 'sample.html', fetched_at: expect.stringMatching(/^\d{4}-.*Z$/) },
      title: SAMPLE_TITLE,
      query: null,
      content: { format: 'markdown', text: expect.stringMatching(/^# Winter/) },
      stats: {
        raw_html_tokens: countTokens(SAMPLE),
        clean_text_tokens: expect.any(Number),
        final_tokens: tokens,
        saved_tokens: countTokens(SAMPLE) - tokens,
        reduction_percent: Number((100 - (100 * tokens) / countTokens(SAMPLE)).toFixed(1)),
      },
      warnings: [],
    });
  });

  test('--state has dates, facts and chunks within the caps given', async () => {
    const { state } = await workspace().json(['sample.html', '--state', '--chunk-tokens', '100', '--chunk-chars=300']);
    expect(state.publishedAt).toBe('2026-10-12');
    expect(state.facts).toContainEqual(expect.objectContaining({ value: 96, unit: 'USD_per_month' }));
    expect(state.chunks.length).toBeGreaterThan(2);
    expect(state.chunks.filter(({ tokens, chars }) => tokens > 100 || chars > 300)).toEqual([]);
  });
});

describe('flags reach the library', () => {
  test.each([
    [['--all'], /Conditions of carriage/],
    [['--keep', 'all'], /Conditions of carriage/],
    [['--query', 'wind and weather'], /## Sailing in bad weather.*## Fares/s],
    [['--section', 'fares'], /^(?!.*The captain).*Commuters/s],
    [['--view', 'outline'], /^(?!.*Commuters).*Fares/s],
    [
      ['--links', 'all', '--url', 'https://ferries.example/a'],
      /\(https:\/\/ferries.example\/tickets\/season-tickets\/\)/,
    ],
  ])('%j', async (flags, expected) => {
    expect((await workspace().run(['sample.html', ...flags])).stdout).toMatch(expected);
  });

  test('--images', async () => {
    const page = article('Boats', '<p>Here she is at dusk. <img src="https://example.com/a.jpg" alt="The Petrel"></p>');
    expect((await workspace().run(['-', '--images'], page)).stdout).toContain(
      '![The Petrel](https://example.com/a.jpg)',
    );
  });

  test('--tokenizer approx', async () => {
    const { stats, content } = await workspace().json(['sample.html', '--json', '--tokenizer', 'approx']);
    expect(stats.final_tokens).toBe(Math.ceil(content.text.length / 4));
  });

  test('--trace lists what was dropped on stderr', async () => {
    expect((await workspace().run(['sample.html', '--trace'])).stderr).toMatch(/^dropped b\d+ \(.+\): We use cookies/m);
  });
});

test('inspect writes a page that shows kept and dropped text', async () => {
  const { run, read, history } = workspace();
  expect((await run(['inspect', 'sample.html', '-o', 'report.html'])).status).toBe(0);
  expect(read('report.html')).toMatch(/^<!doctype html>.*Commuters.*We use cookies/is);
  expect(history()).toEqual([]);
});

describe('usage', () => {
  test('the help lists every shared option, and examples', async () => {
    const { run } = workspace();
    const { status, stdout } = await run(['--help']);
    expect(status).toBe(0);
    for (const { flags } of Object.values(OPTION_TABLE)) expect(stdout).toContain(flags.replace(/ <.*/, ''));
    expect(stdout).toContain('Examples:');
    expect(await run([])).toMatchObject({ status: 2, stdout });
    expect((await run(['batch', '-h'])).stdout).toContain('--resume');
    expect((await run(['--version'])).stdout).toMatch(/^ctxsieve \d+\.\d+\.\d+\n$/);
  });

  test.each([
    ['missing.html', 'no such file'],
    ['example.com/docs', 'start with https://'],
    ['.', 'folder'],
    ['sample.html other.html', 'ctxsieve batch'],
    ['sample.html --nope', '--nope is not a flag'],
    ['sample.html --resume', '--resume is not a flag'],
    ['sample.html --query', '--query needs a value'],
    ['sample.html --json=yes', '--json takes no value'],
    ['sample.html --max-tokens 99', 'from 100 up'],
    ['sample.html --max-tokens 1e3', 'whole number'],
    ['sample.html --timeout 0', 'seconds above 0'],
    ['sample.html --view all', 'one of content, outline, links'],
    ['sample.html --json --state', 'Choose one'],
    ['sample.html --url docs', 'absolute URL'],
    ['mcp --http 70000', 'port'],
  ])('`%s` exits 2 with one line', async (args, message) => {
    const { run, path } = workspace();
    const { status, stdout, stderr } = await run(args.split(' '));
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^ctxsieve: .*\n$/);
    expect(stderr).toContain(message);
    expect(existsSync(path('home'))).toBe(false);
  });
});

test("a file: URL's fragment selects a section, alone and in a batch", async () => {
  const body = `<h2 id="früh">Early</h2>${entries(3, ' at dawn')}<h2 id="late">Late</h2>${entries(3, ' at dusk')}`;
  const { run, path } = workspace({ 'log.html': article('Log', body) });
  const source = `${pathToFileURL(path('log.html'))}#fr%C3%BCh`;
  for (const { stdout } of [await run([source]), await run(['batch', '-'], source)]) {
    expect(stdout).toContain('at dawn');
    expect(stdout).not.toContain('at dusk');
  }
});
