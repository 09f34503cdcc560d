// Reads a Word file, by way of HTML.
import type { Document } from '../../model/document.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { readHtmlInSlices } from '../html/reader.ts';
import { declare } from '../properties.ts';
import { convertDocx } from './convert.ts';

export async function readDocx(bytes: Uint8Array, url: string | undefined, deadline: Deadline): Promise<Document> {
  const { html, properties } = await convertDocx(bytes);
  const document = await readHtmlInSlices(html, url, deadline);
  declare(document.declared, properties);
  return { ...document, format: 'docx', raw: document.blocks.map(({ text }) => text).join('\n') };
}
