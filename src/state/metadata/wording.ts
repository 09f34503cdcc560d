// Cleans and compares the short texts that metadata is made of.
import { decodeHTMLStrict } from 'entities/decode';
import { isUnspaced } from '../../lang/script.ts';
import type { Declared } from '../../model/document.ts';

/** No title, name or date is longer than this. */
export const MAX_LENGTH = 400;

// Listed by range, since a Unicode property takes far longer to compile.
const PUNCTUATION =
  /[\0-/:-@[-`{-¿\u2000-\u2bff\u3000-\u3004\u3008-\u3020・\ufe30-\uff0f\uff1a-\uff20｜～\ud83c-\ud83e\udc00-\udfff]+|\ufe0f/g;
const UNSEEN = /[^\t-\r -~\xa0-\xac\xae-\u{10ffff}]|[\u200b\u2060\ufeff\u{e0000}-\u{e007f}]/gu;
const MARKUP = /<(\w+)(?: [^<>]*)?>([^<>]*)<\/\1>/g;

export const oneLine = (text: string): string => text.replace(/\s{2,}|[^\S \u3000]/g, ' ').trim();

/** A declared value as a reader would see it. Publishers escape these twice, and leave markup in them. */
export function plainText(value: unknown): string {
  if (typeof value !== 'string' || value.length > MAX_LENGTH) return '';
  const text = value.includes('&') ? decodeHTMLStrict(decodeHTMLStrict(value)) : value;
  return oneLine(text.replace(UNSEEN, '').replace(MARKUP, '$2'));
}

export const metaText = ({ meta }: Declared, name: string): string => plainText(meta.get(name)?.[0]);

/** What is left to compare when case, spaces and punctuation are set aside. */
export const keyOf = (text: string): string => text.toLowerCase().replace(PUNCTUATION, '');

export const splitWords = (text: string): string[] => text.toLowerCase().split(PUNCTUATION).filter(Boolean);

/** The beginnings of words, so that inflections match; in unspaced scripts, pairs of characters. */
export function termsOf(text: string): Set<string> {
  const terms = new Set<string>();
  for (const word of splitWords(text)) {
    if (!isUnspaced(word.charCodeAt(0)) && !isUnspaced(word.charCodeAt(word.length - 1))) terms.add(word.slice(0, 5));
    else for (let at = 0; at === 0 || at < word.length - 1; at++) terms.add(word.slice(at, at + 2));
  }
  return terms;
}

/** From 0 for no term in common to 1 for the same terms. */
export function likeness(one: Set<string>, other: Set<string>): number {
  let shared = 0;
  for (const term of one) if (other.has(term)) shared++;
  return shared && (2 * shared) / (one.size + other.size);
}
