// Finds and reads the data file from which Doxygen's script builds a manual's menu or tree.
import { decodeHTML } from 'entities/decode';
import type { Document } from '../model/document.ts';
import { SITE_LIMITS } from '../model/site.ts';
import { decode } from '../read/decode.ts';
import { Clues } from './clues.ts';
import type { Kind } from './requests.ts';

/** The tree comes first: it has all that the menu has, and more. */
const SCRIPTS = [/\bsrc="([^"<>\s]{0,200}?navtreedata\.js)"/, /\bsrc="([^"<>\s]{0,200}?menudata\.js)"/];
/** `{text:"Guides",url:"pages.html"` in a menu. In a tree `[ "Guides", "pages.html", "pages"`, which names a file of more. */
const ENTRY = /(?:\{text:|\[ )"((?:[^"\\\n]|\\.){1,300})",(?:url:| )"([^"\s]{1,300})"(, ")?/g;

export function menuOf({ raw, baseUrl }: Document): { url: string; kind: Kind<Clues> } | undefined {
  const path = SCRIPTS.map((script) => script.exec(raw)?.[1]).find(Boolean);
  const url = path && URL.parse(path, baseUrl)?.href;
  return url ? { url, kind: MENU } : undefined;
}

/** The script is never run. */
const MENU: Kind<Clues> = {
  name: 'menu',
  keepBytes: SITE_LIMITS.pageBytes,
  async parse({ body, url }) {
    const clues = new Clues();
    for (const [, written, path, hasMore] of (await decode(Buffer.from(body))).text.matchAll(ENTRY)) {
      const target = URL.parse(path, url)?.href;
      if (!target) continue;
      const name = decodeHTML(written.replace(/\\(.)/g, '$1'));
      const page = clues.page(target, name);
      clues.add('name', name, [page]);
      if (hasMore) clues.branches.add(page);
    }
    return clues;
  },
  bytesOf: ({ bytes }) => bytes,
};
