// Tells the figures of a table from the words and periods that name them.
import type { Cell, Row } from './grid.ts';

const FIGURE = /^[^\p{L}\d]*\d[^\p{L}]*$/u;
const PERIOD = /(?<![\d.,])(?:19|20)\d\d(?![\d,]|\.\d+$)|^\d\d?([-/.])\d\d?\1\d\d$/;

export const isFigure = ({ text }: Cell): boolean => FIGURE.test(text);

/** A figure that does not name a column, as a year or a date may. */
export const isValue = (cell: Cell): boolean => isFigure(cell) && !PERIOD.test(cell.text);

export const hasValues = (row: Row | undefined): boolean => row?.cells.some(isValue) ?? false;
