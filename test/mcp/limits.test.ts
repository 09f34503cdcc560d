import fc from 'fast-check';
import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';
import { describe, expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';
import { article, connect, PROSE, repeat } from './support.ts';

const JAPANESE = '港の事務所はすべての渡航を台帳に記録し、書記が毎晩それを読み上げます。';

/** Each page numbers its entries, and presses on the limits in its own way. */
const PAGES = {
  'long words': article(
    'Ledger',
    repeat(700, (n) => `<p>Entry${n}x ${PROSE}</p>`),
  ),
  Japanese: article(
    '台帳',
    repeat(700, (n) => `<p>Entry${n}x ${JAPANESE}</p>`),
  ),
  'many facts': article(
    'Fares',
    repeat(700, (n) => `<p>Entry${n}x costs $${n}.50 for a ${n} kg load. ${PROSE}</p>`),
  ),
  'many headings': article(
    'Days',
    repeat(700, (n) => `<h2>Entry${n}x ${PROSE}</h2><p>It rained, so none sailed.</p>`),
  ),
  'quotes and backslashes': article('Code', `<pre>${repeat(700, (n) => `Entry${n}x ${'"\\'.repeat(20)}\n`)}</pre>`),
  'one endless line': article('Line', `<p>${repeat(700, (n) => `Entry${n}x ${'🚢 harbour '.repeat(6)}`)}</p>`),
  'a long title and a long trace': `${article(
    PROSE.repeat(400),
    repeat(700, (n) => `<p>Entry${n}x ${PROSE}</p>`),
  )}<nav>${repeat(900, (n) => `<p><a href="/${n}">Pier number ${n}</a></p>`)}</nav>`,
};
const ENTRIES = Array.from({ length: 700 }, (_, index) => `Entry${index + 1}x`);

function expectWithin(text, maxTokens = 8000) {
  expect(text.length).toBeLessThanOrEqual(28_000);
  expect(countTokens(text)).toBeLessThanOrEqual(maxTokens);
  expect(text.isWellFormed()).toBe(true);
}

async function readAll(call, args) {
  const texts = [];
  for (let cursor = ''; cursor !== undefined; cursor = /cursor (c[\d.-]+)/.exec(texts.at(-1))?.[1]) {
    const { text, isError } = await call('read_page', { ...args, cursor });
    expect(isError, text).toBe(false);
    expectWithin(text, args.maxTokens);
    texts.push(text);
  }
  return texts;
}

async function sieveAll(call, args) {
  const replies = [];
  for (let cursor = ''; cursor !== undefined; cursor = replies.at(-1).next) {
    const { text, data } = await call('sieve_page', { ...args, cursor });
    expectWithin(text);
    expect(data.warnings.some(({ code }) => code === 'truncated')).toBe(data.next !== undefined);
    replies.push(data);
  }
  return replies;
}

describe.each(Object.entries(PAGES))('a page with %s', (name, html) => {
  test('comes whole through read_page, within the limits', async () => {
    const texts = await readAll((await connect()).call, { html, keep: 'all' });
    expect(texts.length).toBeGreaterThan(1);
    expect(texts[0]).toContain('[truncated');
    const entries = texts.join('\n').match(/Entry\d+x/g);
    // The first reply's outline names headings that come later.
    if (name === 'many headings') expect(new Set(entries)).toEqual(new Set(ENTRIES));
    else expect(entries).toEqual(ENTRIES);
  });

  test('comes whole through every mode of sieve_page and through sieve_chunk, within the limits', async () => {
    const { call } = await connect();
    const expected = await sieve({ kind: 'html', html }, { trace: true });
    for (const mode of ['summary', 'markdown', 'full']) {
      const replies = await sieveAll(call, { html, mode, trace: true });
      const chunks = replies.flatMap(({ state }) => state.chunks);
      expect(replies.flatMap(({ state }) => state.facts)).toEqual(expected.state.facts);
      expect(replies.flatMap(({ trace }) => trace.dropped.map(({ id }) => id))).toEqual(
        expected.trace.dropped.map(({ id }) => id),
      );
      expect(chunks.map(({ id }) => id)).toEqual(
        Array.from({ length: replies[0].usage.chunks }, (_, at) => `c${at + 1}`),
      );
      if (mode === 'markdown') expect(replies.map(({ markdown }) => markdown).join('')).toBe(expected.markdown);
      if (mode !== 'full') continue;
      expect(chunks.flatMap(({ text }) => text.match(/Entry\d+x/g) ?? [])).toEqual(
        expected.markdown.match(/Entry\d+x/g),
      );
      for (const { id, text } of chunks) {
        const answer = await call('sieve_chunk', { handle: replies[0].handle, id });
        expectWithin(answer.text);
        expect(answer.data.text).toBe(text);
      }
    }
  });
});

test('maxTokens covers the whole reply, whatever the URL and the arguments', async () => {
  const { call } = await connect();
  const args = fc.record({
    html: fc.constantFrom(...Object.values(PAGES)),
    url: fc.nat(300).map((length) => `https://ferry.example/${'x7/'.repeat(length)}`),
    maxTokens: fc.integer({ min: 100, max: 1200 }),
    query: fc.constantFrom('', 'ledger clerk', 'zeppelin'),
    view: fc.constantFrom('content', 'outline', 'links'),
  });
  const holds = fc.asyncProperty(args, async (given) => {
    const { text, isError } = await call('read_page', given);
    expect(isError, text).toBe(false);
    expectWithin(text, given.maxTokens);
  });
  await fc.assert(holds, { seed: 5, numRuns: 60 });
});

test('a caller can ask for more than the default', async () => {
  const { call } = await connect();
  const html = PAGES['long words'];
  expect((await call('read_page', { html, keep: 'all', maxTokens: 40_000 })).text.match(/Entry\d+x/g)).toEqual(ENTRIES);
  const { data } = await call('sieve_page', { html, mode: 'full', maxTokens: 40_000 });
  expect(data.state.chunks[0].text).toBe((await sieve({ kind: 'html', html })).markdown);
  expect(data.state.chunks[0].tokens).toBeGreaterThan(8000);
});

test('runs of block ids stand for exactly the blocks of the chunk', async () => {
  const html = article(
    'Fares',
    repeat(40, (n) => `<p>${n % 9 ? 'No fare was asked.' : `It cost $${n}.`} ${PROSE}</p>`),
  );
  const { blocks } = (await (await connect()).call('sieve_page', { html })).data.state.chunks[0];
  const spelledOut = blocks.flatMap((run) => {
    const [first, last = first] = run.match(/\d+/g).map(Number);
    return Array.from({ length: last - first + 1 }, (_, at) => `b${first + at}`);
  });
  expect(spelledOut).toEqual((await sieve({ kind: 'html', html })).state.chunks[0].blocks);
  expect(blocks.length).toBeLessThan(15);
});
