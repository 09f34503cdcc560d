import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { converts, markdownOf, shownBlocks } from '../html/support.ts';

describe('escaping', () => {
  const same = (text) => [text, text];
  converts({
    identifiers: same('process_group=None and snake_case_name_'),
    arithmetic: same('2 * 3 < 7 & a ~ b'),
    'lone signs': same('*args, [x], C:\\dir and #5'),
    'pairs that would be emphasis': ['_a_ *b*', '\\_a_ \\*b*'],
    'a tag, a link and an entity': ['&lt;b> [a](b) &amp;lt;', '\\<b> [a]\\(b) \\&lt;'],
    'line starts': ['# a<br>1. b<br>> c<br>- d<br>===', '\\# a\n1\\. b\n\\> c\n\\- d\n\\==='],
  });
});

describe('spans', () => {
  converts({
    emphasis: ['<b>a </b><i>b</i> <b>c</b><b>d</b>', '**a** *b* cd'],
    'emphasis inside a figure': ['$<b>309</b>.99', '$309.99'],
    'a strike against a word': ['Was<s style="color:red">(4)</s>now', 'Was ~~(4)~~ now'],
    'struck code': ['<code><del>old</del></code>', '~~`old`~~'],
    'backticks in code': ['<code>a`b</code>', '`` a`b ``'],
    'a line break in code': ['Run <code>a<br># b</code>', 'Run `a`\n`# b`'],
  });
});

describe('links and images', () => {
  converts(
    {
      'a relative link': ['<a href="../a b">[x]</a>', '[\\[x\\]](https://example.com/a%20b)'],
      'user info': ['<a href="https://ann:pw@example.org/">a</a>', '[a](https://example.org/)'],
      'a script': ['<a href=" java\nscript:go()">a</a>', 'a'],
      'an unbalanced bracket': ['<a href="/a)">a</a>', '[a](https://example.com/a%29)'],
      'after an exclamation mark': ['Go!<a href="/a">.</a>', 'Go\\![.](https://example.com/a)'],
      'a lazy image': ['<img src="data:," data-src="/p.png" alt="A pier">', '![A pier](https://example.com/p.png)'],
    },
    { links: 'all', images: true },
  );
});

describe('parsed back', () => {
  const parser = new MarkdownIt({ html: true });
  const piece = fc.constantFrom(
    ...'a b 1 語 * ** _ __ ~ ~~ ` ``` \\ [ ] ( ) ! &lt; > &amp; amp; # - + = | : . @ / " 😀 <br>'.split(' '),
    ' ',
    ' ',
    ' ',
  );
  const prose = fc.array(piece, { maxLength: 10 }).map((pieces) => pieces.join(''));
  const squeezed = (text) => text.replace(/\s/g, '');

  function parse(markdown) {
    const tokens = parser.parse(markdown, {}).flatMap((token) => token.children ?? [token]);
    return {
      text: tokens.map((token) => token.content).join(''),
      kinds: new Set(tokens.map((token) => token.type.replace(/_(open|close)$/, ''))),
    };
  }

  function holds(html, allowed) {
    const markdown = markdownOf(html, { links: 'all' });
    const { text, kinds } = parse(markdown);
    const wanted = shownBlocks(html).map((block) => block.text);
    expect(squeezed(text), markdown).toBe(squeezed(wanted.join('')));
    expect(
      [...kinds].filter((kind) => !['text', 'softbreak', 'paragraph', ...allowed].includes(kind)),
      markdown,
    ).toEqual([]);
  }

  const RUNS = { seed: 1, numRuns: Number(process.env.RUNS ?? 2000) };

  test.each([
    ['<p>@</p>', []],
    ['<h2>@</h2>', ['heading']],
    ['<ul><li>@</ul>', ['bullet_list', 'list_item']],
    ['<blockquote>@</blockquote>', ['blockquote']],
    ['<dl><dt>@</dl>', ['strong']],
  ])('prose in %s is the same text, with no markup', (frame, allowed) => {
    fc.assert(
      fc.property(prose, prose, (first, second) =>
        holds(
          frame.replace('@', () => first + second),
          allowed,
        ),
      ),
      RUNS,
    );
  });

  test('prose in a cell stays in its cell', () => {
    fc.assert(
      fc.property(prose, (text) => {
        const html = `<table><tr><th>A<th>B<tr><td>x${text.replaceAll('<br>', '')}<td>y</table>`;
        holds(html, ['table', 'thead', 'tbody', 'tr', 'th', 'td']);
      }),
      RUNS,
    );
  });

  test('prose with spans is the same text', () => {
    const { inline } = fc.letrec((tie) => ({
      inline: fc
        .array(fc.oneof({ maxDepth: 2 }, prose, tie('element')), { maxLength: 3 })
        .map((parts) => parts.join('')),
      element: fc
        .tuple(fc.constantFrom('b', 'i', 's', 'code', 'a'), tie('inline'))
        .map(([tag, content]) => `<${tag} href="/x">${content}</${tag}>`),
    }));
    fc.assert(
      fc.property(inline, (html) => holds(`<p>x ${html}</p>`, ['strong', 'em', 's', 'code_inline', 'link', 'fence'])),
      RUNS,
    );
  });
});
