// A page's text objects in the order of drawing, each with its style and its glyphs.
import { type Font, overlapOf, type Rect, type Tag, widthOf } from '../geometry.ts';
import type { Fonts } from './fonts.ts';
import { boundsOf, type Drawing, fillOf } from './objects.ts';
import type { Pdfium } from './pdfium.ts';

/** Placed along and across the direction of its text. */
export interface Glyph {
  code: number;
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
  /** Why no reader sees it. */
  hidden: string | undefined;
}

/** By render mode. Text that only clips shows whatever is painted through it. */
const INKS = ['fill', 'outline', 'outline', 'none', 'fill', 'outline', 'outline', 'outline'] as const;
/** What PDFium puts for a hyphen at the end of a line. */
const BREAK_HYPHEN = 2;

/** The cosine and sine of a direction. */
export const axisOf = (turns: number): [number, number] =>
  turns === 0 ? [1, 0] : [Math.cos((turns * Math.PI) / 2), Math.sin((turns * Math.PI) / 2)];

/** PDFium's own order of characters, and its line breaks, are of no use in vertical or right-to-left text. */
export function readTextObjects(
  pdfium: Pdfium,
  page: number,
  drawing: Drawing,
  fonts: Fonts,
  tags: Map<number, Tag>,
): TextObject[] {
  const { call, out } = pdfium;
  const { FPDFText_GetTextObject, FPDFText_GetUnicode, FPDFText_GetCharOrigin, FPDFText_GetLooseCharBox } = call;
  const textPage = call.FPDFText_LoadPage(page);
  const byHandle = new Map<number, TextObject>();
  const fontsByHandle = new Map<number, Font>();

  const open = (handle: number, index: number): TextObject => {
    const fontHandle = call.FPDFTextObj_GetFont(handle);
    const font = fontsByHandle.get(fontHandle) ?? fonts.describe(fontHandle);
    fontsByHandle.set(fontHandle, font);
    const nominal = call.FPDFText_GetFontSize(textPage, index);
    call.FPDFText_GetMatrix(textPage, index, out);
    const [a, b] = [pdfium.float(0) * nominal, pdfium.float(1) * nominal];
    const size = Math.abs((a * pdfium.float(3) - b * pdfium.float(2)) * nominal) / Math.sqrt(a * a + b * b) || 1;
    const turns = (Math.round((Math.atan2(b, a) * 8) / Math.PI) / 4 + 4) % 4;
    const { colour, opacity } = fillOf(pdfium, handle);
    const mode = INKS[call.FPDFTextObj_GetTextRenderMode(handle)] ?? 'fill';
    const ink = mode === 'fill' && opacity === 0 ? 'none' : mode;
    const tag = tags.size > 0 ? tags.get(call.FPDFPageObj_GetMarkedContentID(handle)) : undefined;
    const text = { handle, order: 0, glyphs: [], font, size, turns, colour, ink, tag, hidden: undefined };
    byHandle.set(handle, text);
    return text;
  };

  let text: TextObject | undefined;
  let [cos, sin] = axisOf(0);
  let { HEAPF32: floats, HEAPF64: doubles } = pdfium.heap;
  const [box, origin] = [out / 4, out / 8 + 2];
  for (let index = 0, count = call.FPDFText_CountChars(textPage); index < count; index++) {
    const handle = FPDFText_GetTextObject(textPage, index);
    if (!handle) continue;
    if (handle !== text?.handle) {
      text = byHandle.get(handle) ?? open(handle, index);
      [cos, sin] = axisOf(text.turns);
      ({ HEAPF32: floats, HEAPF64: doubles } = pdfium.heap);
    }
    const code = FPDFText_GetUnicode(textPage, index);
    FPDFText_GetLooseCharBox(textPage, index, out);
    FPDFText_GetCharOrigin(textPage, index, out + 16, out + 24);
    text.glyphs.push({
      code: code === BREAK_HYPHEN && call.FPDFText_IsHyphen(textPage, index) ? 0x2d : code,
      left: doubles[origin] * cos + doubles[origin + 1] * sin,
      right: floats[cos > 0 ? box + 2 : box] * cos + floats[sin > 0 ? box + 1 : box + 3] * sin,
      y: doubles[origin] * sin - doubles[origin + 1] * cos,
    });
  }
  call.FPDFText_ClosePage(textPage);

  const texts: TextObject[] = [];
  for (const [order, handle] of drawing.texts.entries()) {
    const found = byHandle.get(handle);
    if (found) {
      found.order = order;
      texts.push(found);
    } else if (texts.length > 0)
      widenCluster(texts[texts.length - 1], boundsOf(pdfium, handle, drawing.transforms.get(handle)));
  }
  resizeUnnamed(texts.filter(({ font }) => font.name === ''));
  return texts;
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

/** A Type 3 font has no name, and may have any scale. Where its size belies its letters, they are half an em wide. */
function resizeUnnamed(texts: TextObject[]): void {
  const totals = new Map<number, { width: number; count: number }>();
  for (const { size, glyphs } of texts) {
    const total = totals.get(size) ?? { width: 0, count: 0 };
    totals.set(size, total);
    for (const { left, right } of glyphs) total.width += right - left;
    total.count += glyphs.filter(({ left, right }) => right > left).length;
  }
  for (const text of texts) {
    const { width = 0, count = 0 } = totals.get(text.size) ?? {};
    if (width > 2 * count * text.size || width < 0.1 * count * text.size) text.size = (2 * width) / count;
  }
}
