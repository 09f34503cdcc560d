import { once } from 'node:events';
import { appendFileSync, symlinkSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { describe, expect, test, vi } from 'vitest';
import { withCommas } from '../../src/runtime/bill.ts';
import { reply, serve } from '../support/site.ts';
import { article, BIN, jsonLines, workspace } from './run-cli.ts';

const page = reply(200, { 'content-type': 'text/html' }, article('Tides'));
const urlsOf = (site, count) => Array.from({ length: count }, (_, index) => site.url(`/${index}`));
const inputsOf = (lines) =>
  jsonLines(lines)
    .map(({ input }) => input)
    .sort();
const eventually = (check) => vi.waitFor(check, { timeout: 30_000 });

test('URLs, files and folders give a line each, and a bad source costs only its own', async () => {
  const site = await serve({ '/': page });
  const { run, path, history } = workspace({
    'pages/a.html': article('Anchors'),
    'pages/deep/b.md': '# Buoys\n\nGreen to starboard, red to port.\n',
    'pages/c.png': Buffer.from(`89504e470d0a1a0a${'0000000d49484452'.repeat(40)}`, 'hex'),
    'pages/.git/config': 'hidden',
  });
  symlinkSync(path('pages'), path('pages/loop'));
  const withLogin = site.url('/gone').replace('//', '//me:hunter2@');
  const { status, stdout, stderr } = await run(['batch', 'pages', site.url(), withLogin, 'missing.html', 'http://']);
  const lines = jsonLines(stdout);
  expect(Object.fromEntries(lines.map((line) => [line.input, line.ok ? line.title : line.warnings[0].code]))).toEqual({
    'pages/a.html': 'Anchors',
    'pages/deep/b.md': 'Buoys',
    'pages/c.png': 'unsupported-type',
    'pages/loop': 'fetch-failed',
    [site.url()]: 'Tides',
    [site.url('/gone')]: 'http-error',
    'missing.html': 'fetch-failed',
    'http://': 'fetch-failed',
  });
  const raw = lines.filter(({ ok }) => ok).reduce((sum, { stats }) => sum + stats.raw_html_tokens, 0);
  expect(stderr).toMatch(new RegExp(`^Sources: 3 read, 5 failed\nRaw input: ${withCommas(raw)} tokens\n`));
  expect(status).toBe(0);
  expect(history()).toHaveLength(3);
  expect(stdout).not.toContain('hunter2');
});

test('it fails when no source could be read', async () => {
  expect((await workspace().run(['batch', 'missing.html'])).status).toBe(1);
});

test('a line holds what a single run prints, under the same flags', async () => {
  const { json } = workspace();
  const flags = ['sample.html', '--state', '-q', 'fares', '--max-tokens', '200', '--tokenizer', 'approx'];
  const [{ markdown, state }, line] = await Promise.all([json(flags), json(['batch', ...flags])]);
  expect(line).toMatchObject({ input: 'sample.html', markdown, state });
});

test('a list on stdin is read as it comes, past a BOM, CRLF, blanks and comments', async () => {
  const child = workspace({ 'two words.html': article('Anchors') }).start(['batch']);
  let stdout = '';
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
  });
  child.stdin.write('\ufeffsample.html\r\n\r\n# a comment\r\n');
  await eventually(() => expect(inputsOf(stdout)).toEqual(['sample.html']));
  child.stdin.end('two words.html');
  await once(child, 'close');
  expect(inputsOf(stdout)).toEqual(['sample.html', 'two words.html']);
});

test('a closed pipe ends it quietly', async () => {
  const child = workspace().start(['batch', ...Array(500).fill('sample.html')]);
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
});

