// Landmarks: the tags and roles that say something about all they hold. A set of them is one number, a bit for each.
import type { Container } from './document.ts';

export const LANDMARKS = [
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
const [BODY_BIT, COLLAPSED_BIT] = [bitOf('articleBody'), bitOf('collapsed')];

export const CHROME = bitOf('nav') | bitOf('footer') | bitOf('aside') | bitOf('dialog') | bitOf('select');
export const AROUND_CONTENT = CHROME | bitOf('header');
export const CONTROLS = bitOf('button') | bitOf('select') | bitOf('dialog');

export function landmarksOf({ tag, role, itemprop, hiding }: Container): number {
  let bits = tag === 'div' ? 0 : (BITS.get(tag) ?? 0);
  if (role) bits |= BITS.get(role) ?? 0;
  if (itemprop === 'articleBody' || itemprop === 'text') bits |= BODY_BIT;
  return hiding === 'collapsed' ? bits | COLLAPSED_BIT : bits;
}
