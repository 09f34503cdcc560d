// What a font's name and flags say about its type.
import type { Font } from '../geometry.ts';
import type { Pdfium } from './pdfium.ts';

const BOLD =
  /bold|black|heavy|demi|-medi(?!um)|cmbx|cmb\d|cmssbx|sf[bs]x|-w[6-9]|[-.](?:bd|b|bi|sb)(?:cn|it)?$|(?:libertine|biolinum)[ot]b/i;
const MONO = /mono(?!type)|courier|consol|menlo|typewriter|cm(?:sl|i)?tt|sftt|monl|txtt/i;
/** CJK fonts declare a fixed pitch, and are no sign of code. */
const CJK_FONT = /gothic|mincho|cjk|song|simsun|hei|ming|kai|batang|dotum|gulim|ryumin|ipa|[^ -~]/i;
const FLAGS = { fixedPitch: 1, forceBold: 1 << 18 };

/** The fonts of one file. Subsets of one font are the same `Font`. */
export class Fonts {
  private readonly pdfium: Pdfium;
  private readonly byName = new Map<string, Font>();

  constructor(pdfium: Pdfium) {
    this.pdfium = pdfium;
  }

  describe(handle: number): Font {
    const { call } = this.pdfium;
    const name = this.pdfium
      .text((...to) => call.FPDFFont_GetBaseFontName(handle, ...to), 'latin1')
      .replace(/^[A-Z]{6}\+/, '');
    let font = this.byName.get(name);
    if (!font) {
      const flags = Math.max(0, call.FPDFFont_GetFlags(handle));
      font = {
        name,
        bold: BOLD.test(name) || (flags & FLAGS.forceBold) !== 0,
        mono: MONO.test(name) || ((flags & FLAGS.fixedPitch) !== 0 && !CJK_FONT.test(name)),
        isEmbedded: call.FPDFFont_GetIsEmbedded(handle) === 1,
        isUnnamed: name === '',
      };
      if (name) this.byName.set(name, font);
    }
    return font;
  }
}
