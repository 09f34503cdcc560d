// The one splitter behind chunks, passages and cursors.

import { sentenceEnds } from '../lang/sentences.ts';
import { sliceText } from '../model/blocks.ts';
import type { Slice } from '../model/document.ts';

/**
 * The largest count up to `most` that passes the test, or 0, found by galloping out from a guess.
 * With a `tolerance`, it settles for a count within that share of the largest.
 */
export function largestPassing(most: number, guess: number, passes: (count: number) => boolean, tolerance = 0): number {
  let good = 0;
  let bad = most + 1;
  let next = Math.max(1, Math.min(Math.floor(guess), most));
  let step = Math.max(1, Math.ceil(next / 32));
  while (bad - good > Math.max(1, good * tolerance)) {
    if (passes(next)) good = next;
    else bad = next;
    if (bad > most) next = Math.min(most, good + step);
    else next = good === 0 ? Math.max(1, bad - step) : (good + bad) >> 1;
    step *= 4;
  }
  return good;
}

function lineEnds(text: string): number[] {
  const ends = Array.from(text.matchAll(/\n+/g), (match) => match.index + match[0].length);
  return ends.at(-1) === text.length ? ends : [...ends, text.length];
}

/** A slice cut into sentences, or into lines if it is code. A table row stays whole. */
export function sentenceSlices(slice: Slice): Slice[] {
  const { block } = slice;
  if (block.kind === 'row') return [slice];
  const ends = (block.kind === 'code' ? lineEnds : sentenceEnds)(sliceText(slice));
  return ends.map((end, at) => ({ block, start: slice.start + (ends[at - 1] ?? 0), end: slice.start + end }));
}

const splitsPair = (text: string, at: number): boolean => (text.charCodeAt(at) & 0xfc00) === 0xdc00;

/** The best place to cut at or before `limit`: after a sentence, else a line or cell, else a word. */
function cutBefore({ block, start }: Slice, limit: number): number {
  // One character more shows whether a sentence ends right at the limit.
  const head = block.text.slice(start, limit + 1);
  const lastOf = (separator: string): number => head.lastIndexOf(separator, head.length - 2) + 1;
  const sentence = block.kind === 'code' ? 0 : (sentenceEnds(head).at(-2) ?? 0);
  const cuts = [sentence, lastOf('\n'), block.cells ? lastOf('\t') : 0, lastOf(' ')];
  const cut = cuts.find((at, rank) => at > head.length / 4 || (at > 0 && rank < 2 && cuts[1] <= at));
  if (cut) return start + cut;
  return splitsPair(block.text, limit) ? limit - 1 : limit;
}

/** The longest opening of the slice that fits and ends at a good place; undefined if not even a character fits. */
export function takeFitting(slice: Slice, fits: (slice: Slice) => boolean, guess = 1024): Slice | undefined {
  const { block, start } = slice;
  // A block of images has no text to cut.
  if (start === slice.end) return fits(slice) ? slice : undefined;
  let limit =
    start + largestPassing(slice.end - start, guess, (length) => fits({ block, start, end: start + length }), 0.02);
  if (limit === slice.end) return slice;
  // Escapes and tokens can make a shorter text cost more, so the final cut is tested too.
  while (limit > start) {
    const head = { block, start, end: cutBefore(slice, limit) };
    if (head.end > start && fits(head)) return head;
    limit = head.end - 1;
  }
  return undefined;
}

/** Pieces that cover the slice exactly once. A piece fails `fits` only if it is a single character. */
export function splitSlice(slice: Slice, fits: (slice: Slice) => boolean): Slice[] {
  const pieces: Slice[] = [];
  const { block, end } = slice;
  let { start } = slice;
  let guess: number | undefined;
  do {
    const piece = takeFitting({ block, start, end }, fits, guess) ?? {
      block,
      start,
      end: Math.min(end, start + (splitsPair(block.text, start + 1) ? 2 : 1)),
    };
    pieces.push(piece);
    guess = piece.end - start;
    start = piece.end;
  } while (start < end);
  return pieces;
}
