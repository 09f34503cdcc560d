import { expect, it } from 'vitest';
import { readHtml } from '../../src/read/html/reader.ts';
import { analyse } from '../../src/sieve.ts';
import { article, linkedData, paragraphs, prose, site, times } from './pages.ts';

function deepFreeze(value) {
  if (value instanceof Object && !Object.isFrozen(value)) Object.values(Object.freeze(value)).forEach(deepFreeze);
  return value;
}

/** Nothing in it can be changed, but a memo can still be hung on it. */
const readOnly = (document) => Object.defineProperties({}, Object.getOwnPropertyDescriptors(deepFreeze(document)));

const analyseFrozen = (html, path = '/news/notes') =>
  analyse(readOnly(readHtml(html, `https://quayside.example${path}`)), { keep: 'main', images: false });

const keptText = ({ document, selection }) =>
  document.blocks.filter(({ index }) => selection.kept[index]).map(({ text }) => text);

it('takes an embedded article without editing the document', () => {
  const head = linkedData({ '@type': 'NewsArticle', articleBody: times(3, prose) });
  expect(keptText(analyseFrozen(site('Notes', '', head)))).toEqual([prose(0), prose(1), prose(2)]);
});

it('cuts the title out of a heading without editing the document', () => {
  const page = analyseFrozen(article(paragraphs(3)).replace('<h1>', '<h1><span class="kicker">Harbour life</span> '));
  expect(page.metadata.title).toBe('Notes from the quay');
  expect(keptText(page)[0]).toBe('Harbour life');
});

it('finds the posts of a thread without editing the document', () => {
  const posts = times(
    3,
    (n) => `<article class="message" id="post-${n}"><p>Skipper ${n}</p>${paragraphs(1, n)}</article>`,
  );
  const { document, selection } = analyseFrozen(site('Moorings', `<h1>Moorings</h1>${posts}`), '/forum/threads/7');
  const postAround = (text) => selection.postOf(document.blocks.find((block) => block.text === text))?.anchor;
  expect(['Moorings', prose(0), prose(2)].map(postAround)).toEqual([undefined, 'post-0', 'post-2']);
});
