// What the calls on sites share in one process: the pages that they have read, and the queue of each host.
import { createHash } from 'node:crypto';
import { LIMITS } from '../model/limits.ts';
import type { Settings } from '../model/options.ts';
import { createMemory } from '../runtime/memory.ts';
import { Hosts } from './hosts.ts';

export interface Entry<Value> {
  value: Value;
  /** What it cost to fetch. It is counted again each time, so that a limit is met where it was the first time. */
  fetchedBytes: number;
  heldBytes: number;
  /** It is only the start of what the server has. */
  isCut?: boolean;
}

const MEMORY_BYTES = 64_000_000;
const memory = createMemory<Entry<unknown>>(({ heldBytes }) => heldBytes, MEMORY_BYTES);

/** Each fetcher has a world of its own, in which a host's name may mean anything. */
const worlds = new WeakMap<object, { id: number; hosts: Hosts }>();
const NETWORK = {};
let worldsMade = 0;

function worldOf({ fetcher }: Settings): { id: number; hosts: Hosts } {
  const owner = fetcher ?? NETWORK;
  const world = worlds.get(owner) ?? { id: worldsMade++, hosts: new Hosts(LIMITS.requestsPerHost) };
  worlds.set(owner, world);
  return world;
}

export const hostsFor = (settings: Settings): Hosts => worldOf(settings).hosts;

/** Only a call that could have fetched the same bytes finds an entry. `name` may hold a password, so keys are digests. */
export async function remembered<Value>(
  name: string,
  settings: Settings,
  obtain: () => Promise<Entry<Value>>,
): Promise<Entry<Value>> {
  const { allowPrivate, allowAddresses, headers, charset, render, fresh } = settings;
  const parts = [name, worldOf(settings).id, allowPrivate, allowAddresses, headers, charset, render];
  const key = createHash('sha256').update(JSON.stringify(parts)).digest('base64');
  if (fresh) memory.delete(key);
  const known = memory.get(key) as Entry<Value> | undefined;
  if (known) return known;
  const entry = await obtain();
  memory.set(key, entry);
  return entry;
}
