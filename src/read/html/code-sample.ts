// Recognises code samples and collects their text.
import type { Range } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { visibleCharacters } from './characters.ts';
import { CODE_IF_LINES, CODE_SAMPLE, KEEPS_LINES, MONOSPACED, PREFORMATTED } from './class-traits.ts';
import { declaredLanguage, isLanguageName, languageOf, namesProgrammingLanguage } from './code-language.ts';
import { type Change, diffSign, dropLineNumbers, withDiffSigns } from './code-lines.ts';
import type { ContentCollector } from './content-collector.ts';
import type { Frame } from './frame.ts';
import { contentAhead } from './look-ahead.ts';
import { BLOCK, TABLE_PART, type Tag } from './tags.ts';

const GUTTER = /line[-_]?(?:no|num)|gutter/i;
/** Token classes look like these too, so they mean a gutter only at the start of a line. */
const LIKELY_GUTTER = /(?:^|[\s_-])(?:lnt?|lnr|ln-n(?:umbers)?|number-line|select-none)(?:\s|$)|\w-nums?(?:\s|$)/i;
const LINE = /(?:^|[\s_-])(?:line|row)(?:\s|$)|[a-z]Line(?:[_\s]|$)/;
const COPY_CONTROL = /clipboard|copy[-_]{0,2}(?:b(?:ut)?t|code|tool|icon|label|text-b)|code[-_]{0,2}copy/i;
const POP_UP =
  /pop-?(?:up|over)|hover-?(?:card|info|content)|tooltip[-_]*(?:text|content|body|box|inner)|twoslash-(?:completion-list|meta-line)|^ttc$/i;
const OPENS_POP_UP = /trigger|target|anchor|has-|wrap/i;
const TITLE_BAR = /head|title|bar(?![a-z])|label|lang/i;
const NUMBER_TOKEN = /number|numeric|literal|constant|^m[if]?$|^mtk|^dv$|^pl-c1$/;
/** How far past a `<code>` tag to look for signs that it holds lines. */
const LOOK_AHEAD = 400;

export function isCopyControl(tag: string, className: string, label: string): boolean {
  return tag === 'button' ? /\bcopy(?!right)|clipboard/i.test(`${className} ${label}`) : COPY_CONTROL.test(className);
}

/** Some controls wrap the code that they copy. */
export function wrapsCode({ source, tagEnd }: Attributes, tag: string): boolean {
  const [content] = source.slice(tagEnd, tagEnd + LOOK_AHEAD).split(`</${tag}`, 1);
  return /<(?:code|pre)\b/i.test(content);
}

/** The traits that `isCodeSample` asks for. */
export const CODE_TRAITS = CODE_SAMPLE | CODE_IF_LINES | PREFORMATTED;

export const mayBeUnnamedCode = ({ tag }: Frame, attributes: Attributes): boolean =>
  tag.name === 'textarea' || (tag.name === 'div' && namesProgrammingLanguage(attributes));

/** Whether a box that may be code holds lines of text itself, and is no wrapper around a sample or around prose. */
function holdsLines(tag: Tag, attributes: Attributes): boolean {
  const { html } = contentAhead(attributes, tag.name);
  if (tag.name === 'textarea') return html.trim().includes('\n');
  if (/^\s*<div class="(?:[\w-]+ )?(?:cm-|code-)?line[" ]/.test(html)) return true;
  if (!(tag.flags & BLOCK) || tag.flags & TABLE_PART || /<(?!\/|(?:span|br|b|i|em|strong|font|a)\b)/i.test(html))
    return false;
  return /\S\s*(?:\n|<br[^>]*>)\s*\S/i.test(html.replace(/<(?!br)[^<>]*>/gi, ''));
}

/** Whether an element holds a code sample. One that `startsBlock` may be set as a block by a style sheet. */
export function isCodeSample(frame: Frame, attributes: Attributes, startsBlock: boolean): boolean {
  const { tag, traits, element, inHeadline } = frame;
  if (tag.meaning === 'preformatted' || traits & CODE_SAMPLE) return true;
  const isCode = tag.meaning === 'code';
  if (traits & PREFORMATTED && (isCode || (traits & MONOSPACED && tag.flags & BLOCK))) return true;
  if (!startsBlock || inHeadline) return false;
  if (!isCode)
    return ((traits & CODE_IF_LINES) !== 0 || mayBeUnnamedCode(frame, attributes)) && holdsLines(tag, attributes);
  const ahead = attributes.source.slice(attributes.tagEnd, attributes.tagEnd + LOOK_AHEAD);
  const [content] = ahead.split(/<\/(?:code|tt|samp|kbd)/i, 1);
  return /<(?:br|div)\b/i.test(content) || (element.className !== '' && content.trim().includes('\n'));
}

