import { afterAll, describe, expect, test } from 'vitest';
import { sieve } from '../../src/index.ts';
import { closeBrowser } from '../../src/load/render/browser.ts';
import { indexSheets } from '../../src/read/html/css/sheet-index.ts';
import { reply, serve } from '../support/site.ts';
import { converts, markdownOf } from './support.ts';

const BODY = '<div class="box"><p>Before <span id="s" class="a b">secret</span> after.</p></div>';
const styled = (css) => `<style>${css}</style>${BODY}`;

test.each([
  '.a{display:none}',
  '/* { */ i, #s { VISIBILITY : hidden }',
  '.box p > span{display:none}',
  'span.b.a{position:absolute;left:-9999px}',
  '.a{font-size:0}',
  '.a{opacity:0}',
  '.a{color:transparent}',
  '@charset "x"; @media screen{.a{display:none}}',
  '@layer base{.a{display:none}}',
  '.a{display:none!important}#s{display:inline}',
  '.a{display:none}@media print{.a{display:inline}}',
  '.x::after{content:"}"}.a{display:none}',
  '.a{display:none;content:";display:block"}',
  '.a{/* display:block; */display:none}',
])('%s hides', (css) => expect(markdownOf(styled(css))).toBe('Before after.'));

test.each([
  [50, 'Before after.'],
  [1500, 'Before secret after.'],
])('a rule is parsed only if its brackets leave the stack room: %i', (depth, markdown) => {
  const selector = `${':is('.repeat(depth)}b${')'.repeat(depth)}`;
  expect(markdownOf(styled(`.a,${selector}{display:none}`))).toBe(markdown);
});

test.each([
  '@media (max-width:600px){.a{display:none}}',
  '.a{display:none}@media (min-width:600px){.a{display:inline}}',
  '.a{display:none}.b{display:inline}',
  '.a{display:none}.a.open{display:inline}',
  '.a{display:none}p:hover .a{display:inline}',
  '.a{opacity:0;transition:opacity 1s}',
  '.a:hover,.a::before,.a[data-off],.other .a,.box>.a{display:none}',
  'body{display:none}',
  '.a{{{display:none',
])('%s does not', (css) => expect(markdownOf(`<body>${styled(css)}`)).toBe('Before secret after.'));

test.each([
  ['.a[data-v-1f2e]', 'data-v-1f2e class=a'],
  ['p[_ngcontent-ng-c12] .a[_ngcontent-ng-c12]', '_ngcontent-ng-c12 class=a'],
  ['span[data-astro-cid-x7k]', 'data-astro-cid-x7k'],
  ['.a:where(.svelte-9q)', 'class="a svelte-9q"'],
])("the scoped rule %s hides its component's elements alone", (selector, attributes) => {
  const html = `<style>${selector}{display:none}</style><p>Before <span ${attributes}>secret</span> <span class=a>after</span>.`;
  expect(markdownOf(html)).toBe('Before after.');
});

test('a sheet counts wherever it stands, but not in a comment, a script or noscript', () => {
  const sheet = '<style>.a{display:none}</style>';
  expect(markdownOf(BODY + sheet)).toBe('Before after.');
  for (const unused of [`<!--${sheet}-->`, `<script>"${sheet}"</script>`, `<noscript>${sheet}</noscript>`])
    expect(indexSheets(unused)).toBeUndefined();
});

test('a sheet of looks alone is not parsed', () => {
  expect(indexSheets(styled('.a{display:flex;color:red}'))).toBeUndefined();
});

test('selectors that would take too long are refused', () => {
  const html = `<style>.x ${'div '.repeat(12)}p{display:none}</style><i class=x></i>${'<div>'.repeat(200)}<p>a`;
  expect(() => markdownOf(html)).toThrow(expect.objectContaining({ code: 'too-large' }));
});

describe('meaning', () => {
  converts({
    struck: ['<style>.p i{text-decoration:red line-through}</style><p class=p><i>$9</i> $5', '*~~$9~~* $5'],
    'a custom element that waits for its script': ['<style>x-card{visibility:hidden}</style><x-card>a</x-card>', 'a'],
    'raised by position': [
      '<style>.s{top:-.5em;position:relative;font-size:75%}</style>10<span class=s>4</span>',
      '10⁴',
    ],
    'lowered by position': ['H<span style="position:relative;bottom:-.25em;font-size:.7em">2</span>O', 'H₂O'],
    'only nudged': ['Berth <span style="position:relative;top:-2px;font-size:12px">4</span>', 'Berth 4'],
    'moved at full size': ['Berth <span style="position:relative;top:-.5em">4</span>', 'Berth 4'],
    lowered: ['<style>.s{vertical-align:sub}</style>H<span class=s>2</span>O', 'H₂O'],
    preformatted: ['<style>.t{white-space:pre}</style><div class=t>a:\n  b</div>', '```\na:\n  b\n```'],
    numerals: ['<style>ol{list-style:upper-roman}</style><ol start=4><li>a</ol>', '- IV. a'],
    counters: [
      '<style>li:before{content:"(" counter(c,lower-alpha) ")"}</style><ol><li>x<li>y</ol>',
      '- (a) x\n- (b) y',
    ],
  });
});

