// This file reaches into htmlparser2's tokenizer. The package is bundled, so its version is ours to choose, and a test
// holds the events equal to the stock ones. It needs the whole input in a single `write`.
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';

interface Internals {
  buffer: string;
  index: number;
  isSpecial: boolean;
  cbs: Listener;
  stateCDATASequence(code: number): void;
}

export interface Listener extends TokenizerCallbacks {
  /** Whether `<![CDATA[` opens a section here, as it does in XML, SVG and MathML. */
  allowsCdata(): boolean;
}

const stock = Tokenizer.prototype as unknown as Internals;

const overrides = {
  // Most of a page is scripts, styles and attribute values, which the stock method steps through one by one.
  fastForwardTo(this: Internals, code: number): boolean {
    const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
    this.index = found < 0 ? this.buffer.length - 1 : found;
    return found >= 0;
  },

  // In HTML a stray `<![CDATA[` is a comment up to the next `>`. Waiting for `]]>` would swallow the page.
  stateCDATASequence(this: Internals, code: number): void {
    stock.stateCDATASequence.call(this, this.cbs.allowsCdata() ? code : code === 0x3e ? code : 0);
  },
};

export class PageTokenizer extends Tokenizer {
  constructor(listener: Listener, recognizeSelfClosing: boolean) {
    super({ decodeEntities: false, recognizeSelfClosing }, listener);
  }

  /** Called at the end of a start tag such as `<iframe>`, reads what follows as markup and not as raw text. */
  cancelRawText(): void {
    (this as unknown as Internals).isSpecial = false;
  }
}
Object.assign(PageTokenizer.prototype, overrides);
