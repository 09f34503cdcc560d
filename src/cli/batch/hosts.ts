import { setTimeout as sleep } from 'node:timers/promises';
import { Limiter } from './limiter.ts';

interface Host {
  rules: Promise<{ delayMs: number; requests: Limiter }>;
  /** When the next request may start. */
  restsUntil: number;
  visits: number;
}

/** Timers cannot be set much further ahead. */
const LONGEST_SLEEP_MS = 2 ** 30;

/** Keeps a batch polite: a few requests to a host at once, or, under a Crawl-delay, one at a time with that pause. */
export class Hosts {
  private readonly hosts = new Map<string, Host>();
  private readonly perHost: number;
  private readonly delayOf: (url: string) => Promise<number>;

  constructor(perHost: number, delayOf: (url: string) => Promise<number>) {
    this.perHost = perHost;
    this.delayOf = delayOf;
  }

  async visit<Value>(url: string, request: () => Promise<Value>): Promise<Value> {
    const name = URL.parse(url)?.host;
    if (!name) return request();
    const host = this.hosts.get(name) ?? { rules: this.rulesOf(url), restsUntil: 0, visits: 0 };
    this.hosts.set(name, host);
    host.visits++;
    const { delayMs, requests } = await host.rules;
    return requests.run(async () => {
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

  private async rulesOf(url: string): Host['rules'] {
    const delayMs = await this.delayOf(url);
    return { delayMs, requests: new Limiter(delayMs > 0 ? 1 : this.perHost) };
  }
}