interface OpenPart {
  firstPiece: number;
  isBlock: boolean;
  isLine: boolean;
  /** An empty element makes a blank line only if its class marks it as a line. */
  namesLine: boolean;
  mayBeGutter: boolean;
  /** It opens its line, and no class calls it a number of the program. */
  mayNumberLine: boolean;
  mayBeLabel: boolean;
  /** `+` or `-`, if a diff marks it. */
  sign: string;
}

/** Gathers a code sample verbatim, however a highlighter split it into lines and tokens. */
export class CodeSample implements ContentCollector {
  language: string | undefined;
  /** The samples before this one in the same `pre`, such as its ESM and CommonJS copies. */
  readonly earlier: { code: string; language: string | undefined }[] = [];
  /** Where the last outermost `code` that names its language starts among the pieces. */
  private sampleStart = -1;
  private readonly pieces: string[] = [];
  private readonly parts: OpenPart[] = [];
  private readonly numbers: Range[] = [];
  private readonly changes: Change[] = [];
  private readonly isPreformatted: boolean;
  /** Outside `pre`, a sample with `<br>` in it gets its lines from those alone. */
  private breaksByTag = false;
  /** A line element has just ended its line, so a newline in the source would double it. */
  private lineEnded = false;
  /** The last tag, if it was a block's and nothing but white space has come since. */
  private lastBlockTag: 'start' | 'end' | undefined = 'start';
  private blankPieces = 0;

  constructor({ element, tag, traits }: Frame, attributes: Attributes) {
    this.language = languageOf(element, attributes);
    const isBox = tag.meaning === 'plain' && tag.name !== 'textarea' && !(traits & CODE_SAMPLE);
    const mayWrap = tag.meaning === 'code' || (isBox && !/<div/i.test(contentAhead(attributes, tag.name).html));
    this.isPreformatted = !mayWrap || (traits & KEEPS_LINES) !== 0;
  }

  open(tag: Tag, attributes: Attributes): boolean {
    if (tag.meaning === 'break') {
      this.breakLine();
      return false;
    }
    const className = attributes.written(Attribute.class);
    if (this.isPopUp(className, attributes)) return false;
    if (tag.name === 'code') this.openCode(attributes);
    // Token classes are short, and most elements here are tokens.
    else if (tag.name === 'button' || (className.length > 7 && isCopyControl(tag.name, className, ''))) {
      if (!wrapsCode(attributes, tag.name)) return false;
    }
    const isBlock = (tag.flags & BLOCK) !== 0;
    const namesLine = tag.meaning === 'item' || (className.length > 3 && LINE.test(className));
    const isLine = namesLine || isBlock;
    if (isBlock && this.lastBlockTag) this.dropLayoutSpace();
    if (isLine && !this.atLineStart) this.endLine(isBlock && !namesLine);
    const mayBeGutter = tag.name !== 'code' && this.mayBeGutter(className, attributes);
    const { atLineStart } = this;
    this.parts.push({
      firstPiece: this.pieces.length,
      isBlock,
      isLine,
      namesLine,
      mayBeGutter,
      mayNumberLine: atLineStart && !namesLine && className !== '' && !NUMBER_TOKEN.test(className),
      mayBeLabel:
        this.pieces.length < 3 && tag.name !== 'code' && !/hljs|token/.test(className) && TITLE_BAR.test(className),
      sign:
        atLineStart || tag.name.length === 3 ? diffSign(tag.name, className, attributes.written(Attribute.diff)) : '',
    });
    this.noteTag(isBlock ? 'start' : undefined);
    return true;
  }

  close(): void {
    const part = this.parts.pop() as OpenPart;
    const { firstPiece, isBlock, isLine, namesLine, mayBeGutter, sign } = part;
    if (isBlock && this.lastBlockTag === 'end') this.dropLayoutSpace();
    if (sign) this.changes.push({ start: firstPiece, end: this.pieces.length, sign });
    if ((mayBeGutter && this.holdsOnlyNumbers(firstPiece)) || (part.mayBeLabel && this.holdsLabel())) {
      this.pieces.length = Math.min(firstPiece, this.pieces.length);
    } else {
      if (part.mayNumberLine) this.noteNumber(firstPiece);
      if (isLine && (!this.atLineStart || (namesLine && this.pieces.length === firstPiece))) {
        this.endLine(!namesLine);
        this.lineEnded = true;
      }
    }
    this.noteTag(isBlock ? 'end' : undefined);
  }

  text(written: string): void {
    let piece = visibleCharacters(written);
    if (piece.includes('\r')) piece = piece.replace(/\r\n?/g, '\n');
    if (this.lineEnded && piece.startsWith('\n')) piece = piece.slice(1);
    this.lineEnded = false;
    if (!piece) return;
    if (this.lastBlockTag && /^[ \t]*(?:\n[ \t]*)?$/.test(piece)) this.blankPieces++;
    else this.noteTag(undefined);
    this.pieces.push(this.isPreformatted ? piece : piece.replaceAll('\n', SOURCE_WRAP));
  }

