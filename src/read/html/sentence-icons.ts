// Icons that stand for a word of a sentence, as in "Click ⚙ and then choose".
import { isUnspaced } from '../../lang/script.ts';
import { Attribute, type Attributes } from './attributes.ts';

const MAX_NAME = 40;
const MAX_PIXELS = 64;
const NO_NAME =
  /\.(?:png|jpe?g|gif|svg|webp)$|^(?:image|icon|img|picture|photo|spacer|bullet)$|^\[|avatar|external|new (?:tab|window)/i;

/** An icon whose sentence has not gone on yet. */
export interface WaitingIcon {
  name: string;
  /** Its size or its names say that it is an icon. */
  isSure: boolean;
}

export function iconNamed(name: string, attributes: Attributes, isPicture: boolean): WaitingIcon | undefined {
  if (!name || name.length > MAX_NAME) return undefined;
  if (!isPicture) return attributes.written(Attribute.ariaHidden) === 'true' ? undefined : { name, isSure: true };
  const size = Number.parseInt(attributes.written(Attribute.height), 10);
  if (size > MAX_PIXELS || size < 4) return undefined;
  return {
    name,
    isSure: size > 0 || /icon/i.test(attributes.written(Attribute.class) + attributes.written(Attribute.src)),
  };
}

/** Whether the text on both sides leaves a hole where the icon is, and doesn't name it already. */
export function fillsHole({ name, isSure }: WaitingIcon, before: string, after: string): boolean {
  if (NO_NAME.test(name)) return false;
  const word = name.toLowerCase().replace(/ (?:icon|button|logo)$/, '');
  if (before.toLowerCase().includes(word.slice(-12)) || after.toLowerCase().includes(word)) return false;
  if (isUnspaced(after.charCodeAt(0))) return isSure && (before !== '' || /^[をがでにはの]/.test(after));
  if (/[\p{L},>→(]$/u.test(before)) return /^[\p{Ll}.,;>→)]/u.test(after);
  return isSure && /^\p{Ll}+ \p{Ll}/u.test(after) && /^$|[.!?:]$/.test(before);
}
