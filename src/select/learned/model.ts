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
  /** Judges a run of cards. */
  runs: Forest;
  /** Estimates the word F1 of a finished selection. */
  quality: Forest;
  /** A digest of the features that the code gave some fixed pages when the model was fitted. */
  fingerprint: string;
}

/** What a block model says of a page. */
export interface Scoring {
  /** For each candidate, the chance that it is main content. */
  scores: Float32Array;
  /** The chance of each of `PAGE_TYPES`. */
  chances: number[];
}

export const MODEL_FILE = 'selector.bin';
const FORESTS = ['first', 'second', 'runs', 'quality'] as const;
const PARTS = 5 + 2 * FORESTS.length;

/** The file is the byte length of each part, as 32-bit numbers, and then the parts, ready to use without parsing. */
export function encodeModel(model: Model): Buffer {
  const { lexicon, types, fingerprint } = model;
  const trees = FORESTS.flatMap((name) => [model[name].splits, model[name].leaves]);
  const parts = [...trees, lexicon.names, lexicon.text, lexicon.headings, types, Buffer.from(fingerprint, 'latin1')];
  const lengths = Uint32Array.from(parts, (part) => part.byteLength);
  return Buffer.concat(
    [lengths, ...parts].map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength)),
  );
}

export function decodeModel(file: Uint8Array): Model {
  const { buffer } = new Uint8Array(file);
  let end = 4 * PARTS;
  const parts = Array.from(new Uint32Array(buffer, 0, PARTS), (length) => {
    end += length;
    return new Int8Array(buffer, end - length, length);
  });
  const [first, second, runs, quality] = FORESTS.map((_, at): Forest => {
    const [splits, leaves] = parts.slice(2 * at);
    return {
      splits: new Uint16Array(buffer, splits.byteOffset, splits.length / 2),
      leaves: new Int16Array(buffer, leaves.byteOffset, leaves.length / 2),
    };
  });
  const [names, text, headings, types, fingerprint] = parts.slice(2 * FORESTS.length);
  return {
    lexicon: { names, text, headings },
    types,
    first,
    second,
    runs,
    quality,
    fingerprint: String.fromCharCode(...fingerprint),
  };
}

let shipped: Model | undefined;

export function shippedModel(): Model {
  shipped ??= decodeModel(readFileSync(assetPath(MODEL_FILE)));
  return shipped;
}
