// What loading needs from the start of an HTML reply: a refresh, a Markdown twin, or the words of a refusal.
import { Parser } from 'htmlparser2';

const OPENING_BYTES = 64 * 1024;
const UNSHOWN = ['script', 'style', 'title', 'template', 'noscript', 'svg'];

export interface PageOpening {
  /** The `content` of the first `<meta http-equiv="refresh">`. */
  refresh?: { content: string; inNoscript: boolean };
  markdownHref?: string;
  baseHref?: string;
  text: string;
  /** The page is longer than what was read. */
  goesOn: boolean;
}

export const openingText = (body: string | Uint8Array, length = OPENING_BYTES): string =>
  typeof body === 'string' ? body.slice(0, length) : new TextDecoder().decode(body.subarray(0, length));

/** A quick look, since few pages do. The words are ASCII, so bytes need no decoding. */
export function mayRefresh(body: string | Uint8Array): boolean {
  const text =
    typeof body === 'string'
      ? body.slice(0, OPENING_BYTES)
      : Buffer.from(body.buffer, body.byteOffset, body.length).toString('latin1', 0, OPENING_BYTES);
  return /http-equiv\s*=\s*["']?\s*refresh/i.test(text);
}

export function readOpening(body: string | Uint8Array): PageOpening {
  const opening: PageOpening = { text: '', goesOn: body.length > OPENING_BYTES };
  const unshown: string[] = [];
  const parser = new Parser({
    onopentag(name, attributes) {
      const { content, href, rel = '', type = '' } = attributes;
      if (UNSHOWN.includes(name)) unshown.push(name);
      if (unshown.includes('template')) return;
      if (name === 'base') opening.baseHref ??= href;
      if (name === 'link' && /\balternate\b/i.test(rel) && /^text\/(?:x-)?markdown/i.test(type))
        opening.markdownHref ??= href;
      if (name === 'meta' && content && attributes['http-equiv']?.trim().toLowerCase() === 'refresh') {
        opening.refresh ??= { content, inNoscript: unshown.includes('noscript') };
      }
    },
    ontext(text) {
      if (unshown.length === 0) opening.text += text;
    },
    onclosetag(name) {
      if (unshown.at(-1) === name) unshown.pop();
      opening.text += ' ';
    },
  });
  parser.end(openingText(body));
  opening.text = opening.text.replace(/\s+/g, ' ').trim();
  return opening;
}
