import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { readHtml } from '../../src/read/html/reader.ts';
import { readMarkdown } from '../../src/read/markdown/reader.ts';
import { Deadline } from '../../src/runtime/deadline.ts';
import { content, furniture, printed, sieveBytes, texts } from './support.ts';

const parse = (markdown) => readMarkdown(markdown, undefined, new Deadline(30_000));

const GUIDE = `Ferry guide
===========

The *winter* ferry, **now \`F2\`**, leaves
at [six][times] &amp; costs ~~9~~ 7\\*.

3. Buy a ticket
   - online
   - on board
4. Board

> Mind the gap.
>
> Thank you.

| Route | Fare |
|:--|--:|
| Oban \\| Mull | **£7** |

\`\`\`sh title="x"
sail --at 6

  dock
\`\`\`

* * *

[times]: https://ferry.test/times "Timetable"`;

function shape({ kind, text, level, language, cells, spans, group }) {
  const groups = [];
  for (let each = group; each; each = each.parent) groups.push(each.kind + each.marker);
  const marked = spans.map((span) => [span.kind, text.slice(span.start, span.end), span.href]);
  return { kind, text, level, language, cells, marked, groups, header: group?.header?.text };
}

describe('Markdown', () => {
  it('is printed as written', async () => {
    expect(printed(await parse(GUIDE))).toBe(GUIDE);
    expect(printed(await parse(`${GUIDE.replaceAll('\n', '\r\n')}\r\n`))).toBe(GUIDE);
  });

  it('gives the blocks that its HTML gives', async () => {
    const html = readHtml(new MarkdownIt().render(GUIDE), undefined);
    expect((await parse(GUIDE)).blocks.slice(0, -2).map(shape)).toEqual(html.blocks.map(shape));
  });

  it('puts every line in exactly one block', async () => {
    const prefix = fc.constantFrom('', '', '', '> ', '>', '- ', '-', '1. ', '  ', '    ', '\t', '> - ');
    const rest = fc.constantFrom(
      '',
      '',
      'text',
      '# h',
      '---',
      '===',
      '```',
      'a | b',
      '-|-',
      '[a]: /b',
      '[a]:',
      '<div>',
      '</div>',
      '![i](s)',
    );
    const filled = (text) => text.split('\n').filter((line) => line.trim());
    await fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(prefix, rest), { maxLength: 14 }), async (lines) => {
        const markdown = lines.map((parts) => parts.join('')).join('\n');
        expect((await parse(markdown)).blocks.flatMap((block) => filled(block.written.source))).toEqual(
          filled(markdown),
        );
      }),
      { seed: 1, numRuns: 3000 },
    );
  });

  it('joins wrapped Japanese lines without a space', async () => {
    expect(texts((await parse('連絡船は\n六時に出る。')).blocks)).toEqual(['連絡船は六時に出る。']);
  });

  it('reads a heading typed with a no-break space', async () => {
    expect((await parse('##\u00a0Fares\0')).blocks).toMatchObject([{ level: 2, text: 'Fares' }]);
  });

  it('anchors only where the file names an id', async () => {
    const { blocks } = await parse('## Fares\n\n## Times {#when}\n\n## <a name="map"></a>Map\n\n<h2 id="faq">FAQ</h2>');
    expect(blocks.map(({ level, text, anchor }) => [level, text, anchor])).toEqual([
      [2, 'Fares', undefined],
      [2, 'Times', 'when'],
      [2, 'Map', 'map'],
      [2, 'FAQ', 'faq'],
    ]);
  });

  it('reads deep nesting whole, and refuses it past the limit', async () => {
    expect(texts((await parse(`${'>'.repeat(400)} deep\n\nend`)).blocks)).toEqual(['deep', 'end']);
    for (const marker of ['>', '- ']) {
      await expect(parse(`${marker.repeat(5000)}deep`)).rejects.toMatchObject({ code: 'too-large' });
    }
  });

  it('keeps images, rules and bare tags through the whole pipeline', async () => {
    const markdown = '# Ferry\n\n![Map](map.png)\n\n---\n\n<details>\n\nIt sails at six.\n\n</details>';
    expect((await sieveBytes(markdown)).markdown).toBe(markdown);
  });
});

