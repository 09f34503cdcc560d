// Remembers what was worked out from an object, for as long as the object lives.

interface Entry {
  /** A caller may make a new tokenizer for every call, so only a few keys are kept. */
  under: Map<unknown, Entry> | undefined;
  known: { value: unknown } | undefined;
}

const MOST_KEYS = 16;
/** All memos share one property. With one each, every order of first use would give their owner another shape. */
const MEMOS = Symbol('memos');

const createEntry = (): Entry => ({ under: undefined, known: undefined });

/**
 * `compute` runs once for each list of arguments, compared by identity. Nobody may change what it returns. The value
 * hangs on the first argument, unseen: in a WeakMap it would survive V8's young collections, and a whole page with it.
 */
export function memoise<Keys extends [object, ...unknown[]], Value>(
  compute: (...keys: Keys) => Value,
): (...keys: Keys) => Value {
  return (...keys) => {
    const memos = memosOn(keys[0]);
    let entry = memos.get(compute) ?? createEntry();
    memos.set(compute, entry);
    for (let at = 1; at < keys.length; at++) entry = entryUnder(entry, keys[at]);
    entry.known ??= { value: compute(...keys) };
    return entry.known.value as Value;
  };
}

/** `compute` runs on first use. */
export function once<Value>(compute: () => Value): () => Value {
  let known: { value: Value } | undefined;
  return () => {
    known ??= { value: compute() };
    return known.value;
  };
}

function memosOn(owner: { [MEMOS]?: Map<unknown, Entry> }): Map<unknown, Entry> {
  if (!Object.hasOwn(owner, MEMOS)) Object.defineProperty(owner, MEMOS, { value: new Map() });
  return owner[MEMOS] as Map<unknown, Entry>;
}

function entryUnder(parent: Entry, key: unknown): Entry {
  parent.under ??= new Map();
  const entry = parent.under.get(key) ?? createEntry();
  parent.under.set(key, entry);
  if (parent.under.size > MOST_KEYS) parent.under.delete(parent.under.keys().next().value);
  return entry;
}
