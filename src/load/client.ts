// Puts together the transport of one call.
import type { LoadingOptions } from '../model/options.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { within } from '../runtime/within.ts';
import type { Reach } from './address.ts';
import { narrowReach } from './address.ts';
import { throughFetcher } from './fetcher.ts';
import type { Credentials } from './identity.ts';
import type { Transport } from './transport.ts';

/** What all the requests of one call share. */
export interface Client {
  options: LoadingOptions;
  deadline: Deadline;
  send: Transport;
  /** The reach that the call starts with. */
  reach: Reach;
  credentials: Credentials | undefined;
}

// undici is slow to import, and a reply from the cache does without it.
const network: Transport = async (request) => (await import('./network.ts')).network(request);

export async function createClient(
  options: LoadingOptions,
  deadline: Deadline,
  credentials?: Credentials,
): Promise<Client> {
  const { fetcher, cacheDir, allowPrivate, now, render } = options;
  // A fetcher may add credentials of its own, so its replies are never stored.
  if (fetcher) return { options, deadline, credentials, send: throughFetcher(fetcher), reach: 'any' };
  // A page's scripts may need the cookies that come with it, and the cache keeps none.
  const send = cacheDir && !render ? (await import('./cache.ts')).cached(network, cacheDir, now) : network;
  const reach = allowPrivate === 'given' ? 'private' : allowPrivate === true ? 'any' : 'public';
  return { options, deadline, credentials, send, reach };
}

export const reachFor = ({ deadline }: Client, url: URL, reach: Reach): Promise<Reach> =>
  within(deadline.signal, narrowReach(reach, url));
