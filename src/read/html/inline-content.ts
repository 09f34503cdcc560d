import type { SpanKind } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';
import type { BlockWriter } from './block-writer.ts';
import { cleanLine, collapseSpace, visibleCharacters } from './characters.ts';
import {
  APART,
  CENTS,
  classTraits,
  EMOJI,
  ORNAMENT,
  READER_ONLY,
  SIGNATURE,
  SPREADS,
  STRUCK,
  TEX_SOURCE,
  TYPESET_MATH,
} from './class-traits.ts';
import { isCopyControl } from './code-sample.ts';
import { delimit, delimitSource } from './formula.ts';
import type { Frame } from './frame.ts';
import { isConcealed } from './hiding.ts';
import { CLASS_SEAM, ITEM_SEAM, JOINED, SEAM, SPACE } from './separation.ts';
import { lowered, raised, reading, withCents } from './small-text.ts';
import { BLOCK, ITEM, STYLING, type Tag } from './tags.ts';

/** Text held back until its element ends, because it is written differently as a whole. */
interface HeldText {
  owner: Frame;
  written: string;
  isLinked: boolean;
}

/** Reads what stands inside a block: text, spans, images, and the seams between inline elements. */
export class InlineContent {
  private readonly writer: BlockWriter;
  private readonly source: string;
  private held: HeldText | undefined;
  /** The inline element that has just ended, with no text since. */
  private justClosed: Frame | undefined;
  private hasTexScripts: boolean | undefined;

  constructor(writer: BlockWriter, source: string) {
    this.writer = writer;
    this.source = source;
  }

