// Sieves many inputs. This thread loads them, so that they share one robots.txt memory, one set of connections and one
// browser. Workers read them.
import { availableParallelism } from 'node:os';
import pLimit, { type LimitFunction } from 'p-limit';
import { crawlDelayMs } from '../load/crawl-delay.ts';
import { type Loader, loadFor } from '../load/load.ts';
import type { Input, Origin } from '../model/input.ts';
import { LIMITS } from '../model/limits.ts';
import { unmet } from '../model/option-table.ts';
import type { BatchOptions, BatchRequest, Settings } from '../model/options.ts';
import type { Result } from '../model/result.ts';
import { Failure, OptionError } from '../model/warnings.ts';
import { failedResult } from '../page.ts';
import { underDeadline } from '../runtime/deadline.ts';
import { THREADS } from '../runtime/pool.ts';
import { checkInput, resolveSettings } from '../settings.ts';
import { WorkerReader } from '../worker-reader.ts';
import { Hosts } from './hosts.ts';

/** How far down the list a batch looks for work while the hosts nearer the top are busy. */
const LOOKAHEAD = 5000;
const MOST_REQUESTS = 32;
/** A worker's next input is loaded already, so it never waits for one. */
const INPUTS_PER_WORKER = 3;

/** Waits for a place under the limit, and gives the function that frees it. */
const takePlace = (limit: LimitFunction): Promise<() => void> =>
  new Promise((taken) => limit(() => new Promise<void>(taken)));

export async function sieveMany<Request extends BatchRequest>(
  requests: Iterable<Request> | AsyncIterable<Request>,
  deliver: (result: Result, request: Request) => unknown,
  options: BatchOptions = {},
): Promise<void> {
  const batch = new Batch(options);
  const ahead = pLimit(LOOKAHEAD);
  // Each has a controller of its own, since Node warns of a signal with many listeners.
  const running = new Map<Promise<unknown>, AbortController>();
  const errors: unknown[] = [];
  const stop = (error: unknown): void => {
    if (errors.push(error) === 1) for (const controller of running.values()) controller.abort(error);
  };
  try {
    for await (const request of requests) {
      const settings = await settingsOf(request);
      const leave = await takePlace(ahead);
      if (errors.length > 0) break;
      const controller = new AbortController();
      const signal = settings.signal ? AbortSignal.any([settings.signal, controller.signal]) : controller.signal;
      const run = batch
        .sieve(request.input, { ...settings, signal }, (result) => deliver(result, request))
        .catch(stop)
        .finally(() => {
          running.delete(run);
          leave();
        });
      running.set(run, controller);
    }
  } finally {
    await Promise.all(running.keys());
  }
  if (errors.length > 0) throw errors[0];
}

/** A mistake in a request is thrown here, where it cannot pass for a page that failed. */
async function settingsOf({ input, options = {} }: BatchRequest): Promise<Settings> {
  checkInput(input);
  const settings = resolveSettings({ ...options, worker: true });
  if (settings.charset) (await import('../read/charsets.ts')).charsetNamed(settings.charset);
  return settings;
}

class Batch {
  private readonly options: BatchOptions;
  private readonly hosts: Hosts;
  private readonly slowHosts = new Set<string>();
  /** No more than the pool has, so that no page's time runs out while it waits behind another. */
  private readonly workers: LimitFunction;
  /** An input holds a place from its first byte until its result is delivered, which bounds memory. */
  private readonly places: Record<'fetched' | 'rendered' | 'local', LimitFunction>;

  constructor(options: BatchOptions) {
    for (const name of ['jobs', 'perHost'] as const) {
      const expected = unmet({ type: 'integer', minimum: 1 }, options[name] ?? 1);
      if (expected) throw new OptionError(`${name} must be ${expected}.`);
    }
    const jobs = Math.min(options.jobs ?? availableParallelism(), THREADS);
    this.options = options;
    this.hosts = new Hosts(options.perHost ?? LIMITS.requestsPerHost);
    this.workers = pLimit(jobs);
    this.places = {
      fetched: pLimit(Math.max(MOST_REQUESTS, jobs * INPUTS_PER_WORKER)),
      rendered: pLimit(LIMITS.renderedPages),
      local: pLimit(jobs * INPUTS_PER_WORKER),
    };
  }

  /** Whatever goes wrong, even in the URL or in a worker, costs only this input. */
  async sieve(
    input: Input,
    settings: Settings & { signal: AbortSignal },
    deliver: (result: Result) => unknown,
  ): Promise<void> {
    const places = this.places[settings.render ? 'rendered' : input.kind === 'url' ? 'fetched' : 'local'];
    let leave = (): void => {};
    let origin: Origin = { url: input.url };
    let spentMs = 0;
    const timed: Loader = (work) => {
      const started = performance.now();
      return underDeadline(settings, work, spentMs).finally(() => {
        spentMs += performance.now() - started;
      });
    };
    // A URL holds a place only once its host is ready, so that a slow host holds up no other.
    const inTurn: Loader = (work) => {
      leave();
      const inPlace = async () => {
        leave = await takePlace(places);
        return timed(work);
      };
      if (input.kind !== 'url') return inPlace();
      // The wait for a host is no part of a page's time.
      const wait = { signal: settings.signal, remainingMs: Number.POSITIVE_INFINITY };
      return this.hosts.visit(input.url, () => this.crawlDelay(input.url, settings), inPlace, wait);
    };
    let result: Result;
    try {
      result = await loadFor(input, settings, inTurn, (source) => {
        origin = source;
        return this.workers(() => timed((deadline) => new WorkerReader(source, false).result(settings, deadline)));
      });
    } catch (error) {
      const failure = error instanceof Failure ? error : new Failure('fetch-failed', (error as Error).message);
      result = failedResult(failure, origin);
    }
    try {
      settings.signal.throwIfAborted();
      result.usage.ms = Math.round(spentMs);
      await deliver(result);
    } finally {
      leave();
    }
  }

  private async crawlDelay(url: string, settings: Settings): Promise<number> {
    // Fetching the page reports what is wrong with a URL.
    const delayMs = await this.places.fetched(() => crawlDelayMs(url, settings)).catch(() => 0);
    const { host } = delayMs > 0 ? new URL(url) : {};
    if (host && !this.slowHosts.has(host)) {
      this.slowHosts.add(host);
      this.options.onCrawlDelay?.(host, delayMs);
    }
    return delayMs;
  }
}
