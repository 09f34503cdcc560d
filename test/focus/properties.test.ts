import fc from 'fast-check';
import { expect, test } from 'vitest';
import { o200kTokenizer } from '../../src/o200k.ts';
import { approxTokenizer } from '../../src/tokens/tokenizers.ts';
import { filler, focusOn, follow, GUIDE, pageOf } from './support.ts';

const RUNS = { seed: 20, numRuns: 60 };
const SLOW = 60_000;

const word = fc.constantFrom(
  'rope',
  'anchor.',
  'max_depth',
  '灯台守。',
  '🚢',
  '*',
  '$12',
  'x'.repeat(300),
  '|',
  '3 kg',
  'Tide.',
);
const text = fc.array(word, { minLength: 1, maxLength: 40, size: 'max' }).map((words) => words.join(' '));
const short = fc.array(word, { minLength: 1, maxLength: 4 }).map((words) => words.join(' '));
const rows = fc.array(short, { minLength: 1, maxLength: 8 });
const part = fc.oneof(
  text.map((words) => `<p>${words} <a href="/to/${words.length}">rope</a></p>`),
  fc
    .tuple(fc.integer({ min: 2, max: 5 }), fc.oneof(short, text))
    .map(([level, words]) => `<h${level} id="h${words.length}">${words}</h${level}>`),
  rows.map((lines) => `<pre>${lines.join('\n')}</pre>`),
  rows.map((items) => `<blockquote><ol><li>${items.join('<ul><li>')}</blockquote>`),
  fc
    .tuple(text, rows)
    .map(
      ([head, cells]) =>
        `<table><tr><th>${head}<th>Note${cells.map((cell) => `<tr><td>${cell}<td>ok`).join('')}</table>`,
    ),
  fc.tuple(short, text).map(([term, words]) => `<dl><dt id="d${words.length}">${term}<dd>${words}</dl>`),
  text.map((words) => `<article id="p${words.length}" class="accepted"><p>${words}</p></article>`),
);
const pages = fc
  .tuple(fc.array(part, { minLength: 1, maxLength: 10 }), fc.oneof(short, text))
  .map(([parts, title]) => [`<p>The rope is on the quay.</p>${parts.join('')}`, { title }]);
const limits = fc.record({
  maxTokens: fc.integer({ min: 100, max: 500 }),
  tokenizer: fc.constantFrom(
    o200kTokenizer,
    approxTokenizer,
    { count: (counted) => Buffer.byteLength(counted) },
    { count: (counted) => counted.split(/\s+/).length + 7 * (counted.length % 3) },
  ),
});
const reserves = fc.constantFrom(0, 0, 70);

/** For each block, the ranges given, joined where one starts at the end of another. */
function coverage(slices) {
  const ranges = [];
  for (const { block, start, end } of slices.toSorted((a, b) => a.block.index - b.block.index || a.start - b.start)) {
    const last = ranges.at(-1);
    if (last?.[0] === block.index && last[2] === start) last[2] = end;
    else ranges.push([block.index, start, end]);
  }
  return ranges;
}

/** Headings, terms and the names of columns are context, which a path or a row may print in part or again. */
const isBody = ({ block }) => block.kind !== 'heading' && block.kind !== 'term' && block !== block.group?.header;

const letters = (written) => written.replace(/[^\p{L}\p{N}]/gu, '');

function expectHonest({ markdown, tokens, slices }, { tokenizer, maxTokens }, reserved) {
  expect(tokens).toBe(tokenizer.count(markdown));
  expect(tokens + reserved).toBeLessThanOrEqual(maxTokens);
  expect(markdown.isWellFormed()).toBe(true);
  const printed = letters(markdown);
  let from = 0;
  for (const { block, start, end } of slices) {
    from = printed.indexOf(letters(block.text.slice(start, end)), from);
    expect(from).toBeGreaterThanOrEqual(0);
  }
}

test('following cursors gives all the text once and in order, within the cap', { timeout: SLOW }, async () => {
  const property = fc.asyncProperty(pages, limits, reserves, async (source, limit, reserved) => {
    const page = await pageOf(...source);
    const replies = await follow(page, { ...limit, links: 'none' }, { reserveTokens: reserved });
    for (const reply of replies) expectHonest(reply, limit, reserved);
    const given = replies.flatMap(({ slices }) => slices);
    const { slices } = await focusOn(page, {});
    expect(coverage(given)).toEqual(coverage(slices));
    expect([...new Set(given.map(({ block }) => block.index))]).toEqual(slices.map(({ block }) => block.index));
  });
  await fc.assert(property, RUNS);
});

