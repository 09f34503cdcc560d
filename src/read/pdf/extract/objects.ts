// Walks what a page draws: its text objects in order, and the rules, panels and pictures among them.
import { between, heightOf, type Rect, widthOf } from '../geometry.ts';
import type { Pdfium } from './pdfium.ts';

/** An area that is painted over. Like every `Rect` here, it is in the page's own space, where `top` is the least y. */
export interface Paint extends Rect {
  /** As 0xRRGGBB; undefined for a picture, a gradient or a translucent colour. */
  colour: number | undefined;
  /** How many text objects were drawn before it. */
  after: number;
}

export interface Drawing {
  texts: number[];
  /** Level and upright lines, each as a rectangle with no thickness. */
  rules: Rect[];
  /** Filled rectangles. */
  panels: Paint[];
  /** Curves and slanted lines: what charts and diagrams have, and tables lack. */
  shapes: Rect[];
  images: Rect[];
  /** Small discs, squares and pictures, which may be bullets. */
  dots: Rect[];
  /** Everything that text may stand on, in the order of drawing. */
  paints: Paint[];
  /** The transform of each text object that lies in a form. */
  transforms: Map<number, Matrix>;
}

type Matrix = [number, number, number, number, number, number];

const [TEXT, PATH, IMAGE, SHADING, FORM] = [1, 2, 3, 4, 5];
const [CURVE, MOVE] = [1, 2];
const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];
/** In points. A filled rectangle this thin is a line. */
const MAX_RULE_WIDTH = 3.2;
const MAX_DOT_WIDTH = 14;
const SLANT = 0.6;
/** A path of more segments is artwork. */
const MAX_SEGMENTS = 4000;

export function readDrawing(pdfium: Pdfium, page: number): Drawing {
  const { call } = pdfium;
  const drawing: Drawing = {
    texts: [],
    rules: [],
    panels: [],
    shapes: [],
    images: [],
    dots: [],
    paints: [],
    transforms: new Map(),
  };
  const visit = (object: number, outer: Matrix): void => {
    const type = call.FPDFPageObj_GetType(object);
    if (type === TEXT) {
      drawing.texts.push(object);
      if (outer !== IDENTITY) drawing.transforms.set(object, outer);
    } else if (type === PATH) {
      addPath(pdfium, object, outer, drawing);
    } else if (type === IMAGE || type === SHADING) {
      const bounds = boundsOf(pdfium, object, outer);
      drawing.paints.push(paintOf(bounds, undefined, drawing));
      addIfDot(bounds, drawing);
      if (type === IMAGE) drawing.images.push(bounds);
    } else if (type === FORM) {
      const inner = matrixOf(pdfium, object, outer);
      const count = call.FPDFFormObj_CountObjects(object);
      for (let index = 0; index < count; index++) visit(call.FPDFFormObj_GetObject(object, index), inner);
    }
  };
  const count = call.FPDFPage_CountObjects(page);
  for (let index = 0; index < count; index++) visit(call.FPDFPage_GetObject(page, index), IDENTITY);
  return drawing;
}

const paintOf = ({ left, right, top, bottom }: Rect, colour: number | undefined, { texts }: Drawing): Paint => ({
  left,
  right,
  top,
  bottom,
  colour,
  after: texts.length,
});

function matrixOf(pdfium: Pdfium, object: number, [A, B, C, D, E, F]: Matrix): Matrix {
  pdfium.call.FPDFPageObj_GetMatrix(object, pdfium.out);
  const [a, b, c, d, e, f] = IDENTITY.map((_, index) => pdfium.float(index));
  return [a * A + b * C, a * B + b * D, c * A + d * C, c * B + d * D, e * A + f * C + E, e * B + f * D + F];
}

export function boundsOf(pdfium: Pdfium, object: number, outer: Matrix = IDENTITY): Rect {
  const { call, out } = pdfium;
  call.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
  return outer === IDENTITY ? pdfium.rect() : transformed(pdfium.rect(), outer);
}

const transformed = ({ left: x0, top: y0, right: x1, bottom: y1 }: Rect, [a, b, c, d, e, f]: Matrix): Rect =>
  between(x0 * a + y0 * c + e, x0 * b + y0 * d + f, x1 * a + y1 * c + e, x1 * b + y1 * d + f);

