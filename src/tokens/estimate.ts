// Estimates the tokens of a long text from samples.
import type { Counter } from './o200k.ts';

const WINDOWS = 96;
const WINDOW_CHARS = 48;
const EXACT_CHARS = 16_384;
const WORD_END_REACH = 32;
const GOLDEN_RATIO = 0.6180339887498949;

/** Counts a short text exactly, and a long one from windows spread over it. */
export function estimateTokens(text: string, tokenizer: Counter): { tokens: number; estimated: boolean } {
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
