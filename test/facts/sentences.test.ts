import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { brief, factsOf } from './page.ts';

const lines = (name) =>
  readFileSync(new URL(`../fixtures/facts/${name}`, import.meta.url), 'utf8')
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith('#'));

test.each(lines('sentences.txt').map((line) => line.split(/ \|(?: |$)/)))('%s: %s', (language, html, facts) => {
  expect(brief(factsOf(html, language))).toBe(facts);
});

test.each(lines('labelled.jsonl').map((line) => JSON.parse(line)))('$id', ({ lang, html, facts, ignore }) => {
  const found = factsOf(html, lang).filter(({ value }) => !ignore.includes(value));
  expect(brief(found)).toBe(brief(facts));
  for (const [index, { label_has: words = [] }] of facts.entries()) {
    for (const word of words) expect(found[index].label.toLowerCase()).toContain(word);
  }
});
