// The address guard: which addresses a request may connect to.

import dns, { type LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { ADVICE } from '../model/advice.ts';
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

/** The ranges that a refusal can name. */
const KNOWN_RANGES =
  '127.0.0.0/8 10.0.0.0/8 172.16.0.0/12 192.168.0.0/16 169.254.0.0/16 100.64.0.0/10 198.18.0.0/15 ::1/128 fc00::/7 fe80::/10'.split(
    ' ',
  );

/** A range is in CIDR notation, or is one address. Anything else holds no address. */
export function isInRange(text: string, range: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (!ipaddr.isValidCIDR(range)) return isIP(range) > 0 && ipaddr.process(range).toString() === address.toString();
  const [network, bits] = ipaddr.parseCIDR(range);
  return network.kind() === address.kind() && address.match(network, bits);
}

/** What a request may connect to. An address in one of the operator's `opened` ranges counts as public. */
export interface Guard {
  reach: Reach;
  opened?: readonly string[];
}

/** Whatever is shared between calls is kept apart by this. */
export const guardKey = ({ reach, opened = [] }: Guard): string => [reach, ...opened].join(',');

export const isWithin = ({ reach, opened = [] }: Guard, address: string): boolean =>
  reach === 'any' ||
  (isPublicAddress(address) || opened.some((range) => isInRange(address, range))) === (reach === 'public');

/** The reach of a request for `url` that was led there under this guard. */
export async function narrowReach(guard: Guard, url: URL): Promise<Reach> {
  if (guard.reach !== 'private') return guard.reach;
  return (await addressesOf(url)).some((address) => isWithin(guard, address)) ? 'private' : 'public';
}

/** Checks a name at the moment of connecting, and hands the socket only the addresses that passed. */
export const guardedLookup =
  (guard: Guard): LookupFunction =>
  (hostname, options, callback) => {
    resolve(hostname, options).then(
      (found) => {
        const permitted = found.filter(({ address }) => isWithin(guard, address));
        if (permitted.length === 0) callback(refusal(hostname, guard, found[0]?.address), []);
        else if (options.all) callback(null, permitted);
        else callback(null, permitted[0].address, permitted[0].family);
      },
      (error) => callback(error, []),
    );
  };

/** Covers what `guardedLookup` never sees: an address written in the URL, and a name that a proxy will resolve. */
export async function checkHost(guard: Guard, url: URL, proxied: boolean): Promise<void> {
  if (guard.reach === 'any' || !(proxied || isIP(bareHost(url)))) return;
  const refused = (await addressesOf(url)).find((address) => !isWithin(guard, address));
  if (refused) throw refusal(url.hostname, guard, refused);
}

export const bareHost = ({ hostname }: URL): string => (hostname.startsWith('[') ? hostname.slice(1, -1) : hostname);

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

export function refusal(host: string, { reach }: Guard, address = ''): Failure {
  const range = KNOWN_RANGES.find((each) => isInRange(address, each));
  const detail =
    reach === 'private'
      ? `${host} resolves now to a private address, now to a public one. Give the address that you mean.`
      : `${host} has a loopback, private or reserved address${range ? `, in ${range}` : ''}. Only the operator can ` +
        `allow it: that range alone with --allow-address ${range ?? 'RANGE'}, or all such addresses with the MCP ` +
        `server's --allow-private. ${ADVICE.allowInLibrary}`;
  return new Failure('address-refused', detail);
}
