// Words as hashed keys, so that they are compared and weighed as small numbers.

export const KEY_COUNT = 1 << 16;

export const mix = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);

const keyOfHash = (hash: number): number => Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) >>> 16;

export function hashText(text: string, seed = 0): number {
  let hash = seed + 0x1505;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

/** Numbered bags of keys, end to end in one array: bag `n` runs from `starts[n]` to `starts[n + 1]`. */
export class Bags {
  keys: Uint16Array;
  readonly starts: Int32Array;
  size = 0;

  constructor(bags: number, keysEach: number) {
    this.keys = new Uint16Array(bags * keysEach + 16);
    this.starts = new Int32Array(bags + 1);
  }

  add(hash: number): void {
    if (this.size === this.keys.length) {
      const grown = new Uint16Array(2 * this.size);
      grown.set(this.keys);
      this.keys = grown;
    }
    this.keys[this.size++] = keyOfHash(hash);
  }

  /** Ends the bag. Bags are filled in order. */
  seal(bag: number): void {
    this.starts[bag + 1] = this.size;
  }
}

const MAX_NAME_CHARS = 160;

/** Adds the words of class names, an id or a path: `postMeta post-meta_2` gives post, meta and the whole names. */
export function addNameWords(names: string, bags: Bags): void {
  const end = Math.min(names.length, MAX_NAME_CHARS);
  let word = 0;
  let wordLength = 0;
  let whole = 0;
  let parts = 0;
  let wasLower = false;
  for (let at = 0; at <= end; at++) {
    // A utility class's brackets hold a value or a selector, which names some other element.
    if (at < end && names.charCodeAt(at) === 91) while (at < end && names.charCodeAt(at) > 32) at++;
    const code = at < end ? names.charCodeAt(at) : 32;
    const isLower = code >= 97 && code <= 122;
    const isUpper = !isLower && code >= 65 && code <= 90;
    if (!isLower && (!isUpper || wasLower)) {
      if (wordLength > 1) {
        bags.add(word);
        whole = mix(whole + 1, word);
        parts++;
      }
      word = 0;
      wordLength = 0;
      if (code <= 32) {
        if (parts > 1) bags.add(whole);
        whole = 0;
        parts = 0;
      }
    }
    if (isLower || isUpper) {
      word = mix(word + 7, code | 32);
      wordLength++;
    }
    wasLower = isLower;
  }
}
