// What the fuzzer feeds each part of the product, and what it expects back.
import assert from 'node:assert/strict';
import { scanDates, sieve } from '../src/index.ts';
import type { Options } from '../src/model/options.ts';
import type { Result } from '../src/model/result.ts';
import { Failure } from '../src/model/warnings.ts';
import { readHtml } from '../src/read/html/reader.ts';
import { resolveSettings } from '../src/settings.ts';
import { checkChunks, checkDate, checkDocument, checkFacts } from '../test/support/invariants.ts';
import type { CorpusPage } from './corpus.ts';
import { FILE_TARGETS } from './fuzz-files.ts';
import { mutated, pick, type Random, type Target } from './fuzz-mutate.ts';

const TAGS =
  'table tr td th thead tfoot caption ul ol li dl dt dd p div span a b i s sup sub code pre h1 h2 br blockquote details summary math mi svg ruby rt q template slot noscript button title textarea iframe img mjx-container'.split(
    ' ',
  );
const ATTRIBUTES =
  '|||hidden|style="font-size:0"|style="font-size:9px"|colspan=3|rowspan=0|href="#a" id=a|role=tab|role=tabpanel|role=table|role=row|role=cell|shadowrootmode=open|slot=a name=a|id="B:0"|hidden id="S:0"|class=line|class=math|class=sidenote|class=line-through|src=a.png alt=a'.split(
    '|',
  );
const MARKUP_SIGNS = '< > & " <!-- --> <![CDATA[ <!--$?--> <!--/$--> \\( \\) $$ ` * | 😀 語。 &#0; &shy; \n'.split(' ');
const FIGURE_SIGNS =
  "0 1 12 999 2024 , . - – / : % $ € ¥ 円 万 億 年 月 日 令和 kg million per to May ( ) ' T Z ² ½ ３ \u00a0".split(' ');
const DECLARATIONS =
  'display:none|display:block|display:table-cell|visibility:hidden|opacity:0|font-size:0|color:transparent|left:-9999px|clip:rect(0,0,0,0)|text-decoration:line-through|vertical-align:super|position:relative;top:-.5em;font-size:70%|white-space:pre|list-style:lower-roman|content:counter(a,lower-alpha)'.split(
    '|',
  );
const SHEET_SIGNS =
  '{ } ; , > + ~ * : :: ( ) [ ] " \' \\ /* */ ! !important :not( :hover :before @media @layer &'.split(' ');
const RECORD_PARTS = [
  ...'$12.99|€1.299,00|1,980円|from $5 / month|$0|Free|<s>$48</s>|4.5 out of 5 (12)|Sold out|3 May 2024|by Ann'.split(
    '|',
  ),
  ...'<li class=product>|</li>|<div class=card>|<div class=comment>|<article>|</article>|</div>|<h3>Pro</h3>'.split(
    '|',
  ),
  '<a href="/p/1">Blue kettle</a>',
  '<time datetime="2024-02-31">then</time>',
  '<div itemscope itemtype="https://schema.org/Product"><meta itemprop=price content="1e999">',
  '<script type="application/ld+json">{"@type":"Product","name":[],"offers":[null,{"price":"-1"}]}</script>',
];
const MAX_PAGES = 2000;

function mutateHtml({ html }: CorpusPage, random: Random): string {
  const fragment = (): string => {
    const tag = pick(TAGS, random);
    return pick(
      [`<${tag} ${pick(ATTRIBUTES, random)}>`, `<${tag}>`, `</${tag}>`, pick(MARKUP_SIGNS, random), 'word '],
      random,
    );
  };
  // Without its scripts, and cut short, a page has more of its edits in the text.
  const page = random(4) ? html.replace(/<(script|style)\b[\s\S]*?<\/\1>/gi, '') : html;
  const start = random(2) ? 0 : random(page.length);
  return mutated(page.slice(start, start + pick([300, 5000, 200_000], random)), random, fragment, '<');
}

