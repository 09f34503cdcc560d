// A hash table of tag, attribute or class names.
// Far more slots than names, so that an unknown name usually lands on an empty one.
export const SLOTS = 2048;

/** Gives a capital the code of its small letter. The other signs that it joins are control codes. */
const folded = (text: string, at: number): number => text.charCodeAt(at) | 32;

/** Looks up a range of the source by name, in any ASCII case, without making a string of it. */
export class NameTable<Value> {
  private readonly names: string[] = new Array(SLOTS).fill('');
  private readonly values: (Value | undefined)[] = new Array(SLOTS).fill(undefined);

  constructor(entries: Iterable<readonly [string, Value]>) {
    for (const [name, value] of entries) {
      let slot = slotOf(name, 0, name.length);
      while (this.names[slot]) slot = (slot + 1) % SLOTS;
      this.names[slot] = name;
      this.values[slot] = value;
    }
  }

  get(source: string, start: number, end: number): Value | undefined {
    const length = end - start;
    for (let slot = slotOf(source, start, end); ; slot = (slot + 1) % SLOTS) {
      const name = this.names[slot];
      if (name.length === 0) return undefined;
      if (name.length !== length) continue;
      let matched = 0;
      while (matched < length && folded(name, matched) === folded(source, start + matched)) matched++;
      if (matched === length) return this.values[slot];
    }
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
