// The page's type: the likeliest one whose defining feature the page has.
import type { PageType } from '../model/result.ts';
import { PAGE_TYPES } from './learned/page-type.ts';
import type { Survey } from './learned/survey.ts';

/** More prose than this before the first post is an article. */
const MAX_PREAMBLE_WORDS = 60;

function opensWithPost(survey: Survey): boolean {
  const { proseBefore, ranks, headline } = survey;
  const [first, second] = survey.findPosts(proseBefore);
  return second !== undefined && proseBefore[ranks[first.first]] - proseBefore[headline + 1] < MAX_PREAMBLE_WORDS;
}

/** On pages unlike any that it learned from, the model can name a type whose defining feature is missing. */
export function plausibleType(survey: Survey, chances: number[], kept: Uint8Array): PageType {
  const rankedTypes = PAGE_TYPES.toSorted((a, b) => chances[PAGE_TYPES.indexOf(b)] - chances[PAGE_TYPES.indexOf(a)]);
  const { blocks, words, linkWordsBefore, pricesBefore, tree, document, signs } = survey;
  const sells = pricesBefore[blocks.length] > 0 || document.containers[0].images > 8;
  const listsItems = (): boolean => {
    let total = 0;
    let listed = 0;
    for (let at = 0; at < blocks.length; at++) {
      if (!kept[at]) continue;
      total += words[at];
      listed +=
        tree.records[blocks[at].container.index] || blocks[at].kind === 'row'
          ? words[at] / 2
          : linkWordsBefore[at + 1] - linkWordsBefore[at];
    }
    return listed > 0.2 * total;
  };
  const isPlausible = (type: PageType): boolean => {
    if (type === 'forum') return signs.thread > 0 || signs.forumAddress > 0 || opensWithPost(survey);
    if (type === 'product') return signs.productAddress > 0 || sells;
    if (type === 'service') return document.containers[0].images > 2 && document.declared.meta.size > 2;
    return type === 'collection' ? sells : type !== 'listing' || listsItems();
  };
  if (signs.thread && rankedTypes[0] === 'article') return 'forum';
  if (signs.productAddress && survey.types.includes('Product') && rankedTypes[0] !== 'collection') return 'product';
  return rankedTypes.find(isPlausible) as PageType;
}
