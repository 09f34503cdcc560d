// A page's text objects in the order of drawing, each with its style and its glyphs.
import { cosOf, type Font, overlapOf, type Rect, sinOf, type Tag, widthOf } from '../geometry.ts';
import type { Fonts } from './fonts.ts';
import { boundsOf, type Drawing, fillOf } from './objects.ts';
import type { Pdfium } from './pdfium.ts';

/** Placed along and across the direction of its text. A plain word is one glyph, since only its ends matter. */
export interface Glyph {
  code: number;
  /** Empty unless it is such a word. */
  letters: string;
  /** Its origin, and the end of its box. */
  left: number;
  right: number;
  y: number;
}

export interface TextObject {
  handle: number;
  order: number;
  glyphs: Glyph[];
  font: Font;
  size: number;
  /** The quarter turns from the x axis in which its text advances. */
  turns: number;
  colour: number;
  ink: 'fill' | 'outline' | 'none';
  tag: Tag | undefined;
  href: string | undefined;
  /** Why no reader sees it. */
  hidden: string | undefined;
}

/** By render mode. Text that only clips shows whatever is painted through it. */
const INKS = ['fill', 'outline', 'outline', 'none', 'fill', 'outline', 'outline', 'outline'] as const;
/** What PDFium puts for a hyphen at the end of a line. */
const BREAK_HYPHEN = 2;
const SPACE = 32;

export const lengthOf = ({ glyphs }: TextObject): number =>
  glyphs.reduce((length, { letters }) => length + (letters.length || 1), 0);

/** PDFium's own order of characters, and its line breaks, are of no use in vertical or right-to-left text. */
export function readTextObjects(
  pdfium: Pdfium,
  page: number,
  drawing: Drawing,
  fonts: Fonts,
  tags: Map<number, Tag>,
): TextObject[] {
  const { call, out } = pdfium;
  const textPage = call.FPDFText_LoadPage(page);
  const byHandle = new Map<number, TextObject>();
  const fontsByHandle = new Map<number, Font>();

  const open = (handle: number, index: number): TextObject => {
    const fontHandle = call.FPDFTextObj_GetFont(handle);
    let font = fontsByHandle.get(fontHandle);
    if (!font) {
      font = fonts.describe(fontHandle);
      fontsByHandle.set(fontHandle, font);
    }
    const nominal = call.FPDFText_GetFontSize(textPage, index);
    call.FPDFText_GetMatrix(textPage, index, out);
    const a = pdfium.float(0) * nominal;
    const b = pdfium.float(1) * nominal;
    const size = Math.abs((a * pdfium.float(3) - b * pdfium.float(2)) * nominal) / Math.sqrt(a * a + b * b) || 1;
    const turns = (Math.round((Math.atan2(b, a) * 8) / Math.PI) / 4 + 4) % 4;
    const { colour, opacity } = fillOf(pdfium, handle);
    const mode = INKS[call.FPDFTextObj_GetTextRenderMode(handle)] ?? 'fill';
    const ink = mode === 'fill' && opacity === 0 ? 'none' : mode;
    const tag = tags.size > 0 ? tags.get(call.FPDFPageObj_GetMarkedContentID(handle)) : undefined;
    const text = {
      handle,
      order: 0,
      glyphs: [],
      font,
      size,
      turns,
      colour,
      ink,
      tag,
      href: undefined,
      hidden: undefined,
    };
    byHandle.set(handle, text);
    return text;
  };

  readGlyphs(pdfium, textPage, (handle, index) => byHandle.get(handle) ?? open(handle, index));
  call.FPDFText_ClosePage(textPage);

  const texts: TextObject[] = [];
  for (let order = 0; order < drawing.texts.length; order++) {
    const handle = drawing.texts[order];
    const found = byHandle.get(handle);
    if (found) {
      found.order = order;
      texts.push(found);
    } else if (texts.length > 0)
      widenCluster(texts[texts.length - 1], boundsOf(pdfium, handle, drawing.transforms.get(handle)));
  }
  return texts;
}

const isLetter = (code: number): boolean => (code | 32) >= 0x61 && (code | 32) <= 0x7a;

/** Adds each character of the page to its text object. */
function readGlyphs(pdfium: Pdfium, textPage: number, textOf: (handle: number, index: number) => TextObject): void {
  const { call, out } = pdfium;
  const count = call.FPDFText_CountChars(textPage);
  const codes = new Uint32Array(count);
  for (let index = 0; index < count; index++) codes[index] = call.FPDFText_GetUnicode(textPage, index);
  const ascii = Buffer.from(codes).toString('latin1');
  let text: TextObject | undefined;
  let cos = 1;
  let sin = 0;
  const rightOf = (index: number): number => {
    call.FPDFText_GetLooseCharBox(textPage, index, out);
    return pdfium.float(cos > 0 ? 2 : 0) * cos + pdfium.float(sin > 0 ? 1 : 3) * sin;
  };
  let wordEnd = 0;
  for (let index = 0; index < count; index++) {
    const handle = call.FPDFText_GetTextObject(textPage, index);
    if (!handle) continue;
    if (handle !== text?.handle) {
      text = textOf(handle, index);
      cos = cosOf(text.turns);
      sin = sinOf(text.turns);
    }
    call.FPDFText_GetCharOrigin(textPage, index, out, out + 8);
    const left = pdfium.double(0) * cos + pdfium.double(1) * sin;
    const y = pdfium.double(0) * sin - pdfium.double(1) * cos;
    const code = codes[index] === BREAK_HYPHEN && call.FPDFText_IsHyphen(textPage, index) ? 0x2d : codes[index];
    let right = left;
    let letters = '';
    if (index >= wordEnd && isLetter(code)) {
      for (wordEnd = index + 1; wordEnd < count && isLetter(codes[wordEnd]); ) wordEnd++;
      const length = wordEnd - index;
      if (length > 1 && !text.font.isUnnamed && call.FPDFText_GetTextObject(textPage, wordEnd - 1) === handle) {
        right = rightOf(wordEnd - 1);
        // Letters that are spaced out may be cells, and those of vertical text stand under each other.
        const pitch = (right - left) / length / text.size;
        if (pitch > 0.25 && pitch < 0.7 && (length > 3 || right - left < 1.6 * text.size))
          letters = ascii.slice(index, wordEnd);
      }
    }
    if (letters) index = wordEnd - 1;
    else if (code !== SPACE) right = rightOf(index);
    text.glyphs.push({ code, letters, left, right, y });
  }
}

/** Where one letter or syllable is drawn in parts, the first part carries all of its text. */
function widenCluster({ glyphs, size, turns }: TextObject, part: Rect): void {
  const { left, right, y } = glyphs[glyphs.length - 1];
  const touches = overlapOf(part, { left, right }) > -0.5 * size && Math.abs(part.top + y) < 1.2 * size;
  if (turns !== 0 || glyphs[0].left !== left || !touches || widthOf(part) === 0) return;
  for (const glyph of glyphs) {
    glyph.left = Math.min(left, part.left);
    glyph.right += Math.max(0, part.right - right);
  }
}
