// The pools of connections, and the proxy.
import { setMaxListeners } from 'node:events';
import { Agent, type Dispatcher, EnvHttpProxyAgent } from 'undici';
import { DEFAULT_TIMEOUT_MS } from '../model/limits.ts';
import { Failure } from '../model/warnings.ts';
import { within } from '../runtime/within.ts';
import { checkHost, guardedLookup, type Reach } from './address.ts';
import type { Request } from './transport.ts';

interface Pool {
  dispatcher: Dispatcher;
  /** Destroys every socket, including those still connecting, which undici cannot cancel. */
  sockets: AbortController;
  users: number;
  /** A request was given up, and may have left a socket that would keep the process alive. */
  littered: boolean;
}

/** Each reach has its own pool, so that no call inherits a connection that only another was allowed to open. */
const pools = new Map<string, Pool>();

/** Runs `use` with connections that obey the address guard. Idle ones stay open without holding up an exit. */
export async function withConnections<T>(
  { url, reach, signal }: Pick<Request, 'url' | 'reach' | 'signal'>,
  use: (dispatcher: Dispatcher) => Promise<T>,
): Promise<T> {
  const proxy = proxyFor(url);
  await within(signal, checkHost(reach, url, proxy !== undefined));
  const key = `${reach} ${proxy}`;
  const pool = pools.get(key) ?? createPool(reach, proxy);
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

function createPool(reach: Reach, proxy: string | undefined): Pool {
  const sockets = new AbortController();
  setMaxListeners(0, sockets.signal);
  const socket = { signal: sockets.signal, timeout: DEFAULT_TIMEOUT_MS };
  const connect = { ...socket, lookup: guardedLookup(reach), autoSelectFamily: true };
  // The call's deadline is the only limit on a reply.
  const options = { connect, headersTimeout: 0, bodyTimeout: 0, maxHeaderSize: 256 * 1024 };
  // Many proxies refuse to tunnel to port 80, so plain HTTP is forwarded.
  const dispatcher = proxy
    ? new EnvHttpProxyAgent({ ...options, httpProxy: proxy, httpsProxy: proxy, proxyTunnel: false, proxyTls: socket })
    : new Agent(options);
  return { dispatcher, sockets, users: 0, littered: false };
}

/** undici applies `no_proxy` itself. */
function proxyFor({ protocol }: URL): string | undefined {
  const names = protocol === 'https:' ? ['https_proxy', 'all_proxy', 'http_proxy'] : ['http_proxy', 'all_proxy'];
  for (const name of names.flatMap((lower) => [lower, lower.toUpperCase()])) {
    const value = process.env[name];
    if (!value) continue;
    const proxy = value.includes('://') ? value : `http://${value}`;
    if (/^(https?|socks5?):$/.test(URL.parse(proxy)?.protocol ?? '')) return proxy;
    throw new Failure('fetch-failed', `${name} is not the URL of an http, https or socks5 proxy. Correct or unset it.`);
  }
  return undefined;
}
