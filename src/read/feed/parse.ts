// Collects the fields of an RSS or Atom feed or a sitemap, and of each of its entries.
import { Parser } from 'htmlparser2';
import { checkCount, MAX_NESTING } from '../../model/limits.ts';
import { addTo } from '../../model/multimap.ts';
import { resolveLink } from '../../model/resolve-link.ts';
import { Failure } from '../../model/warnings.ts';
import type { Deadline } from '../../runtime/deadline.ts';

export interface Field {
  attributes: Record<string, string>;
  /** Its name has a prefix, as an extension's has: `itunes:title`. */
  isPrefixed: boolean;
  /** With its entities decoded. */
  text: string;
  /** Its source, if it holds elements, as XHTML content does. */
  markup: string | undefined;
  /** What `xml:base` makes its links relative to. */
  base: string | undefined;
}

/** By local name in lower case, in the file's order. What stands deeper is under both names, as in `author/name`. */
export type Fields = Map<string, Field[]>;

export interface ParsedFeed {
  head: Fields;
  entries: Fields[];
  /** The file ends before its root element does. */
  isCutShort: boolean;
}

interface OpenElement extends Field {
  name: string;
  start: number;
  /** Set if it is the feed or an entry. */
  fields?: Fields;
}

const HEAD = /^(?:feed|channel)$/;
const ENTRY = /^(?:channel\/item|rdf\/item|rss\/item|feed\/entry|urlset\/url|sitemapindex\/sitemap)$/;
const SLICE = 1 << 18;

export function parseFeed(xml: string, url: string | undefined, deadline: Deadline): ParsedFeed {
  const head: Fields = new Map();
  const entries: Fields[] = [];
  const open: OpenElement[] = [];
  const parser: Parser = new Parser(
    {
      onopentag(tag, attributes) {
        const name = tag.slice(tag.indexOf(':') + 1).toLowerCase();
        const parent = open.at(-1);
        const fields = ENTRY.test(`${parent?.name}/${name}`) ? new Map() : HEAD.test(name) ? head : undefined;
        if (fields && fields !== head) checkCount('blocks', entries.push(fields));
        if (parent) parent.markup = '';
        const own = attributes['xml:base'];
        const base = own ? resolveLink(own, parent?.base ?? url) : parent?.base;
        open.push({
          name,
          isPrefixed: tag.includes(':'),
          attributes,
          base,
          text: '',
          markup: undefined,
          start: parser.endIndex + 1,
          fields,
        });
        if (open.length > MAX_NESTING)
          throw new Failure('too-large', `The feed nests elements more than ${MAX_NESTING} deep. Check the file.`);
      },
      ontext(text) {
        const element = open.at(-1);
        if (element && !element.fields) element.text += text;
      },
      onclosetag() {
        const element = open.pop();
        const parent = open.at(-1);
        const fields = parent?.fields ?? open.at(-2)?.fields;
        if (!element || element.fields || !fields) return;
        if (element.markup === '') element.markup = xml.slice(element.start, parser.startIndex);
        addTo(fields, parent?.fields ? element.name : `${parent?.name}/${element.name}`, element);
      },
    },
    { xmlMode: true },
  );
  for (let at = 0; at < xml.length; at += SLICE) {
    deadline.check();
    parser.write(xml.slice(at, at + SLICE));
  }
  const isCutShort = open.length > 0;
  parser.end();
  return { head, entries, isCutShort };
}
