// Cleans the short texts that a page declares: titles, names and tags.
import { decodeHTMLStrict } from 'entities/decode';
import type { Declared } from './document.ts';

/** No title, name or date is longer than this. */
export const MAX_LENGTH = 400;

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
