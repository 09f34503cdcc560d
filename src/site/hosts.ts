// Keeps many requests polite: a few to a host at once, or, under a Crawl-delay, one at a time with that pause.
import { setTimeout as sleep } from 'node:timers/promises';
import pLimit, { type LimitFunction } from 'p-limit';

interface Host {
  rules: Promise<{ delayMs: number; requests: LimitFunction }>;
  /** When the next request may start. */
  restsUntil: number;
  visits: number;
}

/** Timers cannot be set much further ahead. */
const LONGEST_SLEEP_MS = 2 ** 30;

export class Hosts {
  private readonly hosts = new Map<string, Host>();
  private readonly perHost: number;

  constructor(perHost: number) {
    this.perHost = perHost;
  }

  /** `crawlDelay` is asked only for a host that is not known yet. */
  async visit<Value>(url: string, crawlDelay: () => Promise<number>, request: () => Promise<Value>): Promise<Value> {
    const name = URL.parse(url)?.host;
    if (!name) return request();
    const host = this.hosts.get(name) ?? { rules: this.rulesOf(crawlDelay), restsUntil: 0, visits: 0 };
    this.hosts.set(name, host);
    host.visits++;
    const { delayMs, requests } = await host.rules;
    return requests(async () => {
      while (performance.now() < host.restsUntil) {
        await sleep(Math.min(host.restsUntil - performance.now() + 1, LONGEST_SLEEP_MS));
      }
      try {
        return await request();
      } finally {
        host.restsUntil = performance.now() + delayMs;
        if (--host.visits === 0 && delayMs === 0) this.hosts.delete(name);
      }
    });
  }

  private async rulesOf(crawlDelay: () => Promise<number>): Host['rules'] {
    const delayMs = await crawlDelay();
    return { delayMs, requests: pLimit(delayMs > 0 ? 1 : this.perHost) };
  }
}
