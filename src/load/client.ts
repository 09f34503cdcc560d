// Puts together the transport of one call.
import type { LoadingOptions } from '../model/options.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { within } from '../runtime/within.ts';
import { narrowReach, type Reach } from './address.ts';
import { throughFetcher } from './fetcher.ts';
import { type Credentials, withContact } from './identity.ts';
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
  const { fetcher, cacheDir, allowPrivate, allowAddresses: opened, contact, now, render } = options;
  const transport = fetcher ? throughFetcher(fetcher) : network;
  // The contact is added behind the cache, so that it has no effect on what is stored.
  const signed: Transport = (request) => transport({ ...request, headers: withContact(request.headers, contact) });
  // A fetcher may add credentials of its own, so its replies are never stored.
  if (fetcher) return { options, deadline, credentials, send: signed, reach: 'any' };
  // A page's scripts may need the cookies that come with it, and the cache keeps none.
  const send = cacheDir && !render ? (await import('./cache.ts')).cached(signed, cacheDir, now) : signed;
  const reach = allowPrivate === 'given' ? 'private' : allowPrivate === true ? 'any' : 'public';
  return { options, deadline, credentials, send: (request) => send({ ...request, opened }), reach };
}

export const reachFor = ({ deadline, options }: Client, url: URL, reach: Reach): Promise<Reach> =>
  within(deadline.signal, narrowReach({ reach, opened: options.allowAddresses }, url));
