// Opens the page that a call names, under the operator's grants, and remembers it for the calls that follow.
import { createHash } from 'node:crypto';
import { readFile, stat } from 'node:fs/promises';
import pLimit from 'p-limit';
import { type Input, LIMITS, OptionError, openPage, type Page } from '../index.ts';
import { createMemory } from '../runtime/memory.ts';
import { within } from '../runtime/within.ts';
import { allowedPath } from './files.ts';
import type { Grants } from './grants.ts';

export interface PageArguments {
  url?: string;
  html?: string;
}

/** One opening serves all the calls that ask for its page meanwhile, and stops when the last of them is cancelled. */
interface Opening {
  page: Promise<Page>;
  controller: AbortController;
  callers: number;
}

const hashOf = (content: string | Buffer): string => createHash('sha256').update(content).digest('base64');

/** A file may have been edited, so it is known by its content. If it cannot be read, opening it says why. */
async function hashOfFile(path: string): Promise<string> {
  try {
    return (await stat(path)).size > LIMITS.bytes ? '' : hashOf(await readFile(path));
  } catch {
    return '';
  }
}

export class Pages {
  private readonly grants: Grants;
  private readonly opened = createMemory<Page>(({ bytes }) => bytes);
  private readonly opening = new Map<string, Opening>();
  private readonly tabs = pLimit(LIMITS.renderedPages);

  constructor(grants: Grants) {
    this.grants = grants;
  }

  async get({ url: text, html }: PageArguments, signal: AbortSignal): Promise<{ page: Page; fragment?: string }> {
    const url = text === undefined ? undefined : URL.parse(text);
    if (url === null) {
      throw new OptionError('url must be absolute: https://example.com/page, or file:///home/me/a.pdf.');
    }
    if (html !== undefined) {
      return { page: await this.join(`html ${hashOf(html)} ${text}`, { kind: 'html', html, url: text }, signal) };
    }
    if (!url) throw new OptionError('Give url or html.');

    const fragment = url.hash || undefined;
    // To a script-built page, the fragment can be a route.
    if (!this.grants.loading.render) url.hash = '';
    const { href } = url;
    if (url.protocol !== 'file:') return { page: await this.join(href, { kind: 'url', url: href }, signal), fragment };
    const path = allowedPath(url, this.grants);
    const key = `file ${await hashOfFile(path)} ${href}`;
    return { page: await this.join(key, { kind: 'file', path, url: href }, signal), fragment };
  }

  private async join(key: string, input: Input, signal: AbortSignal): Promise<Page> {
    const known = this.opened.get(key);
    if (known) return known;
    const opening = this.opening.get(key) ?? this.start(key, input);
    opening.callers++;
    try {
      return await within(signal, opening.page);
    } finally {
      if (--opening.callers === 0) {
        this.opening.delete(key);
        opening.controller.abort();
      }
    }
  }

  private start(key: string, input: Input): Opening {
    const { loading, headersFor, timeoutMs } = this.grants;
    const controller = new AbortController();
    const headers = input.kind === 'url' ? headersFor?.(input.url) : undefined;
    const open = async (): Promise<Page> => {
      const page = await openPage(input, { ...loading, headers, timeoutMs, worker: true, signal: controller.signal });
      if (page.ok) this.opened.set(key, page);
      return page;
    };
    const opening = { page: loading.render ? this.tabs(open) : open(), controller, callers: 0 };
    this.opening.set(key, opening);
    return opening;
  }
}
