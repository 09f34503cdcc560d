// o200k's pre-tokeniser: the pieces that its regular expression would match, found in UTF-8 bytes without allocating.

/** Character classes, as bits. Caseless letters and marks are both UPPER and LOWER; marks are SYMBOL too. */
export const UPPER = 1;
export const LOWER = 2;
export const NUMBER = 4;
export const SYMBOL = 8;
/** White space other than CR and LF. */
export const BLANK = 16;
export const NEWLINE = 32;
const WORD = UPPER | LOWER;
/** A scanned character is its class bits, with its length in bytes above them. */
const LENGTH_SHIFT = 8;

/** Follows the text. It is never part of UTF-8 and belongs to no class, so no scan needs a bounds check. */
export const END_BYTE = 0xff;

const SPACE = 0x20;
const APOSTROPHE = 0x27;
const SLASH = 0x2f;
const LINE_FEED = 0x0a;
const CARRIAGE_RETURN = 0x0d;

export class PieceFinder {
  /** For each run of 256 code points, which page of `classes` describes it. */
  private readonly pages: Uint8Array;
  private readonly classes: Uint8Array;

  constructor(pages: Uint8Array, classes: Uint8Array) {
    this.pages = pages;
    this.classes = classes;
  }

  /** Where the piece that begins at `start` ends. */
  pieceEnd(bytes: Uint8Array, start: number): number {
    const first = this.characterAt(bytes, start);
    let at = start;
    if (!(first & WORD)) {
      at += first >> LENGTH_SHIFT;
      const second = this.characterAt(bytes, at);
      if (!(second & WORD && first & (BLANK | SYMBOL))) return this.otherEnd(bytes, start, first, second);
    }
    // Most words are a run of small ASCII letters, which needs no table.
    const wordStart = at;
    let byte = bytes[at];
    while ((byte - 0x61) >>> 0 < 26) byte = bytes[++at];
    if (at === wordStart) at = this.wordEnd(bytes, at);
    else if (byte >= 0x80) at = this.runEnd(bytes, at, LOWER);
    return bytes[at] === APOSTROPHE ? contractionEnd(bytes, at) : at;
  }

  /** Capitals, then small letters. Failing small letters, the word ends after its last caseless one. */
  private wordEnd(bytes: Uint8Array, start: number): number {
    let at = start;
    let caselessEnd = 0;
    for (;;) {
      const character = this.characterAt(bytes, at);
      if (!(character & UPPER)) return character & LOWER ? this.runEnd(bytes, at, LOWER) : caselessEnd || at;
      at += character >> LENGTH_SHIFT;
      if (character & LOWER) caselessEnd = at;
    }
  }

  private otherEnd(bytes: Uint8Array, start: number, first: number, second: number): number {
    let at = start + (first >> LENGTH_SHIFT);
    if (first & SYMBOL || (second & SYMBOL && bytes[start] === SPACE)) {
      at = this.runEnd(bytes, at, SYMBOL);
      let byte = bytes[at];
      while (byte === LINE_FEED || byte === CARRIAGE_RETURN || byte === SLASH) byte = bytes[++at];
      return at;
    }
    if (!(first & NUMBER)) return this.spaceEnd(bytes, start);
    if (!(second & NUMBER)) return at;
    at += second >> LENGTH_SHIFT;
    const third = this.characterAt(bytes, at);
    return third & NUMBER ? at + (third >> LENGTH_SHIFT) : at;
  }

  /** White space runs to its last line break; without one, it leaves its last character to what follows. */
  private spaceEnd(bytes: Uint8Array, start: number): number {
    let at = start;
    let last = start;
    let lineEnd = 0;
    for (;;) {
      const character = this.characterAt(bytes, at);
      if (!(character & (BLANK | NEWLINE))) break;
      last = at;
      at += character >> LENGTH_SHIFT;
      if (character & NEWLINE) lineEnd = at;
    }
    return lineEnd || (last === start || bytes[at] === END_BYTE ? at : last);
  }

  private runEnd(bytes: Uint8Array, start: number, wanted: number): number {
    let at = start;
    for (;;) {
      const character = this.characterAt(bytes, at);
      if (!(character & wanted)) return at;
      at += character >> LENGTH_SHIFT;
    }
  }

  private characterAt(bytes: Uint8Array, at: number): number {
    const lead = bytes[at];
    return lead < 0x80 ? this.classes[lead] | (1 << LENGTH_SHIFT) : this.wideCharacterAt(bytes, at, lead);
  }

  private wideCharacterAt(bytes: Uint8Array, at: number, lead: number): number {
    if (lead === END_BYTE) return 0;
    const length = lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
    let code = ((lead & (0x7f >> length)) << 6) | (bytes[at + 1] & 0x3f);
    if (length > 2) code = (code << 6) | (bytes[at + 2] & 0x3f);
    if (length > 3) code = (code << 6) | (bytes[at + 3] & 0x3f);
    return this.classes[(this.pages[code >> 8] << 8) | (code & 0xff)] | (length << LENGTH_SHIFT);
  }
}

/** Takes in 's, 'd, 'm, 't, 'll, 've or 're, in either case. */
function contractionEnd(bytes: Uint8Array, apostrophe: number): number {
  const isLongS = bytes[apostrophe + 1] === 0xc5 && bytes[apostrophe + 2] === 0xbf;
  if (isLongS) return apostrophe + 3;
  const letters = String.fromCharCode(bytes[apostrophe + 1] | 0x20, bytes[apostrophe + 2] | 0x20);
  if ('sdmt'.includes(letters[0])) return apostrophe + 2;
  return letters === 'll' || letters === 've' || letters === 're' ? apostrophe + 3 : apostrophe;
}
