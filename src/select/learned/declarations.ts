// What a page declares about its own kind and text, as evidence for the model.
import { Bags, KEY_COUNT } from '../../lang/bags.ts';
import { TextProfile } from '../../lang/text-profile.ts';
import type { Declared } from '../../model/document.ts';

export const IN_TITLE = 1;
export const IN_DESCRIPTION = 2;

const MAX_CHARS = 1000;

export const pairKey = (first: number, second: number): number => (first * 31 + second) & (KEY_COUNT - 1);

/** Flags, by key, for the words of the title and the word pairs of the description. */
export function markDeclaredWords({ title, meta }: Declared, flags: Uint8Array): { titleKeys: number } {
  const profile = new TextProfile();
  const bags = new Bags(2, 64);
  [meta.get('og:title')?.[0] ?? title, (meta.get('description') ?? meta.get('og:description'))?.[0]].forEach(
    (text, bag) => {
      profile.read(text ?? '', MAX_CHARS, bags);
      bags.seal(bag);
    },
  );
  const { keys, starts } = bags;
  flags.fill(0);
  for (let at = 0; at < starts[1]; at++) flags[keys[at]] |= IN_TITLE;
  for (let at = starts[1] + 1; at < starts[2]; at++) flags[pairKey(keys[at - 1], keys[at])] |= IN_DESCRIPTION;
  return { titleKeys: starts[1] };
}
