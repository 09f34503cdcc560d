import { Attribute, type Attributes } from './attributes.ts';
import { cleanLine } from './characters.ts';
import type { Diversion } from './diversion.ts';
import type { Tag } from './tags.ts';

interface OpenNode {
  name: string;
  text: string;
  parts: string[];
}

const ACCENTS = new Map(
  Object.entries({
    '^': 'hat',
    ˆ: 'hat',
    '¯': 'bar',
    '‾': 'bar',
    '→': 'vec',
    '\u20d7': 'vec',
    '~': 'tilde',
    '˜': 'tilde',
    '˙': 'dot',
  }),
);

const braced = (part = ''): string => `{${part}}`;
const base = (part = ''): string => (/^(.|\\[a-z]+)$/i.test(part) ? part : braced(part));

function toTex({ name, text, parts }: OpenNode): string {
  const [first, second, third] = parts;
  const token = cleanLine(text)
    .replace(/[\u2061-\u2064]/g, '')
    .replace(/[{}%#$&_]/g, '\\$&');
  switch (name) {
    case 'mi':
      return /^[a-z]{2,}$/i.test(token) ? `\\mathrm${braced(token)}` : token;
    case 'mtext':
      return token && `\\text${braced(token)}`;
    case 'mfrac':
      return `\\frac${braced(first)}${braced(second)}`;
    case 'msqrt':
      return `\\sqrt${braced(parts.join(''))}`;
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
      return `(${parts.join(',')})`;
    case 'mtable':
      return `\\begin{matrix}${parts.join(' \\\\ ')}\\end{matrix}`;
    case 'mtr':
      return parts.join(' & ');
    case 'mphantom':
    case 'annotation':
    case 'annotation-xml':
      return '';
    default:
      return token + parts.join('');
  }
}

/** Reads MathML as TeX: the author's own where the markup carries it, else a translation. */
export class Formula implements Diversion {
  private authored: string;
  private readonly nodes: OpenNode[] = [{ name: 'math', text: '', parts: [] }];

  constructor(attributes: Attributes) {
    this.authored = attributes.written(Attribute.alt);
  }

  open(tag: Tag, attributes: Attributes): boolean {
    const isTex = tag.name === 'annotation' && /tex/i.test(attributes.written(Attribute.type).replace('text/', ''));
    this.nodes.push({ name: isTex ? 'tex' : tag.name, text: '', parts: [] });
    return true;
  }

  close(): void {
    const node = this.nodes.pop() as OpenNode;
    if (node.name === 'tex') this.authored = node.text;
    else this.nodes[this.nodes.length - 1].parts.push(toTex(node));
  }

  text(written: string): void {
    this.nodes[this.nodes.length - 1].text += written;
  }

  finish(): string {
    return cleanLine(this.authored) || toTex(this.nodes[0]);
  }
}

/** TeX between the dollar signs that Markdown expects, or nothing for an empty formula. */
export function delimit(tex: string, isDisplay: boolean): string {
  const bare = tex
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^\{\\(?:display|text)style (.*)\}$/, '$1')
    .trim();
  return bare && (isDisplay ? `$$${bare}$$` : `$${bare}$`);
}

/** Re-delimits source that a page leaves for a script to typeset, such as `\(x\)`. */
export function delimitSource(text: string): string | undefined {
  const match = /^(?:\\\((.*)\\\)|\\\[(.*)\\\]|\$\$(.*)\$\$|\$(.*)\$|(\\begin\{.*))$/.exec(text);
  if (!match) return undefined;
  const inline = match[1] ?? match[4];
  return delimit(inline ?? match[2] ?? match[3] ?? match[5], inline === undefined);
}