/** Rules that name the page's own classes, so that they apply. */
function mutateSheets(page: CorpusPage, random: Random): string {
  const html = mutateHtml(page, random);
  const names = [...TAGS, ...Array.from(html.matchAll(/class="([\w-]+)/g), ([, name]) => `.${name}`)];
  const selector = (): string =>
    Array.from({ length: 1 + random(3) }, () => pick(names, random)).join(pick([' ', '>', ','], random));
  const rule = (): string => `${selector()}{${pick(DECLARATIONS, random)}}`;
  const fragment = (): string => pick([rule(), rule(), `${selector()} `, pick(SHEET_SIGNS, random)], random);
  return `<style>${mutated(rule(), random, fragment, '}')}</style>${html}`;
}

function mutateRecords({ html }: CorpusPage, random: Random): string {
  const page = html.replace(/<(style|svg|script(?![^>]*ld\+json))\b[\s\S]*?<\/(?:style|svg|script)>/gi, '');
  return mutated(page.slice(0, 200_000), random, () => pick(RECORD_PARTS, random), '<');
}

function mutateFigures({ html }: CorpusPage, random: Random): string {
  const texts = readHtml(html, undefined).blocks.map((block) => block.text);
  const sample = texts.filter((text) => /\d/.test(text) && random(4) === 0).slice(0, 20);
  return mutated(sample.join('\n'), random, () => pick(FIGURE_SIGNS, random) + pick(['', ' '], random), ' ');
}

const languageOf = (random: Random): string => pick(['en', 'ja', 'de', 'fr', 'ru', 'zh', ''], random);

async function checkedCall(html: string, given: Options): Promise<Result> {
  const options = { ...given, now: () => new Date(0) };
  const result = await sieve({ kind: 'html', html, url: 'https://example.com/a' }, options);
  checkChunks(result, resolveSettings(options));
  checkFacts(result);
  checkDate(result.state.publishedAt);
  checkDate(result.state.updatedAt);
  return result;
}

async function checkHtml(html: string, random: Random): Promise<void> {
  try {
    checkDocument(readHtml(html, undefined));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
  }
  const options: Options = {
    keep: pick(['main', 'all'], random),
    links: pick(['auto', 'all'], random),
    images: random(2) === 0,
    trace: true,
    budget: { maxTokens: pick([8, 60, 20_000], random), maxChars: pick([8, 200, 50_000], random) },
  };
  assert.deepEqual(await checkedCall(html, options), await checkedCall(html, options), 'equal input, unequal output');
}

async function checkCursors(html: string, random: Random): Promise<void> {
  const words = html.match(/(?<= )\p{L}{4,12}(?= )/gu) ?? ['word'];
  const options: Options = {
    keep: pick(['main', 'all'], random),
    view: pick(['content', 'content', 'outline', 'links'], random),
  };
  if (random(3) === 0) options.query = pick(words, random);
  const whole = await checkedCall(html, options);
  const maxTokens = 100 + random(300) + Math.floor(whole.usage.finalTokens / 20);
  const missing = new Set(whole.state.chunks.flatMap((chunk) => chunk.blocks));
  const cursors = new Set<string>();
  let cursor: string | undefined;
  do {
    const part = await checkedCall(html, { ...options, maxTokens, cursor });
    assert.equal(part.ok, whole.ok, 'a cursor was refused');
    assert(part.usage.finalTokens <= maxTokens, 'a reply passes maxTokens');
    for (const id of part.state.chunks.flatMap((chunk) => chunk.blocks)) missing.delete(id);
    cursor = part.next;
    assert(!cursors.has(cursor ?? '') && cursors.size < MAX_PAGES, 'the cursors never end');
    if (cursor) cursors.add(cursor);
  } while (cursor);
  if (!options.query && options.view === 'content') assert.equal(missing.size, 0, 'the cursors skip a block');
}

async function checkItems(html: string, random: Random): Promise<void> {
  const { state } = await checkedCall(html, { maxTokens: pick([undefined, 300], random) });
  for (const { price, listPrice, rating, date, url } of state.items ?? []) {
    for (const { value } of [price, listPrice, rating].filter((figure) => figure !== undefined))
      assert(Number.isFinite(value) && value >= 0, "an item's figure is not an amount");
    assert(url === undefined || URL.canParse(url), "an item's URL is not absolute");
    checkDate(date);
  }
}

export const TARGETS: Record<string, Target> = {
  html: { mutate: mutateHtml, check: checkHtml },
  styles: { mutate: mutateSheets, check: checkHtml },
  items: { mutate: mutateRecords, check: checkItems },
  ...FILE_TARGETS,
  cursor: { mutate: mutateHtml, check: checkCursors },
  facts: {
    mutate: mutateFigures,
    async check(text, random) {
      const body = text
        .replaceAll('<', '&lt;')
        .replaceAll('\n', () => pick(['<td>', '<tr><td>', '<th>', '<p>'], random));
      await checkedCall(`<html lang="${languageOf(random)}">${pick(['<table><tr><th>', '<p>'], random)}${body}`, {
        keep: 'all',
      });
    },
  },
  dates: {
    mutate: mutateFigures,
    async check(text, random) {
      let position = 0;
      for (const { date, start, end } of scanDates(text, { language: languageOf(random) })) {
        checkDate(date);
        assert(position <= start && start < end && end <= text.length, 'dates overlap or leave the text');
        position = end;
      }
    },
  },
};
