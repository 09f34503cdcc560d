// The page's elements as the model sees them: their names, what they stand in, and which of them repeat.
import type { Block, Container, Document } from '../../model/document.ts';
import { addNameWords, Bags, hashText, mix } from './bags.ts';
import { themesOf } from './themes.ts';

/** Kinds of element that say something about all they hold. Each is one bit of `Outline.within`. */
const LANDMARKS = [
  'nav',
  'header',
  'footer',
  'aside',
  'main',
  'article',
  'form',
  'figure',
  'button',
  'dialog',
  'li',
  'table',
  'blockquote',
  'details',
  'section',
  'select',
  'articleBody',
  'collapsed',
] as const;
export const LANDMARK_COUNT = LANDMARKS.length;
export type Landmark = (typeof LANDMARKS)[number];
export const bitOf = (landmark: Landmark): number => 1 << LANDMARKS.indexOf(landmark);

const SYNONYMS: Record<string, Landmark> = {
  navigation: 'nav',
  menu: 'nav',
  menubar: 'nav',
  banner: 'header',
  contentinfo: 'footer',
  complementary: 'aside',
  search: 'form',
  alertdialog: 'dialog',
  figcaption: 'figure',
  tabpanel: 'details',
  textarea: 'select',
};
const BITS = new Map<string, number>([
  ...LANDMARKS.map((name): [string, number] => [name, bitOf(name)]),
  ...Object.entries(SYNONYMS).map(([name, landmark]): [string, number] => [name, bitOf(landmark)]),
]);
const [BODY_BIT, COLLAPSED_BIT, FOOTER_BIT] = [bitOf('articleBody'), bitOf('collapsed'), bitOf('footer')];
const CITED_BITS = bitOf('blockquote') | bitOf('figure');

/** Arrays are indexed by container; those that hold no candidate are left at zero. */
export interface Outline {
  /** The elements that hold candidates, parents first. */
  elements: Container[];
  names: Bags;
  within: Int32Array;
  /** The themes of the names on the element and above it, wrappers of most of the page aside. */
  themes: Int32Array;
  /** The nearest ancestor that holds more candidates; the root's is itself. */
  wider: Int32Array;
  /** How many children of its parent have the element's tag and first class. */
  twins: Int32Array;
  /** The nearest element, itself included, that repeats and holds several blocks: a card, a post. 0 if none. */
  records: Int32Array;
  /** For each candidate, the number of its tag-and-class path. */
  paths: Int32Array;
  pathCount: number;
  /** The element that directly holds the most prose. */
  densest: Container;
}

function signatureOf({ tag, className }: Container): number {
  let hash = hashText(tag);
  for (let at = 0; at < className.length && at < 40; at++) {
    const code = className.charCodeAt(at);
    if (code === 32 && at > 0) break;
    if (code > 57) hash = mix(hash, code);
  }
  return hash;
}

function addNames(element: Container, names: Bags): void {
  names.add(hashText(element.tag, 1));
  if (element.tag === 'body') return;
  if (element.className) addNameWords(element.className, names);
  if (element.id) addNameWords(element.id, names);
  if (element.role) names.add(hashText(element.role, 2));
  if (element.itemprop) names.add(hashText(element.itemprop, 3));
  if (element.itemtype) addNameWords(element.itemtype.slice(element.itemtype.lastIndexOf('/') + 1), names);
  if (element.label && element.tag !== 'a') addNameWords(element.label, names);
}

function landmarksOf({ tag, role, itemprop, hiding }: Container): number {
  let bits = tag === 'div' ? 0 : (BITS.get(tag) ?? 0);
  if (role) bits |= BITS.get(role) ?? 0;
  if (itemprop === 'articleBody' || itemprop === 'text') bits |= BODY_BIT;
  return hiding === 'collapsed' ? bits | COLLAPSED_BIT : bits;
}

/** Numbers the distinct keys in order of first appearance. */
function numberOf(numbers: Map<number, number>, hash: number): number {
  const key = hash >> 2;
  const known = numbers.get(key);
  if (known !== undefined) return known;
  numbers.set(key, numbers.size);
  return numbers.size - 1;
}

export function outlineOf(
  { containers }: Document,
  blocks: Block[],
  ranks: Int32Array,
  proseBefore: Float64Array,
): Outline {
  const total = containers.length;
  const [within, themes, wider, twins, records, pathHashes, families, familySizes] = Array.from(
    { length: 8 },
    () => new Int32Array(total),
  );
  const names = new Bags(total, 4);
  const elements = [containers[0]];
  const familyNumbers = new Map<number, number>();
  const sizeOf = (element: Container): number => ranks[element.end] - ranks[element.first];
  for (let index = 1; index < total; index++) {
    const element = containers[index];
    const size = sizeOf(element);
    if (size > 0) {
      const parent = element.parent as Container;
      const signature = signatureOf(element);
      elements.push(element);
      addNames(element, names);
      // A quotation's or a figure's footer is its source.
      within[index] =
        within[parent.index] | (landmarksOf(element) & (within[parent.index] & CITED_BITS ? ~FOOTER_BIT : -1));
      pathHashes[index] = mix(pathHashes[parent.index] + 1, signature);
      const isOnlyChild = sizeOf(parent) === size;
      wider[index] = isOnlyChild ? wider[parent.index] : parent.index;
      families[index] = isOnlyChild ? -1 : numberOf(familyNumbers, mix(signature, Math.imul(parent.index, 0x9e3779b1)));
      if (!isOnlyChild) familySizes[families[index]]++;
    }
    names.seal(index);
    if (size > 0 && size < 0.75 * blocks.length)
      themes[index] = themes[(element.parent as Container).index] | themesOf(names, index);
  }
  for (let at = 1; at < elements.length; at++) {
    const { index, parent } = elements[at];
    const above = (parent as Container).index;
    twins[index] = families[index] < 0 ? twins[above] : familySizes[families[index]];
    records[index] = families[index] >= 0 && twins[index] > 2 && sizeOf(elements[at]) > 1 ? index : records[above];
  }

  const pathNumbers = new Map<number, number>();
  const paths = new Int32Array(blocks.length);
  const density = new Float32Array(total);
  let densest = 0;
  for (let at = 0; at < blocks.length; at++) {
    const { container } = blocks[at];
    paths[at] = numberOf(pathNumbers, pathHashes[container.index]);
    const prose = proseBefore[at + 1] - proseBefore[at];
    if (prose === 0) continue;
    const holder = sizeOf(container) > 1 ? container.index : wider[container.index];
    density[holder] += prose;
    density[wider[holder]] += prose / 2;
    if (density[holder] > density[densest]) densest = holder;
    if (density[wider[holder]] > density[densest]) densest = wider[holder];
  }
  return {
    elements,
    names,
    themes,
    within,
    wider,
    twins,
    records,
    paths,
    pathCount: pathNumbers.size,
    densest: containers[densest],
  };
}
