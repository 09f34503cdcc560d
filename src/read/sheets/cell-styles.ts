// A workbook's cell styles, and how each one displays a number.
import { format, isDateFormat } from 'numfmt';
import { child, childrenNamed, isOn, type Xml } from '../office/xml.ts';
import { cellText } from './grid.ts';

export interface CellStyle {
  pattern: string;
  isStruck: boolean;
  /** White on no fill, or too small to read. */
  isInkless: boolean;
}

export const PLAIN_STYLE: CellStyle = { pattern: 'General', isStruck: false, isInkless: false };

/** Excel writes these in the viewer's own order, which the file does not record. */
const LOCAL_DATE = 'yyyy-mm-dd';
const LOCAL_DATE_IDS = [14, 27, 28, 29, 30, 31, 34, 35, 36, 50, 51, 52, 53, 54, 55, 56, 57, 58];
const BUILT_IN: Record<string, string | undefined> = {
  ...Object.fromEntries(LOCAL_DATE_IDS.map((id) => [id, LOCAL_DATE])),
  1: '0',
  2: '0.00',
  3: '#,##0',
  4: '#,##0.00',
  5: '#,##0;(#,##0)',
  6: '#,##0;(#,##0)',
  7: '#,##0.00;(#,##0.00)',
  8: '#,##0.00;(#,##0.00)',
  9: '0%',
  10: '0.00%',
  11: '0.00E+00',
  12: '# ?/?',
  13: '# ??/??',
  15: 'd-mmm-yy',
  16: 'd-mmm',
  17: 'mmm-yy',
  18: 'h:mm AM/PM',
  19: 'h:mm:ss AM/PM',
  20: 'h:mm',
  21: 'h:mm:ss',
  22: `${LOCAL_DATE} h:mm`,
  32: 'h:mm',
  33: 'h:mm:ss',
  37: '#,##0;(#,##0)',
  38: '#,##0;(#,##0)',
  39: '#,##0.00;(#,##0.00)',
  40: '#,##0.00;(#,##0.00)',
  41: '#,##0;(#,##0);-',
  42: '#,##0;(#,##0);-',
  43: '#,##0.00;(#,##0.00);-',
  44: '#,##0.00;(#,##0.00);-',
  45: 'mm:ss',
  46: '[h]:mm:ss',
  47: 'mm:ss.0',
  48: '##0.0E+0',
};
/** Excel takes no longer pattern. */
const MAX_PATTERN = 255;
const MAX_UNREADABLE_POINTS = 2;
const DAYS_FROM_1900_TO_1904 = 1462;
const DAYS_FROM_1900_TO_1970 = 25_569;
const MS_PER_DAY = 86_400_000;

function isWhite(colour: Xml | undefined): boolean {
  const { rgb = '', theme, indexed, tint } = colour?.attributes ?? {};
  return !Number(tint) && (/FFFFFF$/i.test(rgb) || theme === '0' || indexed === '1' || indexed === '9');
}

function isBlank(fill: Xml | undefined): boolean {
  const pattern = child(fill, 'patternFill');
  const type = pattern?.attributes.patternType ?? 'none';
  return !child(fill, 'gradientFill') && (type === 'none' || (type === 'solid' && isWhite(child(pattern, 'fgColor'))));
}

export function readCellStyles(root: Xml): CellStyle[] {
  const [patterns, fonts, fills] = ['numFmts', 'fonts', 'fills'].map((name) => child(root, name)?.children ?? []);
  const custom = new Map(patterns.map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]));
  return childrenNamed(child(root, 'cellXfs'), 'xf').map(({ attributes: { numFmtId = '0', fontId, fillId } }) => {
    const font = fonts[Number(fontId)];
    const pattern = custom.get(numFmtId) ?? BUILT_IN[Number(numFmtId)];
    const isTiny = Number(child(font, 'sz')?.attributes.val) <= MAX_UNREADABLE_POINTS;
    return {
      pattern: pattern && pattern.length <= MAX_PATTERN ? forNumfmt(pattern) : 'General',
      isStruck: isOn(child(font, 'strike')),
      isInkless: isTiny || (isWhite(child(font, 'color')) && isBlank(fills[Number(fillId)])),
    };
  });
}

let japaneseEras: Intl.DateTimeFormat[] | undefined;

/** numfmt has no Japanese eras, so their name (`g` for `R`, `ggg` for `令和`) and year (`e`) go into the pattern as text. */
function withEra(pattern: string, days: number): string {
  japaneseEras ??= (['narrow', 'long'] as const).map(
    (era) => new Intl.DateTimeFormat('ja-u-ca-japanese', { era, year: 'numeric', timeZone: 'UTC' }),
  );
  const time = (days - DAYS_FROM_1900_TO_1970) * MS_PER_DAY;
  const [[initial], [era, year]] = japaneseEras.map((eras) => eras.formatToParts(time));
  const names = [initial.value, era.value[0], era.value];
  return pattern.replace(/"[^"]*"|\[[^\]]*\]|\\.|General|(g{1,3})|(e+)/gi, (token, name, count) =>
    name ? `"${names[name.length - 1]}"` : count ? `"${year.value.replace('元', '1')}"` : token,
  );
}

/** A currency's tag names a country, whose separators numfmt would use, and Excel does not. `aaa` is a Japanese weekday. */
const forNumfmt = (pattern: string): string =>
  /^(?!.*\[\$-).*aaa/.test(pattern) ? `[$-411]${pattern}` : pattern.replace(/(\[\$[^\]-]+)-[^\]]*/g, '$1');

/** The day count of a date that is stored as ISO 8601 text. */
export const daysOf = (iso: string): number =>
  Date.parse(/T[\d:.]+$/.test(iso) ? `${iso}Z` : iso) / MS_PER_DAY + DAYS_FROM_1900_TO_1970;

/** A number without a format keeps all 15 digits that Excel holds, since no column's width cuts it here. */
export function displayNumber(value: number, pattern: string, countsFrom1904: boolean): string {
  const plain = (): string => String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  if (pattern === 'General' || pattern === '@') return plain();
  try {
    const isDay = countsFrom1904 && isDateFormat(pattern) && !/\[[hms]+\]/i.test(pattern);
    const number = isDay ? value + DAYS_FROM_1900_TO_1904 : value;
    const dated = /g\\?\.?e(?!n)/i.test(pattern) ? withEra(pattern, number) : pattern;
    const shown = format(dated, number, { nbsp: false }).trim();
    // Some formats tell a loss from a gain by red ink alone.
    const hasLostSign =
      number < 0 &&
      /\[red\]/i.test(pattern) &&
      /[1-9]/.test(shown) &&
      shown === format(dated, -number, { nbsp: false }).trim();
    return hasLostSign ? `-${shown}` : shown;
  } catch {
    return plain();
  }
}

/** A format may set words around a text too, as `@"様"` does. */
export const displayText = (text: string, pattern: string): string =>
  text && /"@|@\\?["\P{ASCII}]/u.test(pattern)
    ? cellText(format(pattern, text, { throws: false, invalid: text }))
    : text;
