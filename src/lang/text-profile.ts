// Counts and hashes the words of a text in one pass.

import { type Bags, mix } from './bags.ts';
import { isUnspaced, wordsPerCharacter } from './script.ts';

const OTHER = 0;
const LETTER = 1;
const CAPITAL = 2;
const DIGIT = 3;
const SPACE = 4;
const PAUSE = 5;
const STOP = 6;
const UNSPACED = 7;

/** Texts that open with this many equal words count as copies, since quotes and previews are often cut short. */
const OPENING_WORDS = 16;

const MARKS = new Map<number, number>();
for (const [signs, kind] of [
  ['０１２３４５６７８９', DIGIT],
  [',;、，،', PAUSE],
  ['.!?。！？।؟', STOP],
] as const) {
  for (const sign of signs) MARKS.set(sign.charCodeAt(0), kind);
}

const LATIN = Uint8Array.from({ length: 256 }, (_, code) => {
  if (code <= 32) return SPACE;
  if (code >= 48 && code <= 57) return DIGIT;
  if ((code >= 65 && code <= 90) || (code >= 0xc0 && code <= 0xde)) return CAPITAL;
  return (code >= 97 && code <= 122) || code >= 0xdf ? LETTER : (MARKS.get(code) ?? OTHER);
});

function kindOf(code: number): number {
  if (code < 256) return LATIN[code];
  if (code < 0x600) return code >= 0x410 && code <= 0x42f ? CAPITAL : LETTER;
  const mark = MARKS.get(code);
  if (mark) return mark;
  if ((code >= 0x2000 && code <= 0x303f) || code >= 0xd800) return OTHER;
  return isUnspaced(code) ? UNSPACED : LETTER;
}

export const endsSentence = (code: number): boolean => kindOf(code) === STOP;

/** What the opening of a text is made of. One profile is reused for every block. */
export class TextProfile {
  /** Estimated for the whole text, in units that compare across scripts. */
  words = 0;
  /** The rest are counted in the first `chars` characters. */
  chars = 0;
  digits = 0;
  capitals = 0;
  hash = 0;

  /** Reads up to `maxChars` characters, and adds their words to the open bag. Any run of digits counts as one word. */
  read(text: string, maxChars: number, bags: Bags): void {
    const chars = Math.min(text.length, maxChars);
    let words = 0;
    let digits = 0;
    let capitals = 0;
    let hash = 0;
    let openingHash = 0;
    let word = 0;
    let previous = 0;
    for (let at = 0; at <= chars; at++) {
      const code = at < chars ? text.charCodeAt(at) : 32;
      const kind = kindOf(code);
      if (kind === LETTER) word = mix(word + 7, code);
      else if (kind === CAPITAL) {
        word = mix(word + 7, code + 32);
        capitals++;
      } else if (kind === DIGIT) {
        word = mix(word + 7, 48);
        hash = mix(hash, code);
        digits++;
      } else {
        if (word !== 0) {
          bags.add(word);
          hash = mix(hash, word);
          if (++words <= OPENING_WORDS) openingHash = hash;
          word = 0;
        }
        if (kind === SPACE) continue;
        if (kind === UNSPACED) {
          bags.add(mix(mix(7, previous), code));
          hash = mix(hash, code);
          words += wordsPerCharacter(code);
          previous = code;
        } else if (kind === OTHER && text.length < 80) bags.add(code);
      }
    }
    this.words = Math.max(0.5, chars > 0 ? (words * text.length) / chars : 0);
    this.chars = chars;
    this.digits = digits;
    this.capitals = capitals;
    this.hash = words > OPENING_WORDS && words % 1 === 0 ? openingHash : hash;
  }
}
