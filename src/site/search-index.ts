// Finds and reads the index that a documentation generator ships for its own search box: Sphinx, MkDocs or mdBook.
import { decodeHTML } from 'entities/decode';
import type { Document } from '../model/document.ts';
import { isNode } from '../model/linked-data.ts';
import { SITE_LIMITS } from '../model/site.ts';
import { decode } from '../read/decode.ts';
import { Clues } from './clues.ts';
import type { Kind } from './requests.ts';

type Json = Record<string, unknown>;

interface Generator {
  name: string;
  /** Finds, in a page's markup, the way from that page to the root of the manual. */
  root: RegExp;
  /** Where the index lies under that root. */
  path: string;
  read(json: Json, root: string, hasFiles: boolean): Clues;
}

const GENERATORS: Generator[] = [
  {
    name: 'sphinx',
    root: /\bsrc=["']([^"'<>\s]{0,200}?)_static\/(?:documentation_options|doctools)\.js/,
    path: 'searchindex.js',
    read: sphinxClues,
  },
  {
    name: 'mkdocs',
    root: /(?:\bvar base_url = |id="__config"[^>]{0,100}>\s*\{[^<]{0,2000}?"base": ?)["']([^"'<>\s]{0,200})["']/,
    path: 'search/search_index.json',
    read: (json, root) => sectionClues(listOf(json.docs), root),
  },
  { name: 'mdbook', root: /\bpath_to_root = "([^"<>\s]{0,200})"/, path: 'searchindex.js', read: mdBookClues },
];

/** Where the index is, if the page's markup is that of a generator which writes one. */
export function searchIndexOf({ raw, baseUrl, blocks }: Document): { url: string; kind: Kind<Clues> } | undefined {
  for (const { name, root: sign, path, read } of GENERATORS) {
    const way = sign.exec(raw)?.[1];
    const root = way !== undefined && URL.parse((way || '.').replace(/\/?$/, '/'), baseUrl)?.href;
    if (!root) continue;
    // One of Sphinx's builders makes a folder of each page.
    const hasFiles = blocks.some(({ spans }) => spans.some(({ href }) => /^[^:]*\.html(?:#|$)/.test(href ?? '')));
    const kind: Kind<Clues> = {
      name: `${name} ${hasFiles}`,
      keepBytes: SITE_LIMITS.listBytes,
      parse: async ({ body }) => read(objectIn((await decode(Buffer.from(body))).text), root, hasFiles),
      bytesOf: ({ bytes }) => bytes,
    };
    return { url: root + path, kind };
  }
  return undefined;
}

/** The script is never run. An index that is no JSON is as good as none. */
function objectIn(script: string): Json {
  const text = script.slice(script.indexOf('{'), script.lastIndexOf('}') + 1);
  try {
    // Sphinx before version 5 left keys unquoted.
    return JSON.parse(/^\{\w/.test(text) ? text.replace(/(?<=[{,])\w+(?=:[[{\d"])/g, '"$&"') : text);
  } catch {
    return {};
  }
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const entriesOf = (value: unknown): [string, unknown][] => (isNode(value) ? Object.entries(value) : []);
const stringOf = (value: unknown): string => (typeof value === 'string' ? value.toWellFormed() : '');
const plain = (html: unknown): string => decodeHTML(stringOf(html).replace(/<\/?[a-z][^<>]*>/g, ''));

function sphinxClues(json: Json, root: string, hasFiles: boolean): Clues {
  const urlOf = (name: string) =>
    root + encodeURI(hasFiles ? `${name}.html` : `${name}/`.replace(/(?<=^|\/)index\/$/, ''));
  const clues = new Clues(true);
  const titles = listOf(json.titles).map(plain);
  const pages = listOf(json.docnames).map((name, at) => clues.page(urlOf(stringOf(name)), titles[at]));
  const about = (documents: unknown[]): number[] =>
    documents.filter((at) => typeof at === 'number' && at in pages).map((at) => pages[at as number]);
  for (const [at, title] of titles.entries()) clues.add('name', title, about([at]));
  for (const [word, documents] of entriesOf(json.terms)) clues.add('text', word, about([documents].flat()));
  for (const [word, documents] of entriesOf(json.titleterms)) clues.add('text', word, about([documents].flat()));
  for (const [heading, places] of entriesOf(json.alltitles)) {
    clues.add('name', heading, about(listOf(places).map((place) => listOf(place)[0])));
  }
  for (const [prefix, members] of entriesOf(json.objects)) {
    for (const member of listOf(members).map(listOf)) {
      clues.add('name', `${prefix}${prefix && '.'}${stringOf(member[4])}`, about([member[0]]));
    }
  }
  return clues;
}

function mdBookClues({ doc_urls: urls, index }: Json, root: string): Clues {
  const store = isNode(index) && isNode(index.documentStore) ? index.documentStore.docs : undefined;
  const sections = entriesOf(store).map(
    ([at, section]) =>
      isNode(section) && { location: listOf(urls)[Number(at)], title: section.title, text: section.body },
  );
  return sectionClues(sections, root);
}

/** Each entry is a page or one of its sections, with its text. A page's first entry gives its title. */
function sectionClues(entries: unknown[], root: string): Clues {
  const clues = new Clues(true);
  for (const { location, title, text } of entries.filter(isNode)) {
    const url = URL.parse(stringOf(location), root)?.href;
    if (!url) continue;
    const page = clues.page(url);
    const about = [clues.pages[page].title ? page : clues.page(clues.pages[page].url, plain(title))];
    clues.add('name', plain(title), about);
    clues.add('text', plain(stringOf(text).replaceAll('><', '> <')), about);
  }
  return clues;
}
