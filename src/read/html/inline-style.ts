// Parses an element's declarations for what it hides and how it lays text out.
import type { Hiding } from '../../model/document.ts';
import {
  BOXED,
  CODE_IF_LINES,
  KEEPS_LINES,
  LOWERED,
  MONOSPACED,
  PREFORMATTED,
  RAISED,
  SPREADS,
  STRUCK,
} from './class-traits.ts';
import { declarationsIn, winningValues } from './css/declarations.ts';

/** The inherited ways to hide text, which a descendant can undo. */
const [BY_VISIBILITY, BY_SIZE, BY_COLOUR] = [1, 2, 4];

/** What a `style` attribute means to the reader. */
export interface InlineStyle {
  traits: number;
  display: string;
  hiding: Hiding;
  /** The inherited ways in which it hides text; 0 if it hides in a way that nothing inside can undo. */
  veils: number;
  /** The inherited ways of hiding that it undoes. */
  lifts: number;
  isAnimated: boolean;
  /** The style of a list's numbers, or the counter drawn before an item. */
  numbering: string;
}

/** What a page's style sheets say of an element. */
export interface SheetStyle {
  /** As a `style` attribute would have them. */
  declarations: string;
  /** The sheets hide it, but show it on another screen or in another state. */
  canBeShown: boolean;
}

const createStyle = (display: string): InlineStyle => ({
  traits: 0,
  display,
  hiding: 'none',
  veils: 0,
  lifts: 0,
  isAnimated: false,
  numbering: '',
});

export const NO_STYLE = createStyle('');

type Declarations = Map<string, string>;

/** A length in pixels, roughly; NaN if it is none. */
function pixels(length = ''): number {
  const amount = Number.parseFloat(length);
  return /(?:em|vw|vh)$/.test(length) ? amount * 16 : amount;
}

const NAMED_COLOURS = new Map(Object.entries({ white: '#ffffff', black: '#000000', transparent: '#00000000' }));

