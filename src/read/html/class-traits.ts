// Class names that widely used libraries give a fixed meaning. Style sheets are not read, so these stand in for them.
import { Attribute, type Attributes } from './attributes.ts';
import { NameTable } from './name-table.ts';

/** An icon font's ligature, a permalink, or the drawn twin of a formula. */
export const ORNAMENT = 1;
export const READER_ONLY = 2;
export const CODE_SAMPLE = 4;
export const SIGNATURE = 8;
export const TEX_SOURCE = 16;
export const TYPESET_MATH = 32;
export const STRUCK = 64;
/** Set apart from its neighbours. */
export const APART = 128;
/** Sets its children apart. */
export const SPREADS = 256;
export const EMOJI = 512;
export const KEEPS_LINES = 1024;
export const CENTS = 2048;

const CLASSES: [names: string, trait: number][] = [
  ['material-icons material-icons-outlined material-symbols-outlined material-symbols-rounded', ORNAMENT],
  ['headerlink hash-link mw-editsection katex-html mathjax_preview mjx-math viewcode-link', ORNAMENT],
  ['sr-only visually-hidden visuallyhidden screen-reader-text screen-reader-only a-offscreen', READER_ONLY | APART],
  ['syntaxhighlighter codemirror-code cm-content js-file-line-container crayon-main view-lines', CODE_SAMPLE],
  ['sig sig-object', SIGNATURE],
  [
    'math arithmatex math-container latex tex mwe-math-fallback-image-inline mwe-math-fallback-image-display',
    TEX_SOURCE,
  ],
  ['mathjax mathjax_display mathjax_svg mathjax_svg_display mathjax_chtml', TYPESET_MATH],
  ['line-through strikethrough strike text-decoration-line-through old-price price-old was-price price-was', STRUCK],
  ['compare-at-price compare-price price--compare price__compare price--was', STRUCK],
  ['block d-block badge tag label chip pill btn button', APART],
  ['flex d-flex inline-flex grid', SPREADS],
  ['emoji wp-smiley', EMOJI],
  ['whitespace-pre-line whitespace-pre-wrap', KEEPS_LINES],
  ['cents price-cents price__cents price-fraction', CENTS],
];

const TRAITS = new NameTable(
  CLASSES.flatMap(([names, trait]) => names.split(' ').map((name) => [name, trait] as const)),
);

export function classTraits(attributes: Attributes): number {
  if (!attributes.has(Attribute.class)) return 0;
  const { source } = attributes;
  const end = attributes.ends[Attribute.class];
  let start = attributes.starts[Attribute.class];
  let traits = 0;
  for (let at = start; at <= end; at++) {
    if (at < end && source.charCodeAt(at) > 32) continue;
    if (at > start) traits |= TRAITS.get(source, start, at) ?? 0;
    start = at + 1;
  }
  return traits;
}

const STYLE_TRAITS: [RegExp, number][] = [
  [/text-decoration[-\w]{0,5}\s*:[^;]{0,40}line-through/i, STRUCK],
  [/white-space\s*:\s*(pre-|break-spaces)/i, KEEPS_LINES],
  [/white-space\s*:\s*pre\b(?!-line)/i, CODE_SAMPLE],
  [/display\s*:\s*(inline-)?(flex|grid)/i, SPREADS],
];

export function styleTraits(style: string, isCode: boolean): number {
  let traits = 0;
  for (const [pattern, trait] of STYLE_TRAITS) if (pattern.test(style)) traits |= trait;
  return isCode ? traits : traits & ~CODE_SAMPLE;
}

export const displaysAsBlock = (style: string): boolean => /display\s*:\s*(block|list-item)/i.test(style);
