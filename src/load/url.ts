// Fetches a URL, after robots.txt.

import type { Source } from '../model/input.ts';
import type { LoadingOptions, Settings } from '../model/options.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { createClient, reachFor } from './client.ts';
import { follow } from './follow.ts';
import { fragmentOf } from './fragment.ts';
import { credentialsFor } from './identity.ts';
import { publicUrl } from './public-url.ts';
import { checkRobots, robotsFor } from './robots.ts';
import type { RobotsRules } from './robots-rules.ts';
import { checkStatus } from './status.ts';
import { parseWebUrl } from './web-url.ts';

/** Markdown is not asked for first: a server's conversion drops the markup that dates, offers and hidden text are read from. */
const ACCEPT = 'text/html,application/xhtml+xml,*/*;q=0.8';

/** What a caller inside the engine adds to a fetch. */
export interface Bounds {
  accept?: string;
  /** Take only this much of a longer body. */
  keepBytes?: number;
  /** Throws a `Failure` for a URL that may not be asked for, such as a redirect's target on another site. */
  admit?(url: URL): void;
}

export async function loadUrl(
  text: string,
  settings: Settings,
  deadline: Deadline,
  bounds: Bounds = {},
): Promise<Source> {
  const asked = parseWebUrl(text);
  const client = await createClient(settings, deadline, credentialsFor(asked, settings.headers));
  const fetched = await follow(client, asked, await reachFor(client, asked, client.reach), {
    accept: bounds.accept ?? ACCEPT,
    isPage: true,
    credentials: client.credentials,
    request: { keepBytes: bounds.keepBytes, fresh: settings.fresh },
    admit(url, reach) {
      bounds.admit?.(url);
      return checkRobots(client, url, reach);
    },
  });
  // A refusal may repeat the credentials that it was given.
  checkStatus(client.credentials ? { ...fetched.reply, body: '' } : fetched.reply, fetched.url);
  const rendered = settings.render ? await (await import('./render/render.ts')).render(client, fetched) : undefined;
  const { url, reply } = rendered ?? fetched;
  return {
    body: reply.body,
    contentType: reply.headers['content-type'],
    charset: settings.charset,
    url: publicUrl(url),
    fragment: fragmentOf(url),
    fetchedAt: reply.fetchedAt ?? settings.now().toISOString(),
    status: reply.status,
    credentialed: client.credentials !== undefined,
    isPublic: fetched.reach === 'public',
    rendered: rendered?.scriptsRan,
    warnings: rendered?.warnings,
  };
}

export async function loadRobots(text: string, options: LoadingOptions, deadline: Deadline): Promise<RobotsRules> {
  const url = parseWebUrl(text);
  const client = await createClient(options, deadline);
  return robotsFor(client, url, await reachFor(client, url, client.reach));
}
