import { createContainer } from '../../model/create.ts';
import type { Container, Document } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { BlockWriter } from './block-writer.ts';
import { classTraits, displaysAsBlock, KEEPS_LINES, styleTraits } from './class-traits.ts';
import { describeElement, readMetadataTag } from './declared.ts';
import type { ElementSink } from './element-stream.ts';
import { EmbeddedContent } from './embedded-content.ts';
import { createFrame, type Frame } from './frame.ts';
import { HidingJudge, restoresInk } from './hiding.ts';
import { InlineContent } from './inline-content.ts';
import { Relocation } from './relocation.ts';
import { closeStructure, openStructure } from './structure.ts';
import { BLOCK, type Tag, tagNamed } from './tags.ts';
import { TextRun } from './text-run.ts';

/** Follows the elements of a page, and hands each to the part of the reader that knows its kind. */
export class Walker implements ElementSink {
  private readonly document: Document;
  private readonly relocation: Relocation;
  private readonly writer: BlockWriter;
  private readonly inline: InlineContent;
  private readonly embedded: EmbeddedContent;
  private readonly hiding = new HidingJudge();
  private readonly outer: Frame[] = [];
  private frame: Frame;

  constructor(document: Document) {
    this.document = document;
    this.relocation = new Relocation(document);
    this.writer = new BlockWriter(document, this.relocation);
    this.inline = new InlineContent(this.writer, document.raw);
    this.embedded = new EmbeddedContent(this.writer, document);
    this.frame = createFrame(document.containers[0], tagNamed('html'), 0);
  }

  root(attributes: Attributes): void {
    this.document.declared.language ??= attributes.get(Attribute.lang).trim() || undefined;
  }

  open(tag: Tag, attributes: Attributes): boolean {
    if (tag.meaning === 'unseen') return false;
    if (this.embedded.isActive) return this.embedded.openInside(tag, attributes);
    if (!this.mayHoldText(tag, attributes)) return false;

    const parent = this.frame;
    const style = attributes.written(Attribute.style);
    const traits = classTraits(attributes) | (style ? styleTraits(style, tag.meaning === 'code') : 0);
    const frame = createFrame(this.createElement(tag, attributes), tag, traits, parent);
    const { element } = frame;
    if (this.inline.isOrnament(frame)) return false;
    if (element.role) this.relocation.noteRole(element, attributes);
    frame.isBlock =
      (tag.flags & BLOCK) !== 0 ||
      element.role === 'tab' ||
      element.role === 'heading' ||
      (style !== '' && displaysAsBlock(style));
    if (traits & KEEPS_LINES) frame.keepsLines = true;
    this.applyHiding(frame, attributes, style);
    // A heading or term stays one block, however its text is wrapped.
    if (frame.isBlock && !(parent.inHeadline && tag.meaning === 'plain' && tag.name !== 'p' && !frame.interrupted)) {
      this.inline.release(parent);
      if (!frame.interrupted) this.writer.endBlock(parent);
      openStructure(frame, parent, attributes, this.document.blocks);
    } else frame.isBlock = false;
    if (element.id) this.writer.addId(element.id);
    if (tag.meaning === 'link' && attributes.has(Attribute.name)) this.writer.addId(attributes.get(Attribute.name));
    this.outer.push(parent);
    this.frame = frame;
    if (this.embedded.start(frame, attributes)) this.inline.release(parent);
    else this.inline.open(frame, parent, attributes);
    return true;
  }

  close(): void {
    if (this.embedded.closeInside()) return;
    const { frame, writer } = this;
    const parent = this.outer.pop() as Frame;
    this.frame = parent;
    if (this.embedded.isActive) this.embedded.finish(frame, parent);
    else this.inline.close(frame);
    if (frame.isBlock || frame.interrupted) {
      this.inline.release(frame);
      writer.endBlock(frame);
    }
    if (frame.isBlock) closeStructure(frame, parent);
    if (frame.interrupted) writer.run = frame.interrupted;
    writer.run.leave(frame.element);
    const holder = frame.element.parent as Container;
    holder.images += frame.element.images;
    holder.inputs += frame.element.inputs;
  }

  text(start: number, end: number): void {
    if (this.embedded.isActive) this.embedded.text(this.document.raw.slice(start, end));
    else this.inline.text(start, end, this.frame);
  }

  comment(start: number, end: number): void {
    if (end - start > 2 || end === start) return;
    const comment = this.document.raw.slice(start, end);
    if (comment === '/$' && this.relocation.inFallback) this.writer.endBlock(this.frame);
    this.relocation.readComment(comment);
  }

  finish(): void {
    this.inline.release(this.frame);
    this.writer.endBlock(this.frame);
    this.relocation.apply();
  }

  /** Deals with the elements that have no text of their own, and returns false for them. */
  private mayHoldText(tag: Tag, attributes: Attributes): boolean {
    const { frame } = this;
    switch (tag.meaning) {
      case 'break':
        this.inline.release(frame);
        this.writer.addLineBreak(frame);
        return false;
      case 'image':
        this.inline.addImage(tag, attributes, frame);
        return tag.name === 'svg';
      case 'input':
        if (attributes.written(Attribute.type) !== 'hidden') frame.element.inputs++;
        return false;
      case 'metadata':
        readMetadataTag(tag.name, attributes, this.document);
        if (attributes.has(Attribute.itemprop)) this.createElement(tag, attributes);
        return false;
      case 'script':
      case 'title':
        return this.embedded.wants(tag, attributes, frame);
      case 'template':
        if (!attributes.has(Attribute.shadowRoot)) this.holdPlace(attributes.written(Attribute.id));
        return attributes.has(Attribute.shadowRoot);
      default:
        return true;
    }
  }

  private createElement(tag: Tag, attributes: Attributes): Container {
    const { containers, declared } = this.document;
    const element = createContainer(tag.name, containers.length, this.frame.element);
    containers.push(element);
    if (attributes.present !== 0) describeElement(element, attributes, declared);
    return element;
  }

  private holdPlace(id: string): void {
    const marker = this.relocation.readTemplate(id, this.frame.element);
    if (!marker) return;
    this.writer.endBlock(this.frame);
    this.document.blocks.push(marker);
  }

  private applyHiding(frame: Frame, attributes: Attributes, style: string): void {
    const { element } = frame;
    if (style && frame.hiddenBy?.hiding === 'inkless' && restoresInk(style)) frame.hiddenBy.hiding = 'none';
    const hiding = this.hiding.judge(element, attributes, style);
    if (hiding === 'none') return;
    const home = element.id ? this.relocation.claimSegment(element) : undefined;
    if (home) {
      element.parent = home;
      element.depth = home.depth + 1;
      return;
    }
    element.hiding = hiding;
    if (hiding === 'collapsed') return;
    frame.hiddenBy = element;
    // What no one sees doesn't break the sentence around it, so it is gathered apart.
    this.inline.release(this.frame);
    if (frame.isBlock && hiding !== 'noscript' && !this.frame.inHeadline) this.writer.endBlock(this.frame);
    frame.interrupted = this.writer.run;
    this.writer.run = new TextRun();
  }
}
