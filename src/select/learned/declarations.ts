// What a page declares about its own kind and text, as evidence for the model.
import { Bags, KEY_COUNT } from '../../lang/bags.ts';
import { TextProfile } from '../../lang/text-profile.ts';
import type { Declared, LinkedNode } from '../../model/document.ts';
import { nodesOf, stringsOf, typesOf } from '../../model/linked-data.ts';

export const IN_TITLE = 1;
export const IN_DESCRIPTION = 2;
export const IN_LINKED_DATA = 4;

const TEXT_PROPERTIES = ['articleBody', 'description', 'text', 'name', 'reviewBody'];
const CHILD_PROPERTIES = ['mainEntity', 'acceptedAnswer', 'itemListElement', 'item', 'recipeInstructions', 'step'];
const MAX_LINKED_CHARS = 12_000;

function collectText(node: LinkedNode, texts: string[], depth: number): void {
  if (
    texts.length > 200 ||
    typesOf(node).some((type) => /^(?:Breadcrumb|WebSite|Organization|Person|Image|SiteNav)/.test(type))
  )
    return;
  for (const property of TEXT_PROPERTIES) texts.push(...stringsOf(node[property]).slice(0, 5));
  if (depth > 2) return;
  for (const property of CHILD_PROPERTIES)
    for (const child of nodesOf(node[property])) collectText(child, texts, depth + 1);
}

export const pairKey = (first: number, second: number): number => (first * 31 + second) & (KEY_COUNT - 1);

/** Flags, by key, for the words of the title and the word pairs of the description and of JSON-LD text. */
export function markDeclaredWords({ title, meta, linkedData }: Declared, flags: Uint8Array): { titleKeys: number } {
  const linked: string[] = [];
  for (const node of linkedData) collectText(node, linked, 0);
  const profile = new TextProfile();
  const bags = new Bags(3, 128);
  const sources = [
    meta.get('og:title')?.[0] ?? title,
    (meta.get('description') ?? meta.get('og:description'))?.[0],
    linked.join(' '),
  ];
  sources.forEach((text, bag) => {
    profile.read(text ?? '', MAX_LINKED_CHARS, bags);
    bags.seal(bag);
  });
  const { keys, starts } = bags;
  flags.fill(0);
  for (let at = 0; at < starts[1]; at++) flags[keys[at]] |= IN_TITLE;
  for (let at = starts[1] + 1; at < starts[3]; at++)
    flags[pairKey(keys[at - 1], keys[at])] |= at < starts[2] ? IN_DESCRIPTION : IN_LINKED_DATA;
  return { titleKeys: starts[1] };
}

export function declaredTypes({ linkedData, meta, properties }: Declared): string[] {
  const types = new Set(linkedData.slice(0, 100).flatMap(typesOf));
  for (const { itemtype } of properties) if (itemtype) types.add(itemtype.slice(itemtype.lastIndexOf('/') + 1));
  return [...types, `og:${meta.get('og:type')?.[0]?.toLowerCase() ?? ''}`];
}
