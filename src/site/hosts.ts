// Keeps many requests polite: a few to a host at once, or, under a Crawl-delay, one at a time with that pause.
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';
import { Failure } from '../model/warnings.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { within } from '../runtime/within.ts';

interface Host {
  rules: Promise<{ delayMs: number; requests: LimitFunction }>;
  /** When the next request may start. */
  restsUntil: number;
  visits: number;
}

/** Timers cannot be set much further ahead. */
const LONGEST_SLEEP_MS = 2 ** 30;

export class LongRest extends Failure {
  constructor(delayMs: number) {
    super(
      'fetch-failed',
      `robots.txt asks for ${delayMs / 1000} s between requests, which is more than the time left.`,
    );
  }
}

export class Hosts {
  private readonly hosts = new Map<string, Host>();
  private readonly perHost: number;

  constructor(perHost: number) {
    this.perHost = perHost;
  }

  /** `crawlDelay` is asked only for a host that is not in use. A wait that would outlast `deadline` fails at once. */
  async visit<Value>(
    url: string,
    crawlDelay: () => Promise<number>,
    request: () => Promise<Value>,
    deadline: Pick<Deadline, 'signal' | 'remainingMs'>,
  ): Promise<Value> {
    const name = URL.parse(url)?.host;
    if (!name) return request();
    const host = this.hosts.get(name) ?? { rules: this.rulesOf(crawlDelay), restsUntil: 0, visits: 0 };
    this.hosts.set(name, host);
    host.visits++;
    const { delayMs, requests } = await host.rules;
    const { signal } = deadline;
    const turn = requests(async () => {
      if (host.restsUntil - performance.now() > deadline.remainingMs) throw new LongRest(delayMs);
      while (performance.now() < host.restsUntil) {
        await sleep(Math.min(host.restsUntil - performance.now() + 1, LONGEST_SLEEP_MS), undefined, { signal });
      }
      signal.throwIfAborted();
      try {
        return await request();
      } finally {
        host.restsUntil = performance.now() + delayMs;
      }
    }).finally(() => {
      host.visits--;
      this.forget(name, host);
    });
    return within(signal, turn);
  }

  /** A host is kept only while it is in use or resting. */
  private forget(name: string, host: Host): void {
    if (host.visits > 0 || this.hosts.get(name) !== host) return;
    const restMs = host.restsUntil - performance.now();
    if (restMs > 0) setTimeout(() => this.forget(name, host), Math.min(restMs + 1, LONGEST_SLEEP_MS)).unref();
    else this.hosts.delete(name);
  }

  private async rulesOf(crawlDelay: () => Promise<number>): Host['rules'] {
    const delayMs = await crawlDelay();
    return { delayMs, requests: pLimit(delayMs > 0 ? 1 : this.perHost) };
  }
}
