import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';

interface Position {
  buffer: string;
  index: number;
}

/**
 * Most of a page is scripts, styles and attribute values, which the stock tokenizer steps through one character at a
 * time. `indexOf` does the same search natively. This needs the whole input in a single `write`; the package is
 * bundled, so its version is ours to choose, and a test holds the events equal to the stock ones.
 */
function fastForwardTo(this: Position, code: number): boolean {
  const found = this.buffer.indexOf(String.fromCharCode(code), this.index + 1);
  this.index = found < 0 ? this.buffer.length - 1 : found;
  return found >= 0;
}

class SkippingTokenizer extends Tokenizer {}
Object.assign(SkippingTokenizer.prototype, { fastForwardTo });

export function createTokenizer(callbacks: TokenizerCallbacks, recognizeSelfClosing: boolean): Tokenizer {
  return new SkippingTokenizer({ decodeEntities: false, recognizeSelfClosing }, callbacks);
}
