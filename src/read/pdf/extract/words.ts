// Gathers glyphs into words, and finds the words that are set vertically.
import { isUnspaced } from '../../../lang/script.ts';
import { centreOf, type Run } from '../geometry.ts';
import { ACCENTS, characterOf } from './glyphs.ts';
import type { Glyph, TextObject } from './text-objects.ts';

/** A run in the frame of its own direction. */
export interface Word extends Run {
  turns: number;
}

const DOWNWARDS = 3;
const DOT = 0x2e;
const LAM = 0x644;
const ALEFS = new Set([0x622, 0x623, 0x625, 0x627]);
/** In ems. Between text objects, only the gap tells of a space; within one, PDFium has put the spaces in. */
const SPACE = 0.15;
const WIDE_SPACE = 0.5;
const LEADER_GAP = 0.9;

const isRtl = (code: number): boolean =>
  code >= 0x590 &&
  ((code < 0x900 && !(code >= 0x660 && code <= 0x66c) && !(code >= 0x6f0 && code <= 0x6f9)) ||
    (code >= 0xfb1d && code <= 0xfdff) ||
    (code >= 0xfe70 && code <= 0xfefc));
const isSpace = (code: number): boolean =>
  code === 32 || code === 9 || code === 0xa0 || code === 0x3000 || (code >= 0x2000 && code <= 0x200a);
const isAlphanumeric = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

export function toWords(texts: TextObject[]): Word[] {
  const isBidirectional = texts.some(({ glyphs }) => glyphs.some(({ code }) => isRtl(code)));
  const words: Word[] = [];
  let word: Word | undefined;
  let spaced = false;
  let dots = 0;
  let accent: Glyph | undefined;
  for (const { glyphs, font, size, turns, colour, ink, tag, href } of texts) {
    if (isBidirectional) glyphs.sort(inVisualOrder);
    const bold = font.bold || ink === 'outline';
    const keepsStyle =
      word?.font === font &&
      word.turns === turns &&
      word.tag === tag &&
      word.href === href &&
      Math.abs(word.size - size) < 0.1;
    let reach = keepsStyle ? SPACE * size : -Infinity;
    for (let index = 0; index < glyphs.length; index++) {
      const glyph = glyphs[index];
      const { code, left, right, y } = glyph;
      if (isSpace(code)) {
        spaced = true;
        continue;
      }
      let text = glyph.letters || characterOf(code, font);
      if (text === '') continue;
      // TeX draws an accent, and then steps back to draw its letter.
      if (word && accent && takesAccent(glyph, accent, size) && isAlphanumeric(text)) {
        text = text
          .replace(/^./u, (letter) => (letter === 'ı' ? 'i' : letter) + ACCENTS.get(accent?.code ?? 0))
          .normalize();
        word.text = word.text.slice(0, -1);
        if (word.text === '') spaced = (words.pop() as Word).spaced;
        word = words.at(-1);
      }
      accent = code >= 0x5e && ACCENTS.has(code) ? glyph : undefined;
      // A row of dots is a word of its own.
      const isDotted =
        code === DOT && index + 2 < glyphs.length && glyphs[index + 1].code === DOT && glyphs[index + 2].code === DOT;
      if (dots === 0 ? isDotted : dots > 2 && code !== DOT) reach = -Infinity;
      dots = code === DOT ? dots + 1 : 0;
      const rtl = isBidirectional && isRtl(code);
      if (
        word &&
        !spaced &&
        left - word.right < reach &&
        left > word.left - 0.1 * size &&
        left > word.right - 1.5 * size &&
        Math.abs(y - word.y) < 0.2 * size &&
        // Punctuation takes its direction from its neighbours, so it stays apart until the line is known.
        (!isBidirectional || (rtl ? word.rtl : !word.rtl && isAlphanumeric(text) && isAlphanumeric(word.text)))
      ) {
        word.text = rtl ? text + word.text : word.text + text;
        if (right > word.right) word.right = right;
      } else if (
        word?.y === y &&
        word.colour === colour &&
        reach > 0 &&
        !isBidirectional &&
        extendsPhrase(words, glyph)
      ) {
        word.text += ` ${text}`;
        word.right = right;
      } else if (word && dots > 4 && y === word.y && left > word.left && left - word.right < LEADER_GAP * size) {
        word.text += ' .';
        word.right = right;
      } else {
        word = {
          left,
          right: Math.max(left, right),
          y,
          size,
          text,
          font,
          bold,
          mono: font.mono,
          colour,
          rtl,
          spaced,
          tag,
          href,
          turns,
        };
        words.push(word);
      }
      spaced = false;
      reach = WIDE_SPACE * size;
    }
  }
  return words;
}