/** The fill's colour as 0xRRGGBB, and its opacity from 0 to 255. */
export function fillOf(pdfium: Pdfium, object: number): { colour: number; opacity: number } {
  const { call, out } = pdfium;
  if (!call.FPDFPageObj_GetFillColor(object, out, out + 4, out + 8, out + 12)) return { colour: 0, opacity: 255 };
  return {
    colour: (pdfium.integer(0) << 16) | (pdfium.integer(1) << 8) | pdfium.integer(2),
    opacity: pdfium.integer(3),
  };
}

function addPath(pdfium: Pdfium, path: number, outer: Matrix, drawing: Drawing): void {
  const { call, out } = pdfium;
  const bounds = boundsOf(pdfium, path, outer);
  const count = call.FPDFPath_CountSegments(path);
  addIfDot(bounds, drawing);
  if (count <= 5 && addIfRule(bounds, drawing)) return;
  call.FPDFPath_GetDrawMode(path, out, out + 4);
  const isFilled = pdfium.integer(0) !== 0;
  const isStroked = pdfium.integer(1) !== 0;
  const fill = fillOf(pdfium, path);

  const outlines = count > MAX_SEGMENTS ? undefined : outlinesOf(pdfium, path, matrixOf(pdfium, path, outer), count);
  for (const { area, sides, isSquare } of outlines ?? [{ area: bounds, sides: [], isSquare: false }]) {
    if (addIfRule(area, drawing)) continue;
    if (!isSquare) drawing.shapes.push(area);
    if (isStroked) for (const side of sides) addIfRule(side, drawing);
    if (!isFilled || fill.opacity === 0) continue;
    const paint = paintOf(area, fill.opacity === 255 ? fill.colour : undefined, drawing);
    drawing.paints.push(paint);
    if (isSquare) drawing.panels.push(paint);
  }
}

function addIfDot(area: Rect, { dots }: Drawing): void {
  const width = widthOf(area);
  if (width > 1 && width < MAX_DOT_WIDTH && Math.abs(heightOf(area) - width) < 0.2 * width) dots.push(area);
}

/** Says whether the area is thin. A dot is thin, and no rule. */
function addIfRule({ left, right, top, bottom }: Rect, { rules }: Drawing): boolean {
  const width = right - left;
  const height = bottom - top;
  if (Math.min(width, height) > MAX_RULE_WIDTH) return false;
  const x = (left + right) / 2;
  const y = (top + bottom) / 2;
  if (width > 1.5 * height && width > 1) rules.push({ left, right, top: y, bottom: y });
  else if (height > 1.5 * width && height > 1) rules.push({ left: x, right: x, top, bottom });
  return true;
}

interface Outline {
  area: Rect;
  /** Its level and upright sides. */
  sides: Rect[];
  /** It has no other sides. */
  isSquare: boolean;
}

function outlinesOf(pdfium: Pdfium, path: number, [a, b, c, d, e, f]: Matrix, count: number): Outline[] {
  const { call, out } = pdfium;
  const outlines: Outline[] = [];
  let lastX = 0;
  let lastY = 0;
  for (let index = 0; index < count; index++) {
    const segment = call.FPDFPath_GetPathSegment(path, index);
    const type = call.FPDFPathSegment_GetType(segment);
    call.FPDFPathSegment_GetPoint(segment, out, out + 4);
    const x = pdfium.float(0) * a + pdfium.float(1) * c + e;
    const y = pdfium.float(0) * b + pdfium.float(1) * d + f;
    if (type === MOVE || index === 0) {
      outlines.push({ area: between(x, y, x, y), sides: [], isSquare: true });
    } else {
      const outline = outlines[outlines.length - 1];
      const { area } = outline;
      outline.area = between(
        Math.min(area.left, x),
        Math.min(area.top, y),
        Math.max(area.right, x),
        Math.max(area.bottom, y),
      );
      if (type === CURVE || Math.min(Math.abs(x - lastX), Math.abs(y - lastY)) > SLANT) outline.isSquare = false;
      else outline.sides.push(between(lastX, lastY, x, y));
    }
    lastX = x;
    lastY = y;
  }
  return outlines;
}