test.runIf(process.platform === 'linux')('a terminal gets a progress bar', async () => {
  const command = ['-qec', './node cli.js batch sample.html -o out.jsonl', '/dev/null'];
  const { run, path } = workspace();
  symlinkSync(process.execPath, path('node'));
  symlinkSync(BIN, path('cli.js'));
  expect((await run(command, '', ['script'])).stdout).toMatch(/\[[#-]{24}\] \d of \d.*Sources: 1 read/s);
});

describe('hosts', () => {
  test.each([
    [[], 2],
    [['--per-host', '4'], 4],
  ])('with %j a host gets %i requests at once, and one for robots.txt', async (flags, limit) => {
    let open = 0;
    let most = 0;
    const site = await serve({
      '/robots.txt': '',
      '*': (request, response) => {
        most = Math.max(most, ++open);
        const answer = () => {
          open--;
          page(request, response);
        };
        eventually(() => expect(most).toBeGreaterThanOrEqual(limit)).then(() => setTimeout(answer, 30));
      },
    });
    const { stdout } = await workspace().run(['batch', ...urlsOf(site, 10), ...flags]);
    expect(inputsOf(stdout)).toEqual(urlsOf(site, 10));
    expect(most).toBe(limit);
    expect(site.paths().filter((path) => path === '/robots.txt')).toHaveLength(1);
  });

  test('Crawl-delay parts the requests', async () => {
    const arrivals = [];
    const site = await serve({
      '/robots.txt': 'User-agent: *\nCrawl-delay: 0.3',
      '*': (request, response) => {
        arrivals.push(performance.now());
        page(request, response);
      },
    });
    await workspace().run(['batch', ...urlsOf(site, 3)]);
    expect(Math.min(arrivals[1] - arrivals[0], arrivals[2] - arrivals[1])).toBeGreaterThanOrEqual(300);
  });

  test('a slow host holds up no other', async () => {
    const slow = await serve({ '/robots.txt': 'User-agent: *\nCrawl-delay: 600', '*': page });
    const quick = await serve({ '*': page });
    workspace().start(['batch', ...urlsOf(slow, 100), ...urlsOf(quick, 5)]);
    await eventually(() => expect([slow.requests.length, quick.requests.length]).toEqual([2, 6]));
  });

  test('headers reach only their own origin', async () => {
    const [mine, other] = await Promise.all([serve({ '*': page }), serve({ '*': page })]);
    const { run, history } = workspace({ 'headers.json': JSON.stringify({ [mine.origin]: { 'X-Key': 'filed' } }) });
    expect((await run(['batch', mine.url(), other.url(), '-H', 'X-Key: given'])).status).toBe(2);
    await run(['batch', mine.url('/a'), other.url('/a'), '--headers-file', 'headers.json']);
    await run(['batch', mine.url('/b'), '-', '-H', 'X-Key: given'], other.url('/b'));
    const keys = (site) =>
      site.requests.filter(({ path }) => path !== '/robots.txt').map(({ headers }) => headers['x-key']);
    expect([keys(mine), keys(other)]).toEqual([
      ['filed', 'given'],
      [undefined, undefined],
    ]);
    expect(new Set(history().map((entry) => entry.source_url))).toEqual(
      new Set([mine.origin, other.url('/a'), other.url('/b')]),
    );
  });
});

describe('--resume', () => {
  test.each([[[]], [['--state']]])('goes on after a kill with nothing lost or repeated, with %j', async (flags) => {
    const site = await serve({ '/0': page, '/1': page, '/robots.txt': '', '*': () => {} });
    const { start, run, read } = workspace();
    const sources = ['sample.html', 'missing.html', ...urlsOf(site, 6), site.url('/0')];
    const args = ['batch', ...sources, '-o', 'out.jsonl', '--resume', '--no-cache', ...flags];
    const child = start(args);
    await eventually(() => expect(jsonLines(read('out.jsonl'))).toHaveLength(4));
    child.kill('SIGKILL');
    await once(child, 'close');
    const before = read('out.jsonl');

    site.routes['*'] = page;
    const { stderr } = await run(args);
    expect(read('out.jsonl').startsWith(before)).toBe(true);
    expect(inputsOf(read('out.jsonl'))).toEqual(sources.toSorted());
    expect(site.paths().filter((path) => path === '/1')).toHaveLength(1);
    expect(stderr).toContain('Sources: 8 read, 1 failed');
  });

  test('redoes a torn line, and does not read its own output', async () => {
    const { run, read, path } = workspace({ 'pages/a.html': article('Anchors'), 'pages/b.html': article('Buoys') });
    await run(['batch', 'pages/a.html', '-o', 'pages/out.jsonl']);
    appendFileSync(path('pages/out.jsonl'), `{"input":"pages/b.html","ok":true,"title":"${'あ'.repeat(50_000)}`);
    await run(['batch', 'pages', '-o', 'pages/out.jsonl', '--resume']);
    expect(jsonLines(read('pages/out.jsonl')).map(({ title }) => title)).toEqual(['Anchors', 'Buoys']);
  });

  test.each(['my notes', 'my notes\n', '{"other":1}\n'])('leaves alone a file that holds %j', async (notes) => {
    const { run, read } = workspace({ 'notes.txt': notes });
    expect((await run(['batch', 'sample.html', '-o', 'notes.txt', '--resume'])).status).toBe(2);
    expect(read('notes.txt')).toBe(notes);
  });

  test('needs an output file, which may not be a source', async () => {
    const { run, read } = workspace();
    expect((await run(['batch', 'sample.html', '--resume'])).status).toBe(2);
    expect((await run(['batch', 'sample.html', '-o', './sample.html'])).status).toBe(2);
    expect(read('sample.html')).toContain('<h1>');
  });
});