/**
 * Words in the middle of a sentence are kept as one run, which spares every later step most of its work.
 * The first two of a line stay apart, since they tell of bullets and of where lines were wrapped.
 */
function extendsPhrase(words: Word[], { code, letters, left, y }: Glyph): boolean {
  if (!letters || code < 0x61 || words.length < 3 || words[words.length - 3].y !== y) return false;
  const { right, size, mono } = words[words.length - 1];
  return !mono && left - right > SPACE * size && left - right < WIDE_SPACE * size;
}

function takesAccent(glyph: Glyph, accent: Glyph, size: number): boolean {
  const offset = centreOf(accent) - (glyph.letters ? glyph.left + 0.25 * size : centreOf(glyph));
  return Math.abs(offset) < 0.2 * size;
}

/** The letters of a ligature share an origin. PDFium gives lam and alef in either order, and alef is the left one. */
const inVisualOrder = (a: Glyph, b: Glyph): number =>
  a.left - b.left || Number(ALEFS.has(b.code) && a.code === LAM) - Number(ALEFS.has(a.code) && b.code === LAM);

const isSquare = ({ text }: Word): boolean => {
  const code = text.charCodeAt(0);
  return code >= 0x2e80 && (isUnspaced(code) || code < 0x3400 || code >= 0xd840 || (code >= 0xac00 && code < 0xd7a4));
};

/**
 * In vertical text each upright character, or short number, has come out as a word, right under the one before.
 * Turns those, and says whether they are most of the page.
 */
export function turnVertical(words: Word[]): boolean {
  if (!words.some(isSquare)) return false;
  const isLone = (word: Word): boolean =>
    word.turns === 0 && (word.text.length === 1 || /^(?:\d{2,3}|.|[、。「」（）]{2})$/u.test(word.text));
  const vertical = new Set<Word>();
  for (let first = 0, end = 1; first < words.length; first = end++) {
    for (; end < words.length && isLone(words[end - 1]) && isLone(words[end]); end++) {
      const [above, { left, y, size }] = [words[end - 1], words[end]];
      if (Math.abs(left - above.left) > 0.6 * size || y - above.y < 0.3 * size || y - above.y > 1.3 * size) break;
    }
    const chain = words.slice(first, end);
    if (chain.filter(isSquare).length > Math.max(1, chain.length / 2)) for (const word of chain) vertical.add(word);
  }
  const level = words.reduce((sum, word) => sum + (word.turns === 0 && !isLone(word) ? word.text.length : 0), 0);
  const isVerticalPage = vertical.size > level;
  for (const [index, word] of words.entries()) {
    const isBeside = (other: Word | undefined): boolean =>
      other?.turns === 0 &&
      !vertical.has(other) &&
      Math.abs(other.y - word.y) < 0.1 * word.size &&
      other.left !== word.left;
    if (isVerticalPage && isLone(word) && !isBeside(words[index - 1]) && !isBeside(words[index + 1]))
      vertical.add(word);
  }
  for (const word of vertical) {
    const { left, y, size } = word;
    Object.assign(word, { left: y - 0.88 * size, right: y + 0.12 * size, y: -left - 0.12 * size, turns: DOWNWARDS });
  }
  return isVerticalPage;
}
