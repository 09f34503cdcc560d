// Finds the text objects that a reader of the page cannot see.
import { areaOf, around, between, heightOf, holdsCentre, type Rect, widthOf } from '../geometry.ts';
import { commonest } from '../tallies.ts';
import { courseOf, cutAtAreas } from './courses.ts';
import { boundsOf, type Drawing, type Paint } from './objects.ts';
import type { Pdfium } from './pdfium.ts';
import { lengthOf, type TextObject } from './text-objects.ts';

/** Where some text is, that drawing the page may show to be unseen. */
interface Suspect {
  text: TextObject;
  area: Rect;
  /** The colour that the area has if so. */
  colour: number;
  reason: string;
}

const WHITE = 0xffffff;
const BLACK = 0;
/** In points. */
const ILLEGIBLE_SIZE = 1.5;
/** Colours that differ by less than this in every channel look alike. */
const CONTRAST = 16;
/** The longer side of the page, when it is drawn. */
const PIXELS = 1000;
/** More suspects than this are drawn in one piece. */
const MAX_AREAS = 30;
/** Among more, as on a map, only white text is suspected. */
const MAX_PAINTS = 5000;

const looksLike = (a: number, b: number): boolean =>
  Math.abs(((a >> 16) & 255) - ((b >> 16) & 255)) < CONTRAST &&
  Math.abs(((a >> 8) & 255) - ((b >> 8) & 255)) < CONTRAST &&
  Math.abs((a & 255) - (b & 255)) < CONTRAST;

/** Whether pictures cover much of the page, as they do in a scan. */
export const isPictured = ({ images }: Drawing, view: Rect): boolean =>
  images.reduce((sum, image) => sum + areaOf(image), 0) > 0.4 * areaOf(view);

/** Sets `hidden`, and cuts a text that is partly covered. */
export function withHiddenMarked(
  pdfium: Pdfium,
  page: number,
  view: Rect,
  drawing: Drawing,
  drawn: TextObject[],
): TextObject[] {
  const paints = drawing.paints.length > MAX_PAINTS ? [] : drawing.paints;
  const { texts, covered } = cutAtCovers(drawn, paints);
  const suspects = [...covered, ...findInkless(pdfium, view, drawing, paints, texts)];
  if (suspects.length > 0) confirm(pdfium, page, view, suspects);
  markOutOfSight(texts, view);
  return texts;
}

/** Finds the text that an opaque shape was drawn over. A picture does not count, since it may be a scan of that text. */
function cutAtCovers(drawn: TextObject[], paints: Paint[]): { texts: TextObject[]; covered: Suspect[] } {
  const covered: Suspect[] = [];
  const opaque = paints.filter(({ colour, after }) => colour !== undefined && after > 0);
  if (opaque.length === 0) return { texts: drawn, covered };
  let later = opaque;
  const texts = drawn.flatMap((text) => {
    if (later.length > 0 && later[0].after <= text.order) later = later.filter(({ after }) => after > text.order);
    // Only type that PDFium has the outlines of shows whether it is seen.
    const canDraw = text.ink !== 'none' && (text.font.isEmbedded || text.glyphs.every(({ code }) => code < 0x250));
    const parts = canDraw ? cutAtAreas(text, later) : [];
    const before = covered.length;
    for (const { part, area: cover } of parts) {
      const colour = cover?.colour;
      if (!cover || colour === undefined || Math.min(widthOf(cover), heightOf(cover)) < 0.7 * text.size) continue;
      // A sheet's cell that runs under its neighbour was not meant to be cut short.
      if (parts.length === 2 && part === parts[1].part && !looksLike(colour, BLACK)) continue;
      covered.push({ text: part, area: coreOf(part), colour, reason: 'text under an opaque shape' });
    }
    return covered.length > before ? parts.map(({ part }) => part) : [text];
  });
  return { texts, covered };
}

/** The band of its small letters, clear of what stands beside it. */
function coreOf(text: TextObject): Rect {
  const { left, right, top, bottom } = courseOf(text, text.glyphs[0], text.glyphs[text.glyphs.length - 1]);
  const reach = (right - left > bottom - top ? 0.2 : -0.2) * text.size;
  return between(left + reach, top - reach, right - reach, bottom + reach);
}

