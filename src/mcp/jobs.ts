// Runs a job here if its page is small, and otherwise on a worker, where it holds up no other call and can be stopped.
import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { Limiter } from '../cli/batch/limiter.ts';
import type { Source } from '../model/input.ts';
import { Failure, OptionError } from '../model/warnings.ts';
import { binaryFormat } from '../read/binary.ts';
import type { Deadline } from '../runtime/deadline.ts';
import type { Reply, Task } from './page-worker.ts';
import { readPage } from './read-page.ts';
import { sievePage } from './sieve-page.ts';

export const JOBS = { readPage, sievePage };
export type JobName = keyof typeof JOBS;
export type Request<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[1];
export type Outcome<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;

const LARGE_BYTES = 1_000_000;
const MAX_HEAP_MB = 2048;
const IDLE_MS = 60_000;

/** One at a time: interleaved jobs would finish no sooner, and would all hold their pages' blocks at once. */
const thisThread = new Limiter(1);
let pool: Promise<Piscina<Task, Reply>> | undefined;

/** A PDF or DOCX is compressed, so its size says little about its text. */
const isLarge = ({ body }: Source): boolean =>
  body.length > LARGE_BYTES || (typeof body !== 'string' && binaryFormat(body) !== undefined);

export async function runJob<Name extends JobName>(
  name: Name,
  source: Source,
  request: Request<Name>,
  deadline: Deadline,
): Promise<Outcome<Name>> {
  const outcome = isLarge(source)
    ? inWorker({ name, source, request }, deadline)
    : thisThread.run<Outcome<JobName>>(() => JOBS[name](source, request, deadline.signal));
  return outcome as Promise<Outcome<Name>>;
}

async function inWorker(task: Task, deadline: Deadline): Promise<Outcome<JobName>> {
  pool ??= startPool();
  const reply = await (await pool).run(task, { signal: deadline.signal }).catch((error) => {
    deadline.check();
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new Failure('too-large', 'This page needs too much memory to read. Split it, or read a smaller part.');
  });
  if ('mistake' in reply) throw new OptionError(reply.mistake);
  return reply.outcome;
}

async function startPool(): Promise<Piscina<Task, Reply>> {
  const { Piscina } = await import('piscina');
  return new Piscina({
    filename: new URL('./page-worker.js', import.meta.url).href,
    minThreads: 0,
    maxThreads: Math.min(4, Math.max(2, availableParallelism())),
    idleTimeout: IDLE_MS,
    // A resting worker's event loop must turn, to end the PDF reader's own threads.
    atomics: 'disabled',
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
}