test("following a query's cursors gives all the text once, apart from paths", { timeout: SLOW }, async () => {
  const queries = fc.constantFrom('rope', 'rope solution', 'How heavy is the rope max_depth 灯台?');
  const property = fc.asyncProperty(pages, limits, reserves, queries, async (source, limit, reserved, query) => {
    const page = await pageOf(...source);
    const replies = await follow(page, { ...limit, query, links: 'none' }, { reserveTokens: reserved });
    for (const reply of replies) expectHonest(reply, limit, reserved);
    const { slices } = await focusOn(page, {});
    expect(coverage(replies.flatMap((reply) => reply.slices).filter(isBody))).toEqual(coverage(slices.filter(isBody)));
  });
  await fc.assert(property, RUNS);
});

test('the cap holds in every view and for any query', { timeout: SLOW }, async () => {
  const views = fc.record({
    view: fc.constantFrom('content', 'outline', 'links'),
    query: fc.oneof(fc.string({ unit: 'binary' }), fc.string(), short),
  });
  const property = fc.asyncProperty(pages, limits, reserves, views, async (source, limit, reserved, view) => {
    for (const { markdown } of await follow(
      await pageOf(...source),
      { ...limit, ...view },
      { reserveTokens: reserved },
    )) {
      expect(limit.tokenizer.count(markdown) + reserved).toBeLessThanOrEqual(limit.maxTokens);
    }
  });
  await fc.assert(property, RUNS);
});

test('maxChars holds alone or with maxTokens, and its cursors lose nothing', { timeout: SLOW }, async () => {
  const caps = fc.record({ maxChars: fc.integer({ min: 200, max: 900 }), maxTokens: fc.constantFrom(undefined, 150) });
  const modes = fc.constantFrom({}, { query: 'rope' }, { view: 'outline' }, { view: 'links' });
  const property = fc.asyncProperty(pages, caps, modes, async (source, cap, mode) => {
    const page = await pageOf(...source);
    const replies = await follow(page, { ...cap, ...mode });
    for (const { markdown, tokens } of replies) {
      expect(markdown.length).toBeLessThanOrEqual(cap.maxChars);
      expect(tokens).toBeLessThanOrEqual(cap.maxTokens ?? Infinity);
    }
    const body = (slices) => coverage(slices.filter(isBody));
    if (!mode.view)
      expect(body(replies.flatMap(({ slices }) => slices))).toEqual(body((await focusOn(page, {})).slices));
  });
  await fc.assert(property, RUNS);
});

test('a mutated cursor is refused as a mistake', async () => {
  const page = await pageOf(GUIDE);
  const options = { maxTokens: 100 };
  const cursors = (await follow(page, options)).flatMap(({ next }) => next ?? []);
  const edits = fc.tuple(fc.constantFrom(...cursors), fc.nat(20), fc.nat(2), fc.stringMatching(/^[0-9cx.\- ]{0,2}$/));
  const property = fc.asyncProperty(edits, async ([cursor, at, removed, added]) => {
    const mutated = cursor.slice(0, at) + added + cursor.slice(at + removed);
    fc.pre(mutated !== cursor);
    await expect(focusOn(page, { ...options, cursor: mutated })).rejects.toMatchObject({ name: 'OptionError' });
  });
  await fc.assert(property, { ...RUNS, numRuns: 500 });
});

test('any change to the text gives page-changed', { timeout: SLOW }, async () => {
  const body = `<h2>Birds</h2>${filler(30)}`;
  const modes = fc.constantFrom({}, { query: 'quay' }, { section: 'Birds' });
  const property = fc.asyncProperty(modes, fc.integer({ min: 1, max: 30 }), async (mode, line) => {
    const options = { ...mode, maxTokens: 150 };
    const { next } = await focusOn(await pageOf(body), options);
    const changed = await pageOf(body.replace(`Gull ${line} circled`, `Gull ${line} crossed`));
    await expect(focusOn(changed, { ...options, cursor: next })).rejects.toMatchObject({ code: 'page-changed' });
  });
  await fc.assert(property, { ...RUNS, numRuns: 30 });
});
