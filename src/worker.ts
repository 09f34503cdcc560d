// What a thread of the pool runs.
import { threadId } from 'node:worker_threads';
import { originOf } from './model/input.ts';
import { read } from './read/read.ts';
import { DocumentReader, type Reader } from './reader.ts';
import { Deadline } from './runtime/deadline.ts';
import { createMemory } from './runtime/memory.ts';
import { outcomeOf } from './runtime/pool.ts';
import { resolveSettings } from './settings.ts';
import { approxTokenizer } from './tokens/tokenizers.ts';
import type { Answer, Work } from './worker-reader.ts';

// Parsers print warnings, and standard output may be carrying a result or a protocol.
console.log = console.info = console.warn = console.error = () => {};

const readers = createMemory<Reader>(({ bytes }) => bytes);

async function answer({ source, question, options, approximates, key }: Work): Promise<Answer<unknown>> {
  // The thread that gave the work keeps the time, and stops this one.
  const tokenizer = approximates ? approxTokenizer : undefined;
  const settings = resolveSettings({ ...options, tokenizer, timeoutMs: Number.POSITIVE_INFINITY });
  const deadline = new Deadline(settings.timeoutMs);
  try {
    if (!question) return { value: await read(source, deadline), thread: threadId };
    const reader = (key && readers.get(key)) || new DocumentReader(originOf(source), await read(source, deadline));
    if (key) readers.set(key, reader);
    return { value: await reader[question](settings, deadline), thread: threadId };
  } finally {
    deadline.release();
  }
}

export default ({ work }: { work: Work }): Promise<unknown> => outcomeOf(answer(work));
