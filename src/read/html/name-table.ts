// A hash table of tag, attribute or class names.
// Far more slots than names, so that an unknown name usually lands on an empty one.
export const SLOTS = 2048;

/** Gives a capital the code of its small letter. The other signs that it joins are control codes. */
const folded = (text: string, at: number): number => text.charCodeAt(at) | 32;

/** Looks up a range of the source by name, in any ASCII case, without making a string of it. */
export class NameTable<Value> {
  /** Each holds the number of an entry, counted from 1. Small numbers keep the table in the processor's cache. */
  private readonly slots = new Uint16Array(SLOTS);
  private readonly values: Value[];
  /** The names end to end, and where each one ends. */
  private readonly spellings: Uint8Array;
  private readonly ends: Uint16Array;

  constructor(entries: (readonly [string, Value])[]) {
    this.values = entries.map(([, value]) => value);
    this.spellings = Buffer.from(entries.map(([name]) => name).join(''));
    this.ends = new Uint16Array(entries.length + 1);
    entries.forEach(([name], at) => {
      let slot = slotOf(name, 0, name.length);
      while (this.slots[slot]) slot = (slot + 1) % SLOTS;
      this.slots[slot] = at + 1;
      this.ends[at + 1] = this.ends[at] + name.length;
    });
  }

  get(source: string, start: number, end: number): Value | undefined {
    const { slots, spellings, ends } = this;
    for (let slot = slotOf(source, start, end); slots[slot] > 0; slot = (slot + 1) % SLOTS) {
      const entry = slots[slot];
      const shift = ends[entry] - end;
      if (start + shift !== ends[entry - 1]) continue;
      let at = start;
      while (at < end && (spellings[at + shift] | 32) === folded(source, at)) at++;
      if (at === end) return this.values[entry - 1];
    }
    return undefined;
  }
}

/** Where the word of a class list that starts here ends. */
export function wordEnd(names: string, start: number): number {
  let end = start;
  while (end < names.length && names.charCodeAt(end) > 32) end++;
  return end;
}

// The ends and the length tell names apart well enough, at a cost that doesn't grow with the name.
export function slotOf(source: string, start: number, end: number): number {
  return (folded(source, start) * 151 + folded(source, end - 1) * 29 + (end - start) * 467) & (SLOTS - 1);
}
