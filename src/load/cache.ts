// Decides which replies are stored and reused.
import CachePolicy from 'http-cache-semantics';
import { guardKey } from './address.ts';
import { CacheStore } from './cache-store.ts';
import { refreshTarget } from './refresh.ts';
import { isChallenge } from './status.ts';
import type { Reply, Request, Transport } from './transport.ts';

interface Entry {
  policy: CachePolicy.CachePolicyObject;
  head: Pick<Reply, 'status' | 'headers' | 'fetchedAt'>;
}

/** RFC 9309 lets robots.txt be reused for a day at most; pages are held to the same. */
const MAX_AGE_SECONDS = 23 * 3600;
// No lifetime is guessed from Last-Modified: a page that was just edited must not come back as it was.
const POLICY = { shared: false, cacheHeuristic: 0, immutableMinTimeToLive: 0 };

/** Puts a private HTTP cache (RFC 9111) in front of a transport. */
export function cached(send: Transport, folder: string, now: () => Date = () => new Date()): Transport {
  const store = new CacheStore<Entry>(folder);
  return async (request) => {
    if (request.personal || request.scripted) return send(request);
    // With the guard in the key, a call never sees what only another was allowed to fetch.
    const key = `${guardKey(request)} ${request.headers.accept} ${request.url.href}`;
    // The policy is told no URL, so none is stored: a query may hold a token.
    const asked = { headers: request.headers };
    const keep = async (policy: CachePolicy, reply: Reply): Promise<Reply> => {
      const { status, headers, body } = reply;
      const fetchedAt = now().toISOString();
      if (!isWorthKeeping(policy, reply, request.url)) await store.delete(key);
      else await store.put(key, { policy: policy.toObject(), head: { status, headers, fetchedAt } }, body);
      return { ...reply, fetchedAt };
    };

    const stored = request.fresh ? undefined : await store.get(key);
    if (!stored) {
      const reply = await send(request);
      return keep(policyOf(request, reply), reply);
    }
    const policy = CachePolicy.fromObject(stored.entry.policy);
    const old = { ...stored.entry.head, cookies: [], body: stored.body };
    if (policy.satisfiesWithoutRevalidation(asked) && policy.age() < MAX_AGE_SECONDS) return old;
    let reply = await send({ ...request, headers: policy.revalidationHeaders(asked) as Request['headers'] });
    if (reply.status === 304) {
      const renewed = policy.revalidatedPolicy(asked, reply);
      if (renewed.matches) return keep(renewed.policy, { ...old, cookies: reply.cookies });
      reply = await send(request);
    }
    return keep(policyOf(request, reply), reply);
  };
}

function policyOf({ headers: asked, defaultLifetimeMs }: Request, { status, headers }: Reply): CachePolicy {
  const silent = defaultLifetimeMs && !headers['cache-control'] && !headers.expires;
  const lifetime = silent ? { 'cache-control': `max-age=${defaultLifetimeMs / 1000}` } : {};
  return new CachePolicy({ headers: asked }, { status, headers: { ...headers, ...lifetime } }, POLICY);
}

function isWorthKeeping(policy: CachePolicy, reply: Reply, url: URL): boolean {
  const { status, headers, cookies } = reply;
  if (!policy.storable() || isChallenge(reply) || status >= 500) return false;
  // Cookies are not stored, and a redirect or a refresh that sets one does not work without it.
  if (cookies.length > 0 && (headers.location || refreshTarget(reply, url, false))) return false;
  return !policy.stale() || (status === 200 && Boolean(headers.etag || headers['last-modified']));
}
