// Plain text, JSON and XML: printed as written, and cut into blocks small enough to rank and to page through.
import { createBlock, createDocument, numberBlocks } from '../../model/create.ts';
import type { Document } from '../../model/document.ts';

type PlainFormat = 'text' | 'json' | 'xml';

import { cutIntoPieces } from './split.ts';

export function readPlain(raw: string, format: PlainFormat, url: string | undefined): Document {
  const document = createDocument('text', raw, url);
  const lines = raw.replace(/\r\n?/g, '\n').replace(/^\n+/, '').trimEnd();
  // A second blank line stays with the paragraph below it, so that the spacing survives.
  for (const paragraph of lines.split(/(?<=[^\n])\n\n/)) {
    let before = '';
    for (const piece of cutIntoPieces(paragraph, format)) {
      const source = piece.replace(/\n$/, '');
      const text = source.replace(/^\n+/, '');
      if (!/\S/.test(text)) continue;
      const block = createBlock(format === 'text' ? 'paragraph' : 'code', text, document.containers[0]);
      if (format !== 'text') block.language = format;
      block.written = { source, tight: before !== '', midLine: before !== '' && !before.endsWith('\n') };
      document.blocks.push(block);
      before = piece;
    }
  }
  numberBlocks(document);
  return document;
}