  finish(): string {
    dropLineNumbers(this.pieces, this.numbers);
    let code = withDiffSigns(this.pieces, this.changes);
    if (!this.isPreformatted) code = this.breaksByTag ? unwrap(code) : code.replaceAll(SOURCE_WRAP, '\n');
    code = code.replaceAll('\xa0', ' ').trimEnd();
    return code.slice(code.lastIndexOf('\n', code.search(/\S/)) + 1);
  }

  /** A `code` of one line may be just a line of the sample. */
  private startSample(): void {
    if (this.sampleStart >= 0 && this.pieces.slice(this.sampleStart).join('').trim().includes('\n')) {
      this.earlier.push({ code: this.finish(), language: this.language });
      this.pieces.length = this.numbers.length = this.changes.length = 0;
      this.noteTag('start');
    }
    this.sampleStart = this.pieces.length;
  }

  private get atLineStart(): boolean {
    return this.pieces.at(-1)?.endsWith('\n') ?? true;
  }

  /** The break between a line's number and its code goes with the number. */
  private endLine(mayFollowNumber: boolean): void {
    const number = this.numbers.at(-1);
    if (mayFollowNumber && number?.end === this.pieces.length)
      this.numbers.splice(-1, 1, { start: number.start, end: number.end + 1 });
    this.pieces.push('\n');
  }

  private noteNumber(start: number): void {
    const isAlone = this.pieces.length === start + 1 && this.numbers.at(-1)?.start !== start;
    if (isAlone && /^ *\d+[.:]? *$/.test(this.pieces[start])) this.numbers.push({ start, end: start + 1 });
  }

  /** Whether all the text so far is the name of a language. */
  private holdsLabel(): boolean {
    const label = this.pieces.length < 8 ? this.pieces.join('').trim().toLowerCase() : '';
    if (label !== this.language && !isLanguageName(label)) return false;
    this.language ??= label;
    return true;
  }

  private isPopUp(className: string, attributes: Attributes): boolean {
    if (attributes.written(Attribute.role) === 'tooltip') return true;
    if (className.length < 3 || OPENS_POP_UP.test(className)) return false;
    if (POP_UP.test(className)) return true;
    // A bare `tooltip` is the token itself, unless it follows the text of one.
    const token = this.parts.at(-1);
    return (
      className.includes('tooltip') &&
      token?.isLine === false &&
      this.pieces.length === token.firstPiece + 1 &&
      /^\S+$/.test(this.pieces[token.firstPiece])
    );
  }

  private noteTag(blockTag: 'start' | 'end' | undefined): void {
    this.lastBlockTag = blockTag;
    this.blankPieces = 0;
  }

  /** White space between two block tags only lays out the source. */
  private dropLayoutSpace(): void {
    this.pieces.length -= this.blankPieces;
  }

  private breakLine(): void {
    this.breaksByTag = true;
    const line = this.parts.at(-1);
    // Highlighters put a newline in a blank line to give it height, and still end it with `<br>`.
    const isPropped = line?.namesLine && this.pieces.length === line.firstPiece + 1 && this.pieces.at(-1) === '\n';
    if (!isPropped && !(this.lineEnded && this.lastBlockTag !== 'end')) this.pieces.push('\n');
    this.lineEnded = false;
    this.noteTag(undefined);
  }

  private openCode(attributes: Attributes): void {
    const language = declaredLanguage(attributes);
    if (!language) return;
    if (this.parts.length === 0) this.startSample();
    this.language = language;
    // A title bar inside the `pre` names the language.
    if (this.pieces.length < 5 && this.pieces.join('').trim().toLowerCase() === language) {
      this.pieces.length = 0;
      this.noteTag(undefined);
    }
  }

  private mayBeGutter(className: string, attributes: Attributes): boolean {
    if (className.length > 5 && GUTTER.test(className)) return true;
    if (!this.atLineStart) return false;
    return (
      LIKELY_GUTTER.test(className) ||
      attributes.written(Attribute.ariaHidden) === 'true' ||
      /user-select\s*:\s*none/.test(attributes.written(Attribute.style))
    );
  }

  private holdsOnlyNumbers(firstPiece: number): boolean {
    for (let at = firstPiece; at < this.pieces.length; at++) if (!/^[\d\s.:|]*$/.test(this.pieces[at])) return false;
    return true;
  }
}

/** Stands for a newline of the source until it is known whether those count. The text itself holds none by then. */
const SOURCE_WRAP = '\r';

const unwrap = (code: string): string =>
  code
    .split('\n')
    .map((line) => line.replace(/[ \t\r]+/g, ' ').replace(/^ | $/g, ''))
    .join('\n');
