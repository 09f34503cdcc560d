// What a thread of the pool runs.
import { threadId } from 'node:worker_threads';
import { originOf } from './model/input.ts';
import { read } from './read/read.ts';
import { DocumentReader, type Reader } from './reader.ts';
import { underDeadline } from './runtime/deadline.ts';
import { createMemory } from './runtime/memory.ts';
import { outcomeOf } from './runtime/pool.ts';
import { resolveSettings } from './settings.ts';
import { approxTokenizer } from './tokens/tokenizers.ts';
import type { Answer, Work } from './worker-reader.ts';

// Parsers print warnings, and standard output may be carrying a result or a protocol.
console.log = console.info = console.warn = console.error = () => {};

const readers = createMemory<Reader>(({ bytes }) => bytes);

async function answer({ source, question, options, approximates, key }: Work): Promise<Answer<unknown>> {
  const tokenizer = approximates ? approxTokenizer : undefined;
  // The thread that gave the work keeps the time, and stops this one.
  const settings = resolveSettings({ ...options, tokenizer, timeoutMs: Number.POSITIVE_INFINITY });
  const value = await underDeadline<unknown>(settings, async (deadline) => {
    if (!question) return read(source, deadline);
    const reader = (key && readers.get(key)) || new DocumentReader(originOf(source), await read(source, deadline));
    if (key) readers.set(key, reader);
    return reader[question](settings, deadline);
  });
  return { value, thread: threadId };
}

export default ({ work }: { work: Work }): Promise<unknown> => outcomeOf(answer(work));
