// Fetches robots.txt, remembers it, and applies it.
import { Failure } from '../model/warnings.ts';
import { within } from '../runtime/within.ts';
import type { Reach } from './address.ts';
import type { Client } from './client.ts';
import { follow } from './follow.ts';
import { MAX_ROBOTS_BYTES, parseRobots, type RobotsRules } from './robots-rules.ts';
import { checkStatus, isChallenge } from './status.ts';
import { isSuccess } from './transport.ts';

const LIFETIME_MS = 10 * 60_000;
const MAX_ORIGINS = 1000;
const MAX_CHARACTERS = 4_000_000;

interface Entry {
  rules: Promise<RobotsRules>;
  expiresAt: number;
  size: number;
}

/** Oldest first, by reach and origin. Each fetcher has its own, so that none can speak for a site in another's calls. */
type Memory = Map<string, Entry>;
const memories = new WeakMap<object, Memory>();
const NETWORK = {};

export async function checkRobots(client: Client, url: URL, reach: Reach): Promise<void> {
  if (url.pathname === '/robots.txt' || (await robotsFor(client, url, reach)).allows(url)) return;
  const detail = `The robots.txt of ${url.host} disallows this page. There is no override: use another source.`;
  throw new Failure('robots-disallowed', detail);
}

export async function robotsFor(client: Client, url: URL, reach: Reach): Promise<RobotsRules> {
  const owner = client.options.fetcher ?? NETWORK;
  const memory: Memory = memories.get(owner) ?? new Map();
  memories.set(owner, memory);
  const key = `${reach} ${url.origin}`;
  const known = memory.get(key);
  if (known && Date.now() < known.expiresAt) {
    // The call that is fetching it may fail for reasons of its own, such as a shorter deadline.
    const rules = await within(
      client.deadline.signal,
      known.rules.catch(() => undefined),
    );
    if (rules) return rules;
  }
  const entry = { rules: fetchRobots(client, url, reach), expiresAt: Date.now() + LIFETIME_MS, size: 0 };
  memory.delete(key);
  memory.set(key, entry);
  try {
    entry.size = (await entry.rules).size;
    forgetOldest(memory);
    return entry.rules;
  } catch (error) {
    if (memory.get(key) === entry) memory.delete(key);
    throw error;
  }
}

function forgetOldest(memory: Memory): void {
  let characters = 0;
  for (const { size } of memory.values()) characters += size;
  for (const [key, { size }] of memory) {
    if (memory.size <= MAX_ORIGINS && characters <= MAX_CHARACTERS) break;
    memory.delete(key);
    characters -= size;
  }
}

/** It is asked for without credentials, so what is remembered belongs to no one caller. */
async function fetchRobots(client: Client, url: URL, reach: Reach): Promise<RobotsRules> {
  const { reply } = await follow(client, new URL('/robots.txt', url.origin), reach, {
    accept: 'text/plain,*/*;q=0.8',
    request: { keepBytes: MAX_ROBOTS_BYTES, defaultLifetimeMs: LIFETIME_MS },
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
