// Tells the site's name from the page's, in a title that holds both.

import { keyOf, partsOf, TITLE_SEPARATOR } from '../lang/titles.ts';
import { metaText, plainText } from '../model/declared-text.ts';
import type { Document } from '../model/document.ts';
import type { OwnLinkedData, SiteName } from '../model/structure.ts';

const NAMING_META = ['og:site_name', 'application-name', 'apple-mobile-web-app-title', 'twitter:site'];
const GENERIC_LABEL =
  /^(?:www\d?|com?|org|net|gov|edu|ac|or|ne|go|m|en|blog|docs?|forums?|news|shop|community|support)$/;

/** Buttons and a search box may stand between a manual's name and the headline, and the contents before a second H1. */
const HEADLINE_REACH = 8;
const CONTENTS_REACH = 300;
const MAX_LINE_CHARS = 150;

const withoutAccents = (key: string): string =>
  /[à-ž]/.test(key) ? key.normalize('NFD').replace(/[\u0300-\u036f]/g, '') : key;

/** A manual heads each page with its own name, right above the page's, and its title has the two the other way round. */
function nameAboveHeadline({ declared, blocks }: Document): string {
  const parts = partsOf(plainText(declared.title));
  const top = parts.length > 1 ? blocks.find(({ level }) => level === 1) : undefined;
  if (!top || keyOf(top.text) !== keyOf(parts[parts.length - 1])) return '';
  const own = keyOf(parts.slice(0, -1).join(''));
  for (const [step, { level, text }] of blocks.slice(top.index + 1, top.index + CONTENTS_REACH).entries()) {
    const isNear = step < HEADLINE_REACH;
    if ((isNear ? level > 0 : level === 1) && keyOf(text) === own) return top.text;
    if (!isNear && text.length > MAX_LINE_CHARS) break;
  }
  return '';
}

export class KnownSiteName implements SiteName {
  private readonly keys: string[];

  constructor(document: Document, linked: OwnLinkedData) {
    const { declared, url } = document;
    const host = /\/\/([^/:?#]+)/.exec(url ?? declared.canonical ?? metaText(declared, 'og:url'))?.[1] ?? '';
    const labels = host.split('.').filter((label, at, all) => at < all.length - 1 && !GENERIC_LABEL.test(label));
    const names = NAMING_META.map((name) => {
      const written = metaText(declared, name);
      // Some blogs give the whole title of a post here, which ends in the site's name, as titles do.
      const isTitle = written === metaText(declared, 'og:title') && metaText(declared, 'og:type') === 'article';
      return partsOf(written).at(isTitle ? -1 : 0) ?? '';
    });
    this.keys = [...names, nameAboveHeadline(document), ...linked.siteNames, ...labels, host.replace(/^www\./, '')]
      .map((name) => withoutAccents(keyOf(name)))
      .filter((key) => key.length > 1);
  }

  is(text: string): boolean {
    const key = withoutAccents(keyOf(text));
    return this.keys.some((name) => name === key || name === `the${key}` || key === `the${name}`);
  }

  resembles(text: string): boolean {
    const key = withoutAccents(keyOf(text));
    return this.keys.some(
      (name) =>
        name === key ||
        (name.length > 2 && key.includes(name) && key.length < name.length + 16) ||
        (key.length > 3 && name.includes(key) && name.length < 2 * key.length + 2),
    );
  }

  strip(title: string, presume: boolean): string {
    const pieces = title.split(TITLE_SEPARATOR);
    let end = pieces.length;
    while (end > 2 && (!pieces[end - 1] || (pieces[end - 2][0] !== ':' && this.resembles(pieces[end - 1])))) end -= 2;
    if (end > 2 && this.is(pieces[end - 1])) end -= 2;
    const opensWithName =
      this.is(pieces[0]) ||
      (end === pieces.length && pieces[0].length < 20 && pieces[1]?.[0] !== ':' && this.resembles(pieces[0]));
    const start = end > 2 && (!pieces[0] || opensWithName) ? 2 : 0;
    if (!presume) return pieces.slice(start, end).join('');

    const isWhole = start === 0 && end === pieces.length;
    const last = pieces[end - 1].length;
    if (isWhole && end > 2 && pieces[end - 2][0] !== ':' && last <= 40 && last < 1.5 * (title.length - last)) end -= 2;
    // What follows a bar is a section or a slogan, unless what stands before it is too short to be a title.
    const bar = pieces.findIndex((piece, at) => at > start && at < end && at % 2 === 1 && /[|｜│]/.test(piece));
    if (bar > 0 && 2 * pieces.slice(start, bar).join('').length >= pieces.slice(bar + 1, end).join('').length)
      end = bar;
    return pieces.slice(start, end).join('');
  }
}