/** One spelling for each colour: `#rrggbb`, with `00` after it if it is fully transparent. */
function colourOf(value = ''): string {
  if (/^#[\da-f]{3,4}$/.test(value)) return value.replace(/\w/g, '$&$&');
  const [, name, list] = /^(rgb|hsl)a?\((.*)\)$/.exec(value) ?? [];
  if (!name) return NAMED_COLOURS.get(value) ?? value;
  const numbers = (list.match(/[\d.]+/g) ?? []).map(Number);
  if (numbers[3] === 0) return '#00000000';
  if (name === 'hsl' || numbers[3] < 1) return value;
  return `#${numbers
    .slice(0, 3)
    .map((part) => part.toString(16).padStart(2, '0'))
    .join('')}`;
}

function isInkless(values: Declarations): boolean {
  const colour = colourOf(values.get('color'));
  if (!colour || /inherit|initial|unset|var/.test(colour)) return false;
  // Text that is filled with a gradient has a transparent colour too.
  if (/^#\w{6}00$/.test(colour)) return !values.has('background-clip') && !values.has('-webkit-background-clip');
  return colour === colourOf(values.get('background-color') ?? values.get('background'));
}

function hidingOf(name: string, value: string, values: Declarations): Hiding | false {
  switch (name) {
    case 'display':
      return value === 'none' && 'undisplayed';
    case 'content-visibility':
      return value === 'hidden' && 'undisplayed';
    case 'overflow':
    case 'overflow-x':
    case 'overflow-y': {
      const hasNoSize = ['height', 'max-height', 'width', 'max-width'].some((size) => pixels(values.get(size)) <= 1);
      // A box with no height takes its shape from its padding, to hold a video or a picture.
      return hasNoSize && /hidden|clip/.test(value) && !pixels(values.get('padding-bottom')) && 'undisplayed';
    }
    case 'opacity':
      return Number.parseFloat(value) < 0.03 && 'transparent';
    case 'filter':
    case 'transform':
      return /(?:opacity|scale[xy]?)\(\s*0(?:\.0+)?%?\s*[,)]/.test(value)
        ? 'transparent'
        : /translate[xy]?\(\s*-9{4}/.test(value) && 'offscreen';
    case 'left':
    case 'top':
    case 'right':
    case 'text-indent':
    case 'margin-left':
    case 'margin-top':
      return pixels(value) <= -999 && 'offscreen';
    case 'clip':
    case 'clip-path':
      return (
        /^(?:rect\(\s*(?:[01](?:px)?[\s,]+){2}|inset\(\s*(?:50|100)%\s*\)|circle\(\s*0\w*\s*\))/.test(value) &&
        'offscreen'
      );
    default:
      return false;
  }
}

function traitsOf(name: string, value: string): number {
  switch (name) {
    case 'text-decoration':
    case 'text-decoration-line':
      return value.includes('line-through') ? STRUCK : 0;
    case 'white-space':
      if (value === 'pre-line') return KEEPS_LINES;
      if (value === 'pre') return KEEPS_LINES | PREFORMATTED | CODE_IF_LINES;
      return /^(?:pre|break-spaces)/.test(value) ? KEEPS_LINES | PREFORMATTED : 0;
    case 'font-family':
      return /mono|courier|consolas|menlo/.test(value) ? MONOSPACED : 0;
    case 'vertical-align':
      return value === 'super' ? RAISED : value === 'sub' ? LOWERED : 0;
    case 'display':
      return (/flex|grid/.test(value) ? SPREADS : 0) | (value.startsWith('inline-') ? BOXED : 0);
    case 'margin-left':
    case 'margin-right':
    case 'padding-left':
    case 'padding-right':
      return pixels(value) >= 3 ? BOXED : 0;
    default:
      return 0;
  }
}

/** Small type that is moved off its line. A shift down in pixels only lines up a label or an icon. */
function shiftOf(values: Declarations): number {
  const size = values.get('font-size') ?? '';
  const isSmall = /^(?:\d\d(?:\.\d+)?%|smaller|xx?-small)$/.test(size) || pixels(size) <= 13;
  const shift = values.get('top') ?? values.get('bottom') ?? '';
  const rise = values.has('top') ? -pixels(shift) : pixels(shift);
  if (!isSmall || !(Math.abs(rise) >= 4 && Math.abs(rise) <= 16)) return 0;
  return rise > 0 ? RAISED : shift.endsWith('em') ? LOWERED : 0;
}

export function parseStyle(source: string): InlineStyle {
  const values = winningValues(declarationsIn(source));
  const style = createStyle(values.get('display') ?? '');
  values.forEach((value, name) => {
    style.traits |= traitsOf(name, value);
    if (style.hiding === 'none' || name === 'display') style.hiding = hidingOf(name, value, values) || style.hiding;
  });
  if (values.get('position') === 'relative') style.traits |= shiftOf(values);
  style.numbering = values.get('content') ?? values.get('list-style-type') ?? values.get('list-style') ?? '';
  const visibility = values.get('visibility');
  const size = values.get('font-size') ?? /^0\b/.exec(values.get('font') ?? '')?.[0];
  if (visibility === 'visible') style.lifts |= BY_VISIBILITY;
  if (size && !/(?:\dem|%|inherit)$/.test(size)) style.lifts |= BY_SIZE;
  if (values.has('color')) style.lifts |= BY_COLOUR;
  if (style.hiding === 'none') {
    if (visibility === 'hidden' || visibility === 'collapse') style.veils |= BY_VISIBILITY;
    if (pixels(size) < 2) style.veils |= BY_SIZE;
    if (isInkless(values)) style.veils |= BY_COLOUR;
    if (style.veils) style.hiding = style.veils & BY_VISIBILITY ? 'undisplayed' : 'inkless';
  }
  const movesIn = /(?:transition|animation|will-change)[-\w]*\s*:(?!\s*(?:none|auto|0s?)\s*(?:;|$))/i.test(source);
  const isShifted = values.has('opacity') && (values.has('transform') || values.has('filter'));
  style.isAnimated = style.hiding === 'transparent' && (movesIn || isShifted);
  return style;
}
