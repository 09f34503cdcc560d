// The pools of connections, and the proxy.

import { setMaxListeners } from 'node:events';
import { isIP } from 'node:net';
import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici';
import { ADVICE } from '../model/advice.ts';
import { DEFAULT_TIMEOUT_MS } from '../model/limits.ts';
import { Failure } from '../model/warnings.ts';
import { within } from '../runtime/within.ts';
import { bareHost, checkHost, type Guard, guardedLookup, guardKey, isInRange } from './address.ts';
import type { Request } from './transport.ts';

interface Pool {
  dispatcher: Dispatcher;
  /** Destroys every socket, including those still connecting, which undici cannot cancel. */
  sockets: AbortController;
  users: number;
  /** A request was given up, and may have left a socket that would keep the process alive. */
  littered: boolean;
}

/** How long each of a host's addresses gets before the next is tried. Node's 250 ms is too short for a slow link. */
const ATTEMPT_MS = 2500;

/** Each guard has its own pool, so that no call inherits a connection that only another was allowed to open. */
const pools = new Map<string, Pool>();

/** Runs `use` with connections that obey the address guard. Idle ones stay open without holding up an exit. */
export async function withConnections<T>(
  { url, reach, opened, signal }: Pick<Request, 'url' | 'signal' | keyof Guard>,
  use: (dispatcher: Dispatcher) => Promise<T>,
): Promise<T> {
  const guard = { reach, opened };
  const proxy = proxyFor(url);
  await within(signal, checkHost(guard, url, proxy !== undefined));
  const key = `${guardKey(guard)} ${proxy}`;
  const pool = pools.get(key) ?? createPool(guard, proxy);
  pools.set(key, pool);
  pool.users++;
  try {
    return await within(signal, use(pool.dispatcher));
  } finally {
    pool.littered ||= signal.aborted;
    if (--pool.users === 0 && pool.littered) {
      pools.delete(key);
      pool.dispatcher.destroy().catch(() => {});
      pool.sockets.abort();
    }
  }
}

function createPool(guard: Guard, proxy: string | undefined): Pool {
  const sockets = new AbortController();
  setMaxListeners(0, sockets.signal);
  const socket = { signal: sockets.signal, timeout: DEFAULT_TIMEOUT_MS };
  const connect = {
    ...socket,
    lookup: guardedLookup(guard),
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: ATTEMPT_MS,
  };
  // The call's deadline is the only limit on a reply.
  const options = { connect, headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: 256 * 1024 };
  // Given these, undici would speak TLS to a SOCKS proxy.
  const proxyTls = proxy?.startsWith('socks') ? undefined : socket;
  // Many proxies refuse to tunnel to port 80, so plain HTTP is forwarded.
  const dispatcher = proxy
    ? new EnvHttpProxyAgent({ ...options, httpProxy: proxy, httpsProxy: proxy, proxyTunnel: false, proxyTls })
    : new Agent(options);
  return { dispatcher, sockets, users: 0, littered: false };
}

/** undici applies the names in `no_proxy` itself, but knows no ranges. */
function proxyFor(url: URL): string | undefined {
  const { protocol } = url;
  const direct = (process.env.no_proxy ?? process.env.NO_PROXY ?? '').split(/[,\s]+/);
  if (isIP(bareHost(url)) && direct.some((range) => isInRange(bareHost(url), range))) return undefined;
  const names = protocol === 'https:' ? ['https_proxy', 'all_proxy', 'http_proxy'] : ['http_proxy', 'all_proxy'];
  for (const name of names.flatMap((lower) => [lower, lower.toUpperCase()])) {
    const value = process.env[name];
    if (!value) continue;
    // undici always lets a SOCKS proxy resolve the name, which is what socks5h asks for.
    const proxy = value.includes('://') ? value.replace(/^socks5h:/i, 'socks5:') : `http://${value}`;
    if (/^(https?|socks5?):$/.test(URL.parse(proxy)?.protocol ?? '')) return proxy;
    const what = /^socks4/i.test(proxy) ? 'names a SOCKS4 proxy, which is not supported' : 'is not the URL of a proxy';
    throw new Failure('fetch-failed', `${name} ${what}. ${ADVICE.proxyUrl}`);
  }
  return undefined;
}
