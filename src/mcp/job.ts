// What the jobs share. A job is the processor's part of a call; it takes and gives plain data, so a worker can run it.
import { createHash } from 'node:crypto';
import { clip } from '../focus/sections.ts';
import type { Document } from '../model/document.ts';
import type { Source } from '../model/input.ts';
import type { Options } from '../model/options.ts';
import type { Result } from '../model/result.ts';
import type { Warning } from '../model/warnings.ts';
import { binaryFormat } from '../read/binary.ts';
import { read } from '../read/read.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { type Hooks, sieveWith } from '../sieve.ts';
import { MAX_DETAIL_CHARS } from './limits.ts';
import { Memory } from './memory.ts';

const documents = new Memory<Document>();
/** Roughly what blocks cost for each character of text. */
const BYTES_PER_CHAR = 12;

/** A long PDF takes seconds to read, and an agent asks for one part after another. */
async function readOnce(source: Source, deadline: Deadline): Promise<Document> {
  const { body, url } = source;
  if (typeof body === 'string' || !binaryFormat(body)) return read(source, deadline);
  const key = `${createHash('sha256').update(body).digest('base64')} ${url}`;
  const known = documents.get(key);
  if (known) return known;
  const document = await read(source, deadline);
  documents.set(key, document, BYTES_PER_CHAR * document.raw.length);
  return document;
}

export function sieveSource(source: Source, options: Options, hooks: Hooks = {}): Promise<Result> {
  // The input is only a stand-in: the hook supplies the page. The call's deadline is kept by whoever runs the job.
  return sieveWith(
    { kind: 'html', html: '' },
    { ...options, timeoutMs: Number.POSITIVE_INFINITY },
    { ...hooks, load: async () => source, read: readOnce },
  );
}

export const shortWarning = ({ code, detail }: Warning): Warning => ({ code, detail: clip(detail, MAX_DETAIL_CHARS) });
