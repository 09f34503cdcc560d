// What a fuzz target is, and the random edits that all of them make.
import type { CorpusPage } from './corpus.ts';

/** A whole number below the limit. */
export type Random = (limit: number) => number;

export interface Target {
  mutate(page: CorpusPage, random: Random): string;
  check(input: string, random: Random): Promise<void>;
}

export const pick = <Item>(items: readonly Item[], random: Random): Item => items[random(items.length)];

/** Inserts, repeats, copies and deletes. A long repeat is what shows time that grows faster than the input. */
export function mutated(original: string, random: Random, fragment: () => string, boundary: string): string {
  let text = original;
  for (let edits = 1 + random(40); edits > 0; edits--) {
    const at = random(3) ? Math.max(0, text.indexOf(boundary, random(text.length + 1))) : random(text.length + 1);
    const from = random(text.length + 1);
    const kind = random(100);
    let added = Array.from({ length: 1 + random(5) }, fragment).join('');
    if (kind === 0) added = added.repeat(random(5000));
    else if (kind < 20) added = text.slice(from, from + random(300));
    text = text.slice(0, at) + added + text.slice(at + (kind > 80 ? random(200) : 0));
  }
  return text;
}
