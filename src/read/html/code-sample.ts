import type { Container } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { visibleCharacters } from './characters.ts';
import type { Diversion } from './diversion.ts';
import { BLOCK, type Tag } from './tags.ts';

const GUTTER = /line-?(?:no|num)|gutter|-num|(?:^|[\s_-])(?:lnt?|number-line|lineNumber|ln-n)(?:\s|$)/i;
const UNSELECTABLE = /user-select\s*:\s*none|select-none/;
const LINE = /(?:^|[\s_-])(?:line|row)(?:\s|$)|[a-z]Line(?:[_\s]|$)/;
const COPY_CONTROL = /clipboard|copy[-_]{0,2}(?:b(?:ut)?t|code|tool|icon|label|text-b)|code[-_]{0,2}copy/i;
const NAMED_LANGUAGE =
  /(?:^|\s)(?:lang(?:uage)?[-:]|highlight-(?:source-)?|brush:\s*|(?:sourceCode|highlight|hljs)\s+)([\w+#]+)(?=[\s;]|$)/i;
const NO_LANGUAGE =
  /^(?:default|none|text|plain|plaintext|txt|undefined|null|nohighlight|notranslate|hljs|highlight|code|auto|source|wrap|wrapper|container|block|language)$/;

export function isCopyControl(tag: string, className: string, label: string): boolean {
  return tag === 'button' ? /\bcopy|clipboard/i.test(`${className} ${label}`) : COPY_CONTROL.test(className);
}

function namedLanguage(className: string, declared: string): string | undefined {
  const name = (declared || NAMED_LANGUAGE.exec(className)?.[1] || '').toLowerCase();
  return /^[\w+#.-]{1,24}$/.test(name) && !NO_LANGUAGE.test(name) ? name : undefined;
}

interface OpenPart {
  firstPiece: number;
  isLine: boolean;
  /** An empty element makes a blank line only if it calls itself a line. */
  namesLine: boolean;
  mayBeGutter: boolean;
}

/** Gathers a code sample verbatim, however a highlighter split it into lines and tokens. */
export class CodeSample implements Diversion {
  language: string | undefined;
  private readonly pieces: string[] = [];
  private readonly parts: OpenPart[] = [];
  /** A line element has just ended its line, so a newline in the source would double it. */
  private lineEnded = false;

  constructor(element: Container, attributes: Attributes) {
    this.language = namedLanguage(
      element.className,
      attributes.written(Attribute.codeLanguage) ||
        (element.tag === 'pre' && attributes.written(Attribute.lang).replace(/^(en|ja|zh|de|fr|ko|ru)(-.*)?$/, '')) ||
        '',
    );
    let wrapper = element.parent;
    for (let steps = 0; wrapper && steps < 6 && !this.language; steps++, wrapper = wrapper.parent) {
      if (wrapper.tag === 'body' || (steps > 1 && !/highlight/.test(wrapper.className))) continue;
      this.language = namedLanguage(wrapper.className, '');
    }
  }

  open(tag: Tag, attributes: Attributes): boolean {
    if (tag.meaning === 'break') this.text('\n');
    if (tag.meaning === 'break' || tag.name === 'button') return false;
    const className = attributes.written(Attribute.class);
    if (tag.name === 'code')
      this.language = namedLanguage(className, attributes.written(Attribute.codeLanguage)) ?? this.language;
    // Token classes are short, and most elements here are tokens.
    else if (className.length > 7 && isCopyControl(tag.name, className, '')) return false;
    const namesLine = className.length > 2 && LINE.test(className);
    const isLine = namesLine || (tag.flags & BLOCK) !== 0;
    const mayBeGutter = GUTTER.test(className) || UNSELECTABLE.test(className + attributes.written(Attribute.style));
    if (isLine && !this.atLineStart) this.pieces.push('\n');
    this.parts.push({ firstPiece: this.pieces.length, isLine, namesLine, mayBeGutter });
    return true;
  }

  close(): void {
    const { firstPiece, isLine, namesLine, mayBeGutter } = this.parts.pop() as OpenPart;
    if (mayBeGutter && this.holdsOnlyNumbers(firstPiece)) this.pieces.length = firstPiece;
    else if (isLine && (!this.atLineStart || (namesLine && this.pieces.length === firstPiece))) {
      this.pieces.push('\n');
      this.lineEnded = true;
    }
  }

  text(written: string): void {
    let piece = visibleCharacters(written);
    if (piece.includes('\r')) piece = piece.replace(/\r\n?/g, '\n');
    if (this.lineEnded && piece.startsWith('\n')) piece = piece.slice(1);
    this.lineEnded = false;
    if (piece) this.pieces.push(piece);
  }

  finish(): string {
    const code = this.pieces.join('').replaceAll('\xa0', ' ').trimEnd();
    return code.slice(code.lastIndexOf('\n', code.search(/\S/)) + 1);
  }

  private get atLineStart(): boolean {
    return this.pieces.at(-1)?.endsWith('\n') ?? true;
  }

  private holdsOnlyNumbers(firstPiece: number): boolean {
    for (let at = firstPiece; at < this.pieces.length; at++) if (!/^[\d\s.:|]*$/.test(this.pieces[at])) return false;
    return true;
  }
}
