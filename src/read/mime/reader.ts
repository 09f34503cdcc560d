// Reads the page inside an MHTML file, or the message inside an .eml file.
import type { Document } from '../../model/document.ts';
import type { Source } from '../../model/input.ts';
import { Failure, type Warning } from '../../model/warnings.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { bufferOf } from '../decode.ts';
import { readMessage } from './message.ts';
import { boundaryOf, parseMime } from './parse.ts';
import { readSavedPage } from './saved-page.ts';

const MAX_HEADER_BYTES = 1 << 20;
const CUT_SHORT: Warning = {
  code: 'thin-content',
  detail: 'The file breaks off, so text may be missing. Get a fresh copy.',
};

export async function readMime(source: Source, deadline: Deadline): Promise<Document> {
  const { body } = source;
  // As Latin-1, each byte is one character, so parts can be cut out before their charsets are known.
  const bytes = (typeof body === 'string' ? Buffer.from(body) : bufferOf(body))
    .toString('latin1')
    .replace(/^(?:\xef\xbb\xbf)?\s*/, '');
  const file = bytes.includes('\n') ? bytes : bytes.replaceAll('\r', '\n');
  const headerEnd = file.slice(0, MAX_HEADER_BYTES).search(/\n\r?\n/);
  if (headerEnd < 0) throw new Failure('no-main-content', 'The file has headers and no body. Check that it is whole.');
  const head = await parseMime(file.slice(0, headerEnd));
  const isMail = head.to || head.cc || head.messageId || head.from?.address;
  const page = isMail ? undefined : await readSavedPage(file, head, source, deadline);
  const document = page ?? (await readMessage(file, source, deadline));
  const boundary = boundaryOf(head);
  if (boundary && !file.includes(`--${boundary}--`)) document.warnings = [...(document.warnings ?? []), CUT_SHORT];
  return document;
}