  /** Controls and decorations that would only be noise inside a heading, a formula or a code sample. */
  isOrnament({ element, traits, inPageLink, inHeadline }: Frame): boolean {
    if (traits & ORNAMENT || (traits & READER_ONLY && inPageLink && inHeadline)) return true;
    if (traits & TYPESET_MATH) {
      this.hasTexScripts ??= /type=["']?math\/tex/i.test(this.source);
      return this.hasTexScripts;
    }
    if (element.tag === 'nobr') return /^MathJax/.test(element.parent?.className ?? '');
    const mayBeControl = element.tag === 'button' || element.role === 'status' || element.role === 'tooltip';
    return mayBeControl && isCopyControl(element.tag, element.className, element.label);
  }

  open(frame: Frame, parent: Frame, attributes: Attributes): void {
    const { element, tag, traits } = frame;
    const { run } = this.writer;
    if (this.held) {
      this.held.isLinked ||= tag.meaning === 'link';
      return;
    }
    if (frame.isBlock) this.justClosed = undefined;
    else {
      frame.isStyling =
        (tag.flags & STYLING) !== 0 ||
        (!element.className && (attributes.has(Attribute.style) || attributes.has(Attribute.lang)));
      if (run.text.length > 0) run.widenGap(this.gapBefore(frame, parent));
      if (element.className || element.itemprop || element.rel || element.value || tag.flags & ITEM)
        frame.mark = run.openMark(element);
    }
    switch (tag.meaning) {
      case 'link':
        if (attributes.has(Attribute.href)) this.openSpan(frame, 'link', element.href);
        frame.inPageLink = element.href.includes('#');
        break;
      case 'strong':
      case 'emphasis':
      case 'code':
      case 'strike':
        this.openSpan(frame, tag.meaning);
        break;
      case 'raised':
      case 'lowered':
      case 'reading':
        this.hold(frame);
        break;
    }
    if (traits & STRUCK) this.openSpan(frame, 'strike');
    if (traits & SIGNATURE && frame.kind === 'term') this.openSpan(frame, 'code');
    if (traits & (TEX_SOURCE | CENTS)) this.hold(frame);
  }

  close(frame: Frame): void {
    const { run } = this.writer;
    if (this.held?.owner === frame) this.writeHeld(this.held);
    if (this.held) return;
    for (let count = frame.openedSpans; count > 0; count--) run.closeSpan();
    if (frame.mark) run.closeMark(frame.mark);
    if (frame.isBlock || frame.interrupted) return;
    if (frame.tag.flags & BLOCK) run.widenGap(SPACE);
    else if (isItem(frame)) run.widenGap(ITEM_SEAM);
    this.justClosed = frame;
  }

  text(start: number, end: number, frame: Frame): void {
    this.justClosed = undefined;
    if (this.held) this.held.written += this.source.slice(start, end);
    else if (frame.keepsLines) this.addLines(this.source.slice(start, end), frame);
    else this.writer.addSource(this.source, start, end, frame);
  }

  /** Writes held text as it stands, because something that small text cannot hold has come. */
  release(frame: Frame): void {
    if (!this.held) return;
    const { written } = this.held;
    this.held = undefined;
    this.writer.addSource(written, 0, written.length, frame);
  }

  addImage(tag: Tag, attributes: Attributes, frame: Frame): void {
    const { run } = this.writer;
    const isDrawing = tag.name === 'svg';
    if (!isDrawing) frame.element.images++;
    if (this.held || (isDrawing && !frame.table) || isConcealed(attributes)) return;
    const alt = cleanLine(attributes.written(isDrawing ? Attribute.label : Attribute.alt));
    const traits = alt ? classTraits(attributes) : 0;
    if (traits & EMOJI) this.writer.addText(alt, frame);
    else if (traits & TEX_SOURCE) {
      if (!run.endsWithMath) run.appendSpan('math', delimitSource(alt) || delimit(alt, false) || alt, frame.element);
    } else {
      const source = attributes.get(attributes.has(Attribute.lazySrc) ? Attribute.lazySrc : Attribute.src);
      const isFile = source !== '' && !source.startsWith('data:');
      if (isFile || alt) run.appendImage(isFile ? source : undefined, alt, frame.element);
      run.widenGap(SEAM);
    }
  }

  private addLines(written: string, frame: Frame): void {
    written.split('\n').forEach((line, position) => {
      if (position > 0) this.writer.addLineBreak(frame);
      this.writer.addSource(line, 0, line.length, frame);
    });
  }

  private openSpan(frame: Frame, kind: SpanKind, href?: string): void {
    if (this.writer.run.openSpan(kind, href)) frame.openedSpans++;
  }

  private hold(owner: Frame): void {
    this.held = { owner, written: '', isLinked: this.writer.run.isInside('link') && owner.inPageLink };
  }

  private writeHeld({ owner, written, isLinked }: HeldText): void {
    const { run } = this.writer;
    this.held = undefined;
    const spaced = collapseSpace(visibleCharacters(written));
    const text = spaced.trim();
    const formula = owner.traits & TEX_SOURCE ? delimitSource(text) : undefined;
    if (formula) {
      run.appendSpan('math', formula, owner.element);
      return;
    }
    const before = run.ending + (run.gap > ITEM_SEAM ? ' ' : '');
    const { meaning } = owner.tag;
    let rewritten = text;
    if (meaning === 'reading') rewritten = reading(text);
    else if (meaning === 'raised') rewritten = raised(text, before, isLinked);
    else if (meaning === 'lowered') rewritten = lowered(text, before);
    else if (owner.traits & CENTS) rewritten = withCents(text, before) ?? text;
    if (rewritten !== text && run.gap <= ITEM_SEAM) run.gap = JOINED;
    this.writer.addText(text ? spaced.replace(text, () => rewritten) : spaced, owner);
  }

  private gapBefore(frame: Frame, parent: Frame): number {
    if (frame.tag.flags & BLOCK) return SPACE;
    if (isItem(frame)) return ITEM_SEAM;
    const previous = this.justClosed;
    if (!previous || this.writer.run.isInside('code')) return JOINED;
    const [left, right] = [previous.element, frame.element];
    if (left.href && right.href) return left.href === right.href ? JOINED : ITEM_SEAM;
    if (previous.isStyling && frame.isStyling) return JOINED;
    if (parent.traits & SPREADS) return CLASS_SEAM;
    return left.className &&
      right.className &&
      left.className !== right.className &&
      !frame.isStyling &&
      !previous.isStyling
      ? CLASS_SEAM
      : SEAM;
  }
}

const isItem = ({ tag, traits }: Frame): boolean => (tag.flags & ITEM) !== 0 || (traits & APART) !== 0;
