// Follows redirects, and retries.

import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from '../model/warnings.ts';
import { within } from '../runtime/within.ts';
import type { Reach } from './address.ts';
import { type Client, reachFor } from './client.ts';
import { Cookies } from './cookies.ts';
import { type Credentials, headersFor } from './identity.ts';
import { TransientFailure } from './network-failure.ts';
import { publicUrl } from './public-url.ts';
import { refreshTarget } from './refresh.ts';
import { isRedirect, retryPauseMs } from './status.ts';
import { withoutTracking } from './tracking.ts';
import type { Reply, Request } from './transport.ts';
import { parseWebUrl } from './web-url.ts';

export const MAX_REDIRECTS = 10;
const MAX_PAUSE_MS = 10_000;

export interface Errand {
  accept: string;
  credentials?: Credentials;
  request?: Pick<Request, 'keepBytes' | 'defaultLifetimeMs' | 'fresh'>;
  /** Set for a page: a refresh counts as a redirect, and tracking parameters are dropped. */
  isPage?: boolean;
  /** Throws if the URL may not be asked for. */
  admit?(url: URL, reach: Reach): Promise<void>;
}

export interface Arrival {
  /** With the fragment that applies to it. */
  url: URL;
  reach: Reach;
  /** Still a redirect if there were too many. It has all the cookies for its host that were set on the way. */
  reply: Reply;
}

/** GETs a URL through its redirects, with one retry over the whole way. */
export async function follow(client: Client, start: URL, startReach: Reach, errand: Errand): Promise<Arrival> {
  const { signal } = client.deadline;
  const cookies = new Cookies();
  const seen = new Set<string | undefined>();
  // A site that redirects to put its tracking parameters back gets them.
  const untracked = (url: URL): URL =>
    errand.isPage && !seen.has(publicUrl(withoutTracking(url))) ? withoutTracking(url) : url;
  let [url, reach, redirects, retried] = [untracked(start), startReach, 0, false];
  await errand.admit?.(url, reach);
  for (;;) {
    seen.add(publicUrl(url));
    const cookie = cookies.headerFor(url);
    const headers = headersFor(url, { accept: errand.accept, ...(cookie && { cookie }) }, errand.credentials);
    const personal = Boolean(cookie || errand.credentials);
    const request = { ...errand.request, url: new URL(publicUrl(url) as string), headers, reach, signal, personal };
    const reply = await client.send(request).catch((error) => {
      if (retried || !(error instanceof TransientFailure)) throw error;
    });
    const pause = reply ? retryPauseMs(reply) : 0;
    if (!reply || (!retried && pause < Math.min(MAX_PAUSE_MS, client.deadline.remainingMs))) {
      retried = true;
      await within(signal, sleep(pause, undefined, { signal }));
      continue;
    }
    const answered = reply.finalUrl ? resolveTarget(reply.finalUrl, url) : url;
    if (answered.href !== url.href) await errand.admit?.(answered, reach);
    const next = isRedirect(reply)
      ? parseWebUrl(escapeBytes(reply.headers.location as string), answered)
      : errand.isPage && refreshAway(reply, answered, client);
    if (!next || ++redirects > MAX_REDIRECTS) {
      if (next && !isRedirect(reply))
        throw new Failure(
          'fetch-failed',
          `${answered.host} refreshes from page to page too many times, or in a loop. The page may need a login.`,
        );
      return { url: answered, reach, reply: { ...reply, cookies: [...cookies.fieldsFor(answered), ...reply.cookies] } };
    }
    await cookies.keep(reply.cookies, answered);
    next.hash ||= answered.hash;
    url = untracked(next);
    reach = await reachFor(client, url, reach);
    await errand.admit?.(url, reach);
  }
}

function refreshAway(reply: Reply, url: URL, { options }: Client): URL | undefined {
  const target = refreshTarget(reply, url, Boolean(options.render));
  return publicUrl(target) === publicUrl(url) ? undefined : target;
}

function resolveTarget(location: string, from: URL): URL {
  const url = parseWebUrl(location, from);
  url.hash ||= from.hash;
  return url;
}

/** Header bytes arrive as Latin-1, which `URL` would encode a second time. */
const escapeBytes = (location: string): string =>
  location.replace(/[\x80-\xff]/g, (byte) => `%${byte.charCodeAt(0).toString(16).toUpperCase()}`);
