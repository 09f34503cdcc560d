import { readFileSync } from 'node:fs';
import { assetPath } from '../model/assets.ts';
import type { Tokenizer } from '../model/options.ts';
import { O200kCounter } from './tokens-o200k.ts';
import { TABLE_ASSET } from './tokens-table.ts';

let counter: O200kCounter | undefined;

/** OpenAI's o200k_base. The text of a special token counts as plain text. */
export const o200kTokenizer: Tokenizer = {
  count(text) {
    counter ??= new O200kCounter(readFileSync(assetPath(TABLE_ASSET)));
    return counter.count(text);
  },
};

const isKanaOrHan = (code: number): boolean => (code >= 0x3040 && code <= 0x30ff) || (code >= 0x3400 && code <= 0x9fff);
const isLowSurrogate = (code: number): boolean => (code & 0xfc00) === 0xdc00;

/** Belongs to no model: 0.8 tokens for each kana or Han character, and one for every four others. */
export const approxTokenizer: Tokenizer = {
  count(text) {
    let twentieths = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (!isLowSurrogate(code)) twentieths += isKanaOrHan(code) ? 16 : 5;
    }
    return Math.ceil(twentieths / 20);
  },
};

const WINDOWS = 64;
const WINDOW_CHARS = 128;
const EXACT_CHARS = 2 * WINDOWS * WINDOW_CHARS;
const WORD_END_REACH = 32;
const GOLDEN_RATIO = 0.6180339887498949;

/** Counts a short text exactly, and a long one from windows spread over it. */
export function estimateTokens(text: string, tokenizer: Tokenizer): { tokens: number; estimated: boolean } {
  if (text.length <= EXACT_CHARS) return { tokens: tokenizer.count(text), estimated: false };
  const stride = text.length / WINDOWS;
  let sample = '';
  for (let index = 0; index < WINDOWS; index++) {
    // Each window lies at another place in its stretch, so that a repeating text cannot keep step with them.
    const start = Math.floor(index * stride + ((index * GOLDEN_RATIO) % 1) * (stride - WINDOW_CHARS));
    sample += text.slice(wordEndNear(text, start), wordEndNear(text, start + WINDOW_CHARS));
  }
  return { tokens: Math.round((tokenizer.count(sample) * text.length) / sample.length), estimated: true };
}

const isLetter = (code: number): boolean => ((code | 0x20) - 0x61) >>> 0 < 26;

/** A cut inside a word would add a token to every window, and flatter the savings. */
function wordEndNear(text: string, from: number): number {
  for (let at = Math.max(from, 1); at < Math.min(from + WORD_END_REACH, text.length); at++) {
    if (isLetter(text.charCodeAt(at - 1)) && !isLetter(text.charCodeAt(at))) return at;
  }
  return from;
}
