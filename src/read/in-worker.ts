// Runs the PDF and DOCX parsers on other threads, where they can be stopped and their globals harm nobody.
import { Piscina } from 'piscina';
import { Failure, type FailureCode } from '../model/warnings.ts';
import type { Deadline } from '../runtime/deadline.ts';
import type { jobs } from './document-worker.ts';

export type JobName = keyof typeof jobs;
type Outcome<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
/** An error loses its class on the way between threads. */
export type Reply<Value> = { value: Value } | { code: FailureCode; detail: string };

const MAX_HEAP_MB = 1024;
/** Inflated streams live outside the heap, where only the growth of the process shows them. */
const MAX_GROWTH_BYTES = 2e9;
/** Both parsers make many short-lived objects. */
const YOUNG_HEAP_MB = 96;
const IDLE_MS = 10_000;

let pool: Piscina | undefined;

export async function inWorker<Name extends JobName>(
  name: Name,
  bytes: Uint8Array,
  deadline: Deadline,
): Promise<Outcome<Name>> {
  deadline.check();
  pool ??= new Piscina({
    filename: new URL('./document-worker.js', import.meta.url).href,
    minThreads: 0,
    idleTimeout: IDLE_MS,
    execArgv: [],
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
  });
  const memory = new AbortController();
  const ceiling = process.memoryUsage.rss() + MAX_GROWTH_BYTES;
  const watch = setInterval(() => process.memoryUsage.rss() > ceiling && memory.abort(), 100);
  try {
    const signal = AbortSignal.any([deadline.signal, memory.signal]);
    const reply: Reply<Outcome<Name>> = await pool.run({ name, bytes }, { signal });
    if ('value' in reply) return reply.value;
    throw new Failure(reply.code, reply.detail);
  } catch (error) {
    deadline.check();
    if (!memory.signal.aborted && (error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new Failure(
      'too-large',
      `This ${name.toUpperCase()} needs too much memory to read. Split it into smaller files.`,
    );
  } finally {
    clearInterval(watch);
  }
}
