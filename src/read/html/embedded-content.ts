// Hands code samples, formulas, data scripts and the title to their collectors.
import type { Document } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';
import type { BlockWriter } from './block-writer.ts';
import { cleanLine } from './characters.ts';
import { CODE_TRAITS, CodeSample, isCodeSample, mayBeUnnamedCode } from './code-sample.ts';
import { type ContentCollector, WrittenText } from './content-collector.ts';
import { Formula, isDrawnFormula } from './formula.ts';
import type { Frame } from './frame.ts';
import { isConcealed } from './hiding.ts';
import { readLinkedData } from './metadata.ts';
import { EMBEDS, type Tag } from './tags.ts';
import { delimit } from './tex.ts';

/** Reads the elements whose content is not prose: code samples, formulas, data scripts and the title. */
export class EmbeddedContent {
  private readonly writer: BlockWriter;
  private readonly document: Document;
  private collector: ContentCollector | undefined;
  private depth = 0;
  /** The `type` of the open script, or the `display` of the open formula. */
  private variant = '';

  constructor(writer: BlockWriter, document: Document) {
    this.writer = writer;
    this.document = document;
  }

  get isActive(): boolean {
    return this.collector !== undefined;
  }

  /** Whether a script or title holds anything for us. */
  wants(tag: Tag, attributes: Attributes, parent: Frame): boolean {
    const { declared } = this.document;
    if (tag.meaning === 'title') return declared.title === undefined && !isInDrawing(parent);
    const type = attributes.written(Attribute.type).toLowerCase();
    if (type.includes('json') && type.includes('ld')) return true;
    if (!type || type === 'module' || type.includes('javascript')) declared.scripts++;
    return type.startsWith('math/tex');
  }

  /** Takes over the element's content, if it is of a kind read here. */
  start(frame: Frame, attributes: Attributes): boolean {
    const mayBeEmbedded = frame.tag.flags & EMBEDS || frame.traits & CODE_TRAITS || mayBeUnnamedCode(frame, attributes);
    return Boolean(mayBeEmbedded) && this.startCollector(frame, attributes);
  }

  private startCollector(frame: Frame, attributes: Attributes): boolean {
    const { meaning } = frame.tag;
    if (isCodeSample(frame, attributes, this.writer.run.isEmpty)) {
      this.collector = new CodeSample(frame, attributes);
    } else if (meaning === 'math' || isDrawnFormula(frame.tag, attributes)) {
      this.variant = isDisplayed(frame, attributes) ? 'display' : '';
      this.collector = new Formula(frame.tag, attributes);
    } else if (meaning === 'script' || meaning === 'title') {
      this.variant = attributes.written(Attribute.type).toLowerCase();
      this.collector = new WrittenText();
    }
    return this.isActive;
  }

  openInside(tag: Tag, attributes: Attributes): boolean {
    const { meaning } = tag;
    const inFormula = this.collector instanceof Formula;
    if (meaning === 'script' || meaning === 'template') return false;
    // The MathML beside a drawing is kept out of view.
    if (isConcealed(attributes) && !(inFormula && /mml|^math$/.test(tag.name))) return false;
    if ((meaning === 'unseen' || meaning === 'image') && !inFormula) return false;
    const wanted = (this.collector as ContentCollector).open(tag, attributes);
    if (wanted) this.depth++;
    return wanted;
  }

  /** Returns whether the element that ends is the one being collected, and not one inside it. */
  close(frame: Frame, parent: Frame): boolean {
    if (this.depth === 0) {
      this.finish(frame, parent);
      return true;
    }
    this.depth--;
    this.collector?.close();
    return false;
  }

  text(written: string): void {
    this.collector?.text(written);
  }

  private finish(frame: Frame, parent: Frame): void {
    const collector = this.collector as ContentCollector;
    const content = collector.finish();
    this.collector = undefined;
    if (collector instanceof CodeSample) {
      for (const { code, language } of collector.earlier) this.addCode(code, language, frame, parent);
      this.addCode(content, collector.language, frame, parent);
    } else if (frame.tag.meaning === 'title') this.document.declared.title = cleanLine(content) || undefined;
    else if (this.variant.includes('json')) readLinkedData(content, this.document.declared);
    else {
      const formula = delimit(content, this.variant.includes('display'));
      if (formula) this.writer.run.appendSpan('math', formula, frame.element);
    }
  }

  private addCode(code: string, language: string | undefined, frame: Frame, parent: Frame): void {
    if (!code) return;
    if (!frame.isBlock && !code.includes('\n')) {
      this.writer.run.appendSpan('code', code.trim(), frame.element);
      return;
    }
    this.writer.endBlock(frame.interrupted ? frame : parent);
    this.writer.addBlock('code', code, frame.element, frame).language = language;
  }
}

/** KaTeX says so only on a wrapper, three levels up. */
function isDisplayed({ element }: Frame, attributes: Attributes): boolean {
  const display = attributes.written(Attribute.display);
  return display === 'block' || display === 'true' || element.parent?.parent?.parent?.className === 'katex-display';
}

function isInDrawing({ element }: Frame): boolean {
  for (let outer = element; outer.parent; outer = outer.parent) if (outer.tag === 'svg') return true;
  return false;
}
