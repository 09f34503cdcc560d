// The address guard: which addresses a request may connect to.
import dns, { type LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { Failure } from '../model/warnings.ts';

/**
 * `private` is what `allowPrivate: 'given'` starts with. It connects only to private addresses, so that a name cannot
 * pass for private and then answer from a public server. It turns into `public` for good at the first public host.
 */
export type Reach = 'public' | 'private' | 'any';

export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address instanceof ipaddr.IPv4) return address.range() === 'unicast';
  // On an IPv6-only network, every IPv4 site is reached through NAT64's well-known prefix.
  if (address.match(ipaddr.IPv6.parseCIDR('64:ff9b::/96'))) {
    return isPublicAddress(address.toByteArray().slice(12).join('.'));
  }
  return address.range() === 'unicast' && address.match(ipaddr.IPv6.parseCIDR('2000::/3'));
}

export const isWithin = (reach: Reach, address: string): boolean =>
  reach === 'any' || isPublicAddress(address) === (reach === 'public');

/** The reach of a request for `url` that was led there under `reach`. */
export async function narrowReach(reach: Reach, url: URL): Promise<Reach> {
  if (reach !== 'private') return reach;
  return (await addressesOf(url)).some((address) => isWithin('private', address)) ? 'private' : 'public';
}

/** Checks a name at the moment of connecting, and hands the socket only the addresses that passed. */
export const guardedLookup =
  (reach: Reach): LookupFunction =>
  (hostname, options, callback) => {
    resolve(hostname, options).then(
      (found) => {
        const permitted = found.filter(({ address }) => isWithin(reach, address));
        if (permitted.length === 0) callback(refusal(hostname, reach), []);
        else if (options.all) callback(null, permitted);
        else callback(null, permitted[0].address, permitted[0].family);
      },
      (error) => callback(error, []),
    );
  };

/** Covers what `guardedLookup` never sees: an address written in the URL, and a name that a proxy will resolve. */
export async function checkHost(reach: Reach, url: URL, proxied: boolean): Promise<void> {
  if (reach === 'any' || !(proxied || isIP(bareHost(url)))) return;
  if (!(await addressesOf(url)).every((address) => isWithin(reach, address))) throw refusal(url.hostname, reach);
}

const bareHost = ({ hostname }: URL): string => (hostname.startsWith('[') ? hostname.slice(1, -1) : hostname);

/** None if the name does not resolve here. */
async function addressesOf(url: URL): Promise<string[]> {
  const host = bareHost(url);
  if (isIP(host)) return [host];
  return (await resolve(host).catch(() => [])).map(({ address }) => address);
}

function resolve(hostname: string, options: dns.LookupOptions = {}): Promise<LookupAddress[]> {
  // RFC 6761 makes every name under localhost a loopback name, which not every system's resolver knows.
  return dns.promises.lookup(/\.localhost\.?$/.test(hostname) ? 'localhost' : hostname, { ...options, all: true });
}

function refusal(host: string, reach: Reach): Failure {
  const detail =
    reach === 'private'
      ? `${host} resolves now to a private address, now to a public one. Give the address that you mean.`
      : `${host} is a loopback, private or link-local address. Only the operator can allow those: with the ` +
        'allowPrivate option, with --allow-private for the MCP server, or by giving the CLI that URL itself.';
  return new Failure('address-refused', detail);
}
