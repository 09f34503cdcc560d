// Fetches robots.txt, remembers it, and applies it.
import type { LRUCache } from 'lru-cache';
import { REMEMBER_MS } from '../model/limits.ts';
import { Failure } from '../model/warnings.ts';
import { createMemory } from '../runtime/memory.ts';
import { within } from '../runtime/within.ts';
import { guardKey, type Reach } from './address.ts';
import type { Client } from './client.ts';
import { follow } from './follow.ts';
import { MAX_ROBOTS_BYTES, parseRobots, type RobotsRules } from './robots-rules.ts';
import { checkStatus, isChallenge } from './status.ts';
import { isSuccess } from './transport.ts';

/** By guard and origin. Each fetcher has its own, so that none can speak for a site in another's calls. */
type Memory = LRUCache<string, Promise<RobotsRules>>;
const memories = new WeakMap<object, Memory>();
const NETWORK = {};

export async function checkRobots(client: Client, url: URL, reach: Reach): Promise<void> {
  if (url.pathname === '/robots.txt') return;
  let rules = await robotsFor(client, url, reach);
  // Asking anew for every page would double a batch's requests.
  if (client.options.fresh && !rules.allows(url)) rules = await robotsFor(client, url, reach, true);
  const rule = rules.ruleAgainst(url);
  if (!rule) return;
  const bare = new URL(url.origin + url.pathname);
  const advice =
    url.search && rules.allows(bare)
      ? `Without its query, the URL is allowed: ${bare.href}`
      : 'There is no override: use another source.';
  throw new Failure(
    'robots-disallowed',
    `The robots.txt of ${url.host} disallows this page, by ${JSON.stringify(rule)}. ${advice}`,
  );
}

export async function robotsFor(client: Client, url: URL, reach: Reach, fresh = false): Promise<RobotsRules> {
  const owner = client.options.fetcher ?? NETWORK;
  const memory: Memory = memories.get(owner) ?? createMemory(() => 0);
  memories.set(owner, memory);
  const key = `${guardKey({ reach, opened: client.options.allowAddresses })} ${url.origin}`;
  // The call that is fetching it may fail for reasons of its own, such as a shorter deadline.
  const pending = !fresh && memory.get(key)?.catch(() => undefined);
  const known = pending && (await within(client.deadline.signal, pending));
  if (known) return known;
  const fetching = fetchRobots(client, url, reach, fresh);
  memory.set(key, fetching);
  const rules = await fetching;
  memory.delete(key);
  memory.set(key, Promise.resolve(rules), { size: 2 * rules.size + 1 });
  return rules;
}

/** It is asked for without credentials, so what is remembered belongs to no one caller. */
async function fetchRobots(client: Client, url: URL, reach: Reach, fresh: boolean): Promise<RobotsRules> {
  const { reply } = await follow(client, new URL('/robots.txt', url.origin), reach, {
    accept: 'text/plain,*/*;q=0.8',
    request: { keepBytes: MAX_ROBOTS_BYTES, defaultLifetimeMs: REMEMBER_MS, fresh },
  }).catch((error) => {
    if (!(error instanceof Failure) || error.code !== 'fetch-failed') throw error;
    throw new Failure('fetch-failed', `${error.message} (This was the request for robots.txt, which comes first.)`);
  });
  const { status } = reply;
  if (status === 429 || (status >= 500 && isChallenge(reply))) checkStatus(reply, url);
  if (status < 500) return parseRobots(isSuccess(status) ? reply.body : '');
  const detail = `The robots.txt of ${url.host} fails with HTTP ${status}, which disallows every page. Try again later.`;
  throw new Failure('robots-disallowed', detail);
}
