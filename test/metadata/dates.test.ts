import { expect, test } from 'vitest';
import { findDates, OptionError, sieve } from '../../src/index.ts';
import { linkedData, meta, type Parts, PROSE, read, story } from './pages.ts';

async function datesOf(parts: Parts) {
  const { state, trace } = await read(parts);
  return [state.publishedAt, state.updatedAt, trace?.dateSource];
}

const article = (fields: object) => linkedData({ '@type': 'NewsArticle', ...fields });

test.each<[string, Parts]>([
  ['json-ld', { head: article({ datePublished: '2024-03-05T23:30:00-08:00' }) }],
  ['json-ld', { head: linkedData({ '@graph': [{ '@type': 'BlogPosting', datePublished: 'March 5, 2024' }] }) }],
  ['meta', { head: meta('article:published_time', '2024-03-05T00:10:00+09:00') }],
  ['meta', { head: meta('DC.date', '20240305') }],
  ['meta', { byline: '<meta itemprop="datePublished" content="2024-03-05">' }],
  ['time', { byline: '<p><time datetime="2024-03-05T10:00">Tuesday</time></p>' }],
  ['byline', { byline: '<p>By Ada Quill · 5 March 2024</p>' }],
  ['byline', { lang: 'en-GB', byline: '<p>05/03/2024</p>' }],
  ['byline', { byline: '<p>公開日：令和６年３月５日</p>' }],
  ['byline', { text: PROSE.replace('<p>', '<p>Northquay, 5 March 2024 – ') }],
  ['byline', { text: `${PROSE.repeat(4)}<footer>Posted on March 5, 2024</footer>` }],
  ['byline', { byline: '<p class="caption">5 March 2024</p>' }],
  ['inline', { after: '<script>window.state = {"post":{"publishedAt":"2024-03-05T08:00:00Z"}}</script>' }],
  ['url', { head: meta('og:url', 'https://example.com/2024/03/05/ferry/') }],
  ['url', { url: 'https://example.com/2024/03/05/ferry/' }],
])('finds the day of publication in the %s, case %#', async (source, parts) => {
  expect(await datesOf(parts)).toEqual(['2024-03-05', undefined, source]);
});

test.each<Parts>([
  { head: article({ datePublished: '2021-06-08', dateModified: '2025-01-22' }) },
  { byline: '<p>Updated 22 January 2025. First published 8 June 2021.</p>' },
  {
    byline: '<p>Veröffentlicht am 08.06.2021, aktualisiert am 22.01.2025</p>',
    lang: 'de',
    text: `<p>${'Die Fähre ist nicht mehr die alte. '.repeat(9)}</p>`,
  },
  { byline: '<p>2021年6月8日 公開</p><p>2025年1月22日 更新</p>' },
  { byline: '<p>2021年6月8日 公開 2025年1月22日 更新</p>' },
  { byline: '<dl><dt>Last updated</dt><dd>Jan 22, 2025</dd><dt>Published</dt><dd>Jun 8, 2021</dd></dl>' },
  {
    byline: '<p class="date">January 22, 2025</p>',
    head: article({ datePublished: '2021-06-08', dateModified: '2025-01-22' }),
  },
])('keeps publication and update apart, case %#', async (parts) => {
  expect((await datesOf(parts)).slice(0, 2)).toEqual(['2021-06-08', '2025-01-22']);
});

test('does not pass an update off as the publication', async () => {
  expect(await datesOf({ byline: '<p>Last updated: May 2, 2024</p>' })).toEqual([undefined, '2024-05-02', 'byline']);
});

test("prefers the byline's day to the same moment in UTC", async () => {
  const byline = '<p class="date">March 5, 2024</p>';
  for (const datePublished of ['2024-03-06T02:00:00Z', '2024-03-04T22:00:00Z']) {
    expect((await datesOf({ byline, head: article({ datePublished }) }))[0]).toBe('2024-03-05');
  }
});

test.each([
  ['calls another day the publication', 'Published 9 July 2022', '2022-07-09', '2025-01-22'],
  ['shows an earlier day', '2 May 2019', '2019-05-02', '2025-01-22'],
  ['shows a later day without a label', '9 July 2022', '2021-06-08', '2025-01-22'],
  ['repeats the publication', '8 June 2021', '2021-06-08', '2025-01-22'],
  ['calls another day the update', 'Updated 8 June 2021', '2021-06-08', '2021-06-08'],
])('weighs the markup against a byline that %s', async (_, line, publishedAt, updatedAt) => {
  const head = article({ datePublished: '2021-06-08', dateModified: '2025-01-22' });
  const dates = await datesOf({ head, byline: `<p class="date">${line}</p>` });
  expect(dates.slice(0, 2)).toEqual([publishedAt, updatedAt]);
});

