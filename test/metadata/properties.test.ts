import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findDates, sieve } from '../../src/index.ts';
import { readHtml } from '../../src/read/html/reader.ts';
import { select } from '../../src/select/select.ts';
import { describe } from '../../src/state/metadata/describe.ts';
import { findStructure } from '../../src/structure/structure.ts';
import { linkedData, meta, story } from './pages.ts';

const RUNS = { seed: 4, numRuns: 200 };

const wordsOf = (text: string): string[] => text.match(/\p{L}+/gu) ?? [];

function described(html: string) {
  const document = readHtml(html, undefined);
  return describe(select(findStructure(document), { keep: 'main', images: false }));
}

test('the title block is visible, and the title has all its words', () => {
  const words = fc.array(fc.constantFrom('Ferry', 'runs', 'later', 'Harbour Post', '|', '-', ':', '船'), {
    maxLength: 6,
  });
  const text = words.map((list) => list.join(' '));
  const element = fc
    .tuple(fc.constantFrom('h1', 'h2', 'p'), fc.constantFrom('', ' hidden'), text)
    .map(([tag, hiding, content]) => `<${tag}${hiding}>${content}</${tag}>`);
  let hoisted = 0;
  fc.assert(
    fc.property(text, fc.array(element, { maxLength: 4 }), (title, elements) => {
      const head = meta('og:site_name', 'Harbour Post');
      const { titleBlock, metadata, selection } = described(story({ title, head, headline: elements.join('') }));
      if (!titleBlock) return;
      hoisted++;
      for (const word of wordsOf(titleBlock.text)) expect(metadata.title).toContain(word);
      expect(selection.visible[titleBlock.index]).toBe(1);
    }),
    RUNS,
  );
  expect(hoisted).toBeGreaterThan(10);
});

test('no word of the headline is lost, and the output opens with one heading', async () => {
  const text = fc
    .shuffledSubarray(['Ferry', 'runs', 'later', 'in', 'summer', '|', '-', 'Harbour Post'], { minLength: 6 })
    .map((words) => words.join(' '));
  await fc.assert(
    fc.asyncProperty(text, text, async (title, heading) => {
      const html = story({ title, head: meta('og:site_name', 'Harbour Post'), headline: `<h1>${heading}</h1>` });
      const { markdown, state } = await sieve({ kind: 'html', html }, { keep: 'all' });
      const opening = markdown.slice(0, markdown.indexOf('The ferry will'));
      expect(wordsOf(opening)).toEqual(expect.arrayContaining(wordsOf(heading)));
      const [, second = ''] = opening.match(/^#.*/gm) ?? [];
      const repeated = wordsOf(second).filter((word) => wordsOf(state.title ?? '').includes(word));
      expect(2 * repeated.length).toBeLessThan(0.65 * wordsOf(`${state.title} ${second}`).length);
    }),
    RUNS,
  );
});

test('a time zone never moves the day', () => {
  const moment = fc.date({ min: new Date('1995-01-01'), max: new Date('2035-01-01'), noInvalidDate: true });
  fc.assert(
    fc.property(moment, fc.constantFrom('Z', '+14:00', '-11:00', '+0530', ''), (date, zone) => {
      const stamp = date.toISOString().slice(0, 19) + zone;
      expect(findDates(story({ head: meta('article:published_time', stamp) })).publishedAt).toBe(stamp.slice(0, 10));
    }),
    RUNS,
  );
});

test('JSON-LD of any shape gives only strings', () => {
  const fields = [
    'headline',
    'author',
    'publisher',
    'datePublished',
    'dateModified',
    'inLanguage',
    'mainEntity',
    'url',
  ];
  const node = fc.dictionary(fc.constantFrom(...fields), fc.jsonValue({ maxDepth: 3 }));
  fc.assert(
    fc.property(node, fc.constantFrom('Article', 'WebPage', 'WebSite'), (values, type) => {
      const { metadata } = described(story({ head: linkedData({ ...values, '@type': type }) }));
      for (const value of Object.values(metadata)) expect(value).toMatch(/^\S(?:.*\S)?$/);
    }),
    RUNS,
  );
});
