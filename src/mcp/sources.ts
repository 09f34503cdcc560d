// Loads what a call names, under the operator's grants, and remembers what was fetched.

import { Limiter } from '../cli/batch/limiter.ts';
import { fragmentOf } from '../load/fragment.ts';
import { load } from '../load/load.ts';
import type { Input, Source } from '../model/input.ts';
import { MOST_RENDERED } from '../model/limits.ts';
import { OptionError } from '../model/warnings.ts';
import { Deadline } from '../runtime/deadline.ts';
import { within } from '../runtime/within.ts';
import { resolveSettings } from '../settings.ts';
import { allowedPath } from './files.ts';
import type { Grants } from './grants.ts';
import { Memory } from './memory.ts';

export interface PageArguments {
  url?: string;
  html?: string;
}

/** One fetch serves all the calls that ask for its URL meanwhile, and stops when the last of them is cancelled. */
interface Fetch {
  source: Promise<Source>;
  controller: AbortController;
  callers: number;
}

export class Sources {
  private readonly grants: Grants;
  private readonly fetched = new Memory<Source>();
  private readonly fetching = new Map<string, Fetch>();
  private readonly tabs = new Limiter(MOST_RENDERED);

  constructor(grants: Grants) {
    this.grants = grants;
  }

  /** A file is read anew each time: that costs little, and it may have been edited. */
  async get({ url: text, html }: PageArguments, deadline: Deadline): Promise<Source> {
    const url = text === undefined ? undefined : URL.parse(text);
    if (url === null)
      throw new OptionError('url must be absolute: https://example.com/page, or file:///home/me/a.pdf.');
    if (html !== undefined) return this.load({ kind: 'html', html, url: text }, deadline);
    if (!url) throw new OptionError('Give url or html.');

    const fragment = fragmentOf(url);
    // To a script-built page, the fragment can be a route.
    if (!this.grants.loading.render) url.hash = '';
    const source =
      url.protocol === 'file:'
        ? await this.load({ kind: 'file', path: allowedPath(url, this.grants), url: url.href }, deadline)
        : (this.fetched.get(url.href) ?? (await this.join(url.href, deadline)));
    return { ...source, fragment: source.fragment ?? fragment };
  }

  private async join(url: string, deadline: Deadline): Promise<Source> {
    const fetch = this.fetching.get(url) ?? this.start(url);
    fetch.callers++;
    try {
      return await within(deadline.signal, fetch.source);
    } finally {
      if (--fetch.callers === 0) {
        this.fetching.delete(url);
        fetch.controller.abort();
      }
    }
  }

  private start(url: string): Fetch {
    const controller = new AbortController();
    const deadline = new Deadline(this.grants.timeoutMs, controller.signal);
    const source = this.load({ kind: 'url', url }, deadline)
      .then((loaded) => {
        const { body } = loaded;
        this.fetched.set(url, loaded, typeof body === 'string' ? 2 * body.length : body.buffer.byteLength);
        return loaded;
      })
      .finally(() => deadline.release());
    const fetch = { source, controller, callers: 0 };
    this.fetching.set(url, fetch);
    return fetch;
  }

  private load(input: Input, deadline: Deadline): Promise<Source> {
    const { loading, headersFor } = this.grants;
    const headers = input.kind === 'url' ? headersFor?.(input.url) : undefined;
    const run = async (): Promise<Source> => {
      deadline.check();
      return load(input, resolveSettings({ ...loading, headers }), deadline);
    };
    return loading.render ? this.tabs.run(run) : run();
  }
}
