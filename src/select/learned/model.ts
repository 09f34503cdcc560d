// The selector's model, and the file that holds it.
import { readFileSync } from 'node:fs';
import { assetPath } from '../../runtime/assets.ts';
import type { Forest } from './forest.ts';
import type { Lexicon } from './lexicon.ts';

/** What scores a page's blocks. */
export interface BlockModel {
  lexicon: Lexicon;
  types: Int8Array;
  first: Forest;
  second: Forest;
}

export interface Model extends BlockModel {
  /** A digest of the features that the code gave some fixed pages when the model was fitted. */
  fingerprint: string;
}

export const MODEL_FILE = 'selector.bin';
const PARTS = 9;

/** The file is the byte length of each part, as 32-bit numbers, and then the parts, ready to use without parsing. */
export function encodeModel({ lexicon, types, first, second, fingerprint }: Model): Buffer {
  const parts = [
    lexicon.names,
    lexicon.text,
    lexicon.headings,
    types,
    first.splits,
    first.leaves,
    second.splits,
    second.leaves,
    Buffer.from(fingerprint, 'latin1'),
  ];
  const lengths = Uint32Array.from(parts, (part) => part.byteLength);
  return Buffer.concat(
    [lengths, ...parts].map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength)),
  );
}

export function decodeModel(file: Uint8Array): Model {
  const { buffer } = new Uint8Array(file);
  let end = 4 * PARTS;
  const [names, text, headings, types, firstSplits, firstLeaves, secondSplits, secondLeaves, fingerprint] = Array.from(
    new Uint32Array(buffer, 0, PARTS),
    (length) => {
      end += length;
      return new Int8Array(buffer, end - length, length);
    },
  );
  const forest = (splits: Int8Array, leaves: Int8Array): Forest => ({
    splits: new Uint16Array(buffer, splits.byteOffset, splits.length / 2),
    leaves: new Int16Array(buffer, leaves.byteOffset, leaves.length / 2),
  });
  return {
    lexicon: { names, text, headings },
    types,
    first: forest(firstSplits, firstLeaves),
    second: forest(secondSplits, secondLeaves),
    fingerprint: String.fromCharCode(...fingerprint),
  };
}

let shipped: Model | undefined;

export function shippedModel(): Model {
  shipped ??= decodeModel(readFileSync(assetPath(MODEL_FILE)));
  return shipped;
}
