// The titles that a page declares, and how well a text agrees with them.

import { keyOf, likeness, partsOf, termsOf } from '../lang/titles.ts';
import { metaText, plainText } from '../model/declared-text.ts';
import type { Document } from '../model/document.ts';
import type { DeclaredTitle, OwnLinkedData, SiteName, TitleSource } from '../model/structure.ts';

const PLACEHOLDER =
  /^(?:untitled(?: document| page)?|document|title|new page \d|無題(?:ドキュメント)?|unbenanntes dokument)$/i;

export function findDeclaredTitles(
  { declared, format }: Document,
  linked: OwnLinkedData,
  site: SiteName,
): DeclaredTitle[] {
  const titles: DeclaredTitle[] = [];
  const add = (text: string, source: TitleSource, isCore: boolean): void => {
    const known = titles.find((other) => other.text === text);
    if (known) {
      known.isCore ||= isCore;
      if (!known.sources.includes(source)) known.sources.push(source);
    } else {
      const parts = partsOf(text).filter((part, at) => at === 0 || 4 * part.length > text.length);
      titles.push({ text, sources: [source], isCore, key: keyOf(text), parts, terms: termsOf(text) });
    }
  };
  const written: [string, TitleSource][] = [
    [plainText(declared.title), 'title'],
    [metaText(declared, 'og:title') || metaText(declared, 'twitter:title'), 'social'],
    [metaText(declared, 'citation_title') || linked.name, 'work'],
  ];
  for (const [title, source] of written) {
    if (!title || PLACEHOLDER.test(title)) continue;
    add(format === 'html' ? site.strip(title, true) : title, source, true);
    if (format === 'html') add(site.strip(title, false), source, false);
  }
  return titles;
}

/** 1 for a declared title, down to 0 for a text that shares no word with any. */
export function agreementWith(titles: DeclaredTitle[], text: string): number {
  const key = keyOf(text);
  if (!key) return 0;
  if (titles.some((title) => title.key === key)) return 1;
  const terms = termsOf(text);
  const best = Math.max(0, ...titles.map((title) => likeness(terms, title.terms)));
  const isPart = best > 0 && titles.some(({ parts }) => parts.some((part) => keyOf(part) === key));
  return Math.min(0.95, isPart ? 0.5 + best / 2 : best);
}
