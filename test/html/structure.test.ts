import { describe, expect, test } from 'vitest';
import { MAX_NESTING } from '../../src/model/limits.ts';
import { readHtml } from '../../src/read/html/reader.ts';
import { blocksOf, converts, markdownOf } from './support.ts';

describe('paragraphs and lists', () => {
  converts({
    'line breaks': ['a<br>b<br> <br>c', 'a\nb\n\nc'],
    'a paragraph of one joiner': ['<p>a<p>&zwj;<p>👩\u200d🚀', 'a\n\n👩\u200d🚀'],
    'kept lines': ['<div style="white-space:pre-line">a\nb\n\nc</div>', 'a\nb\n\nc'],
    numbering: ['<ol start=9><li>a<li><p>b<p>c<li value=20>d</ol>', '9. a\n10. b\n\n    c\n20. d'],
    'a countdown': ['<ol reversed><li>a<li>b</ol>', '2. a\n1. b'],
    'a hidden item': ['<ol><li>a<li hidden>b<li>c</ol>', '1. a\n2. c'],
    'a sublist beside its item': ['<ul><li>a</li><ul><li>b</ul></ul>', '- a\n  - b'],
    tasks: [
      '<ul><li><input type=checkbox disabled checked> a<ul><li><input type=checkbox disabled> b</ul></ul>',
      '- [x] a\n  - [ ] b',
    ],
    roles: [
      '<div role="heading" aria-level="3">T</div><div role="list"><div role="listitem">a</div></div>',
      '### T\n\n- a',
    ],
    'code in an item': ['<ul><li>a<pre>x\n\n\ny</pre></ul>', '- a\n\n  ```\n  x\n\n\n  y\n  ```'],
    quotes: ['<blockquote>a<blockquote>b</blockquote></blockquote>', '> a\n>\n> > b'],
    definitions: ['<dl><dt>A<dd>x<dt>B<dd>y</dl>', '**A**\n\nx\n\n**B**\n\ny'],
  });
});

describe('headings', () => {
  converts({
    'a permalink mark': ['<h2>C#<a href="#c"> ¶ </a></h2>', '## C#'],
    'a permalink in words': ['<h2>Use<a href="#u">Link to this heading</a></h2>', '## Use'],
    'a permalink for screen readers': [
      '<h2>Use</h2><a href="#u"><span class="sr-only">Section titled Use</span></a>',
      '## Use',
    ],
    'a heading inside its permalink': ['<h2><a class="headerlink" href="#u">Use</a></h2>', '## Use'],
    'a heading named Permalink': ['<h2><a href="#p">Permalinks</a></h2>', '## Permalinks'],
    'wrappers inside': ['<h2><div>Two</div><div>parts</div></h2>', '## Two parts'],
    'a forgotten end tag': ['<h2>Title<p>Text', '## Title\n\nText'],
  });

  test("the anchor is the page's own id, and a lasting one if there is a choice", () => {
    expect(blocksOf('<section id="setup"><span id="id3"></span><h2>Setup</h2></section>')[0].anchor).toBe('setup');
    expect(blocksOf('<h2>Setup</h2>')[0].anchor).toBeUndefined();
  });
});

describe('widgets', () => {
  const TABS = '**A**\n\none\n\n**B**\n\ntwo';
  converts({
    details: ['<details><summary>More</summary>Body</details>', '**More**\n\nBody'],
    'an admonition': ['<div class="admonition"><p class="admonition-title">Warning<p>Hot</div>', 'Warning\n\nHot'],
    'tabs by id': [
      '<button role=tab aria-controls=b>B</button><button role=tab aria-controls=a>A</button><div role=tabpanel id=a>one</div><div role=tabpanel id=b hidden>two</div>',
      TABS,
    ],
    'tabs by order, with a stray one later': [
      '<ul><li role=tab>A<li role=tab>B</ul><div><p role=tabpanel>one<p role=tabpanel hidden>two</div><p role=tab>C',
      `${TABS}\n\nC`,
    ],
    'tabs by link': [
      '<a href="#a" data-toggle=tab>A</a><a href="#b" data-toggle=tab>B</a><div id=a class=tab-pane>one</div><div id=b class=tab-pane hidden>two</div>',
      TABS,
    ],
    'tabs by label': [
      '<div class=tabbed-labels><label>A</label><label>B</label></div><div class=tabbed-block>one</div><div class=tabbed-block>two</div>',
      TABS,
    ],
    'a panel after its toggle': [
      '<h3><button aria-expanded="false">Why?</button></h3><div hidden>So.</div><div hidden>Not this.</div>',
      '### Why?\n\nSo.',
    ],
    'an answer in a definition list': ['<dl><dt>Why?<dd style="display:none">So.</dl>', '**Why?**\n\nSo.'],
  });
});