test('a bare meta date that the byline calls the update is no publication', async () => {
  const dates = await datesOf({ head: meta('date', '2024-05-02'), byline: '<p>Updated 2 May 2024</p>' });
  expect(dates.slice(0, 2)).toEqual([undefined, '2024-05-02']);
});

test("keeps the publisher's day when the text was rewritten for the visitor's zone", async () => {
  const byline = '<p><time datetime="2024-03-05T21:50:00-05:00">Mar 6, 2024</time></p>';
  expect((await datesOf({ byline }))[0]).toBe('2024-03-05');
});

test.each<[string, Parts]>([
  ['a code sample', { text: `${PROSE}<pre><code>{"published_at": "2024-03-05T08:00:00Z"}</code></pre>` }],
  [
    'scripts that name several',
    { after: '<script>x = [{"published":"2024-03-05"},{"published":"2024-03-09"}]</script>' },
  ],
  ['a footer', { after: '<footer><p>Published 5 March 2024</p></footer>' }],
  [
    'a comment',
    { after: '<div id="comments"><p>Bo, <time datetime="2024-03-05">5 March 2024</time></p><p>Good.</p></div>' },
  ],
  [
    'a card',
    {
      after:
        '<div><h3><a href="/b">Dredging finishes early</a></h3><p><time datetime="2024-03-05">5 March</time></p></div>',
    },
  ],
  ['a sentence', { byline: '<p>The old pier was closed to the public on 5 March 2024 after a storm damaged it.</p>' }],
  ['a sentence further down', { text: `${PROSE}<p>The pier closed on 5 March 2024.</p>` }],
  [
    'a table',
    {
      text: `${PROSE}<table><tr><th>Boat</th><th>Launch</th></tr><tr><td>Heron</td><td>5 March 2024</td></tr></table>`,
    },
  ],
  ['a sentence about another text', { byline: '<p>The report was published on 5 March 2024.</p>' }],
  [
    'a list of entries',
    { text: [1, 2, 3, 4].map((n) => `<h2>Release ${n}</h2><p class="date">${n} March 2024</p>`).join('') },
  ],
  ['a deadline', { byline: '<p>Offer valid until 5 March 2024</p>' }],
  ['a caption', { byline: '<figure><figcaption>The quay, 5 March 2024</figcaption></figure>' }],
  [
    'a review',
    { head: linkedData({ '@type': 'Product', review: { '@type': 'Review', datePublished: '2024-03-05' } }) },
  ],
  [
    "another page's markup",
    {
      url: 'https://example.com/a',
      head: [1, 2].map((n) => article({ url: `https://example.com/b${n}`, datePublished: `2024-03-0${n}` })).join(''),
    },
  ],
  ['an ambiguous form', { byline: '<p>03/05/2024</p>' }],
  ['a form without a year', { byline: '<p>Posted March 5</p>' }],
  ['an unset field', { head: article({ datePublished: '1970-01-01T00:00:00Z' }) }],
  ['an impossible day', { head: article({ datePublished: '2023-02-30' }) }],
])('takes no date from %s', async (_, parts) => {
  expect(await datesOf(parts)).toEqual([undefined, undefined, undefined]);
});

test('reads front matter', async () => {
  const markdown = '---\ndate: 2021-06-08\nlastmod: 2025-01-22\nauthor: Ada Quill\n---\n# Notes\n\n1 May 2020\n\nText.';
  const { state } = await sieve({ kind: 'markdown', markdown });
  expect(state).toMatchObject({ publishedAt: '2021-06-08', updatedAt: '2025-01-22', author: 'Ada Quill' });
});

test('findDates gives the same days without a promise', () => {
  const html = story({ head: article({ datePublished: '2021-06-08', dateModified: '2025-01-22' }) });
  expect(findDates(html)).toStrictEqual({ publishedAt: '2021-06-08', updatedAt: '2025-01-22', source: 'json-ld' });
  const shell = `${meta('article:published_time', '2021-06-08')}<div id="root"></div><script src="app.js"></script>`;
  expect(findDates(shell)).toStrictEqual({ publishedAt: '2021-06-08', source: 'meta' });
  expect(findDates('')).toStrictEqual({});
  expect(findDates('<div>'.repeat(5000))).toStrictEqual({});
  expect(() => findDates(undefined as never)).toThrow(OptionError);
});
