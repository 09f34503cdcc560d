// One page as positioned text and rules, turned so that its main text reads from left to right.
import { between, cosOf, type PageText, type Rect, type Segment, sinOf } from '../geometry.ts';
import { textOfRuns } from '../join-text.ts';
import { addBullets, toSegments } from '../segments.ts';
import { commonest } from '../tallies.ts';
import type { Fonts } from './fonts.ts';
import { joinCaptions, readFields } from './form-fields.ts';
import { asTyped } from './glyphs.ts';
import { isPictured, withHiddenMarked } from './hidden.ts';
import { withLinks } from './links.ts';
import { readDrawing } from './objects.ts';
import type { Pdfium } from './pdfium.ts';
import { readTags } from './tags.ts';
import { readTextObjects } from './text-objects.ts';
import { describeUnnamed } from './unnamed-fonts.ts';
import { toWords, turnVertical, type Word } from './words.ts';

/** What the pages of a file share. */
interface Shared {
  pdfium: Pdfium;
  document: number;
  fonts: Fonts;
  /** The handle of the file's form, or 0. */
  form: number;
  isTagged: boolean;
}

/** A page with fewer is a text with a few blanks. */
const FORM_FIELDS = 12;

export function readPage({ pdfium, document, fonts, form, isTagged }: Shared, page: number, number: number): PageText {
  pdfium.call.FPDF_GetPageBoundingBox(page, pdfium.out);
  const view = pdfium.rect();
  const drawing = readDrawing(pdfium, page);
  const drawn = readTextObjects(pdfium, page, drawing, fonts, isTagged ? readTags(pdfium, page) : new Map());
  describeUnnamed(drawn);
  const texts = withHiddenMarked(pdfium, page, view, drawing, drawn);
  const shown = texts.filter(({ hidden }) => !hidden);
  const fields = form ? readFields(pdfium, form, page) : { words: [], count: 0 };
  const words = toWords(withLinks(pdfium, document, page, shown)).concat(fields.words);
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

  const cos = Math.round(cosOf(main));
  const sin = Math.round(sinOf(main));
  const flip = mirrored ? -1 : 1;
  const turn = ({ left, right, top, bottom }: Rect): Rect =>
    between(
      flip * (left * cos + top * sin),
      left * sin - top * cos,
      flip * (right * cos + bottom * sin),
      right * sin - bottom * cos,
    );
  addBullets(segments, drawing.dots.map(turn));
  return {
    number,
    view: turn(view),
    segments: form ? joinCaptions(segments) : segments,
    turned,
    rules: drawing.rules.map(turn),
    panels: drawing.panels.filter(({ colour }) => colour !== 0xffffff).map(turn),
    shapes: drawing.shapes.map(turn),
    isVertical,
    isForm: fields.count >= FORM_FIELDS,
    isPictured: isPictured(drawing, view),
    hidden: [...new Set(texts.flatMap(({ hidden }) => hidden ?? []))]
      .map((reason) => ({ reason, text: textOfRuns(toWords(texts.filter(({ hidden }) => hidden === reason))) }))
      .filter(({ text }) => text !== ''),
  };
}

function uprightBox({ left, right, y, size }: Segment, turns: number, mirrored: boolean): Rect {
  const cos = cosOf(turns);
  const sin = sinOf(mirrored ? -turns : turns);
  const top = y - 0.7 * size;
  return between(left * cos + top * sin, top * cos - left * sin, right * cos + y * sin, y * cos - right * sin);
}
