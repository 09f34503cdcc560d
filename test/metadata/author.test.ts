import { expect, test } from 'vitest';
import { linkedData, meta, type Parts, PROSE, stateOf } from './pages.ts';

const by = (author: unknown) => linkedData({ '@type': 'Article', author });

test.each<[string, Parts]>([
  ['Ada Quill', { head: by({ '@type': 'Person', name: 'Ada Quill' }) }],
  ['Ada Quill', { head: by({ '@id': '#ada' }) + linkedData({ '@type': 'Person', '@id': '#ada', name: 'Ada Quill' }) }],
  ['Ada Quill, Bo Reed', { head: by(['Ada Quill', { name: 'Bo Reed' }]) }],
  ['Ada Quill, Bo Reed', { head: meta('citation_author', 'Quill, Ada') + meta('citation_author', 'Reed, Bo') }],
  ['Di Le Von', { head: meta('author', 'Di Le Von') }],
  ['Ada Quill', { byline: '<p>By Ada Quill on March 5, 2024</p>' }],
  ['Ada Quill', { byline: '<p>By Ada Quill, Senior Editor</p>' }],
  ['Ada Quill', { byline: '<p>5 March 2024 by Ada Quill | 4 min read</p>' }],
  ['Ada Quill', { byline: '<p>Written by</p><p>Ada Quill</p>' }],
  [
    'Ada Quill',
    { byline: '<p>Reviewed by <a href="/author/bo">Bo Reed</a></p><p><a href="/author/ada">Ada Quill</a></p>' },
  ],
  ['Ada Quill', { byline: '<p>Ada Quill</p>', text: `${PROSE}<p>Ada Quill is a writer who lives on a boat.</p>` }],
  [
    'Ada Quill',
    { head: meta('author', 'Harbour Post') + meta('og:site_name', 'Harbour Post'), byline: '<p>By Ada Quill</p>' },
  ],
  ['Ada Quill and Bo van Reed', { byline: '<p>By Ada Quill and Bo van Reed</p>' }],
  [
    'Jürgen Falk',
    { lang: 'de', byline: '<p>Von Jürgen Falk</p>', text: `<p>${'Die Fähre ist nicht mehr die alte. '.repeat(9)}</p>` },
  ],
  ['Ada Quill', { byline: '<dl><dt>Author:</dt><dd>Ada Quill &lt;ada@example.com&gt;</dd></dl>' }],
  ['山田 花子', { byline: '<p>著者：山田 花子</p>' }],
  ['tide_42', { byline: '<div><a class="username" href="/x">tide_42</a></div>' }],
])('finds %s, case %#', async (author, parts) => {
  expect((await stateOf(parts)).author).toBe(author);
});

test.each<[string, Parts]>([
  ['prose', { byline: '<p>By the end of May, all was well</p>' }],
  ['a section heading', { text: `<h2>By Boat</h2>${PROSE}` }],
  ['a photo credit', { byline: '<p>Photo by <a href="/people/bo">Bo Reed</a></p>' }],
  ['a comment', { after: '<div class="comment"><p class="author">Bo Reed</p><p>Good.</p></div>' }],
  ['hidden text', { byline: '<p class="author" style="display:none">Bo Reed</p>' }],
  ['an address', { head: meta('article:author', 'https://social.example/ada') }],
  ['a placeholder', { head: by({ name: 'admin' }) }],
])('takes no author from %s', async (_, parts) => {
  expect((await stateOf(parts)).author).toBeUndefined();
});
