// A page built by scripts may carry its article only in JSON-LD.
import { decodeHTML } from 'entities/decode';
import { countWords } from '../lang/script.ts';
import { createBlock } from '../model/create.ts';
import type { Document } from '../model/document.ts';
import { stringsOf, typesOf } from '../model/linked-data.ts';

const MIN_WORDS = 30;
/** The embedded text must be this many times the page's own, since no visitor can check it. */
const MIN_GAIN = 4;

function paragraphsOf(body: string): string[] {
  const text = decodeHTML(body.replace(/<\/(?:p|div|h\d|li)>|<br\s*\/?>/gi, '\n').replace(/<\/?[a-z][^<>]*>/gi, ''));
  return text
    .split(/[\n\r]+/)
    .map((line) =>
      line
        .replace(/[\s\p{Cc}]+/gu, ' ')
        .replace(/[\u{e0000}-\u{e007f}]/gu, '')
        .trim(),
    )
    .filter(Boolean);
}

/** A copy of the document that ends with the embedded article, if the page shows next to none of it. */
export function withEmbeddedBody(document: Document, shownWords: number): Document | undefined {
  const bodies = document.declared.linkedData.flatMap((node) =>
    stringsOf(node.articleBody ?? (typesOf(node).some((type) => /Article|Posting/.test(type)) ? node.text : undefined)),
  );
  const body = bodies.reduce((longest, next) => (next.length > longest.length ? next : longest), '');
  const needed = Math.max(MIN_WORDS, MIN_GAIN * shownWords);
  if (body.length < 2 * needed) return undefined;
  const paragraphs = paragraphsOf(body);
  if (countWords(paragraphs.join(' ')) < needed) return undefined;
  const { blocks, containers } = document;
  const root = { ...containers[0], end: blocks.length + paragraphs.length };
  const added = paragraphs.map((text, at) => ({ ...createBlock('paragraph', text, root), index: blocks.length + at }));
  return { ...document, blocks: blocks.concat(added), containers: containers.with(0, root) };
}
