// The way into the stage: picks the reader for a source.
import type { Document } from '../model/document.ts';
import type { Source } from '../model/input.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { binaryFormat, refuseIfBinary } from './binary.ts';
import { decode } from './decode.ts';
import { readHtmlInSlices } from './html/reader.ts';
import { recognise } from './recognise.ts';

/** Whether it is a PDF or an archive. Read those on a worker thread, where their parsers can be stopped. */
export const isPacked = ({ body }: Source): boolean => typeof body !== 'string' && binaryFormat(body) !== undefined;

/** Reads a source of any supported format. Only the HTML reader is loaded up front. */
export async function read(source: Source, deadline: Deadline): Promise<Document> {
  const { body, url } = source;
  if (typeof body === 'string') return readText(body.replace(/^\ufeff/, ''), source, deadline);

  const binary = binaryFormat(body);
  if (binary === 'pdf') return { ...(await (await import('./pdf/convert.ts')).convertPdf(body)), url, baseUrl: url };
  if (binary === 'zip') return (await import('./docx/reader.ts')).readDocx(body, url, deadline);

  const text = await decode(body, source.contentType);
  refuseIfBinary(body, text);
  return readText(text, source, deadline);
}

async function readText(text: string, source: Source, deadline: Deadline): Promise<Document> {
  const format = source.format ?? recognise(text, source);
  if (format === 'html') return readHtmlInSlices(text, source.url, deadline);
  if (format === 'markdown') return (await import('./markdown/reader.ts')).readMarkdown(text, source.url, deadline);
  return (await import('./plain/reader.ts')).readPlain(text, format, source.url);
}
