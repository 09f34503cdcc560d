// What the model dropped though nothing in the markup calls it chrome: where a silent loss would be.
import { bitOf, CHROME, CONTROLS } from '../model/landmarks.ts';
import { isWithin } from '../model/structure.ts';
import { themeBit } from './learned/themes.ts';
import type { Verdict } from './verdict.ts';

const MAIN = bitOf('main');
const FRAME = MAIN | bitOf('nav') | bitOf('footer');
const BESIDE_TEXT =
  themeBit('comment') | themeBit('review') | themeBit('related') | themeBit('overlay') | themeBit('legal');

/** The dropped candidates after the headline that neither a landmark nor a name sets apart from the text. */
export function unexplainedDrops({ survey, kept }: Verdict): number[] {
  const { blocks, judged, headline, themes, tree } = survey;
  // Where a page marks none of its chrome, the want of a mark says nothing.
  if (headline < 0 || !tree.within.some((landmarks) => landmarks & FRAME)) return [];
  const main = isWithin(survey, blocks[headline], MAIN) ? MAIN : 0;
  return judged.filter((at) => {
    if (at <= headline || kept[at]) return false;
    const { index } = blocks[at].container;
    return (tree.within[index] & (CHROME | CONTROLS | main)) === main && (themes[index] & BESIDE_TEXT) === 0;
  });
}
