// The token counters.
import { type Counter, O200kCounter } from './o200k.ts';

/** Counts in the vocabulary of a table file, which is read at the first count. */
export function tableTokenizer(readTable: () => Uint8Array): Counter {
  let counter: O200kCounter | undefined;
  return {
    count(text) {
      counter ??= new O200kCounter(readTable());
      return counter.count(text);
    },
  };
}

const isKanaOrHan = (code: number): boolean => (code >= 0x3040 && code <= 0x30ff) || (code >= 0x3400 && code <= 0x9fff);
const isLowSurrogate = (code: number): boolean => (code & 0xfc00) === 0xdc00;

/** Belongs to no model: 0.8 tokens for each kana or Han character, and one for every four others. */
export const approxTokenizer = {
  count(text: string): number {
    let twentieths = 0;
    for (let at = 0; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (!isLowSurrogate(code)) twentieths += isKanaOrHan(code) ? 16 : 5;
    }
    return Math.ceil(twentieths / 20);
  },
};
