// One page as positioned text and rules, turned so that its main text reads from left to right.
import type { PageText, Rect, Segment } from '../geometry.ts';
import { textOfRuns } from '../join-text.ts';
import { toSegments } from '../segments.ts';
import { commonest } from '../tallies.ts';
import type { Fonts } from './fonts.ts';
import { readFields } from './form-fields.ts';
import { asTyped } from './glyphs.ts';
import { isPictured, markHidden } from './hidden.ts';
import { between, readDrawing } from './objects.ts';
import type { Pdfium } from './pdfium.ts';
import { readTags } from './tags.ts';
import { axisOf, readTextObjects, type TextObject } from './text-objects.ts';
import { toWords, turnVertical, type Word } from './words.ts';

/** What the pages of a file share. */
interface Shared {
  pdfium: Pdfium;
  fonts: Fonts;
  /** The handle of the file's form, or 0. */
  form: number;
  isTagged: boolean;
}

/** In points. */
const ILLEGIBLE_SIZE = 1.5;

export function readPage({ pdfium, fonts, form, isTagged }: Shared, page: number, number: number): PageText {
  pdfium.call.FPDF_GetPageBoundingBox(page, pdfium.out);
  const view = between(pdfium.float(0), pdfium.float(1), pdfium.float(2), pdfium.float(3));
  const drawing = readDrawing(pdfium, page);
  const texts = readTextObjects(pdfium, page, drawing, fonts, isTagged ? readTags(pdfium, page) : new Map());
  markHidden(pdfium, page, view, drawing, texts);
  markOutOfSight(texts, view);
  const words = toWords(texts.filter(({ hidden }) => !hidden)).concat(form ? readFields(pdfium, form, page) : []);
  const isVertical = turnVertical(words);

  const length = ({ text }: Word): number => text.length;
  const main = commonest(words, ({ turns }) => turns, length) ?? 0;
  const mirrored = commonest(words, ({ rtl }) => rtl, length) ?? false;
  if (texts.some(({ glyphs }) => glyphs.some(({ code }) => code >= 0x2e80))) {
    const isJapanese = words.some(({ text }) => /[ぁ-ん]/.test(text));
    for (const word of words) word.text = asTyped(word.text, isJapanese);
  }
  if (mirrored) for (const word of words) [word.left, word.right] = [-word.right, -word.left];
  const [segments, ...turned] = [...words.reduce((found, { turns }) => found.add(turns), new Set([main]))].map(
    (turns) => {
      const found = toSegments(
        words.filter((word) => word.turns === turns),
        mirrored,
      );
      if (turns !== main) for (const segment of found) segment.upright = uprightBox(segment, turns - main, mirrored);
      return found;
    },
  );

  const [cos, sin] = axisOf(main).map(Math.round);
  const flip = mirrored ? -1 : 1;
  const turn = ({ left, right, top, bottom }: Rect): Rect =>
    between(
      flip * (left * cos + top * sin),
      left * sin - top * cos,
      flip * (right * cos + bottom * sin),
      right * sin - bottom * cos,
    );
  return {
    number,
    view: turn(view),
    segments,
    turned,
    rules: drawing.rules.map(turn),
    panels: drawing.panels.filter(({ colour }) => colour !== 0xffffff).map(turn),
    shapes: drawing.shapes.map(turn),
    isVertical,
    isPictured: isPictured(drawing, view),
    hidden: [...new Set(texts.flatMap(({ hidden }) => hidden ?? []))]
      .map((reason) => ({ reason, text: textOfRuns(toWords(texts.filter(({ hidden }) => hidden === reason))) }))
      .filter(({ text }) => text !== ''),
  };
}

function markOutOfSight(texts: TextObject[], view: Rect): void {
  const isTiny = ({ size }: TextObject): boolean => size <= ILLEGIBLE_SIZE;
  // Where nearly all is tiny, it is the page's scale that is odd.
  const isOddScale = commonest(texts, isTiny, (text) => text.glyphs.length * (isTiny(text) ? 1 : 20));
  for (const text of texts) {
    const [cos, sin] = axisOf(text.turns);
    const isOnPage = text.glyphs.some(({ left, y: across }) => {
      const [x, y] = [left * cos + across * sin, left * sin - across * cos];
      return x > view.left - text.size && x < view.right && y > view.top - text.size && y < view.bottom;
    });
    if (!isOnPage) text.hidden = 'text outside the page';
    else if (isTiny(text) && !isOddScale) text.hidden = 'text too small to read';
  }
}

function uprightBox({ left, right, y, size }: Segment, turns: number, mirrored: boolean): Rect {
  const [cos, sin] = axisOf(mirrored ? -turns : turns);
  const top = y - 0.7 * size;
  return between(left * cos + top * sin, top * cos - left * sin, right * cos + y * sin, y * cos - right * sin);
}
