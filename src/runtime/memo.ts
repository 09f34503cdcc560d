// Remembers what was worked out from an object, for as long as the object lives.

interface Entry {
  /** A caller may make a new tokenizer for every call, so only a few keys are kept. */
  under?: Map<unknown, Entry>;
  known?: { value: unknown };
}

const MOST_KEYS = 16;

/**
 * `compute` runs once for each list of arguments, compared by identity. Nobody may change what it returns. The value
 * hangs on the first argument, unseen: in a WeakMap it would survive V8's young collections, and a whole page with it.
 */
export function memoise<Keys extends [object, ...unknown[]], Value>(
  compute: (...keys: Keys) => Value,
): (...keys: Keys) => Value {
  const slot = Symbol('memo');
  return (...keys) => {
    const owner = keys[0] as { [slot]?: Entry };
    if (!Object.hasOwn(owner, slot)) Object.defineProperty(owner, slot, { value: {} });
    const entry = keys.slice(1).reduce<Entry>(entryUnder, owner[slot] as Entry);
    entry.known ??= { value: compute(...keys) };
    return entry.known.value as Value;
  };
}

function entryUnder(parent: Entry, key: unknown): Entry {
  parent.under ??= new Map();
  const entry = parent.under.get(key) ?? {};
  parent.under.set(key, entry);
  if (parent.under.size > MOST_KEYS) parent.under.delete(parent.under.keys().next().value);
  return entry;
}
