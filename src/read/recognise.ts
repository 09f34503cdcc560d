// Tells the formats of text apart. A telling name or content type decides, unless the content plainly is something else.
import type { Source } from '../model/input.ts';
import { statedType, typeNamed } from './file-types.ts';

/** `html`, `markdown`, `text`, `csv`, `json`, `notebook`, `xml`, `feed`, or the language of source code. */
export type TextFormat = string;

const SAMPLE = 32_768;
const PROLOG = /\s*(?:<!--.*?-->|<\?[^>]*>|<!doctype>)/isy;
const OPENING_TAG = /\s*<(!doctype\s+[\w:.-]+|[a-z][\w:.-]*(?=[\s/>]))/iy;
const PAGE_START = /^(?:!doctype\s+html|html|head|body)$/i;
/** A server may print a warning above its page. */
const PAGE_BELOW = /^.{0,1024}?[\n>]<(?:html|!doctype html)[\s>]/is;
const FEED_START = /^(?:!doctype\s+|\w+:)?(?:rss|feed|rdf|urlset|sitemapindex)$/i;
const HTML_TAG =
  /^(?:a|address|article|aside|b|base|blockquote|br|button|center|code|details|div|dl|em|figure|font|footer|form|frameset|h[1-6]|header|hr|i|iframe|img|input|label|li|link|main|meta|nav|noscript|ol|p|picture|pre|script|section|small|span|strong|style|table|tbody|td|template|title|tr|u|ul|video)$/i;
const HTML_STRUCTURE = /<(?:!doctype html|html|body|p|br ?\/?|li)>|<\/(?:html|body|div|p|li|h[1-6]|table|a|pre)>/gi;
/** Code in backticks, and a tag or a short element that stands in a sentence as a word does. */
const MENTION = /`[^`\n]*`|(?<=[^\s>] )(?:<(\w+)[^<>\n]*>[^<>\n]*<\/\1>|<\/?\w+ ?\/?>)(?=[.,;:)]| [^\s<])/g;
const LITERAL_ELEMENT = /<(pre|script|style|textarea|code)\b.*?(?:<\/\1>|$)/gis;
/** A page that is saved from a server keeps a name such as `index.php`, but has none of the code that made it. */
const SERVER_CODE: Record<string, RegExp> = { php: /<\?(?:php|=)/i, asp: /^\s*<%|<%@/ };
const YAML_START = /^(?:(?:#.*|---)?\r?\n){0,40}(?:%YAML |(?:openapi|swagger|asyncapi|apiVersion): \S+\r?\n)/;
/** What would be front matter, if more keys did not follow it. */
const YAML_DOCUMENTS = /^---\r?\n[\w-]+:.*?\n---\r?\n[a-z][\w-]*:\s/s;
const MARKDOWN_SIGNS = [
  /^#{1,6} +\S.*\r?\n\r?\n|^#{2,6} +\S/m,
  /^(?:```|~~~)[\w+-]*\r?$/m,
  /\[[^[\]\n]+\]\((?:https?:|[#./])[^\s()]*\)|^\[[^[\]\n]+\]: +http/m,
  /^\|? ?:?-{3,}:? ?\| ?:?-{3}/m,
  /^---\r?\n[\w-]+:/,
  /(?:^|\s)\*\*[^\s*][^*\n]*\*\*/,
];
/** Under these types the content still has a say. */
const OPEN_TYPES = /^(?:html|markdown|text|plain|json|xml|mime|other)$/;

export function recognise(text: string, source: Source): TextFormat {
  const tag = firstTag(text);
  const isPage = PAGE_START.test(tag);
  if (isPage && /html/i.test(source.contentType ?? '')) return 'html';

  const type = statedType(source);
  const sample = text.slice(0, SAMPLE);
  if (type && !OPEN_TYPES.test(type)) {
    if (type === 'yaml' && isJson(text)) return 'json';
    const code = SERVER_CODE[type];
    if (!code) return isPage && type !== 'template' ? 'html' : type;
    return (isPage || HTML_TAG.test(tag) || PAGE_BELOW.test(sample)) && !code.test(text) ? 'html' : type;
  }
  if (type !== 'html' && sample.startsWith('<?php')) return 'php';
  if (isPage) return 'html';
  if (FEED_START.test(tag)) return 'feed';
  if (isJson(text, type)) return isNotebook(text) ? 'notebook' : 'json';
  if (/^\s*<\?xml\s/.test(sample)) return type === 'html' && HTML_TAG.test(tag) ? 'html' : 'xml';
  if (tag && type === 'xml') return 'xml';
  if (type === 'markdown') return markdownSigns(sample) === 0 && isAllMarkup(text, tag) ? 'html' : 'markdown';
  return languageOf(sample) ?? markupOf(text, tag, type);
}

/** Source code that says what it is in its first lines. */
function languageOf(sample: string): string | undefined {
  const program = /^#! ?(?:\S*\/env +(?:-\S+ +)*|\S*\/)([a-z]+)/.exec(sample)?.[1];
  if (program) return typeNamed(program.replace(/^(?:node|deno|bun)$/, 'js')) ?? 'sh';
  if (YAML_START.test(sample) || YAML_DOCUMENTS.test(sample)) return 'yaml';
  return /^diff --git /.test(sample) ? 'diff' : undefined;
}

function markupOf(text: string, tag: string, type: string | undefined): TextFormat {
  const sample = text.slice(0, SAMPLE);
  if (type === 'plain') return 'text';
  if (isAllMarkup(text, tag)) return 'html';
  const signs = markdownSigns(sample);
  if (type === 'html') {
    const hasHtml = HTML_TAG.test(tag) || sample.replace(/`[^`\n]*`/g, '').search(HTML_STRUCTURE) >= 0;
    if (signs > (hasHtml ? 1 : 0)) return 'markdown';
    return /<[a-z!]|&#?\w+;/i.test(sample) ? 'html' : 'text';
  }
  if (signs > (type ? 1 : 0)) return 'markdown';
  if (type !== 'other' && PAGE_BELOW.test(sample) && /<\/html>\s*$/i.test(text.slice(-99))) return 'html';
  if (!type && (HTML_TAG.test(tag) || isMostlyMarkup(sample.replace(MENTION, '')))) return 'html';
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

/** It has more tags that shape a page than it has paragraphs. */
const isMostlyMarkup = (sample: string): boolean =>
  (sample.match(HTML_STRUCTURE)?.length ?? 0) > sample.trim().split(/\n\s*\n/).length;

function markdownSigns(sample: string): number {
  const prose = sample.replace(LITERAL_ELEMENT, '');
  const opensWithTitle = /^\s*# +\S/.test(prose) && !MARKDOWN_SIGNS[0].test(prose);
  return MARKDOWN_SIGNS.filter((sign) => sign.test(prose)).length + Number(opensWithTitle);
}

function isJson(text: string, type?: string): boolean {
  // JSON with comments may open with one.
  if (type === 'json' && /^\s*(?:[[{]|\/[/*])/.test(text)) return true;
  if (!/^\s*[[{]/.test(text)) return false;
  // This takes in JSON Lines, and JSON that was cut short.
  if (/^\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/.test(text)) return true;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

const isNotebook = (text: string): boolean =>
  /^\s*\{\s*"(?:cells|metadata|nbformat\w*)"/.test(text) &&
  /"nbformat"\s*:\s*\d/.test(text) &&
  text.includes('"cell_type"');
