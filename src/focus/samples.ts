// Code samples under a query: each comes whole, and in one of its module flavours.
import type { Block } from '../model/document.ts';
import type { Passage } from '../model/excerpt.ts';
import { isListed, WHOLE_DEFINITION } from '../model/listing.ts';
import { addTo } from '../model/multimap.ts';
import { optionStarts } from './names.ts';
import type { Evidence } from './rank.ts';
import { isAsked } from './terms/terms.ts';

/** The rest of a sample or definition ranks just below its best passage. */
const REST_SHARE = 0.98;
/** A page's sample is kept whole up to this size. */
const WHOLE_SAMPLE = 1_200;
const IMPORTS = /^import\b|= await import\(/m;
const REQUIRES = /= require\(/;

/** Lets the passages of one sample, definition or record follow its best one. */
export function keepSamplesWhole(passages: Passage[], scores: Float32Array): void {
  for (let first = 0, end = 1; first < passages.length; first = end++) {
    const { block } = passages[first];
    while (passages[end]?.block === block) end++;
    if (block.kind !== 'code' || end === first + 1) continue;
    if (block.text.length > (isListed(block) ? WHOLE_DEFINITION : WHOLE_SAMPLE) || optionStarts(block)) continue;
    const least = REST_SHARE * Math.max(...scores.subarray(first, end));
    for (let at = first; at < end; at++) scores[at] = Math.max(scores[at], least);
  }
}

/** Whether one sample is the other, written for the other module system of JavaScript. */
function areFlavours({ text: a }: Block, { text: b }: Block): boolean {
  if (!(IMPORTS.test(a) && REQUIRES.test(b)) && !(REQUIRES.test(a) && IMPORTS.test(b))) return false;
  const [own, other] = [a, b].map((text) => new Set(text.match(/\w+/g)));
  return [...own].filter((word) => other.has(word)).length * 3 >= Math.max(own.size, other.size) * 2;
}

/** Of two flavours side by side, the one with fewer of the query's words, else the second. */
export function spareFlavours({ passages, hits, terms }: Evidence): Set<Block> {
  const held = new Map<Block, number[]>();
  for (const { text, term } of hits) {
    const { block } = passages[text];
    if (block.kind === 'code' && isAsked(terms[term])) addTo(held, block, term);
  }
  const count = (block: Block) => new Set(held.get(block)).size;
  const spare = new Set<Block>();
  passages.forEach(({ block, start }, at) => {
    const before = start === 0 && block.kind === 'code' && !isListed(block) ? passages[at - 1]?.block : undefined;
    if (before?.kind === 'code' && !spare.has(before) && areFlavours(before, block))
      spare.add(count(block) > count(before) ? before : block);
  });
  return spare;
}
