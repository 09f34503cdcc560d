// Icons that stand for a word of a sentence, as in "Click ⚙ and then choose".

import { isUnspaced } from '../../lang/script.ts';
import { Attribute, type Attributes } from './attributes.ts';
import type { BlockWriter } from './block-writer.ts';
import { cleanLine } from './characters.ts';
import type { Frame } from './frame.ts';
import { WRAP } from './word-gaps.ts';

const MAX_NAME = 40;
const MAX_PIXELS = 64;
const NO_NAME =
  /\.(?:png|jpe?g|gif|svg|webp)$|^(?:image|icon|img|picture|photo|spacer|bullet)$|^\[|avatar|external|new (?:tab|window)/i;

/** An icon whose sentence has not gone on yet. */
interface WaitingIcon {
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
function fillsHole({ name, isSure }: WaitingIcon, before: string, after: string): boolean {
  if (NO_NAME.test(name)) return false;
  const word = name.toLowerCase().replace(/ (?:icon|button|logo)$/, '');
  if (before.toLowerCase().includes(word.slice(-12)) || after.toLowerCase().includes(word)) return false;
  if (isUnspaced(after.charCodeAt(0))) {
    // A Japanese particle needs a word before it.
    const needsWord = /^[をがでにはの]/.test(after);
    return isSure ? before !== '' || needsWord : needsWord && /[のはにでをて、]$/.test(before);
  }
  if (/[\p{L},>→(]$/u.test(before)) return /^[\p{Ll}.,;>→)]/u.test(after);
  return isSure && /^\p{Ll}+ \p{Ll}/u.test(after) && /^$|[.!?:]$/.test(before);
}

/** Holds icons back until the text after them shows whether they are words of a sentence. */
export class SentenceIcons {
  private readonly writer: BlockWriter;
  private waiting: WaitingIcon[] | undefined;
  /** How many blocks came before the one that they stand in. */
  private blockCount = 0;

  constructor(writer: BlockWriter) {
    this.writer = writer;
  }

  get areWaiting(): boolean {
    return this.waiting !== undefined;
  }

  add(icon: WaitingIcon | undefined): void {
    const { run, blockCount } = this.writer;
    // An icon that ends or follows a link tells the kind of its target.
    if (!icon || run.endsWithLink) return;
    if (!this.waiting || blockCount !== this.blockCount) this.waiting = [];
    this.blockCount = blockCount;
    this.waiting.push(icon);
  }

  forget(): void {
    this.waiting = undefined;
  }

  /** Writes the names of the waiting icons, if this stretch of the source goes on with their sentence. */
  writeBefore(source: string, start: number, end: number, frame: Frame): void {
    const { waiting, writer } = this;
    if (!waiting) return;
    const { run } = writer;
    const isInBlock = this.blockCount === writer.blockCount && run.lineBreaks === 0;
    const after = isInBlock ? cleanLine(source.slice(start, Math.min(end, start + 200))) : '';
    if (after || !isInBlock) this.forget();
    if (!after) return;
    const names = new Set(waiting.filter((icon) => fillsHole(icon, run.ending, after)).map(({ name }) => name));
    if (names.size === 0) return;
    if (!run.ending.endsWith('(')) run.widenGap(WRAP);
    run.append([...names].join(' '), frame.element);
    if (/^\p{L}/u.test(after)) run.widenGap(WRAP);
  }
}
