// Tells the formats of text apart. Content decides; the name and the content type only settle what it leaves open.
import type { Source } from '../model/input.ts';

export type PlainFormat = 'text' | 'json' | 'xml';
export type TextFormat = 'html' | 'markdown' | PlainFormat;

/** `other` is a name such as `.py` or `.csv`, under which tags and hash marks are more likely quoted than meant. */
type Hint = TextFormat | 'other' | undefined;

const SAMPLE = 32_768;
const PROLOG = /\s*(?:<!--.*?-->|<\?[^>]*>)/sy;
const OPENING_TAG = /\s*<(!doctype\s+[\w:.-]+|[a-z][\w:.-]*(?=[\s/>]))/iy;
const PAGE_START = /^(?:!doctype\s+html|html|head|body)$/i;
const HTML_TAG =
  /^(?:a|address|article|aside|b|base|blockquote|br|button|center|code|details|div|dl|em|figure|font|footer|form|frameset|h[1-6]|header|hr|i|iframe|img|input|label|li|link|main|meta|nav|noscript|ol|p|picture|pre|script|section|small|span|strong|style|table|tbody|td|template|title|tr|u|ul|video)$/i;
const HTML_STRUCTURE = /<(?:!doctype html|html|body|p|br ?\/?|li)>|<\/(?:html|body|div|p|li|h[1-6]|table|a|pre)>/i;
const LITERAL_ELEMENT = /<(pre|script|style|textarea|code)\b.*?(?:<\/\1>|$)/gis;
const MARKDOWN_SIGNS = [
  /^#{1,6} +\S.*\r?\n\r?\n|^#{2,6} +\S/m,
  /^(?:```|~~~)[\w+-]*\r?$/m,
  /\[[^[\]\n]+\]\((?:https?:|[#./])[^\s()]*\)|^\[[^[\]\n]+\]: +http/m,
  /^\|? ?:?-{3,}:? ?\| ?:?-{3}/m,
  /^---\r?\n[\w-]+:/,
  /(?:^|\s)\*\*[^\s*][^*\n]*\*\*/,
];

export function recognise(text: string, source: Source): TextFormat {
  const tag = firstTag(text);
  if (PAGE_START.test(tag)) return 'html';

  const hint = hintOf(source);
  const sample = text.slice(0, SAMPLE);
  if (isJson(text, hint)) return 'json';
  if (/^\s*<\?xml\s/.test(sample)) return hint === 'html' && HTML_TAG.test(tag) ? 'html' : 'xml';
  if (tag && hint === 'xml') return 'xml';

  const signs = markdownSigns(sample);
  if (hint === 'markdown') return signs === 0 && isAllMarkup(text, tag) ? 'html' : 'markdown';
  const hasHtml = HTML_TAG.test(tag) || HTML_STRUCTURE.test(sample.replace(/`[^`\n]*`/g, ''));
  if (signs >= (hint === 'other' || (hint === 'html' && hasHtml) ? 2 : 1) && !isAllMarkup(text, tag)) return 'markdown';
  if (HTML_TAG.test(tag) || (hint === 'html' && (hasHtml || /<[a-z!]|&#?\w+;/i.test(sample)))) return 'html';
  if (hasHtml && hint !== 'other' && (!hint || /<html[\s>]/i.test(sample.slice(0, 1024)))) return 'html';
  return tag && text.trimEnd().endsWith('>') ? 'xml' : 'text';
}

/** The name of the tag that the text opens with, past comments and declarations; empty if it opens otherwise. */
function firstTag(text: string): string {
  let start = 0;
  PROLOG.lastIndex = 0;
  while (PROLOG.test(text)) start = PROLOG.lastIndex;
  OPENING_TAG.lastIndex = start;
  return OPENING_TAG.exec(text)?.[1] ?? '';
}

/** It opens and closes with tags, and no paragraph between them starts with bare text. */
function isAllMarkup(text: string, tag: string): boolean {
  if (!HTML_TAG.test(tag) || !text.trimEnd().endsWith('>')) return false;
  return !/\n\r?\n[^\s<]/.test(text.slice(0, SAMPLE).replace(LITERAL_ELEMENT, '<>'));
}

function markdownSigns(sample: string): number {
  const prose = sample.replace(LITERAL_ELEMENT, '');
  const opensWithTitle = /^\s*# +\S/.test(prose) && !MARKDOWN_SIGNS[0].test(prose);
  return MARKDOWN_SIGNS.filter((sign) => sign.test(prose)).length + Number(opensWithTitle);
}

function isJson(text: string, hint: Hint): boolean {
  if (!/^\s*[[{]/.test(text)) return false;
  // The second form takes in JSON Lines, and JSON that was cut short.
  if (hint === 'json' || /^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/.test(text)) return true;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function hintOf({ contentType = '', fileName, url }: Source): Hint {
  const type = /^[^;]*?(html|markdown|json|xml)/i.exec(contentType)?.[1].toLowerCase();
  if (type) return type as TextFormat;
  const name = fileName ?? (url && URL.canParse(url) ? new URL(url).pathname : '');
  const extension = /\.(\w+)$/.exec(name)?.[1].toLowerCase();
  if (!extension || /^(?:php|aspx?|jsp|cgi|\d+)$/.test(extension))
    return /^text\/plain/i.test(contentType) ? 'text' : undefined;
  if (/^[sx]?html?$/.test(extension)) return 'html';
  if (/^(?:mdx?|markdown|mdown|mkd)$/.test(extension)) return 'markdown';
  if (/^(?:json[lc]?|ndjson)$/.test(extension)) return 'json';
  if (/^(?:xml|rss|atom|svg)$/.test(extension)) return 'xml';
  return extension === 'txt' ? 'text' : 'other';
}
