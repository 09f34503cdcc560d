// htmlparser2's tokenizer, with faster paths for the common cases. It needs the whole input in a single `write`.
// It overrides private methods, so the version is pinned and a test holds the events equal to the stock ones.
import { QuoteType, Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { isSpace } from './characters.ts';

interface Internals {
  buffer: string;
  index: number;
  sectionStart: number;
  isSpecial: boolean;
  state: number;
  running: boolean;
  cbs: Listener;
  stateText(code: number): void;
  stateInAttributeName(code: number): void;
  stateInTagName(code: number): void;
  stateInClosingTagName(code: number): void;
  stateBeforeAttributeName(code: number): void;
  stateCDATASequence(code: number): void;
}

export interface Listener extends TokenizerCallbacks {
  /** Whether `<![CDATA[` opens a section here, as it does in XML, SVG and MathML. */
  allowsCdata(): boolean;
}

const stock = Tokenizer.prototype as unknown as Internals;

const [QUOTE, SLASH, EQUALS, GREATER] = [0x22, 0x2f, 0x3d, 0x3e];

/** A tag up to the sign after its name, unless it may open raw text. */
const ORDINARY_TAG =
  /<(?:\/|(?!script|style|title|textarea|iframe|noembed|noframes|plaintext|xmp))[a-z][^\t\n\f\r />]*[\t\n\f\r />]/iy;

/** Where an attribute's name ends, or the last position if the input ends first. */
function nameEnd(buffer: string, from: number): number {
  let at = from;
  for (const last = buffer.length - 1; at < last; at++) {
    const code = buffer.charCodeAt(at);
    if (code <= GREATER && (code === GREATER || code === SLASH || code === EQUALS || isSpace(code))) break;
  }
  return at;
}

// The stock tokenizer looks up its state anew for each character. These take the common cases in one step.
const overrides = {
  /** Goes on through text and ordinary tags, and leaves anything else to the stock method. */
  stateText(this: Internals): void {
    const { buffer, state } = this;
    for (; ; this.index++) {
      const start = buffer.indexOf('<', this.index);
      ORDINARY_TAG.lastIndex = start;
      if (start < 0 || !ORDINARY_TAG.test(buffer)) break;
      this.index = ORDINARY_TAG.lastIndex - 1;
      if (start > this.sectionStart) this.cbs.ontext(this.sectionStart, start);
      const isEndTag = buffer.charCodeAt(start + 1) === SLASH;
      this.sectionStart = start + (isEndTag ? 2 : 1);
      const code = buffer.charCodeAt(this.index);
      if (isEndTag) this.stateInClosingTagName(code);
      else this.stateInTagName(code);
      if (this.state !== state || !this.running || this.index >= buffer.length - 1) return;
    }
    stock.stateText.call(this, buffer.charCodeAt(this.index));
  },

  stateInAttributeName(this: Internals): void {
    this.index = nameEnd(this.buffer, this.index);
    stock.stateInAttributeName.call(this, this.buffer.charCodeAt(this.index));
  },

  /** Reads each `name="value"`, and leaves any other form to the stock method. */
  stateBeforeAttributeName(this: Internals): void {
    const { buffer, cbs } = this;
    const last = buffer.length - 1;
    let at = this.index;
    for (;;) {
      while (at < last && isSpace(buffer.charCodeAt(at))) at++;
      const end = nameEnd(buffer, at);
      if (end === at || end === last || buffer.charCodeAt(end) !== EQUALS || buffer.charCodeAt(end + 1) !== QUOTE)
        break;
      const closer = buffer.indexOf('"', end + 2);
      if (closer < 0 || closer === last) break;
      cbs.onattribname(at, end);
      cbs.onattribdata(end + 2, closer);
      cbs.onattribend(QuoteType.Double, closer + 1);
      this.sectionStart = -1;
      at = closer + 1;
    }
    this.index = at;
    stock.stateBeforeAttributeName.call(this, buffer.charCodeAt(at));
  },

  fastForwardTo(this: Internals, code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
    this.index = found < 0 ? this.buffer.length - 1 : found;
    return found >= 0;
  },

  // In HTML a stray `<![CDATA[` is a comment up to the next `>`. Waiting for `]]>` would swallow the page.
  stateCDATASequence(this: Internals, code: number): void {
    stock.stateCDATASequence.call(this, code === GREATER || this.cbs.allowsCdata() ? code : 0);
  },
};

export class PageTokenizer extends Tokenizer {
  constructor(listener: Listener, recognizeSelfClosing: boolean) {
    super({ decodeEntities: false, recognizeSelfClosing }, listener);
  }

  /** Called at the end of a start tag, passes over the content up to this position. */
  skipTo(position: number): void {
    (this as unknown as Internals).index = position - 1;
  }

  /** Called at the end of a start tag such as `<iframe>`, reads what follows as markup and not as raw text. */
  cancelRawText(): void {
    (this as unknown as Internals).isSpecial = false;
  }
}
Object.assign(PageTokenizer.prototype, overrides);