describe('front matter', () => {
  it.each([
    `---\ntitle: "Tides: a \\"guide\\""\nauthors:\n  - Ann Roe\n  - Bo Li\ndate: 2024-03-05\nlast_modified_at: '2024-04-01'\nlang: en\n---`,
    `---\n# notes\nTitle: >-\n  Tides: a\n  "guide"\nauthor: [Ann Roe, Bo Li]\npublished: true\npubDate: 2024-03-05 # draft\nupdated: 2024-04-01\nlanguage: en\n---`,
    `+++\ntitle = 'Tides: a "guide"'\nauthors = ["Ann Roe", "Bo Li"]\ndate = 2024-03-05\nlastmod = 2024-04-01\nlang = "en"\n[menu]\ntitle = "Other"\n+++`,
  ])('declares metadata and is not printed: %#', async (frontMatter) => {
    const document = await parse(`${frontMatter}\nHigh water.`);
    expect(document.declared).toMatchObject({ title: 'Tides: a "guide"', language: 'en' });
    expect(Object.fromEntries(document.declared.meta)).toEqual({
      author: ['Ann Roe, Bo Li'],
      date: ['2024-03-05'],
      modified: ['2024-04-01'],
    });
    expect(printed(document)).toBe('High water.');
  });

  const declared = async (yaml) => {
    const { title, meta } = (await parse(`---\n${yaml}\n---\nHigh water.`)).declared;
    return { title, ...Object.fromEntries([...meta].map(([name, [value]]) => [name, value])) };
  };

  it.each([
    ['authors: ["Doe, Jane"]', { author: 'Doe, Jane' }],
    ['author: {name: Ann Roe, url: /ann}', { author: 'Ann Roe' }],
    ['authors:\n- name: Ann Roe\n  role: editor\n- Bo Li', { author: 'Ann Roe, Bo Li' }],
    ['owner: &ann Ann Roe\nauthor: *ann', { author: 'Ann Roe' }],
    ['title: 1.10\ndate: 2024-03-05 23:30:00 -08:00', { title: '1.10', date: '2024-03-05 23:30:00 -08:00' }],
    ['title: {{ page.name }}\nauthor: ~', {}],
  ])('is read as YAML: %j', async (yaml, values) => {
    expect(await declared(yaml)).toEqual(values);
  });

  it.each([
    ['title: Tides: a guide', 'Tides: a guide'],
    ['title: [Draft] Tides', '[Draft] Tides'],
    ['tags: [sea\ntitle: Tides', 'Tides'],
    ['title: *missing', undefined],
    [`notes: ${'x'.repeat(50_000)}\ntitle: Tides`, 'Tides'],
    [`title: ${'['.repeat(10_000)}`, undefined],
  ])('keeps the other entries of broken or outsized YAML: %#', async (yaml, title) => {
    expect(await declared(`${yaml}\nauthors: ["Doe, Jane"]`)).toEqual({ title, author: 'Doe, Jane' });
  });

  it.each([
    [40, 'Ann Roe'],
    [200, undefined],
  ])('is parsed whole only to a depth that leaves the stack room: %i', async (depth, author) => {
    for (const nest of [`${'['.repeat(depth)}${']'.repeat(depth)}`, `\n  ${'- '.repeat(depth)}x`])
      expect(await declared(`owner: &ann Ann Roe\nnest: ${nest}\nauthor: *ann`)).toEqual({ author });
  });

  it('does not expand an alias bomb', async () => {
    const levels = Array.from({ length: 30 }, (_, at) => `a${at + 1}: &a${at + 1} [${`*a${at},`.repeat(9)}]`);
    const yaml = ['a0: &a0 x', ...levels, 'authors: *a30', 'title: Tides'].join('\n');
    expect(await declared(yaml)).toEqual({ title: 'Tides' });
  });

  it('reads a TOML array over several lines', async () => {
    const document = await parse('+++\nauthors = [\n  "Doe, Jane",\n  "Bo Li",\n]\n+++\nHigh water.');
    expect(document.declared.meta.get('author')).toEqual(['Doe, Jane, Bo Li']);
  });

  it('is not prose between two rules', async () => {
    const markdown = '---\nNote: read this.\n\nThe ferry is cancelled.\n\n---\n\nSorry.';
    expect(printed(await parse(markdown))).toBe(markdown);
  });
});

