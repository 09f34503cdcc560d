import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countWords } from '../../src/lang/script.ts';
import { sentenceEnds } from '../../src/lang/sentences.ts';
import { pieceEnds } from '../../src/lang/split.ts';
import { wholeSlice } from '../../src/model/blocks.ts';
import { textKindOf } from '../../src/model/excerpt.ts';
import { linkTo } from '../../src/write/markdown/links.ts';
import { renderSlices } from '../../src/write/markdown/render.ts';
import { blocksOf } from '../html/support.ts';
import { page } from '../support/pages.ts';

const STYLE = { links: 'none', images: false, baseUrl: undefined };
const cutAt = (text, ends) => ends.map((end, at) => text.slice(ends[at - 1], end));
const split = (block, most) => cutAt(block.text, pieceEnds(block.text, most, textKindOf(block)));

test.each([
  [
    'Dr. Lee paid 3.5 euros, i.e. little. "Why?" No one knows.[1] Fine',
    ['Dr. Lee paid 3.5 euros, i.e. little. ', '"Why?" ', 'No one knows.[1] ', 'Fine'],
  ],
  ['港に着いた。「寒い！」と言った', ['港に着いた。', '「寒い！」', 'と言った']],
])('the sentences of %s', (text, sentences) => {
  expect(cutAt(text, sentenceEnds(text))).toEqual(sentences);
});

test.each([
  ['One two. Three four five', 16, ['One two. ', 'Three four five']],
  ['<pre>a. B c\nd e f</pre>', 9, ['a. B c\n', 'd e f']],
  ['alpha beta gamma', 12, ['alpha beta ', 'gamma']],
  ['😀😀😀', 3, ['😀', '😀', '😀']],
])('%s is cut at the best place', (html, most, pieces) => {
  expect(split(blocksOf(html)[0], most)).toEqual(pieces);
});

test('pieces fit, and together are the block', () => {
  fc.assert(
    fc.property(page, fc.integer({ min: 2, max: 80 }), (html, most) => {
      for (const block of blocksOf(html)) {
        const pieces = split(block, most);
        expect(pieces.join('')).toBe(block.text);
        expect(pieces.every((piece) => piece.length <= most && piece.isWellFormed())).toBe(true);
      }
    }),
    { seed: 1 },
  );
});

test('a row alone gets its header back', () => {
  const rows = blocksOf('<table><tr><th>A<th>B<tr><td>1<td>2<tr><td>3<td>4</table>');
  expect(renderSlices([wholeSlice(rows[2])], STYLE)).toBe('| A | B |\n|---|---|\n| 3 | 4 |');
});

test('a slice keeps a span that opened hundreds of spans before it', () => {
  const [block] = blocksOf(`<s>${'<code>a</code> '.repeat(500)}end</s>`);
  expect(renderSlices([{ block, start: block.text.length - 3, end: block.text.length }], STYLE)).toBe('~~end~~');
});

test("a link to a block uses the page's id, else a text fragment", () => {
  const links = blocksOf('<h2 id="set up">A</h2><h2>Low-water, again</h2>').map((block) =>
    linkTo(block, { url: 'https://example.com/' }),
  );
  expect(links).toEqual(['https://example.com/#set%20up', 'https://example.com/#:~:text=Low%2Dwater%2C%20again']);
});

test('lengths compare across scripts', () => {
  expect(countWords('The keeper opened the ledger')).toBe(5);
  expect(countWords('灯台守は台帳を開いた')).toBe(5);
});
