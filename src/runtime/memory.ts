// What a long-lived process remembers between calls, within bounds of time, count and size.
import { LRUCache } from 'lru-cache';
import { REMEMBER_MS } from '../model/limits.ts';

const MAX_ENTRIES = 256;
const MAX_BYTES = 16_000_000;

/** When it is full the least recently used go. A value that is larger than the whole memory stays there alone. */
export function createMemory<Value extends {}>(
  bytesOf: (value: Value) => number,
  maxBytes = MAX_BYTES,
): LRUCache<string, Value> {
  return new LRUCache<string, Value>({
    max: MAX_ENTRIES,
    maxSize: maxBytes,
    sizeCalculation: (value, key) => Math.min(maxBytes, Math.ceil(bytesOf(value)) + 2 * key.length + 1),
    ttl: REMEMBER_MS,
    ttlAutopurge: true,
    ttlResolution: 0,
    // Node's own clock stands still while a computer sleeps, and the date does not.
    perf: { now: () => Date.now() },
  });
}