describe('what no reader sees', () => {
  it.each([
    ['a comment block', 'One.\n\n<!-- SECRET\n\nSECRET -->\n\nTwo.', 'One.\n\nTwo.'],
    ['an inline comment', 'One <!-- SECRET -->two.', 'One two.'],
    ['a comment across quoted lines', '> One <!-- SECRET\n> SECRET -->two.', '> One two.'],
    ['a comment in a cell', 'a | b\n-|-\n1<!-- SECRET --> | 2', 'a | b\n-|-\n1 | 2'],
    ['a definition used as a comment', 'One.\n\n[//]: # (SECRET)\n\nTwo.', 'One.\n\nTwo.'],
    ['a hidden span', 'One <span style="display:none">SECRET <span>x</span></span>two.', 'One two.'],
    ['a hidden element around Markdown', 'One.\n\n<DIV HIDDEN>\n\n## SECRET\n\n</DIV>\n\nTwo.', 'One.\n\nTwo.'],
    ['a hidden part of an HTML block', '<p>One<i hidden>SECRET</i></p>', '<p>One</p>'],
    ['a script', 'One.\n\n<script>\nlet SECRET = "<script>";\n</script>\n\nTwo.', 'One.\n\nTwo.'],
  ])('is set aside: %s', async (_, markdown, visible) => {
    const document = await parse(markdown);
    expect(printed(document)).toBe(visible);
    expect(texts(content(document)).join()).not.toContain('SECRET');
    expect(furniture(document)).toMatchObject([{ text: expect.stringContaining('SECRET') }]);
  });

  it.each([
    'Write `<!-- note -->` or ``<b hidden>`x`</b>``.',
    '```html\n<!-- note -->\n```\n\n    <p hidden>x</p>',
    'An escaped \\<!-- note --> shows, as does a lone <!-- mark.',
    'Add a <script> tag.\n\nThen reload.',
    '<details><summary>More</summary>Shown on a click.</details>',
    '<img hidden src="a.png">\n\nAfter.',
  ])('does not include %j', async (markdown) => {
    expect(printed(await parse(markdown))).toBe(markdown);
  });
});

describe('user info', () => {
  it.each([
    '[a](https://USERx.example/p) and ![b](<//USERx.example/i.png>)',
    'See <ftp://USERx.example> or <a class="b" href="https://USERx.example">this</a>.',
    '[a][r]\n\n[r]: https://USERx.example "Title"',
    '<div><img src=https://USERx.example/i.png> A picture</div>',
    '| A |\n|---|\n| `b` [c](https://USERx.example) |',
  ])('leaves the targets of %j', async (markdown) => {
    const document = await parse(markdown.replaceAll('USER', 'ann:p@s(s)@'));
    expect(printed(document)).toBe(markdown.replaceAll('USER', ''));
  });

  it.each([
    'Write `[a](https://ann:pw@x.example)` there.',
    '```\n[a](https://ann:pw@x.example)\n```',
    '[a](https://x.example)@ann, [b](https://x.example/@ann) and <ann@x.example>',
  ])('is not taken from %j', async (markdown) => {
    expect(printed(await parse(markdown))).toBe(markdown);
  });
});
