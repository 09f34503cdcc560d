// The one pool of worker threads. Work there holds up nothing else, and can be stopped at a limit of time or memory.
import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import { REMEMBER_MS } from '../model/limits.ts';
import { Failure, type FailureCode, OptionError } from '../model/warnings.ts';
import { packagePath } from './assets.ts';
import type { Deadline } from './deadline.ts';

export const THREADS = Math.max(2, availableParallelism());

/** From 2048 up, V8 lets garbage pile up for longer between collections. */
const MAX_HEAP_MB = 2000;
/** Inflated streams live outside the heap, where only the growth of the process shows them. */
const MAX_GROWTH_BYTES = 2e9;
/** Twice this makes a batch about 5% faster, and costs each thread some 50 MB. */
const YOUNG_HEAP_MB = 48;

/** An error loses its class between threads, so the expected ones travel as values. */
type Outcome<Value> =
  { value: Value } | { mistake: string } | { code: FailureCode; detail: string; metadata: Failure['metadata'] };

export interface Task {
  work: unknown;
  /** The thread to prefer, because it remembers the page. */
  thread?: number;
  /** The work unpacks compressed data. */
  inflates?: boolean;
}

let pool: Promise<Piscina> | undefined;

async function startPool(): Promise<Piscina> {
  const { Piscina, queueOptionsSymbol } = await import('piscina');
  return new Piscina({
    filename: packagePath('dist', 'worker.js'),
    minThreads: 0,
    maxThreads: THREADS,
    idleTimeout: REMEMBER_MS,
    execArgv: [],
    // A resting worker's event loop must turn, to let go of old pages.
    atomics: 'disabled',
    recordTiming: false,
    stricterFIFO: true,
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB, maxYoungGenerationSizeMb: YOUNG_HEAP_MB },
    loadBalancer(task, workers) {
      const idle = workers.filter(({ currentUsage }) => currentUsage === 0);
      const { thread } = Reflect.get(task, queueOptionsSymbol) as Pick<Task, 'thread'>;
      return idle.find(({ id }) => id === thread) ?? idle[0] ?? null;
    },
  });
}

/** Has src/worker.ts do the work. A thread takes one task at a time, so stopping one harms no other. */
export async function inWorker<Value>({ work, thread, inflates }: Task, deadline: Deadline): Promise<Value> {
  pool ??= startPool();
  const [workers, { queueOptionsSymbol }] = await Promise.all([pool, import('piscina')]);
  deadline.check();
  const memory = new AbortController();
  const watch = inflates ? watchGrowth(memory) : undefined;
  let outcome: Outcome<Value>;
  try {
    const signal = watch ? AbortSignal.any([deadline.signal, memory.signal]) : deadline.signal;
    outcome = await workers.run({ work, [queueOptionsSymbol]: { thread } }, { signal });
  } catch (error) {
    deadline.check();
    if (!memory.signal.aborted && (error as NodeJS.ErrnoException).code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
    throw new Failure('too-large', 'This input needs too much memory to read. Split it into smaller files.');
  } finally {
    clearInterval(watch);
  }
  if ('value' in outcome) return outcome.value;
  if ('mistake' in outcome) throw new OptionError(outcome.mistake);
  throw new Failure(outcome.code, outcome.detail, { metadata: outcome.metadata });
}

function watchGrowth(memory: AbortController): NodeJS.Timeout {
  const ceiling = process.memoryUsage.rss() + MAX_GROWTH_BYTES;
  return setInterval(() => process.memoryUsage.rss() > ceiling && memory.abort(), 100);
}

/** The worker's side of `inWorker`. */
export async function outcomeOf<Value>(work: Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work };
  } catch (error) {
    if (error instanceof Failure) return { code: error.code, detail: error.message, metadata: error.metadata };
    if (error instanceof OptionError) return { mistake: error.message };
    throw error;
  }
}
