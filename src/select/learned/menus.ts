// Plain menus hold a third of the blocks on the web and next to none of its content, so the model passes over them.
import { bitOf } from '../../model/landmarks.ts';
import { endOf, type Structure, startOf } from '../../model/structure.ts';
import { themeBit } from './themes.ts';

const PAGE_FRAME = bitOf('nav') | bitOf('header') | bitOf('footer');
const [NAV, FOOTER, DIALOG, ARTICLE] = (['nav', 'footer', 'dialog', 'article'] as const).map(bitOf);
const MENU = themeBit('menu');
const MIN_ENTRIES = 4;
const MAX_WORDS_EACH = 5;
/** A trail or a kicker may stand this close above the headline. */
const HEADLINE_REACH = 3;

/**
 * By container: 1 in a list of short links that is named as a menu or stands above the headline, and in the labels of
 * the navigation, the page's footer and dialogs. Neither has prices.
 */
export function findMenus(structure: Structure, themes: Int32Array): Uint8Array {
  const { blocks, tree, headline, wordsBefore, linkWordsBefore, proseBefore, pricesBefore } = structure;
  // An unclosed tag can put the whole page in a landmark.
  const aroundText = tree.within[(headline < 0 ? tree.densest : blocks[headline].container).index];
  const inMenu = new Uint8Array(themes.length);
  for (const element of tree.elements) {
    const { index, parent } = element;
    if (!parent) continue;
    inMenu[index] = inMenu[parent.index];
    const start = startOf(structure, element);
    const end = endOf(structure, element);
    if (inMenu[index] || (headline >= start && headline < end)) continue;
    if (20 * (pricesBefore[end] - pricesBefore[start]) > end - start) continue;
    const within = tree.within[index];
    const isFrame = within & ~aroundText & (within & ARTICLE ? NAV | DIALOG : NAV | DIALOG | FOOTER);
    if (isFrame && proseBefore[end] === proseBefore[start]) inMenu[index] = 1;
    if (end - start < MIN_ENTRIES) continue;
    if (!(within & PAGE_FRAME || themes[index] & MENU || end < headline - HEADLINE_REACH)) continue;
    const words = wordsBefore[end] - wordsBefore[start];
    const isLinks = 2 * (linkWordsBefore[end] - linkWordsBefore[start]) > words;
    if (isLinks && words < MAX_WORDS_EACH * (end - start)) inMenu[index] = 1;
  }
  return inMenu;
}
