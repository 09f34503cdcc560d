// Text on a page, in points, turned and mirrored so that it always runs along x and lines always advance along y.

export interface Extent {
  left: number;
  right: number;
}

export interface Rect extends Extent {
  top: number;
  bottom: number;
}

export interface Box extends Extent {
  /** The baseline. */
  y: number;
  size: number;
}

/** What a tagged PDF says about the element that holds some text. */
export interface Tag {
  /** 1 to 6 in a heading, else 0. */
  level: number;
  /** The table cell and the list item that the element is or lies in. */
  cell: object | undefined;
  item: object | undefined;
}

export interface Font {
  name: string;
  bold: boolean;
  mono: boolean;
  isEmbedded: boolean;
  /** A Type 3 font, which tells nothing of itself and may have any scale. */
  isUnnamed: boolean;
}

/** A word, the part of one that is in one font, or some words from the middle of a sentence. */
export interface Run extends Box {
  text: string;
  font: Font;
  /** By its font, or by an outline drawn round the letters. */
  bold: boolean;
  /** Set as code is. */
  mono: boolean;
  colour: number;
  rtl: boolean;
  /** A space was drawn before it. */
  spaced: boolean;
  tag: Tag | undefined;
  /** The target of the link that it lies in. */
  href: string | undefined;
}

/** A box made of parts. Most of its width sets size and baseline, so that a superscript or a drop capital does not. */
export interface Stretch extends Box {
  support: number;
}

/** Runs with no wide gap between them: a line of one column, or of one cell. */
export interface Segment extends Stretch {
  runs: Run[];
  /** Its place in the order of drawing, which mostly is the order of reading. */
  order: number;
  /** For text in another direction than the page's main one, where it lies among the main text. */
  upright: Rect | undefined;
  /** A segment with no runs holds the place of a table. */
  table: Table | undefined;
}

export interface Line extends Stretch {
  segments: Segment[];
}

/** A cell's lines of text. */
export type Cell = Run[][];

export interface Table {
  columns: Extent[];
  rows: Cell[][];
  /** Rules or shading set the first row apart. */
  isHeaded: boolean;
}

export interface PageText {
  number: number;
  view: Rect;
  segments: Segment[];
  /** Text in other directions than the page's main one, by direction. */
  turned: Segment[][];
  /** Drawn lines, with no thickness. */
  rules: Rect[];
  /** Shaded rectangles. */
  panels: Rect[];
  /** The boxes of curves and slanted lines. */
  shapes: Rect[];
  isVertical: boolean;
  /** It has many fields to fill in. */
  isForm: boolean;
  /** Pictures cover much of it. */
  isPictured: boolean;
  hidden: { reason: string; text: string }[];
}

export interface Bookmark {
  title: string;
  page: number;
  level: number;
}

/** Of a direction in quarter turns. */
export const cosOf = (turns: number): number => (turns === 0 ? 1 : Math.cos((turns * Math.PI) / 2));
export const sinOf = (turns: number): number => (turns === 0 ? 0 : Math.sin((turns * Math.PI) / 2));

export const between = (x0: number, y0: number, x1: number, y1: number): Rect => ({
  left: Math.min(x0, x1),
  right: Math.max(x0, x1),
  top: Math.min(y0, y1),
  bottom: Math.max(y0, y1),
});

export const widthOf = ({ left, right }: Extent): number => right - left;

export const heightOf = ({ top, bottom }: Rect): number => bottom - top;

export const centreOf = ({ left, right }: Extent): number => (left + right) / 2;

/** Negative for the gap between two that do not meet. */
export const overlapOf = (a: Extent, b: Extent): number => Math.min(a.right, b.right) - Math.max(a.left, b.left);

export const areaOf = (rect: Rect): number => widthOf(rect) * heightOf(rect);

/** Halfway up its small letters. */
export const middleOf = ({ y, size }: Box): number => y - 0.3 * size;

/** Their baselines differ by less than a line, as those of cells centred on a row's height do. */
export const areAbreast = (a: Box, b: Box): boolean => Math.abs(a.y - b.y) < 0.8 * b.size;

export const isBesideAnother = (line: Line, index: number, lines: Line[]): boolean =>
  line.segments.length > 1 || (index > 0 && areAbreast(lines[index - 1], line));

export const holds = ({ left, right, top, bottom }: Rect, x: number, y: number): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

export const holdsCentre = (outer: Rect, inner: Rect): boolean =>
  holds(outer, centreOf(inner), (inner.top + inner.bottom) / 2);

export const around = (rects: Rect[]): Rect => ({
  left: leftEdge(rects),
  right: rightEdge(rects),
  top: rects.reduce((edge, { top }) => Math.min(edge, top), Infinity),
  bottom: rects.reduce((edge, { bottom }) => Math.max(edge, bottom), -Infinity),
});

export const runsOf = ({ segments }: Line): Run[] =>
  segments.length === 1 ? segments[0].runs : segments.flatMap(({ runs }) => runs);

export const leftEdge = (boxes: { left: number }[]): number =>
  boxes.reduce((edge, { left }) => Math.min(edge, left), Infinity);

export const rightEdge = (boxes: { right: number }[]): number =>
  boxes.reduce((edge, { right }) => Math.max(edge, right), -Infinity);
