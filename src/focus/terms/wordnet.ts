// English words of kindred meaning, from a sorted table that is searched as it lies in its file.
import { readFileSync } from 'node:fs';
import { assetPath } from '../../runtime/assets.ts';

/** After a header, each line is a word, a tab, then its neighbours, each with a digit for how near it is. */
export const WORDNET_ASSET = 'related-words.txt';

const NEAREST_STRENGTH = 0.72;
const LINE_FEED = 0x0a;
const TAB = 0x09;
const INFLECTIONS: [RegExp, string][] = [
  [/s$/, ''],
  [/(?:es|ed|ing)$/, ''],
  [/(?:ed|ing)$/, 'e'],
  [/ie[sd]$/, 'y'],
  [/(.)\1(?:ed|ing|er|est)$/, '$1'],
];

let table: Buffer | undefined;

function lineOf(word: string): string | undefined {
  if (!table) {
    const file = readFileSync(assetPath(WORDNET_ASSET));
    table = file.subarray(file.lastIndexOf(LINE_FEED, file.indexOf(TAB)));
  }
  let low = 1;
  let high = table.length;
  while (low < high) {
    const start = table.lastIndexOf(LINE_FEED, ((low + high) >> 1) - 1) + 1;
    const tab = table.indexOf(TAB, start);
    const end = table.indexOf(LINE_FEED, tab);
    const key = table.toString('latin1', start, tab);
    if (key === word) return table.toString('latin1', tab + 1, end);
    if (key < word) low = end + 1;
    else high = start;
  }
  return undefined;
}

/** The neighbours of a word and of its dictionary form, with their strengths. */
export function wordNetNeighbours(word: string): [string, number][] {
  if (!/^[a-z]{3,}$/.test(word)) return [];
  const spellings = new Set([word, ...INFLECTIONS.map(([ending, base]) => word.replace(ending, base))]);
  const lines = [...spellings].flatMap((spelling) => lineOf(spelling) ?? []).slice(0, 2);
  return lines
    .flatMap((line) => line.split(' '))
    .map((entry) => [entry.slice(0, -1), NEAREST_STRENGTH * Math.sqrt((Number(entry.at(-1)) + 1) / 10)]);
}