/** Marks the text that has no ink, and gives that which may have the colour of what it stands on. */
function findInkless(pdfium: Pdfium, view: Rect, drawing: Drawing, paints: Paint[], texts: TextObject[]): Suspect[] {
  const isMostly = (test: (text: TextObject) => boolean): boolean => commonest(texts, test, lengthOf) ?? false;
  const isScan = isMostly(({ ink }) => ink === 'none');
  const isWhiteType = isMostly(({ colour }) => looksLike(colour, WHITE));
  const grounds = new Set([WHITE, ...drawing.paints.map(({ colour }) => colour ?? WHITE)]);
  const blendsIn = new Map<number, boolean>();
  const suspects: Suspect[] = [];
  for (const text of texts) {
    const { colour, handle, order, ink } = text;
    if (!blendsIn.has(colour))
      blendsIn.set(
        colour,
        [...grounds].some((ground) => looksLike(ground, colour)),
      );
    if (ink === 'outline' || (ink === 'fill' && !blendsIn.get(colour))) continue;
    const bounds = boundsOf(pdfium, handle, drawing.transforms.get(handle));
    // The text layer of a scan has no ink, or lies under the picture.
    const isLayer = ink === 'none' ? isScan : isWhiteType && isPictured(drawing, view);
    if (isLayer && drawing.images.some((image) => holdsCentre(image, bounds))) continue;
    if (ink === 'none') {
      text.hidden = 'text drawn without ink';
      continue;
    }
    const ground = paints.findLast((paint) => paint.after <= order && holdsCentre(paint, bounds));
    // A picture may be of any colour, and on a page of dark type it is likely to be paper.
    const behind = ground?.colour ?? WHITE;
    if (looksLike(behind, colour) && areaOf(bounds) > 0)
      suspects.push({ text, area: bounds, colour, reason: 'text in the colour of its background' });
  }
  return suspects;
}

function markOutOfSight(texts: TextObject[], view: Rect): void {
  const isTiny = ({ size }: TextObject): boolean => size <= ILLEGIBLE_SIZE;
  // Where nearly all is tiny, it is the page's scale that is odd.
  const isOddScale = commonest(texts, isTiny, (text) => lengthOf(text) * (isTiny(text) ? 1 : 20));
  for (const text of texts) {
    const isOnPage = text.glyphs.some((glyph) => {
      const { left, right, top, bottom } = courseOf(text, glyph, glyph);
      return (
        right >= view.left &&
        left < view.right &&
        bottom > view.top - 0.5 * text.size &&
        top < view.bottom + 0.3 * text.size
      );
    });
    if (!isOnPage) text.hidden = 'text outside the page';
    else if (isTiny(text) && !isOddScale) text.hidden = 'text too small to read';
  }
}

/** PDFium reports a gradient as white, and a shape by its box. So their places are drawn with the suspects and without. */
function confirm(pdfium: Pdfium, page: number, view: Rect, suspects: Suspect[]): void {
  const scale = PIXELS / Math.max(widthOf(view), view.bottom - view.top);
  const within = (pixel: number): number => Math.min(PIXELS, Math.max(0, pixel));
  const toPixels = ({ left, right, top, bottom }: Rect): Rect => ({
    left: within(Math.floor((left - view.left) * scale)),
    right: within(Math.ceil((right - view.left) * scale)),
    top: within(Math.floor((view.bottom - bottom) * scale)),
    bottom: within(Math.ceil((view.bottom - top) * scale)),
  });
  const boxes = suspects.map(({ area }) => toPixels(area));
  const areas = boxes.length > MAX_AREAS ? [around(boxes)] : boxes;
  const draw = (): Uint32Array[] => areas.map((area) => drawArea(pdfium, page, toPixels(view), area));
  const shown = draw();
  for (const { text } of suspects) pdfium.call.FPDFPageObj_SetIsActive(text.handle, 0);
  const grounds = draw();

  for (const [index, { text, colour, reason }] of suspects.entries()) {
    const [box, which] = [boxes[index], index % areas.length];
    const area = areas[which];
    let [changed, contrasting] = [0, 0];
    for (let y = box.top; y < box.bottom; y++) {
      for (let x = box.left; x < box.right; x++) {
        const at = (y - area.top) * widthOf(area) + x - area.left;
        if (!looksLike(shown[which][at], grounds[which][at])) changed++;
        if (!looksLike(grounds[which][at], colour)) contrasting++;
      }
    }
    // A few stray pixels may be a neighbour's; but thin type in another colour than its ground has few too.
    const stray = colour === text.colour ? 0.1 : 0.01;
    if (changed < stray * areaOf(box) && contrasting < 0.5 * areaOf(box)) text.hidden = reason;
  }
}

/** Both rectangles are in pixels. */
function drawArea(pdfium: Pdfium, page: number, sheet: Rect, area: Rect): Uint32Array {
  const { call } = pdfium;
  const [width, height] = [widthOf(area) || 1, area.bottom - area.top || 1];
  const bitmap = call.FPDFBitmap_Create(width, height, 0);
  call.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, -1);
  const unturned = (4 - call.FPDFPage_GetRotation(page)) % 4;
  call.FPDF_RenderPageBitmap(bitmap, page, -area.left, -area.top, sheet.right, sheet.bottom, unturned, 0);
  const start = call.FPDFBitmap_GetBuffer(bitmap) / 4;
  const pixels = pdfium.heap.HEAPU32.slice(start, start + width * height);
  call.FPDFBitmap_Destroy(bitmap);
  return pixels;
}
