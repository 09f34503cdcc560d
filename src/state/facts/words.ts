// Counts the words of a text that say something, and cuts it between words, or in Japanese between phrases.

import { codeAt, isEastAsian, isLetter } from '../../lang/characters.ts';

const FEW_WORDS = 3;
const LETTER = /[A-Za-zÀ-ÖØ-\u1fff\u3040-\ud7ff]/;
const UNSPACED = /[\u3040-\u9fff]/;
const KANJI_OR_KATAKANA = /[\u30a1-\u30fa\u4e00-\u9fff]/g;
/** Bullets, joints, and what is left of a clause or of a word's ending. */
const LOOSE_START = /^(?:[\s,;:.)\]*+×~–—、，：）］」・／～〜※\u25a0-\u2667-]|[\u3041-\u309f]{1,4}(?:、|$))+/;
const LOOSE_ENDS = ' \n\t\u3000\u00a0,;:.([/×~–—、，。：（［「・／-';
const FUNCTION_WORDS = new Set(
  (
    'a an the of to in on at by for from with and or but is are was were be as that which it its about around over under up than just only ' +
    'approx approximately nearly almost between least starts starting x so then also would will can has have had we you they i this there ' +
    'der die das den dem des ein eine einer einem und oder von mit bei auf um im zu bis für rund etwa ca ' +
    'le la les un une de du à et ou en el los las del al y o por con e da do em com il di w z na и в на с до от по за около'
  ).split(' '),
);

export const isUnspaced = (text: string): boolean => UNSPACED.test(text);

const says = (word: string): boolean =>
  isLetter(word.charCodeAt(0)) ? !FUNCTION_WORDS.has(word.toLowerCase()) : LETTER.test(word);

const isKept = (word: string): boolean => says(word) || /\d/.test(word);

function endOfWord(text: string, start: number): number {
  const space = text.indexOf(' ', start);
  return space < 0 ? text.length : space;
}

/** How many words of substance the text has, counted up to `most`. In Japanese, they are those not in hiragana. */
export function substanceOf(text: string, most: number): number {
  if (isUnspaced(text))
    return (text.match(KANJI_OR_KATAKANA)?.length ?? 0) / 2 + (text.match(/[A-Za-z]{2,}/g)?.length ?? 0);
  let count = 0;
  for (let start = 0; start < text.length && count < most; ) {
    const end = endOfWord(text, start);
    if (end > start && says(text.slice(start, end))) count++;
    start = end + 1;
  }
  return count;
}

/** So few words are a name, and leave open what it is said of. */
export const saysLittle = (text: string): boolean => substanceOf(text, FEW_WORDS + 1) <= FEW_WORDS;

const isHiragana = (code: number): boolean => code > 0x3040 && code < 0x30a0;

/** A Japanese phrase ends in hiragana: a particle, or a verb's ending. */
function isWordEdge(text: string, at: number): boolean {
  if (' \u3000、，」）'.includes(text[at - 1]) || ' \u3000「（'.includes(text[at])) return true;
  return isHiragana(codeAt(text, at - 1)) && !isHiragana(codeAt(text, at)) && !'おご'.includes(text[at - 1]);
}

/** Chinese marks no edges, so it is cut between any two characters. */
function edgeFrom(text: string, from: number, step: 1 | -1): number {
  for (let at = from; at > 0 && at < text.length; at += step) if (isWordEdge(text, at)) return at;
  return isEastAsian(codeAt(text, from)) ? from : step > 0 ? text.length : 0;
}

export const lastWords = (text: string, room: number): string =>
  text.length > room ? text.slice(edgeFrom(text, text.length - room, 1)) : text;

export const firstWords = (text: string, room: number): string =>
  text.length > room ? text.slice(0, edgeFrom(text, room, -1)) : text;

/** Without the signs and function words that open it. */
export function trimStart(text: string): string {
  const words = text.replace(LOOSE_START, '');
  let start = 0;
  while (start < words.length && !isKept(words.slice(start, endOfWord(words, start))))
    start = endOfWord(words, start) + 1;
  return words.slice(start);
}

/** Without the signs and function words that close it. */
export function trimEnd(text: string): string {
  let end = text.length;
  while (end > 0) {
    if (LOOSE_ENDS.includes(text[end - 1])) end--;
    else {
      const start = text.lastIndexOf(' ', end - 1) + 1;
      const word = text.slice(start, end);
      // Past the start, a capital letter is a name: vitamin A.
      if (isKept(word) || (start > 0 && word.length === 1 && word >= 'A' && word <= 'Z')) break;
      end = start;
    }
  }
  return text.slice(0, end);
}
