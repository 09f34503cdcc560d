// Remembers what was worked out from an object, for as long as the object lives.

interface Entry {
  byObject?: WeakMap<object, Entry>;
  byValue?: Map<unknown, Entry>;
  known?: { value: unknown };
}

/** `compute` runs once for each list of arguments, compared by identity. Nobody may change what it returns. */
export function memoise<Keys extends [object, ...unknown[]], Value>(
  compute: (...keys: Keys) => Value,
): (...keys: Keys) => Value {
  const root: Entry = {};
  return (...keys) => {
    const entry = keys.reduce<Entry>(entryUnder, root);
    entry.known ??= { value: compute(...keys) };
    return entry.known.value as Value;
  };
}

function entryUnder(parent: Entry, key: unknown): Entry {
  parent.byObject ??= new WeakMap();
  parent.byValue ??= new Map();
  const entries = Object(key) === key ? parent.byObject : parent.byValue;
  const entry = entries.get(key as object) ?? {};
  entries.set(key as object, entry);
  return entry;
}
