// Finds and reads the index that a documentation generator ships for its own search box: Sphinx's, or MkDocs'.
import { decodeHTML } from 'entities/decode';
import type { Document } from '../model/document.ts';
import { isNode } from '../model/linked-data.ts';
import { SITE_LIMITS } from '../model/site.ts';
import { decode } from '../read/decode.ts';
import { Clues } from './clues.ts';
import type { Kind } from './requests.ts';

type Json = Record<string, unknown>;

const SPHINX_ROOT = /["']([^"'<>\s]{0,200}?)_static\/(?:documentation_options|doctools)\.js/;
const MKDOCS_ROOT =
  /\bvar base_url = ["']([^"'<>\s]{0,200})["']|id="__config"[^>]{0,100}>\s*\{[^<]{0,2000}?"base": ?"([^"]{0,200})"/;

/** Where the index is, if the page's markup is that of a generator which writes one. */
export function searchIndexOf({ raw, baseUrl, blocks }: Document): { url: string; kind: Kind<Clues> } | undefined {
  const sphinx = raw.includes('_static/') && SPHINX_ROOT.exec(raw);
  const mkdocs = !sphinx && MKDOCS_ROOT.exec(raw);
  const written = sphinx ? sphinx[1] || '.' : mkdocs && (mkdocs[1] ?? mkdocs[2]);
  const root = typeof written === 'string' && URL.parse((written || '.').replace(/\/?$/, '/'), baseUrl)?.href;
  if (!root) return undefined;
  if (mkdocs)
    return { url: `${root}search/search_index.json`, kind: kindOf('mkdocs', (json) => mkDocsClues(json, root)) };
  // One of Sphinx's builders makes a folder of each page.
  const hasFiles = blocks.some(({ spans }) => spans.some(({ href }) => /^[^:]*\.html(?:#|$)/.test(href ?? '')));
  const urlOf = (name: string) =>
    root + encodeURI(hasFiles ? `${name}.html` : `${name}/`.replace(/(?<=^|\/)index\/$/, ''));
  return { url: `${root}searchindex.js`, kind: kindOf(`sphinx ${hasFiles}`, (json) => sphinxClues(json, urlOf)) };
}

const kindOf = (name: string, cluesOf: (json: Json) => Clues): Kind<Clues> => ({
  name,
  keepBytes: SITE_LIMITS.listBytes,
  parse: async ({ body }) => cluesOf(objectIn(typeof body === 'string' ? body : (await decode(body)).text)),
  bytesOf: ({ bytes }) => bytes,
});

/** The script is never run. An index that is no JSON is as good as none. */
function objectIn(text: string): Json {
  try {
    return JSON.parse(text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1));
  } catch {
    return {};
  }
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const entriesOf = (value: unknown): [string, unknown][] => (isNode(value) ? Object.entries(value) : []);
const stringOf = (value: unknown): string => (typeof value === 'string' ? value.toWellFormed() : '');
const plain = (html: unknown): string => decodeHTML(stringOf(html).replace(/<\/?[a-z][^<>]*>/g, ''));

function sphinxClues(json: Json, urlOf: (name: string) => string): Clues {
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

/** It has an entry for each page, and one for each of its sections. */
function mkDocsClues(json: Json, root: string): Clues {
  const clues = new Clues(true);
  for (const { location, title, text } of listOf(json.docs).filter(isNode)) {
    const url = URL.parse(stringOf(location), root)?.href;
    if (!url) continue;
    const about = [clues.page(url, plain(title))];
    clues.add('name', plain(title), about);
    clues.add('text', plain(stringOf(text).replaceAll('><', '> <')), about);
  }
  return clues;
}
