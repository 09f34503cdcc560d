// Opens the page that a call names, under the operator's grants, and remembers it for the calls that follow.
import { createHash } from 'node:crypto';
import pLimit from 'p-limit';
import { type Input, LIMITS, type LoadingOptions, OptionError, openPage, type Page } from '../index.ts';
import { createMemory } from '../runtime/memory.ts';
import { within } from '../runtime/within.ts';
import { allowedPath } from './files.ts';
import type { Grants } from './grants.ts';

type Loading = Pick<LoadingOptions, 'fresh' | 'charset'>;

export interface PageArguments extends Loading {
  url?: string;
  html?: string;
}

/** One opening serves all the calls that ask for its page meanwhile, and stops when the last of them is cancelled. */
interface Opening {
  page: Promise<Page>;
  controller: AbortController;
  callers: number;
  fresh: boolean | undefined;
}

/** A file or a page on a loopback address may be in the middle of being edited. */
const isLocal = ({ protocol, hostname }: URL): boolean =>
  protocol === 'file:' || /^(?:127\.[\d.]+|0\.0\.0\.0|\[::1\]|(?:.+\.)?localhost\.?)$/.test(hostname);

export class Pages {
  private readonly grants: Grants;
  private readonly opened = createMemory<Page>(({ bytes }) => bytes);
  private readonly opening = new Map<string, Opening>();
  private readonly tabs = pLimit(LIMITS.renderedPages);

  constructor(grants: Grants) {
    this.grants = grants;
  }

  async get(named: PageArguments, signal: AbortSignal): Promise<{ page: Page; fragment?: string }> {
    const { url: text, html, fresh = false, charset } = named;
    const url = text === undefined ? undefined : absoluteUrl(text);
    if (html !== undefined) return { page: await this.join({ kind: 'html', html, url: text }, {}, signal) };
    if (!url) throw new OptionError('Give url or html.');

    const fragment = url.hash || undefined;
    // To a script-built page, the fragment can be a route.
    if (!this.grants.loading.render) url.hash = '';
    const input: Input =
      url.protocol === 'file:'
        ? { kind: 'file', path: allowedPath(url, this.grants), url: url.href }
        : { kind: 'url', url: url.href };
    return { page: await this.join(input, { fresh: fresh || isLocal(url), charset }, signal), fragment };
  }

  private async join(input: Input, options: Loading, signal: AbortSignal): Promise<Page> {
    const key = createHash('sha256')
      .update(JSON.stringify([input, options.charset]))
      .digest('base64');
    const known = this.opened.get(key);
    if (known && !options.fresh) return known;
    const begun = this.opening.get(key);
    // One that is not fresh may be answered from the cache.
    const opening = begun && (begun.fresh || !options.fresh) ? begun : this.start(key, input, options, known);
    opening.callers++;
    try {
      return await within(signal, opening.page);
    } finally {
      if (--opening.callers === 0) {
        if (this.opening.get(key) === opening) this.opening.delete(key);
        opening.controller.abort();
      }
    }
  }

  private start(key: string, input: Input, options: Loading, known: Page | undefined): Opening {
    const { loading, headersFor, timeoutMs } = this.grants;
    const controller = new AbortController();
    const { signal } = controller;
    const headers = input.kind === 'url' ? headersFor?.(input.url) : undefined;
    const open = async (): Promise<Page> => {
      const page = await (known?.reload({ signal }) ??
        openPage(input, { ...loading, ...options, headers, timeoutMs, worker: true, signal }));
      // A fresh opening has taken its place.
      if (this.opening.get(key) !== opening) return page;
      if (page.ok) this.opened.set(key, page);
      else this.opened.delete(key);
      return page;
    };
    const page = loading.render ? this.tabs(open) : open();
    const opening: Opening = { page, controller, callers: 0, fresh: options.fresh };
    this.opening.set(key, opening);
    return opening;
  }
}

export function absoluteUrl(text: string): URL {
  const url = URL.parse(text);
  if (url) return url;
  throw new OptionError('url must be absolute: https://example.com/page, or file:///home/me/a.pdf.');
}
