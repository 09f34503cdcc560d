import { readFileSync } from 'node:fs';
import { assetPath } from '../../runtime/assets.ts';
import type { Forest } from './forest.ts';

/** Weights, by key, for the words of element names, of a block's text, and of the heading above a block. */
export interface Lexicon {
  names: Int8Array;
  text: Int8Array;
  headings: Int8Array;
}

export interface Model {
  lexicon: Lexicon;
  types: Int8Array;
  first: Forest;
  second: Forest;
}

export const MODEL_FILE = 'selector.bin';
const PARTS = 8;

/** The file is the byte length of each part, as 32-bit numbers, and then the parts, ready to use without parsing. */
export function encodeModel({ lexicon, types, first, second }: Model): Buffer {
  const parts = [
    lexicon.names,
    lexicon.text,
    lexicon.headings,
    types,
    first.splits,
    first.leaves,
    second.splits,
    second.leaves,
  ];
  const lengths = Uint32Array.from(parts, (part) => part.byteLength);
  return Buffer.concat(
    [lengths, ...parts].map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength)),
  );
}

export function decodeModel(file: Uint8Array): Model {
  const { buffer } = new Uint8Array(file);
  let end = 4 * PARTS;
  const [names, text, headings, types, ...trees] = Array.from(new Uint32Array(buffer, 0, PARTS), (length) => {
    end += length;
    return new Int8Array(buffer, end - length, length);
  });
  const forest = (splits: Int8Array, leaves: Int8Array): Forest => ({
    splits: new Uint16Array(buffer, splits.byteOffset, splits.length / 2),
    leaves: new Int16Array(buffer, leaves.byteOffset, leaves.length / 2),
  });
  return {
    lexicon: { names, text, headings },
    types,
    first: forest(trees[0], trees[1]),
    second: forest(trees[2], trees[3]),
  };
}

let shipped: Model | undefined;

export function shippedModel(): Model {
  shipped ??= decodeModel(readFileSync(assetPath(MODEL_FILE)));
  return shipped;
}
