// An e-mail message: its subject, who wrote to whom and when, the names of its attachments, and its text.
import { stripVTControlCharacters } from 'node:util';
import type { Address } from 'postal-mime';
import { createDocument, createGroup, numberBlocks } from '../../model/create.ts';
import { oneLine } from '../../model/declared-text.ts';
import type { Document } from '../../model/document.ts';
import type { Source } from '../../model/input.ts';
import { Failure } from '../../model/warnings.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { addBlock, embed } from '../assemble.ts';
import { dayOf } from '../day.ts';
import { decode } from '../decode.ts';
import { readHtmlInSlices } from '../html/reader.ts';
import { headerOf, parseMime } from './parse.ts';

const ENCRYPTED = /^(?:multipart\/encrypted|application\/(?:x-)?pkcs7-mime)/i;
const DECLARATION = /(;\s{0,9}charset\s?=\s?"?)[\w-]+/gi;

const nameOf = (address: Address): string =>
  address.group?.map(nameOf).join(', ') ||
  (address.name && address.address ? `${address.name} (${address.address})` : address.name || (address.address ?? ''));

/** `file` holds bytes as Latin-1. */
export async function readMessage(file: string, { url, charset }: Source, deadline: Deadline): Promise<Document> {
  // The parser follows declarations, so the caller's charset takes their place. A message with none is decoded first.
  const isDeclared = file.search(DECLARATION) >= 0;
  const decoded = isDeclared ? undefined : await decode(Buffer.from(file, 'latin1'), { charset });
  const label = charset && (await import('../charsets.ts')).charsetNamed(charset);
  const declared = label ? file.replace(DECLARATION, `$1${label}`) : file;
  const mail = await parseMime(decoded ? Buffer.from(decoded.text).toString('latin1') : declared);
  if (ENCRYPTED.test(headerOf(mail, 'content-type')))
    throw new Failure('unsupported-type', 'This message is encrypted. Open it in a mail program, and save its text.');

  const document = createDocument('message', file, url);
  if (decoded?.warning) document.warnings = [decoded.warning];
  const subject = oneLine(mail.subject ?? '');
  if (subject) addBlock(document, 'heading', subject).level = 1;
  const stamp = headerOf(mail, 'date');
  const stated = { author: mail.from && (mail.from.name || mail.from.address), date: dayOf(stamp) };
  for (const [name, value] of Object.entries(stated)) if (value) document.declared.meta.set(name, [value]);

  const list = createGroup('list');
  const lines = {
    From: mail.from && nameOf(mail.from),
    To: mail.to?.map(nameOf).join(', '),
    Cc: mail.cc?.map(nameOf).join(', '),
    Date: stamp,
    'Attachments, not read': mail.attachments
      .flatMap(({ related, filename, mimeType }) => (related ? [] : (filename ?? mimeType)))
      .join(', '),
  };
  for (const [name, value] of Object.entries(lines)) {
    if (value) addBlock(document, 'item', `${name}: ${oneLine(value)}`).group = createGroup('item', list, '-');
  }

  if (mail.html) embed(document, await readHtmlInSlices(mail.html, url, deadline), 2);
  else {
    for (const paragraph of stripVTControlCharacters(mail.text ?? '').split(/\n\s*\n/)) {
      const source = paragraph.trimEnd();
      if (source) addBlock(document, 'paragraph', source).written = { source, tight: false };
    }
  }
  numberBlocks(document);
  return document;
}