describe('content that stands elsewhere in the source', () => {
  converts({
    'a streamed segment': [
      '<p>a</p><!--$?--><template id="B:0"></template>Loading<!--/$--><p>c</p><div hidden id="S:0"><p>b</p></div>',
      'a\n\nb\n\nc',
    ],
    slots: [
      '<x-card><template shadowrootmode="open"><h2><slot name="title">Untitled</slot></h2><slot></slot><p><slot name="end">End</slot></p></template><p>Body</p><span slot="title">Title</span></x-card>',
      '## Title\n\nBody\n\nEnd',
    ],
    'bare text in a slot': [
      '<x-c><template shadowrootmode="open"><p>a</p><slot></slot><p>c</p></template>b</x-c>d',
      'a\n\nb\n\nc\n\nd',
    ],
    'an inline component': [
      '<p>see <x-a><template shadowrootmode="open"><a><slot></slot></a></template>this</x-a> now',
      'see this now',
    ],
    'an inert template': ['a<template><p>b</template>', 'a'],
  });
});

describe('broken markup', () => {
  converts({
    'an inline end tag inside a block': ['<b>a<div>b</b>c</div>d', '**a**\n\n**bc**\n\nd'],
    'stray end tags': ['</div>a</span></td> b</body></html> c', 'a b c'],
    'text between cells': ['<table>a<tr><td>b</td>c</table>', 'a\n\nb\n\nc'],
    'a stray CDATA marker': ['<![CDATA[ <div><p>a</p>', 'a'],
    'CDATA in XML': ['<?xml version="1.0"?><p><![CDATA[a]]></p>', 'a'],
    'an unclosed iframe': ['<iframe src="x" /><p>a', 'a'],
    'a closed iframe': ['<iframe>no</iframe><p>a', 'a'],
    'an unclosed title': ['<title>T<body><p>a', 'a'],
    'a self-closed video': ['<video src="x"/>a', 'a'],
    'an unclosed drawing': ['<svg><path d="M0"><p>a', 'a'],
    'upper case': ['<UL><LI>a<LI STYLE="DISPLAY:NONE">b</UL>', '- a'],
  });

  test('nesting past the limit is refused', () => {
    expect(blocksOf(`${'<div>'.repeat(MAX_NESTING)}a`)[0].text).toBe('a');
    expect(() => blocksOf('<div>'.repeat(MAX_NESTING + 1))).toThrow(expect.objectContaining({ code: 'too-large' }));
  });
});

test('what the page declares is gathered', () => {
  const { declared, baseUrl } = readHtml(
    `<html lang="ja"><title>A &amp; B</title><base href="/x/"><meta property="OG:Title" content="T"><link rel="canonical" href="/c">
    <script type="application/ld+json">{"@graph":[{"name":"line
break"}]}</script><script>1</script><svg><title>Icon</title></svg>`,
    'https://example.com/a',
  );
  expect(declared).toMatchObject({ title: 'A & B', language: 'ja', canonical: '/c', scripts: 1 });
  expect(declared.meta.get('og:title')).toEqual(['T']);
  expect(declared.linkedData).toContainEqual({ name: 'line break' });
  expect(baseUrl).toBe('https://example.com/x/');
});

test('a streamed segment goes to its place, however it is hidden', () => {
  const html = '<template id="P:1"></template><p>After</p><div style="display:none" id="S:1"><p>Streamed</p></div>';
  expect(markdownOf(html)).toBe('Streamed\n\nAfter');
});
