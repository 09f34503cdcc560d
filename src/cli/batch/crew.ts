// Turns sources into lines. The main thread fetches, so that a batch shares one robots.txt cache, one set of
// connections and one browser. Workers do the reading.
import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import { crawlDelayMs } from '../../load/crawl-delay.ts';
import { load } from '../../load/load.ts';
import type { OriginHeaders } from '../../load/origin-headers.ts';
import type { Source } from '../../model/input.ts';
import { MOST_RENDERED } from '../../model/limits.ts';
import type { Settings } from '../../model/options.ts';
import { Deadline } from '../../runtime/deadline.ts';
import { DEFAULT_PER_HOST, type Flags } from '../flags.ts';
import { isUrl } from '../options.ts';
import { Hosts } from './hosts.ts';
import { Limiter } from './limiter.ts';
import { failedLine, type Line, type Task } from './line.ts';

/** A worker holds its next task already, so it never waits for the main thread. */
const TASKS_PER_WORKER = 2;
const MOST_REQUESTS = 32;
const NOTABLE_DELAY_MS = 5000;

export class Crew {
  private readonly pool: Piscina<Task, Line>;
  private readonly hosts: Hosts;
  /** A source holds a place from its first byte until its line is written, which bounds memory. */
  private readonly urls: Limiter;
  private readonly files: Limiter;

  constructor(
    private readonly flags: Flags,
    private readonly settings: Settings,
    private readonly headers: OriginHeaders,
    private readonly notify: (message: string) => void,
  ) {
    const jobs = flags.jobs ?? availableParallelism();
    this.pool = new Piscina({
      filename: new URL('./batch-worker.js', import.meta.url).href,
      minThreads: 1,
      maxThreads: jobs,
      idleTimeout: Number.POSITIVE_INFINITY,
      concurrentTasksPerWorker: TASKS_PER_WORKER,
      atomics: 'disabled',
      recordTiming: false,
    });
    this.urls = new Limiter(flags.render ? MOST_RENDERED : Math.max(MOST_REQUESTS, jobs * TASKS_PER_WORKER));
    this.files = new Limiter(jobs * (TASKS_PER_WORKER + 1));
    this.hosts = new Hosts(flags.perHost ?? DEFAULT_PER_HOST, (url) => this.crawlDelay(url));
  }

  /** Rejects only if `deliver` does. */
  async handle(source: string, deliver: (line: Line) => Promise<void>): Promise<void> {
    const task = { source, flags: this.flags };
    const places = isUrl(source) ? this.urls : this.files;
    const line = await this.prepare(task, places)
      .then((prepared) => this.pool.run(prepared))
      .catch((error) => failedLine(task, error));
    await deliver(line).finally(() => places.leave());
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  /** A URL takes its place only once its host is ready, so that a slow host holds up no other. */
  private async prepare(task: Task, places: Limiter): Promise<Task> {
    if (!isUrl(task.source)) return places.enter().then(() => task);
    return this.hosts.visit(task.source, async () => {
      await places.enter();
      return { ...task, loaded: await this.fetch(task.source) };
    });
  }

  private fetch(url: string): Promise<Source> {
    const deadline = new Deadline(this.settings.timeoutMs);
    return load({ kind: 'url', url }, this.settingsFor(url), deadline).finally(() => deadline.release());
  }

  private async crawlDelay(url: string): Promise<number> {
    // Fetching the page reports what is wrong with a URL.
    const delayMs = await this.urls.run(() => crawlDelayMs(url, this.settingsFor(url))).catch(() => 0);
    if (delayMs >= NOTABLE_DELAY_MS) this.notify(`${new URL(url).host} asks for ${delayMs / 1000} s between requests.`);
    return delayMs;
  }

  private settingsFor(url: string): Settings {
    return { ...this.settings, headers: this.headers(url) };
  }
}
