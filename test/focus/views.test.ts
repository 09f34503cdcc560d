import { describe, expect, test } from 'vitest';
import { codesOf, focusOn, follow, GUIDE, pageOf, read } from './support.ts';

describe('a limit alone', () => {
  test('gives the opening, the sections to come, and a cursor', async () => {
    const excerpt = await read(GUIDE, { maxTokens: 250 });
    expect(excerpt.markdown).toMatch(/^# Harbour guide\n\nThe guide is for skippers\.[\s\S]*- Radio \(~\d+ tokens\)/);
    expect(excerpt.markdown.endsWith(`cursor ${excerpt.next}]`)).toBe(true);
    expect(codesOf(excerpt)).toEqual(['truncated']);
  });

  test('changes nothing if the page fits exactly', async () => {
    const whole = await read(GUIDE, {});
    expect(await read(GUIDE, { maxTokens: whole.tokens })).toEqual(whole);
    expect((await read(GUIDE, { maxTokens: whole.tokens }, { reserveTokens: 1 })).next).toBeDefined();
  });

  test('says where a later reply goes on, and ends no reply with a heading', async () => {
    const replies = await follow(await pageOf(GUIDE), { maxTokens: 120 });
    expect(replies.some(({ markdown }) => markdown.includes('[Continued: Berths]'))).toBe(true);
    for (const { slices } of replies) expect(slices.at(-1).block.kind).not.toBe('heading');
  });

  test('lets the limit change, or go, between replies', async () => {
    const page = await pageOf(GUIDE);
    const first = await focusOn(page, { maxTokens: 100 });
    const rest = await focusOn(page, { cursor: first.next });
    expect([...first.slices, ...rest.slices]).toEqual((await focusOn(page, {})).slices);
  });

  test('refuses a cursor that was given for other options', async () => {
    const { next } = await read(GUIDE, { maxTokens: 100 });
    await expect(read(GUIDE, { cursor: next, query: 'tide' })).rejects.toMatchObject({ name: 'OptionError' });
  });

  test('refuses a limit that a front end has used up', async () => {
    await expect(read(GUIDE, { maxTokens: 100 }, { reserveTokens: 100 })).rejects.toThrow(/no room/);
  });
});

test('the outline lists headings and definitions with their ids and sizes', async () => {
  const { markdown } = await read(GUIDE, { view: 'outline' });
  expect(
    markdown
      .replace(/\d+ tokens/g, 'N')
      .split('\n')
      .slice(4),
  ).toEqual([
    '- Berths {#berths} (N)',
    '  - Visitors {#visitors} (N)',
    '- 2. Settings {#settings} (N)',
    '  - min_tide_height {#opt-min} (N)',
    '  - max_tide_height {#opt-max} (N)',
    '- Radio (N)',
  ]);
  const [berths, visitors] = markdown.match(/(?<=\()\d+/g).map(Number);
  expect(berths).toBeGreaterThan(visitors + 150);
});

describe('the links view', () => {
  const body = `<p>See <a href="tides.html">tide [tables]</a>, <a href="/fuel">diesel</a> and <a href="tides.html">again</a>.</p>
    <p><a href="#top">Up</a> <a href="javascript:go()">Go</a> <a href="https://me:pw@other.example/a">Charts</a></p>
    <footer><a href="../jobs">Vacancies</a></footer>`;
  const linksOf = ({ markdown }) => markdown.match(/^- .*/gm);

  test('lists each target once, absolute and without credentials', async () => {
    expect(linksOf(await read(body, { view: 'links' }))).toEqual([
      String.raw`- [tide \[tables\]](https://example.com/docs/tides.html)`,
      '- [diesel](https://example.com/fuel)',
      '- [Charts](https://other.example/a)',
    ]);
  });

  test('ranks all the links of the page, by name or address', async () => {
    expect(linksOf(await read(body, { view: 'links', query: 'fuel' }))[0]).toContain('diesel');
    const best = await read(body, { view: 'links', query: 'vacancy', maxTokens: 500 });
    expect(linksOf(best)).toEqual(['- [Vacancies](https://example.com/jobs)']);
    expect(codesOf(await read(body, { view: 'links', query: 'xylophone' }))).toEqual(['no-match']);
  });
});

describe("a caller's judge", () => {
  const selector = {
    keep: async (blocks, task) =>
      blocks
        .filter(({ text }) => text.includes(task))
        .map((block) => ({ ...block, text: 'invented' }))
        .reverse(),
  };

  test('chooses blocks, but neither their words nor their order', async () => {
    const { markdown } = await read(GUIDE, { selector, task: 'The default' });
    expect(markdown).toMatch(/^# Harbour guide\n\nThe lowest.* 2 m\.\n\nAbove.* 7 m\.$/);
  });

  test('runs only with a task, and is reported when it keeps nothing', async () => {
    expect(await read(GUIDE, { selector })).toEqual(await read(GUIDE, {}));
    expect(codesOf(await read(GUIDE, { selector, task: 'xylophone' }))).toEqual(['no-match']);
  });
});

test('links from outside the main text come under a note', async () => {
  const menu = '<footer><a href="/jobs">Jobs</a></footer>';
  const { markdown } = await read(`<p>Calm seas.</p>${menu}`, { view: 'links' });
  expect(markdown).toMatch(/\[The main text has no links\..*\]\n\n- \[Jobs\]/);
  expect((await read(`<p><a href="/sea">Calm seas</a>.</p>${menu}`, { view: 'links' })).markdown).not.toMatch(
    /Jobs|no links/,
  );
});
