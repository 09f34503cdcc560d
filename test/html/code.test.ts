import { describe, expect, test } from 'vitest';
import { blocksOf, converts } from './support.ts';

const fenced = (code, language = '') => `\`\`\`${language}\n${code}\n\`\`\``;
const SAMPLE = fenced('if x:\n\n  y');

describe('lines', () => {
  converts({
    'plain text': ['<pre>\nif x:\r\n\r\n  y\n</pre>', SAMPLE],
    'spans with newlines between': [
      '<pre><span class="line">if x:</span>\n<span class="line"></span>\n<span class="line">  y</span></pre>',
      SAMPLE,
    ],
    'spans with newlines inside': [
      '<pre><span class="line">if x:\n</span><span class="line">\n</span><span class="line">  y\n</span></pre>',
      SAMPLE,
    ],
    'spans with no newlines': [
      '<pre><span class="code-line">if x:</span><span class="code-line"></span><span class="code-line">  y</span></pre>',
      SAMPLE,
    ],
    'a blank line propped open before its br': [
      '<pre><span class="token-line">if x:<br></span><span class="token-line"><span>\n</span><br></span><span class="token-line">  y<br></span></pre>',
      SAMPLE,
    ],
    'divs in indented source': ['<pre>\n  <div>if x:</div>\n  <div><br></div>\n  <div>  y</div>\n</pre>', SAMPLE],
    'list items': ['<pre><ol><li>if x:</li><li></li><li>  y</li></ol></pre>', SAMPLE],
    'code with br and no pre': ['<p><code>\n  if x:<br>\n  <br>\n  &nbsp;&nbsp;y</code></p>', SAMPLE],
    'code with a class and newlines': ['<code class="block">if x:\n\n  y</code>', SAMPLE],
    'a monospaced div': [
      '<div style="font-family:Consolas;white-space:pre"><div>if x:</div><br><div>  y</div></div>',
      SAMPLE,
    ],
    'an editor': [
      '<div class="cm-content"><div class="cm-line">if x:</div><div class="cm-line"><br></div><div class="cm-line">  y</div></div>',
      SAMPLE,
    ],
    "a theme that shares the editor's class": ['<div class="cm-content"><p>Prose</p></div>', 'Prose'],
    'inline code wrapped in the source': ['<p><code>git\n  pull</code> first</p>', '`git pull` first'],
    'a fence inside': ['<pre>```\na\n```</pre>', '````\n```\na\n```\n````'],
  });
});

describe('gutters', () => {
  converts({
    'in each line': [
      '<pre><span class="ln">1</span>if x:\n<span class="linenos">2</span>\n<span style="user-select:none">3</span>  y</pre>',
      SAMPLE,
    ],
    'in a cell': ['<table><tr><td><pre>7\n8\n9</pre><td><pre>if x:\n\n  y</pre></table>', SAMPLE],
    'in a cell of each row': [
      '<table><tr><td>1<td><pre>if x:</pre><tr><td>2<td><pre></pre><tr><td>3<td><pre>  y</pre></table>',
      SAMPLE,
    ],
    'drawn by a style sheet': [
      '<table><tr><td><td class="blob-code">if x:<tr><td><td class="blob-code">\n<tr><td><td class="blob-code">  y</table>',
      SAMPLE,
    ],
    'before the sample': ['<div><div><div>1</div><div>2</div><div>3</div></div><pre>if x:\n\n  y</pre></div>', SAMPLE],
    'after the sample': ['<div><pre>if x:\n\n  y</pre><div>1<br>2<br>3</div></div>', SAMPLE],
    'number tokens are code': [
      '<pre><span class="hljs-number">1</span> + <span class="tok-num">2</span></pre>',
      fenced('1 + 2'),
    ],
    'output that counts is code': ['<pre>a\nb</pre><pre>1\n2</pre>', `${fenced('a\nb')}\n\n${fenced('1\n2')}`],
    "a step's number stays": ['<div><div>1</div><pre>make</pre></div>', `1\n\n${fenced('make')}`],
  });
});

describe('controls', () => {
  converts({
    'a button inside': ['<pre><button>Run</button>ls</pre>', fenced('ls')],
    'a button known by its words': [
      '<div><div>setup.sh<button>コピー</button></div><pre>ls</pre></div>',
      `setup.sh\n\n${fenced('ls')}`,
    ],
    'a button around the code': ['<button class="copy"><code>npm i</code></button>', '`npm i`'],
    'a toolbar after': [
      '<div><pre class="language-c">x;</pre><div><div>C</div><div><a>Copy</a></div></div></div>',
      fenced('x;', 'c'),
    ],
    'a title bar inside': [
      '<pre><div><span>bash</span><button>Copy</button></div><code class="language-bash">ls</code></pre>',
      fenced('ls', 'bash'),
    ],
    'a paragraph that says copy': ['<p>Copy</p><pre>ls</pre>', `Copy\n\n${fenced('ls')}`],
  });
});

test.each([
  ['<pre><code class="language-c++">x</code></pre>', 'c++'],
  ['<pre class="brush: php; gutter: true">x</pre>', 'php'],
  ['<pre class="rust rust-example-rendered">x</pre>', 'rust'],
  ['<pre data-language="sh">x</pre>', 'sh'],
  ['<pre lang="go">x</pre>', 'go'],
  ['<div class="highlight-sql"><div class="highlight"><pre>x</pre></div></div>', 'sql'],
  ['<pre lang="it">x</pre>', undefined],
  ['<pre class="language-plaintext">x</pre>', undefined],
  ['<pre data-lang="a```b">x</pre>', undefined],
])('the language of %s is %s', (html, language) => {
  expect(blocksOf(html)[0].language).toBe(language);
});
