// Every request of a call on a web site: in its host's queue, within the call's limits, and remembered.
import { type Guard, narrowReach } from '../load/address.ts';
import { loadTwin } from '../load/markdown-twin.ts';
import { type Bounds, loadRobots, loadUrl } from '../load/url.ts';
import type { Source } from '../model/input.ts';
import type { Settings } from '../model/options.ts';
import { Failure } from '../model/warnings.ts';
import { type Deadline, underDeadline } from '../runtime/deadline.ts';
import { within } from '../runtime/within.ts';
import { type Gaps, isMissing } from './gaps.ts';
import { type Entry, hostsFor, remembered } from './remembered.ts';

/** What to fetch a URL as. */
export interface Kind<Value> {
  name: string;
  keepBytes: number;
  /** It is a page, and may be rendered. */
  isPage?: boolean;
  /** `twinOf` fetches the Markdown form of a page, if it has one. */
  parse(source: Source, deadline: Deadline, twinOf: () => Promise<Source | undefined>): Promise<Value>;
  bytesOf(value: Value): number;
}

/** One request that hangs must leave time for the others. */
const SHARE_OF_TIME = 1 / 3;

export class Requests {
  private readonly entrance: URL;
  private readonly settings: Settings;
  private readonly deadline: Deadline;
  private readonly gaps: Gaps;

  private constructor(entrance: URL, settings: Settings, deadline: Deadline, gaps: Gaps) {
    this.entrance = entrance;
    this.settings = settings;
    this.deadline = deadline;
    this.gaps = gaps;
  }

  /** Settles `allowPrivate: 'given'` once: a public site must not turn private by its next answer to a lookup. */
  static async to(url: URL, settings: Settings, deadline: Deadline, gaps: Gaps): Promise<Requests> {
    const guard: Guard = { reach: 'private', opened: settings.allowAddresses };
    const isGiven = settings.allowPrivate === 'given' && !settings.fetcher;
    const isPublic = isGiven && (await within(deadline.signal, narrowReach(guard, url))) === 'public';
    return new Requests(url, isPublic ? { ...settings, allowPrivate: false } : settings, deadline, gaps);
  }

  /** For the origin that the start page has redirected to, which gets none of the caller's credentials. */
  async movedTo(url: URL): Promise<Requests> {
    if (url.origin === this.entrance.origin) return this;
    return Requests.to(url, { ...this.settings, headers: undefined }, this.deadline, this.gaps);
  }

  robots(): ReturnType<typeof loadRobots> {
    return loadRobots(this.entrance.href, this.settings, this.deadline);
  }

  /** `admit` judges redirects, and only the start page goes without it. */
  async get<Value>(url: URL, kind: Kind<Value>, admit?: Bounds['admit']): Promise<Entry<Value>> {
    const { username, password } = this.entrance;
    const { href } = Object.assign(new URL(url), { username, password, hash: '' });
    const entry = await remembered(`${kind.name} ${href}`, this.settings, () => this.fetch(href, kind, admit));
    const { outcome, way } = entry.value;
    // The call that fetched it may have had a wider scope.
    for (const step of way) admit?.(new URL(step));
    if (outcome instanceof Failure) throw outcome;
    this.gaps.spend(entry.fetchedBytes);
    return { ...entry, value: outcome };
  }

  private async fetch<Value>(
    url: string,
    { keepBytes, isPage, parse, bytesOf }: Kind<Value>,
    admit: Bounds['admit'],
  ): Promise<Entry<{ outcome: Value | Failure; way: string[] }>> {
    const way: string[] = [];
    const bounds: Bounds = {
      keepBytes,
      admit(step) {
        admit?.(step);
        way.push(step.href);
      },
    };
    const settings = isPage ? this.settings : { ...this.settings, render: false, charset: undefined };
    const time = {
      timeoutMs: Math.ceil(settings.timeoutMs * (admit ? SHARE_OF_TIME : 1)),
      signal: this.deadline.signal,
    };
    const ask = <Reply>(load: (deadline: Deadline) => Promise<Reply>) =>
      this.inTurn(url, () => underDeadline(time, load));
    const entry = { fetchedBytes: 0, isCut: false };
    const capped = (source: Source): Source => {
      entry.fetchedBytes += Math.min(source.body.length, keepBytes);
      entry.isCut = source.body.length > keepBytes;
      return entry.isCut ? { ...source, body: source.body.slice(0, keepBytes) } : source;
    };
    try {
      const source = capped(await ask((own) => loadUrl(url, settings, own, bounds)));
      const twinOf = () =>
        ask((own) => loadTwin(url, source, settings, own, bounds)).then((twin) => twin && capped(twin));
      const outcome = await parse(source, this.deadline, twinOf);
      return { ...entry, value: { outcome, way }, heldBytes: bytesOf(outcome) };
    } catch (error) {
      if (!(error instanceof Failure && isMissing(error))) throw error;
      return { ...entry, value: { outcome: error, way }, heldBytes: 0 };
    }
  }

  private async inTurn<Reply>(url: string, request: () => Promise<Reply>): Promise<Reply> {
    const { crawlDelayMs } = await this.robots();
    return hostsFor(this.settings).visit(url, async () => crawlDelayMs, request, this.deadline);
  }
}
