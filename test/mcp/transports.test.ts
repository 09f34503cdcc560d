import { once } from 'node:events';
import { request } from 'node:http';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { reply, serve } from '../support/site.ts';
import { article, connect, FERRY, PROSE, repeat, serveRemote, startHttp, startServer, workspace } from './support.ts';

const PAIRS = [1, 2].flatMap((version) => ['stdio', 'http'].map((transport) => ({ version, transport })));

describe.each(PAIRS)('the v$version client over $transport', (pair) => {
  test('lists the tools, reads a page, and gets its state and a chunk from one fetch', async () => {
    const site = await serveRemote({ '/ferry': FERRY });
    const url = site.url('/ferry');
    const { tools, call, client } = await connect(['--allow-private'], { ...pair, env: site.env });
    expect(client.getInstructions()).toContain('read_page');
    expect(tools.map(({ name }) => name)).toEqual(['read_page', 'search_site', 'sieve_page', 'sieve_chunk']);
    for (const tool of tools) expect(tool.annotations).toMatchObject({ readOnlyHint: true, destructiveHint: false });

    const read = await call('read_page', { url });
    expect(read.text).toMatch(/^# Skerry ferry\n/);
    expect(read.text).toContain('A single ticket costs $14.50');
    expect(read.text).toContain(`[Source: ${url}`);
    expect(read.text).not.toContain('Closed shop');
    expect(read.data).toBeUndefined();

    const { data, text } = await call('sieve_page', { url });
    expect(JSON.parse(text)).toEqual(data);
    expect(data).toMatchObject({ ok: true, source: { url, status: 200 }, state: { title: 'Skerry ferry' } });
    expect(data.state.facts).toContainEqual(expect.objectContaining({ value: 14.5, unit: 'USD' }));
    expect(text).not.toContain('Dogs travel free');

    const chunk = await call('sieve_chunk', { handle: data.handle, id: 'c1' });
    expect(chunk.data).toMatchObject({ id: 'c1', tokens: data.state.chunks[0].tokens });
    expect(chunk.data.text).toContain('Dogs travel free');
    expect(JSON.parse(chunk.text)).toEqual(chunk.data);
    expect(site.paths()).toEqual(['/robots.txt', '/ferry']);
  });

  test('gets refusals as errors whose text holds the code', async () => {
    const site = await serve({ '/robots.txt': 'User-agent: *\nDisallow: /staff', '/gate': reply(403) });
    const { call } = await connect(['--allow-private'], pair);
    const codes = { '/staff': 'robots-disallowed', '/gate': 'blocked', '/gone': 'http-error' };
    for (const [path, code] of Object.entries(codes)) {
      for (const [tool, more] of [['read_page'], ['sieve_page'], ['sieve_chunk', { id: 'c1' }]]) {
        const answer = await call(tool, { url: site.url(path), ...more });
        expect(answer).toMatchObject({ isError: true, text: expect.stringContaining(code) });
      }
    }
    expect(site.paths()).not.toContain('/staff');
  });

  test('is refused a loopback site and files by default', async () => {
    const site = await serve({ '/ferry': FERRY });
    const folder = workspace({ 'ferry.html': FERRY });
    const { call } = await connect([], pair);
    for (const url of [site.url('/ferry'), folder.url('ferry.html')]) {
      expect(await call('read_page', { url })).toMatchObject({
        isError: true,
        text: expect.stringMatching(/^address-refused: .*--allow-/),
      });
    }
    expect(site.sockets).toEqual([]);
  });

  // That pair has no session, so nothing ties its notice of cancellation to the request.
  test.skipIf(pair.version === 1 && pair.transport === 'http')('cancels a call, and its fetch with it', async () => {
    const site = await serve();
    const asked = new Promise((resolve) => {
      site.routes['/slow'] = (_request, response) => resolve(response);
    });
    const { call } = await connect(['--allow-private'], pair);
    const controller = new AbortController();
    const pending = call('read_page', { url: site.url('/slow') }, { signal: controller.signal });
    const closed = once(await asked, 'close', { signal: AbortSignal.timeout(20_000) });
    controller.abort();
    await expect(pending).rejects.toThrow();
    await closed;
    expect((await call('read_page', { html: FERRY })).text).toContain('Dogs travel free');
  });
});

describe('HTTP', () => {
  const LIST = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' });

  async function statusOf(url, headers = {}) {
    const all = { 'content-type': 'application/json', accept: 'application/json, text/event-stream', ...headers };
    const [response] = await once(request(url, { method: 'POST', headers: all }).end(LIST), 'response');
    await text(response);
    return response.statusCode;
  }

  test('listens on loopback, and refuses a foreign Origin or Host', async () => {
    const url = await startHttp([], workspace().env);
    expect(url.hostname).toBe('127.0.0.1');
    expect(await statusOf(url)).toBe(200);
    expect(await statusOf(url, { origin: 'http://localhost:6274' })).toBe(200);
    expect(await statusOf(url, { origin: 'https://site.example' })).toBe(403);
    expect(await statusOf(url, { origin: 'null' })).toBe(403);
    expect(await statusOf(url, { host: 'site.example' })).toBe(403);
    expect(await statusOf(new URL('/other', url))).toBe(404);
  });

  test('asks for the token if the operator set one', async () => {
    const url = await startHttp([], { ...workspace().env, CTXSIEVE_MCP_TOKEN: 'sesame' });
    expect(await statusOf(url)).toBe(401);
    expect(await statusOf(url, { authorization: 'Bearer barley' })).toBe(401);
    expect(await statusOf(url, { authorization: 'Bearer sesame' })).toBe(200);
  });
});

describe('the process', () => {
  test('names a mistake of the operator, and does not start', async () => {
    const site = await serve();
    const { env, path } = workspace({ 'headers.json': '{"https://a.example": "sesame"' });
    for (const [flags, code, message] of [
      [['--allow-dir', path('missing')], 2, 'is not a folder'],
      [['--allow-dir', ''], 2, 'is not a folder'],
      [['--headers-file', path('headers.json')], 2, 'must be UTF-8 JSON'],
      [['--http', String(site.port)], 1, 'EADDRINUSE'],
    ]) {
      const child = startServer(flags, env);
      const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
      expect({ status, stderr }).toEqual({ status: code, stderr: expect.stringContaining(message) });
    }
  });

  const LIST = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' })}\n`;

  test('keeps its replies for a client that reads late, and ends when that has gone', async () => {
    const child = startServer([], workspace().env);
    const stderr = text(child.stderr);
    child.stdin.write(LIST.repeat(100));
    await once(child.stdout, 'readable');
    await sleep(300);
    let replies = 0;
    for await (const line of createInterface({ input: child.stdout })) {
      expect(JSON.parse(line).result.tools).toHaveLength(4);
      if (++replies === 100) break;
    }
    child.stdout.destroy();
    child.stdin.write(LIST);
    expect([await once(child, 'close'), await stderr]).toEqual([[0, null], '']);
  });

  test('ends at a signal', async () => {
    const child = startServer([], workspace().env);
    child.stdin.write(LIST);
    await once(child.stdout, 'data');
    child.kill('SIGTERM');
    expect(await once(child, 'close')).toEqual([null, 'SIGTERM']);
  });

  test('says so when it runs out of memory', async () => {
    const child = startServer([], { ...workspace().env, NODE_OPTIONS: '--max-old-space-size=32' });
    const params = { name: 'read_page', arguments: { html: '<p>a'.repeat(29_000) } };
    child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params })}\n`);
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'close')]);
    expect({ status, stderr }).toEqual({ status: 1, stderr: expect.stringContaining('ran out of memory') });
  });

  test('outlives a line that is not JSON, prints only messages, and ends with its stdin', async () => {
    const site = await serve({
      '/large': article(
        'Ledger',
        repeat(16_000, (n) => `<p>${n}. ${PROSE}</p>`),
      ),
    });
    const child = startServer(['--allow-private'], workspace().env);
    const params = { name: 'read_page', arguments: { url: site.url('/large'), maxTokens: 200 } };
    child.stdin.write(`nonsense\n${JSON.stringify({ jsonrpc: '2.0', id: 7, method: 'tools/call', params })}\n`);
    const [line] = await once(child.stdout, 'data');
    expect(JSON.parse(line)).toMatchObject({
      id: 7,
      result: { content: [{ text: expect.stringMatching(/^# Ledger/) }] },
    });
    child.stdin.end();
    expect(await once(child, 'close', { signal: AbortSignal.timeout(20_000) })).toEqual([0, null]);
  });
});
