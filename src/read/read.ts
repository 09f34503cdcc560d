// The way into the stage: picks the reader for a source.
import { stripVTControlCharacters } from 'node:util';
import type { Document } from '../model/document.ts';
import type { Source } from '../model/input.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { binaryFormat, refuseIfBinary } from './binary.ts';
import { decode } from './decode.ts';
import { readHtmlInSlices } from './html/reader.ts';
import { isMime } from './mime/is-mime.ts';
import { recognise } from './recognise.ts';

/** A smaller message is parsed sooner than a thread starts. */
const LARGE_MIME_BYTES = 1_000_000;

/** Whether it is a PDF, an archive or a large message. Read those on a worker thread, where their parsers can be stopped. */
export function isPacked(source: Source): boolean {
  const { body } = source;
  if (body.length > LARGE_MIME_BYTES && isMime(source)) return true;
  return typeof body !== 'string' && binaryFormat(body) !== undefined;
}

/** Reads a source of any supported format. Only the HTML reader is loaded up front. */
export async function read(source: Source, deadline: Deadline): Promise<Document> {
  const { body, url, charset } = source;
  // A wrong label is the caller's mistake, whether or not this input needs one.
  if (charset) (await import('./charsets.ts')).charsetNamed(charset);
  if (isMime(source)) return (await import('./mime/reader.ts')).readMime(source, deadline);
  if (typeof body === 'string') return readText(body.replace(/^\ufeff/, ''), source, deadline);

  const binary = binaryFormat(body);
  if (binary === 'pdf') return { ...(await (await import('./pdf/convert.ts')).convertPdf(body)), url, baseUrl: url };
  if (binary === 'zip') return (await import('./office/reader.ts')).readOffice(body, url, deadline);

  const { text, warning } = await decode(body, source);
  refuseIfBinary(body, text);
  const document = await readText(text, source, deadline);
  if (warning) document.warnings = [warning, ...(document.warnings ?? [])];
  return document;
}

async function readText(text: string, source: Source, deadline: Deadline): Promise<Document> {
  const { url } = source;
  const format = source.format ?? recognise(text, source);
  if (format === 'html') return readHtmlInSlices(text, url, deadline);
  if (format === 'notebook') return (await import('./notebook/reader.ts')).readNotebook(text, url, deadline);
  const feed = format === 'feed' && (await (await import('./feed/reader.ts')).readFeed(text, url, deadline));
  if (feed) return feed;

  const uncoloured = text.includes('\x1b') ? stripVTControlCharacters(text) : text;
  if (format === 'csv') return (await import('./sheets/csv.ts')).readCsv(uncoloured, source, deadline);
  if (format === 'markdown') return (await import('./markdown/reader.ts')).readMarkdown(uncoloured, url, deadline);
  return (await import('./plain/reader.ts')).readPlain(uncoloured, format === 'feed' ? 'xml' : format, url, deadline);
}
