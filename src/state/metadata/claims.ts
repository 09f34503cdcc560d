// The titles that a page declares, and how well a text agrees with them.
import type { Document } from '../../model/document.ts';
import { partsOf, type SiteName } from './site-name.ts';
import type { Subject } from './subject.ts';
import { keyOf, likeness, metaText, plainText, termsOf } from './wording.ts';

export type ClaimSource = 'title' | 'social' | 'work';

/** A declared title, ready to be compared. */
export interface Claim {
  text: string;
  sources: ClaimSource[];
  /** Whatever may be a site's or section's name is gone, not only what is known to be. */
  isCore: boolean;
  key: string;
  /** The parts that could be the headline by themselves. */
  parts: string[];
  terms: Set<string>;
}

const PLACEHOLDER =
  /^(?:untitled(?: document| page)?|document|title|new page \d|無題(?:ドキュメント)?|unbenanntes dokument)$/i;

export function findClaims({ declared, format }: Document, subject: Subject, site: SiteName): Claim[] {
  const claims: Claim[] = [];
  const add = (text: string, source: ClaimSource, isCore: boolean): void => {
    const claim = claims.find((other) => other.text === text);
    if (claim) {
      claim.isCore ||= isCore;
      if (!claim.sources.includes(source)) claim.sources.push(source);
    } else {
      const parts = partsOf(text).filter((part, at) => at === 0 || 4 * part.length > text.length);
      claims.push({ text, sources: [source], isCore, key: keyOf(text), parts, terms: termsOf(text) });
    }
  };
  const written: [string, ClaimSource][] = [
    [plainText(declared.title), 'title'],
    [metaText(declared, 'og:title') || metaText(declared, 'twitter:title'), 'social'],
    [metaText(declared, 'citation_title') || subject.name, 'work'],
  ];
  for (const [title, source] of written) {
    if (!title || PLACEHOLDER.test(title)) continue;
    add(format === 'html' ? site.strip(title, true) : title, source, true);
    if (format === 'html') add(site.strip(title, false), source, false);
  }
  return claims;
}

/** 1 for a declared title, down to 0 for a text that shares no word with any. */
export function agreementWith(claims: Claim[], text: string): number {
  const key = keyOf(text);
  if (!key) return 0;
  if (claims.some((claim) => claim.key === key)) return 1;
  const terms = termsOf(text);
  const best = Math.max(0, ...claims.map((claim) => likeness(terms, claim.terms)));
  const isPart = best > 0 && claims.some(({ parts }) => parts.some((part) => keyOf(part) === key));
  return Math.min(0.95, isPart ? 0.5 + best / 2 : best);
}
