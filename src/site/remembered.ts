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

/** The place of one entry. Only a call that could have fetched the same bytes finds it. */
export function slotFor<Value>(name: string, settings: Settings) {
  const { allowPrivate, allowAddresses, headers, charset, render, fresh } = settings;
  const parts = [name, worldOf(settings).id, allowPrivate, allowAddresses, headers, charset, render];
  // The name and the headers may hold a password.
  const key = createHash('sha256').update(JSON.stringify(parts)).digest('base64');
  if (fresh) memory.delete(key);
  return {
    known: memory.get(key) as Entry<Value> | undefined,
    keep(entry: Entry<Value>): Entry<Value> {
      memory.set(key, entry);
      return entry;
    },
  };
}

export async function remembered<Value>(
  name: string,
  settings: Settings,
  obtain: () => Promise<Entry<Value>>,
): Promise<Entry<Value>> {
  const { known, keep } = slotFor<Value>(name, settings);
  return known ?? keep(await obtain());
}
