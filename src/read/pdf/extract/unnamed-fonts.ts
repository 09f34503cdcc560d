// Guesses the size and the face of text in Type 3 fonts, which declare neither.
import { commonest } from '../tallies.ts';
import { lengthOf, type TextObject } from './text-objects.ts';

export function describeUnnamed(texts: TextObject[]): void {
  const unnamed = texts.filter(({ font }) => font.isUnnamed);
  resize(unnamed);
  name(unnamed);
}

/** All that is known of these fonts is which is the usual one. One holds 256 glyphs, so CJK type is spread over many. */
function name(texts: TextObject[]): void {
  const usual = commonest(texts, ({ font }) => font, lengthOf);
  const isSpread = texts.some(({ glyphs }) => glyphs[0].code >= 0x2e80);
  for (const text of texts) {
    if (usual && isSpread) text.font = usual;
    text.font.name = text.font === usual ? 'usual' : 'unusual';
  }
}

/** Where a font's size belies its letters, they are half an em wide. */
function resize(texts: TextObject[]): void {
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
