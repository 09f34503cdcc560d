// Whether text can be seen against what lies behind it.
import { child, isOn, type Xml } from '../office/xml.ts';
import type { Format } from './styles.ts';

/** A colour as `RRGGBB`. Any other value, such as this one, is a ground on which all text shows. */
export const UNKNOWN_GROUND = 'unknown';

const RGB = /^[\da-f]{6}$/i;
/** Of 255, in each of red, green and blue. */
const MAX_UNSEEN_DIFFERENCE = 16;
const MAX_UNREADABLE_HALF_POINTS = 4;

/** The colour of a `shd` element, or nothing if it lets the ground through. */
export function shadeOf(shading: Xml | undefined): string | undefined {
  if (!shading) return undefined;
  const { val = 'clear', fill, color, themeFill } = shading.attributes;
  if (val === 'nil') return undefined;
  if (val !== 'clear') return (val === 'solid' && color) || UNKNOWN_GROUND;
  return fill && fill !== 'auto' ? fill : themeFill && UNKNOWN_GROUND;
}

export function looksAlike(one: string, other: string): boolean {
  if (!RGB.test(one) || !RGB.test(other)) return false;
  const channels = Buffer.from(one + other, 'hex');
  return [0, 1, 2].every((at) => Math.abs(channels[at] - channels[at + 3]) <= MAX_UNSEEN_DIFFERENCE);
}

export function isUnseen(run: Format, ground: string): boolean {
  if (isOn(run.vanish) || Number(run.sz?.attributes.val) <= MAX_UNREADABLE_HALF_POINTS) return true;
  const outline = run.textOutline && !child(run.textOutline, 'noFill');
  if (child(run.textFill, 'noFill')) return !outline;
  const colour = run.color?.attributes.val;
  if (!colour || outline) return false;
  const highlight = run.highlight?.attributes.val ?? 'none';
  return looksAlike(colour, highlight === 'none' ? (shadeOf(run.shd) ?? ground) : highlight.replace('white', 'FFFFFF'));
}
