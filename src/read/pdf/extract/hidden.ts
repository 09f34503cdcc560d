// Finds the text objects that a reader of the page cannot see.
import { areaOf, around, holdsCentre, type Rect, widthOf } from '../geometry.ts';
import { commonest } from '../tallies.ts';
import { boundsOf, type Drawing } from './objects.ts';
import type { Pdfium } from './pdfium.ts';
import type { TextObject } from './text-objects.ts';

const WHITE = 0xffffff;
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

/** Sets `hidden` on the text that has no ink, or the colour of what it stands on. */
export function markHidden(pdfium: Pdfium, page: number, view: Rect, drawing: Drawing, texts: TextObject[]): void {
  const isMostly = (test: (text: TextObject) => boolean): boolean =>
    commonest(texts, test, ({ glyphs }) => glyphs.length) ?? false;
  const isScan = isMostly(({ ink }) => ink === 'none');
  const isWhiteType = isMostly(({ colour }) => looksLike(colour, WHITE));
  const grounds = new Set([WHITE, ...drawing.paints.map(({ colour }) => colour ?? WHITE)]);
  const paints = drawing.paints.length > MAX_PAINTS ? [] : drawing.paints;
  const blendsIn = new Map<number, boolean>();
  const suspects = new Map<TextObject, Rect>();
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
    if (looksLike(behind, colour) && areaOf(bounds) > 0) suspects.set(text, bounds);
  }
  if (suspects.size > 0) confirm(pdfium, page, view, suspects);
}

/** PDFium reports a gradient as white, and a shape by its box. So their places are drawn with the suspects and without. */
function confirm(pdfium: Pdfium, page: number, view: Rect, suspects: Map<TextObject, Rect>): void {
  const scale = PIXELS / Math.max(widthOf(view), view.bottom - view.top);
  const within = (pixel: number): number => Math.min(PIXELS, Math.max(0, pixel));
  const toPixels = ({ left, right, top, bottom }: Rect): Rect => ({
    left: within(Math.floor((left - view.left) * scale)),
    right: within(Math.ceil((right - view.left) * scale)),
    top: within(Math.floor((view.bottom - bottom) * scale)),
    bottom: within(Math.ceil((view.bottom - top) * scale)),
  });
  const boxes = [...suspects.values()].map(toPixels);
  const areas = boxes.length > MAX_AREAS ? [around(boxes)] : boxes;
  const draw = (): Uint32Array[] => areas.map((area) => drawArea(pdfium, page, toPixels(view), area));
  const shown = draw();
  for (const { handle } of suspects.keys()) pdfium.call.FPDFPageObj_SetIsActive(handle, 0);
  const grounds = draw();

  for (const [index, text] of [...suspects.keys()].entries()) {
    const [box, which] = [boxes[index], index % areas.length];
    const area = areas[which];
    let [changed, contrasting] = [0, 0];
    for (let y = box.top; y < box.bottom; y++) {
      for (let x = box.left; x < box.right; x++) {
        const at = (y - area.top) * widthOf(area) + x - area.left;
        if (!looksLike(shown[which][at], grounds[which][at])) changed++;
        if (!looksLike(grounds[which][at], text.colour)) contrasting++;
      }
    }
    if (changed < 0.1 * areaOf(box) && contrasting < 0.5 * areaOf(box))
      text.hidden = 'text in the colour of its background';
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
