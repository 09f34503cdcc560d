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

/** A whole number below the limit. */
export type Random = (limit: number) => number;

export interface Target {
  mutate(page: CorpusPage, random: Random): string;
  check(input: string, random: Random): Promise<void>;
}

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
const MAX_PAGES = 2000;

const pick = <Item>(items: readonly Item[], random: Random): Item => items[random(items.length)];

/** Inserts, repeats, copies and deletes. A long repeat is what shows time that grows faster than the input. */
function mutated(original: string, random: Random, fragment: () => string, boundary: string): string {
  let text = original;
  for (let edits = 1 + random(40); edits > 0; edits--) {
    const at = random(3) ? Math.max(0, text.indexOf(boundary, random(text.length + 1))) : random(text.length + 1);
    const from = random(text.length + 1);
    const kind = random(100);
    let added = Array.from({ length: 1 + random(5) }, fragment).join('');
    if (kind === 0) added = added.repeat(random(5000));
    else if (kind < 20) added = text.slice(from, from + random(300));
    text = text.slice(0, at) + added + text.slice(at + (kind > 80 ? random(200) : 0));
  }
  return text;
}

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

export const TARGETS: Record<string, Target> = {
  html: { mutate: mutateHtml, check: checkHtml },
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
