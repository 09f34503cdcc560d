// TeX as authors and scripts delimit it, and as Markdown expects it.
import { unescape as percentDecoded } from 'node:querystring';

const COMMAND = /\\[a-zA-Z]{2,}|[_^]\{/;
/** Pandoc's rule tells `$x$` from two prices: no space inside either sign, and no digit after. */
const DELIMITED =
  /\\\(.{1,2000}?\\\)|\\\[.{1,2000}?\\\]|\$\$[^$]{1,2000}\$\$|\$[^\s$](?:[^$]{0,300}[^\s$\\])?\$(?!\d)/g;
/** Longer text is searched for formulas only if they are not too many to be real. */
const MAX_OPENERS = 2000;

/** TeX between the dollar signs that Markdown expects, or nothing for an empty formula. */
export function delimit(tex: string, isDisplay: boolean): string {
  const bare = tex
    .replace(/^\s*%\s*<!\[CDATA\[/, '')
    .replace(/\\.|%[^\n]*(\n|$)/g, (found, newline) => (newline || found.startsWith('% ]]>') ? '' : found))
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^\{\\(?:display|text)style (.*)\}$/, '$1')
    // TeX ignores these spaces, and they keep a formula from reading as a tag or a link.
    .replace(/<(?=[a-zA-Z/!?])|\](?=\()/g, '$& ')
    .trim();
  return bare && (isDisplay ? `$$${bare}$$` : `$${bare}$`);
}

/** Re-delimits source that a page leaves for a script to typeset, such as `\(x\)`. */
export function delimitSource(text: string): string | undefined {
  const match = /^(?:\\\((.*)\\\)|\\\[(.*)\\\]|\$\$(.*)\$\$|\$(.*)\$|(\\begin\{.*))$/s.exec(text);
  if (!match) return undefined;
  const inline = match[1] ?? match[4];
  return delimit(inline ?? match[2] ?? match[3] ?? match[5], inline === undefined);
}

/** Whether text can only be TeX. */
export const isPlainlyTex = (text: string): boolean => /\\[a-zA-Z]{2,}[{_^]|[_^]\{/.test(text);

/** The formulas that stand in prose. On a page that loads no typesetter, only those that show signs of TeX count. */
export function findFormulas(text: string, pageTypesets: () => boolean): RegExpExecArray[] {
  if (!/\\[([]|\$[^$]+\$/.test(text) || text.split(/\\[([]/, MAX_OPENERS + 1).length > MAX_OPENERS) return [];
  return [...text.matchAll(DELIMITED)].filter(
    ([source]) => COMMAND.test(source) || (!/^\$[^$]/.test(source) && (/[_^=]/.test(source) || pageTypesets())),
  );
}

/** Services that draw a formula take it as the whole query, as a parameter or as the last part of the path. */
const AS_QUERY = /(?:(?:png|gif|svg)\.(?:latex|image)|tex(?:\.cgi)?)\?(?![a-z]{2,}=)(.+)/i;
const AS_PARAMETER =
  /(?:tex|math|equation|formula|cht=tx)[^#]{0,80}?[?&](?:latex|tex|math|chl|formula|eq|from)=([^&#]+)/i;
const AS_PATH = /(?:tex|math|equation)[^?#]{0,60}\/([^/?#]*%(?:5C|5E|3D)[^?#]+)/i;
const MAX_ADDRESS = 4000;

/** The formula in the address of an image, or nothing. */
export function texInAddress(address: string): string {
  if (
    address.length > MAX_ADDRESS ||
    !/[?%]/.test(address) ||
    !/tex|math|equation|formula|=tx|\.image\?/i.test(address)
  )
    return '';
  const parameter = AS_PARAMETER.exec(address)?.[1].replaceAll('+', ' ');
  const written = parameter ?? (AS_QUERY.exec(address) ?? AS_PATH.exec(address))?.[1] ?? '';
  return percentDecoded(written)
    .replaceAll('&space;', ' ')
    .replaceAll('&plus;', '+')
    .replace(/\\(?:(?:dpi|bg|fn)(?:\{\w+\}|_\w+)|inline\b)/g, '');
}