describe('utility classes', () => {
  converts({
    hidden: ['<p class="is-hidden">a<p class="invisible">b<p class="hidden print:block">c<p>d', 'd'],
    'shown again': ['<p class="hidden lg:flex">a<p class="d-none d-xl-inline">b<p class="md:hidden">c', 'a\n\nb\n\nc'],
    'shown again by a suffix': ['<p class="hide show@medium">a<p class="hide hide@large">b', 'a'],
    'a label for screen readers': ['<a href="/"><i class="x"></i><span class="sr-only">Basket</span></a>', 'Basket'],
    'a spoken twin first': ['<span class="sr-only">4 stars</span> <b aria-hidden="true">4</b>', '4 stars'],
    'a price in pieces': [
      '<span class="a-offscreen">$19.99</span><span aria-hidden="true">$<span>19</span><span>99</span></span>',
      '$19.99',
    ],
    'a value, then its label': ['<span>4.5</span><span class="sr-only">Rated 4.5 of 5</span>', 'Rated 4.5 of 5'],
    'a label, then its value': ['<span class="sr-only">4.5 stars</span> <b>4.5</b>', '4.5 stars'],
    'a struck value': ['<span class="old-price">$48</span> <span class="sr-only">Was $48</span>', '~~$48~~ Was $48'],
    'another value': ['<span>5</span> <span class="sr-only">4.5 stars</span>', '5 4.5 stars'],
    'a plain repeat': ['Harbour fees<span class="sr-only">Harbour fees</span>', 'Harbour fees'],
  });
});

const PROSE = 'The harbour office opens at eight, and the keeper records each boat that comes in to moor. '.repeat(3);

test('panels under titles, and text behind "Read more", are content', async () => {
  const panel = (name) => `<h2>${name}</h2><div class="x1"><p>${name} berths. ${PROSE}</p></div>`;
  const more = `<p>${PROSE}</p><div class="hidden"><p>The rest.</p></div><button>Read more</button>`;
  const html = `<style>.x1{display:none}</style><h1>Port</h1>${more}${['East', 'West', 'North'].map(panel).join('')}`;
  const { markdown } = await sieve({ kind: 'html', html }, { keep: 'all' });
  for (const text of ['The rest.', 'East berths', 'North berths']) expect(markdown).toContain(text);
});

test('"Show more" unfolds every like sibling before it, but not a note of another build', async () => {
  const entry = (name, state) => `<div class="entry ${state}"><p>${name} berth.</p></div>`;
  const entries = `${entry('East', '')}<div hidden>Planted.</div>${entry('West', 'hidden')}${entry('North', 'hidden')}`;
  const html = `<h1>Port</h1><p>${PROSE}</p>${entries}<button>Show more</button>`;
  const { markdown } = await sieve({ kind: 'html', html }, { keep: 'all' });
  expect(markdown).toMatch(/East berth.*West berth.*North berth/s);
  expect(markdown).not.toContain('Planted');
});

test('in a box with the colour of its background, text with a colour class of its own is content', async () => {
  const read = async (name) => {
    const box = `<div class="band" style="background:#cde;color:#cde"><p class="${name}">Closed on Monday.</p></div>`;
    return (await sieve({ kind: 'html', html: `<h1>Port</h1><p>${PROSE}</p>${box}` }, { keep: 'all' })).markdown;
  };
  expect(await read('has-text-color')).toContain('Closed');
  expect(await read('note')).not.toContain('Closed');
});

test('hidden panels built like a shown one beside them are content, but one alone is not', async () => {
  const panel = (name, state) => `<ul class="offers ${state}"><li>${name} berth<li>Water<li>Power</ul>`;
  const read = async (...panels) =>
    (await sieve({ kind: 'html', html: `<h1>Port</h1><p>${PROSE}</p>${panels.join('')}` }, { keep: 'all' })).markdown;
  const [shown, west, north] = [panel('East', ''), panel('West', 'hidden'), panel('North', 'hidden')];
  expect(await read(shown, west, north)).toMatch(/West berth.*North berth/s);
  expect(await read(shown, west)).not.toContain('West');
  expect(await read(west, north)).not.toContain('West');
});

describe('under render', () => {
  afterAll(closeBrowser);

  test('linked sheets count, and win over class names', async () => {
    const css =
      '.q{display:none}.w{text-decoration:line-through}.e{vertical-align:super}.hidden{color:red}.r{position:relative;top:-6px;font-size:70%}';
    const site = await serve({
      '/': reply(
        200,
        { 'content-type': 'text/html' },
        `<link rel=stylesheet href=/s.css><h1>Port</h1><p>${PROSE}<p class=q>Planted words.<p class=hidden>Red words.
        <p>Fee <span class=w>$48</span> $25 for 10<span class=e>6</span> l in 2 m<span class=r>3</span>.`,
      ),
      '/s.css': reply(200, { 'content-type': 'text/css' }, css),
    });
    const options = { render: true, keep: 'all', allowAddresses: ['127.0.0.1'] };
    const { markdown } = await sieve({ kind: 'url', url: site.url() }, options);
    expect(markdown).toContain('Red words.\n\nFee ~~$48~~ $25 for 10⁶ l in 2 m³.');
    expect(markdown).not.toContain('Planted');
  });
});
