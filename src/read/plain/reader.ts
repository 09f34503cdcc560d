// Plain text, JSON and XML: printed as written, and cut into blocks small enough to rank and to page through.
import { createBlock, createDocument, numberBlocks } from '../../model/create.ts';
import type { Document } from '../../model/document.ts';
import type { PlainFormat } from '../recognise.ts';
import { cutIntoPieces } from './pieces.ts';

export function readPlain(raw: string, format: PlainFormat, url: string | undefined): Document {
  const document = createDocument('text', raw, url);
  const lines = raw.replace(/\r\n?/g, '\n').replace(/^\n+/, '').trimEnd();
  // A second blank line stays with the paragraph below it, so that the spacing survives.
  for (const paragraph of lines.split(/(?<=[^\n])\n\n/)) {
    let tight = false;
    for (const source of cutIntoPieces(paragraph, format)) {
      const text = source.replace(/^\n+/, '');
      if (!/\S/.test(text)) continue;
      const block = createBlock(format === 'text' ? 'paragraph' : 'code', text, document.containers[0]);
      if (format !== 'text') block.language = format;
      block.written = { source, tight };
      document.blocks.push(block);
      tight = true;
    }
  }
  numberBlocks(document);
  return document;
}
