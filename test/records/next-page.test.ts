// The next page of an article, list or thread.
import { expect, test } from 'vitest';
import { listed, ORIGIN } from './pages.ts';

test.each([
  ['/list', '<a href="?page=2">Next</a>', '/list?page=2'],
  [
    '/list?page=2&sort=new',
    '<a href="?page=1">1</a> <a href="?page=3&sort=new">3</a> <a href="?page=9">9</a>',
    '/list?page=3&sort=new',
  ],
  ['/news/page/2/', '<a class="older" href="/news/page/3/"><svg></svg></a>', '/news/page/3/'],
  ['/t/engine.12/', '<a href="/t/engine.12/page-2">次へ</a>', '/t/engine.12/page-2'],
  ['/story.html', '<a rel="next" href="/story_2.html">Weiter</a>', '/story_2.html'],
  ['/topic.php?t=5', '<a href="?t=5&start=0">1</a><a rel="next" href="?t=5&start=20">›</a>', '/topic.php?t=5&start=20'],
  ['/news', '<a rel="next" href="?page=1">›</a>', '/news?page=1'],
  ['/2026/ferry', '<a rel="next" href="/2026/bridge">Next</a>', undefined],
  ['/topic.php?t=5', '<a href="?t=9&page=2">2</a>', undefined],
  ['/post/7', '<a rel="next" href="/post/8">Next</a>', undefined],
  ['/?p=7', '<a rel="next" href="/?p=8">The bridge reopens</a>', undefined],
  ['/list?page=3', '<a href="?page=2">Previous</a>', undefined],
  ['/list', '<a href="/other?page=2">Next</a>', undefined],
  ['/list', '<a href="https://elsewhere.example/list?page=2">Next</a>', undefined],
])('from %s by %s', (path, pager, next) =>
  expect(listed('listing', `<p>${pager}</p>`, { path }).nextPage).toBe(next && ORIGIN + next),
);

test('may be declared in the head', () => {
  expect(listed('listing', '', { head: '<link rel="next" href="/list?page=2">' }).nextPage).toBe(
    `${ORIGIN}/list?page=2`,
  );
});
