// Converts MathML and MathJax's output to TeX.
import { Attribute, type Attributes } from './attributes.ts';
import { cleanLine, visibleCharacters } from './characters.ts';
import type { ContentCollector } from './content-collector.ts';
import { drawingLabel } from './icons.ts';
import type { Tag } from './tags.ts';

interface OpenNode {
  name: string;
  text: string;
  parts: string[];
  /** The brackets of `mfenced`. */
  fences: string[];
}

const ACCENTS = new Map(
  Object.entries({
    '^': 'hat',
    ˆ: 'hat',
    '¯': 'bar',
    '‾': 'bar',
    '―': 'bar',
    '→': 'vec',
    '\u20d7': 'vec',
    '~': 'tilde',
    '˜': 'tilde',
    '˙': 'dot',
  }),
);
const FUNCTION_NAME = /^(?:(?:arc)?(?:sin|cos|tan)h?|cot|sec|csc|log|ln|exp|lim|min|max|det|gcd|sup|inf)$/;
/** MathML's own elements. The others are boxes that MathJax draws with, whose parts belong to the element above. */
const MATHML =
  /^m(?:ath|[inos]|text|row|style|frac|sqrt|root|su[bp]|subsup|over|under|underover|fenced|t(?:able|r|d)|phantom|padded|enclose)$|^(?:annotation|semantics|texatom)/;

const braced = (part = ''): string => `{${part.trimEnd()}}`;
const base = (part = ''): string => (/^(?:.|\\[a-z]+ ?)$/iu.test(part) ? part.trimEnd() : braced(part));
const escaped = (text: string): string => text.replace(/[\u2061-\u2064]/g, '').replace(/[{}%#$&_]/g, '\\$&');

function toTex({ name, text, parts, fences }: OpenNode): string {
  const [first, second, third] = parts;
  const content = escaped(cleanLine(text)) + parts.join('');
  switch (name) {
    case 'mi':
    case 'mo':
      if (FUNCTION_NAME.test(content)) return `\\${content} `;
      return /^[a-z]{2,}$/i.test(content) ? `\\mathrm${braced(content)}` : content;
    case 'mtext':
      return content && `\\text${braced(content)}`;
    case 'mfrac':
      return `\\frac${braced(first)}${braced(second)}`;
    case 'msqrt':
      return `\\sqrt${braced(parts.filter((part) => part !== '√').join(''))}`;
    case 'mroot':
      return `\\sqrt[${second ?? ''}]${braced(first)}`;
    case 'mover':
      return ACCENTS.has(second) ? `\\${ACCENTS.get(second)}${braced(first)}` : `${base(first)}^${braced(second)}`;
    case 'msup':
      return `${base(first)}^${braced(second)}`;
    case 'msub':
    case 'munder':
      return `${base(first)}_${braced(second)}`;
    case 'msubsup':
    case 'munderover':
      return `${base(first)}_${braced(second)}^${braced(third)}`;
    case 'mfenced':
      return fences[0] + parts.join(',') + fences[1];
    case 'mtable':
      return `\\begin{matrix}${parts.join(' \\\\ ')}\\end{matrix}`;
    case 'mtr':
      return parts.join(' & ');
    case 'mphantom':
    case 'annotation':
    case 'annotation-xml':
      return '';
    default:
      return content;
  }
}

/** The character that MathJax draws with this element, if any. */
function glyphOf(tag: Tag, attributes: Attributes): string {
  const code =
    tag.name === 'mjx-c'
      ? /mjx-c([\dA-F]+)/.exec(attributes.written(Attribute.class))?.[1]
      : attributes.written(Attribute.glyph);
  // Italic and bold letters have code points of their own, which no one would search for.
  return code && /^1?[\dA-F]{1,4}$/i.test(code)
    ? String.fromCodePoint(Number.parseInt(code, 16)).normalize('NFKC')
    : '';
}

/** MathJax lists the parts of some elements in the order that it draws them. */
function undoDrawingOrder({ name, parts }: OpenNode, isSvg: boolean): void {
  if (name === 'msubsup' && parts.length === 3) parts.push(...parts.splice(1, 1));
  else if (!isSvg && (name === 'mover' || name === 'munderover')) parts.push(...parts.splice(0, 1));
  else if (name === 'mroot') parts.splice(0, 3, ...(isSvg ? parts : parts.toReversed()).filter((part) => part !== '√'));
}

/** MathJax's drawing without its container, as a build step leaves it. Its baseline is set in `ex`. */
export function isDrawnFormula(tag: Tag, attributes: Attributes): boolean {
  if (tag.name !== 'svg' || !/vertical-align:[^;]*ex/.test(attributes.written(Attribute.style))) return false;
  return /MathJax-SVG|MJX-|data-mml-node/.test(attributes.source.slice(attributes.tagEnd, attributes.tagEnd + 400));
}

/** Reads MathML, or MathJax's drawing of it, as TeX: the author's own where the markup carries it, else a translation. */
export class Formula implements ContentCollector {
  private authored: string;
  /** The element that each open tag adds to. */
  private readonly nodes: OpenNode[] = [{ name: 'math', text: '', parts: [], fences: [] }];
  private drawing: 'boxes' | 'svg' | undefined;

  constructor(tag: Tag, attributes: Attributes) {
    this.authored = attributes.written(Attribute.alt) || attributes.written(Attribute.tex);
    if (tag.name === 'mjx-container') this.drawing = 'boxes';
    else if (tag.name === 'svg') {
      this.drawing = 'svg';
      this.authored ||= drawingLabel(attributes);
    }
  }

  open(tag: Tag, attributes: Attributes): boolean {
    const outer = this.nodes[this.nodes.length - 1];
    const name = attributes.written(Attribute.mathNode).toLowerCase() || tag.name.replace(/^mjx-|^\w+:/, '');
    if (name === 'defs' || name === 'title' || name === 'style') return false;
    if (name === 'math') this.authored ||= attributes.written(Attribute.alt) || attributes.written(Attribute.tex);
    if (tag.name === 'svg') this.drawing = 'svg';
    // The MathML that follows a drawing says the same, more plainly.
    if (tag.name === 'math' && this.drawing) {
      this.drawing = undefined;
      this.nodes[0].parts = [];
    }
    // Later versions write the character into its box as well.
    if (attributes.source[attributes.tagEnd] === '<' || tag.name !== 'mjx-c') outer.text += glyphOf(tag, attributes);
    const isTex = name === 'annotation' && /tex/i.test(attributes.written(Attribute.type).replace('text/', ''));
    const fence = (slot: number, usual: string): string =>
      attributes.has(slot) ? escaped(attributes.get(slot)) : usual;
    const fences = name === 'mfenced' ? [fence(Attribute.open, '('), fence(Attribute.close, ')')] : [];
    const isBox = this.drawing && !MATHML.test(name);
    this.nodes.push(isBox ? outer : { name: isTex ? 'tex' : name, text: '', parts: [], fences });
    return true;
  }

  close(): void {
    const node = this.nodes.pop() as OpenNode;
    const outer = this.nodes[this.nodes.length - 1];
    if (node === outer) return;
    if (this.drawing) undoDrawingOrder(node, this.drawing === 'svg');
    if (node.name === 'tex') this.authored = node.text;
    else outer.parts.push(toTex(node));
  }

  text(written: string): void {
    this.nodes[this.nodes.length - 1].text += this.drawing ? visibleCharacters(written).normalize('NFKC') : written;
  }

  finish(): string {
    return visibleCharacters(this.authored).trim() || toTex(this.nodes[0]);
  }
}
