// Cleans HTML text: entities, invisible characters and white space.
import { decodeHTML } from 'entities/decode';

// Control codes, soft hyphens, zero-width spaces, and the tag characters that can smuggle unseen text.
const INVISIBLE = String.raw`\0-\x08\x0b\x0e-\x1f\x7f-\x9f\xad\u200b\u2060\ufeff`;
// Editors put a lone zero-width joiner in an empty paragraph to give it height.
const IDLE_JOINER = String.raw`(?<!\S)[\u200c-\u200f]+(?!\S)`;
const UNSEEN = new RegExp(
  String.raw`(\u{1f3f4}[\u{e0020}-\u{e007f}]{1,7})|[${INVISIBLE}\u{e0000}-\u{e007f}]|${IDLE_JOINER}`,
  'gu',
);
const MAY_BE_UNSEEN = new RegExp(String.raw`[${INVISIBLE}\u200c-\u200f\udb40]`);
const NEEDS_CLEANING = new RegExp(String.raw`[&$\\\t\n\f\r\xa0${INVISIBLE}\u200c-\u200f\udb40]|  `);
const UNSPACED = String.raw`[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]`;
const WRAPPED_CJK = new RegExp(String.raw`(${UNSPACED})[ \t\r]{0,80}\n[ \t\r\n]*(?=${UNSPACED})`, 'g');

export const isSpace = (code: number): boolean => code === 32 || (code <= 13 && code >= 9 && code !== 11);

export const isCleanProse = (text: string): boolean => !NEEDS_CLEANING.test(text);

export const withoutUnseen = (text: string): string => (MAY_BE_UNSEEN.test(text) ? text.replace(UNSEEN, '$1') : text);

export const visibleCharacters = (written: string): string =>
  withoutUnseen(written.includes('&') ? decodeHTML(written) : written);

/** As a browser collapses it: a line wrapped between two CJK characters gains no space. */
export function collapseSpace(text: string): string {
  return (text.includes('\n') ? text.replace(WRAPPED_CJK, '$1') : text).replace(
    /[ \t\n\f\r\xa0]{2,}|[\t\n\f\r\xa0]/g,
    ' ',
  );
}

export const cleanLine = (written: string): string => collapseSpace(visibleCharacters(written)).trim();
