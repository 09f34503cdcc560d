// The words of a list of texts, found once, so that a query compares each distinct word only once.
import { BREAK, foldCode } from '../../lang/fold.ts';
import { memoise } from '../../runtime/memo.ts';
import { CAMEL_HUMP } from './terms.ts';

export interface WordIndex {
  /** The distinct words, as they are written. */
  words: string[];
  /** The parts of each word that is written in camel case. */
  parts: (string[] | undefined)[];
  /** For each occurrence, in the order of the texts: which of `words` it is, and its offset in its text. */
  ids: Int32Array;
  offsets: Int32Array;
  /** For each text, the occurrence after its last. */
  ends: number[];
}

const LONGEST_WORD = 80;
const DIGIT_NINE = 0x39;

export const wordIndexOf = memoise((texts: string[]): WordIndex => {
  const idOf = new Map<string, number>();
  const ids: number[] = [];
  const offsets: number[] = [];
  const add = (word: string, offset: number): void => {
    const id = idOf.get(word) ?? idOf.size;
    if (id === idOf.size) idOf.set(word, id);
    ids.push(id);
    offsets.push(offset);
  };
  const ends = texts.map((text) => {
    for (let at = 0; at < text.length; at++) {
      const start = at;
      while (at < text.length && foldCode(text.charCodeAt(at)) !== BREAK) at++;
      if (at === start || at - start > LONGEST_WORD) continue;
      const word = text.slice(start, at);
      add(word, start);
      // A unit is a word too: `16GB`.
      const unit = text.charCodeAt(start) <= DIGIT_NINE ? word.search(/(?<=^\d+)\D{2,}$/) : -1;
      if (unit > 0) add(word.slice(unit), start + unit);
    }
    return ids.length;
  });
  const words = [...idOf.keys()];
  const parts = words.map((word) => (CAMEL_HUMP.test(word) ? word.split(CAMEL_HUMP) : undefined));
  return { words, parts, ids: new Int32Array(ids), offsets: new Int32Array(offsets), ends };
});
