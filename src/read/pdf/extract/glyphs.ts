// Restores the characters that were typed, where a PDF maps its glyphs to look-alikes.
import type { Font } from '../geometry.ts';
import { LIGATURES } from '../join-text.ts';

/** Radicals and upright punctuation that NFKC leaves alone or turns into ASCII, each before what it stands for. */
const LOOKALIKES =
  '⺠民⻁虎⻄西⻅见⻆角⻉贝⻋车⻑長⻓长⻔门⻘青⻙韦⻚页⻛风⻜飞⻝食⻢马⻣骨⻤鬼⻥鱼⻦鸟⻧卤⻨麦⻩黄⻫斉⻬齐⻭歯⻮齿⻯竜⻰龙⻲亀︐，︵（︶）︙…';
/** Radicals, Hebrew and Arabic presentation forms, and upright punctuation. */
const FORM = /[\u2e80-\u2fdf\ufb1d-\ufdff\ufe10-\ufe19\ufe30-\ufe48\ufe70-\ufefc]/g;

export function asTyped(text: string, isJapanese: boolean): string {
  const typed = (form: string): string => {
    if (form === '⼾' && isJapanese) return '戸';
    return LOOKALIKES.includes(form) ? LOOKALIKES[LOOKALIKES.indexOf(form) + 1] : form.normalize('NFKC');
  };
  return text.replace(FORM, typed);
}

/** Each accent that stands alone, and its combining form. */
export const ACCENTS = new Map(
  [...'`´ˆ˜¯˘˙¨˚˝ˇ¸'].map((accent, index) => [
    accent.charCodeAt(0),
    '\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327'[index],
  ]),
);

/** A glyph with no Unicode value comes with its number in the font, which is often that of a control code. */
export function characterOf(code: number, font: Font): string {
  if (code >= 32 && code < 0x7f) return String.fromCharCode(code);
  // TeX's bitmap fonts have no names, and keep their ligatures at 11 to 15, or 27 to 31.
  if (code < 32 && font.isUnnamed && code % 16 >= 11) return LIGATURES[(code % 16) - 11];
  if (code === 0 || code === 10 || code === 13 || code === 0x200b || code === 0xfeff) return '';
  return code < 0xa0 || code === 0xfffe || code > 0x10ffff ? '\ufffd' : String.fromCodePoint(code);
}
