import fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { sieve } from '../src/index.ts';
import { OptionError } from '../src/model/warnings.ts';
import { page } from './support/pages.ts';

const PROSE = 'The keeper opened the harbour ledger at first light, and wrote down every boat that had come home.';
const html = `<title>Ledger</title><h1>Ledger</h1><p>${PROSE}</p><p hidden>Unseen.</p>`;
const input = { kind: 'html', html };
const now = () => new Date('2026-01-02T03:04:05Z');

test('usage counts in o200k, exactly', async () => {
  const { markdown, usage, state } = await sieve(input, { now });
  expect(markdown).toBe(`# Ledger\n\n${PROSE}`);
  const tokens = countTokens(markdown);
  expect(usage).toEqual({
    rawTokens: countTokens(html),
    cleanTokens: tokens,
    finalTokens: tokens,
    stateTokens: tokens,
    visibleChars: 'Ledger'.length + PROSE.length,
    stateChars: markdown.length,
    chunks: 1,
    ms: 0,
  });
  expect(state.chunks[0].text).toBe(markdown);
});

test('the raw count of a long page is flagged as an estimate', async () => {
  const long = html + `<!-- ${PROSE} -->`.repeat(1000);
  const { usage } = await sieve({ kind: 'html', html: long });
  expect(usage.rawTokensEstimated).toBe(true);
  expect(usage.rawTokens / countTokens(long)).toBeCloseTo(1, 1);
});

test('trace lists what was dropped, and only when asked', async () => {
  expect((await sieve(input)).trace).toBeUndefined();
  const { trace } = await sieve(input, { trace: true });
  expect(trace.dropped).toEqual([{ id: 'b3', reason: expect.stringMatching(/\w/), text: 'Unseen.' }]);
});

test("the caller's tokenizer does all the counting", async () => {
  const tokenizer = { count: (text) => text.length };
  const { markdown, usage, state } = await sieve(input, { tokenizer, budget: { maxTokens: 40 } });
  expect(usage).toMatchObject({ rawTokens: html.length, finalTokens: markdown.length });
  expect(state.chunks.length).toBeGreaterThan(2);
  for (const chunk of state.chunks) expect(chunk.tokens).toBe(chunk.text.length);
});

describe('a fetcher', () => {
  const url = 'https://harbour.example/ledger';

  test('is the only transport, for robots.txt too', async () => {
    const asked = [];
    const get = (address) => {
      asked.push(address);
      return address === url ? { status: 200, html } : { status: 404, html: '' };
    };
    const result = await sieve({ kind: 'url', url }, { fetcher: { get }, now });
    expect(asked).toEqual(['https://harbour.example/robots.txt', url]);
    expect(result.source).toEqual({ url, fetchedAt: '2026-01-02T03:04:05.000Z', status: 200 });
    expect(result.markdown).toContain(PROSE);
  });

  test('that finds nothing gives a failed result, not an exception', async () => {
    const result = await sieve({ kind: 'url', url }, { fetcher: { get: () => ({ status: 404, html }) } });
    expect(result).toMatchObject({
      ok: false,
      markdown: '',
      source: { status: 404 },
      warnings: [{ code: 'http-error' }],
    });
  });
});

test('usage.ms reads the given clock', async () => {
  let time = 0;
  const tick = () => {
    time += 7;
    return new Date(time);
  };
  expect((await sieve(input, { now: tick })).usage.ms).toBe(time - 7);
});

test('equal input gives equal bytes, whatever was read in between', async () => {
  const json = async (body) =>
    JSON.stringify(await sieve({ kind: 'html', html: body }, { now, trace: true, budget: { maxTokens: 200 } }));
  await fc.assert(
    fc.asyncProperty(page, page, async (first, other) => {
      const before = await json(first);
      await json(other);
      expect(await json(first)).toBe(before);
    }),
    { seed: 1, numRuns: 30 },
  );
}, 60_000);

test.each([
  [null, 'options must be an object'],
  [{ maxToken: 500 }, 'Unknown option maxToken'],
  [{ maxTokens: 99 }, 'maxTokens must be a whole number from 100 up'],
  [{ maxTokens: '500' }, 'maxTokens must be'],
  [{ keep: 'everything' }, 'keep must be one of main, all'],
  [{ budget: { maxChars: 0 } }, 'budget.maxChars must be'],
  [{ budget: { tokens: 100 } }, 'Unknown option budget.tokens'],
  [{ tokenizer: (text) => text.length }, 'tokenizer must be an object with a count() method'],
  [{ tokenizer: { count: () => 1e9 } }, 'too small for a single character'],
  [{ fetcher: {} }, 'fetcher must be'],
  [{ now: Date.now }, 'now must return a valid Date'],
  [{ timeoutMs: Number.NaN }, 'timeoutMs must be'],
  [{ headers: { a: 1 } }, 'headers must be'],
])('the options %o are a mistake', async (options, message) => {
  const call = sieve(input, options);
  await expect(call).rejects.toThrow(OptionError);
  await expect(call).rejects.toThrow(message);
});

test.each([
  [html, 'input.kind must be one of'],
  [{ kind: 'html' }, 'input.html must be a string'],
  [{ kind: 'bytes', bytes: 'a' }, 'input.bytes must be a Uint8Array'],
  [{ kind: 'html', html, url: 1 }, 'input.url must be a string'],
])('a malformed input is a mistake (%#)', async (given, message) => {
  await expect(sieve(given)).rejects.toThrow(message);
});

test('an aborted signal throws its reason', async () => {
  await expect(sieve(input, { signal: AbortSignal.abort(new Error('stop')) })).rejects.toThrow('stop');
});
