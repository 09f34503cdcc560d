// A page built by scripts may carry its article only in JSON-LD.
import { decodeHTML } from 'entities/decode';
import { countWords } from '../lang/script.ts';
import { createBlock, numberBlocks } from '../model/create.ts';
import type { Block, Document } from '../model/document.ts';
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

/** Appends the embedded article to the document and returns its blocks, if the page shows next to none of it. */
export function adoptEmbeddedBody(document: Document, shownWords: number): Block[] {
  const bodies = document.declared.linkedData.flatMap((node) =>
    stringsOf(node.articleBody ?? (typesOf(node).some((type) => /Article|Posting/.test(type)) ? node.text : undefined)),
  );
  const body = bodies.reduce((longest, next) => (next.length > longest.length ? next : longest), '');
  const needed = Math.max(MIN_WORDS, MIN_GAIN * shownWords);
  if (body.length < 2 * needed) return [];
  const paragraphs = paragraphsOf(body);
  if (countWords(paragraphs.join(' ')) < needed) return [];
  const blocks = paragraphs.map((text) => createBlock('paragraph', text, document.containers[0]));
  document.blocks = document.blocks.concat(blocks);
  numberBlocks(document);
  return blocks;
}
