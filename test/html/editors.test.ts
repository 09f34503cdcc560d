// Markup of editors, grids and highlighters that draw what they mean with a style sheet or a script.
import { converts } from './support.ts';

const HEAD = '<thead><tr><th>Flour</th><th>Price</th></tr></thead>';
const ROWS = '<tr><td>Rye</td><td>3</td></tr><tr><td>Spelt</td><td>4</td></tr>';
const TABLE = '| Flour | Price |\n|---|---|\n| Rye | 3 |\n| Spelt | 4 |';

converts({
  'a ticked square is a done task': ['<ul><li><i class="fa fa-check-square-o"></i> Oil</li></ul>', '- [x] Oil'],
  'a picture between Japanese particles is a word': [
    '<p>右上の<img src="g.png" alt="設定">をタップ</p>',
    '右上の設定をタップ',
  ],
  'utility classes raise and lower': [
    '<p>10<span class="align-super">4</span> of CO<span class="align-sub">2</span></p>',
    '10⁴ of CO₂',
  ],
  'a formula without commands in a path': [
    '<p>So <img src="https://example.com/math/P%3D25"> holds</p>',
    'So $P=25$ holds',
  ],
  "Quill's sublists have letters, then numerals": [
    '<ol><li>Bring</li><li class="ql-indent-1">oats</li><li class="ql-indent-2">hulled</li><li class="ql-indent-1">rye</li><li>Pay</li></ol>',
    '1. Bring\n\n   a. oats\n\n      i. hulled\n   b. rye\n2. Pay',
  ],
  'a list in iroha order': [
    '<ol style="list-style-type:katakana-iroha"><li>麦</li><li>米</li></ol>',
    '- イ. 麦\n- ロ. 米',
  ],
  'a list in hiragana, by a sheet': [
    '<style>.k{list-style:hiragana}</style><ol class="k"><li>麦</li><li>米</li></ol>',
    '- あ. 麦\n- い. 米',
  ],
  'two names over a column of figures are a header': [
    `<table><tr><td>Flour</td><td>Price</td></tr>${ROWS}</table>`,
    TABLE,
  ],
  'a scrolling body that repeats its header unseen': [
    `<table>${HEAD}</table><table>${HEAD.replace(/Flour|Price/g, '<div style="height:0;overflow:hidden">$&</div>')}${ROWS}</table>`,
    TABLE,
  ],
  'an unnamed gutter beside its sample': ['<div><pre>1\n2</pre><pre>a()\nb()</pre></div>', '```\na()\nb()\n```'],
  'output that counts up stays': [
    '<div><pre>a()\nb()</pre><pre>1\n2</pre></div>',
    '```\na()\nb()\n```\n\n```\n1\n2\n```',
  ],
  'two samples in one pre': [
    '<pre><code class="language-js">a()\nb()</code><code class="language-ts">c()\nd()</code></pre>',
    '```js\na()\nb()\n```\n\n```ts\nc()\nd()\n```',
  ],
  'a code element for each line': [
    '<pre><code class="language-js">a()</code>\n<code class="language-js">b()</code></pre>',
    '```js\na()\nb()\n```',
  ],
});
