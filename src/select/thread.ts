// A thread keeps every post, and says each thing once.

import { enclosingGroup } from '../model/blocks.ts';
import type { Container, Post } from '../model/document.ts';
import { CONTROLS } from '../model/landmarks.ts';
import { isWithin } from '../model/structure.ts';
import type { Survey } from './learned/survey.ts';
import { themeBit } from './learned/themes.ts';
import type { Verdict } from './verdict.ts';

/** A shorter quotation is cheap, and shows what a reply answers. */
const MAX_REPEATED_WORDS = 15;
const MAX_BYLINE_WORDS = 10;
const AUTHOR_NAME = /(?:^|[\s_-])(?:author|user-?name|creator|poster)(?:\s|$|[-_]name)|(?:^|\s)user(?:\s|$)/i;
const QUOTE = themeBit('quote');

function dropRepeatedQuotes({ survey, kept }: Verdict): void {
  const { blocks, originals, words } = survey;
  const isQuoted = (at: number): boolean =>
    (survey.themes[blocks[at].container.index] & QUOTE) !== 0 || enclosingGroup(blocks[at], 'quote') !== undefined;
  for (let start = 0, end = 0; start < blocks.length; start = end + 1) {
    let repeated = 0;
    for (end = start; end < blocks.length && isQuoted(end); end++)
      if (originals[end] < start && kept[originals[end]]) repeated += words[end];
    if (repeated <= MAX_REPEATED_WORDS) continue;
    for (let at = start; at < end; at++) if (originals[at] < start && kept[originals[at]]) kept[at] = 0;
  }
}

/** The candidate that says who wrote the post, and little else. */
function authorOf({ blocks, ranks, words }: Survey, post: Post): number | undefined {
  const isAuthor = ({ className, itemprop }: Container): boolean =>
    itemprop === 'author' || AUTHOR_NAME.test(className);
  for (let at = ranks[post.first]; at < ranks[post.end]; at++) {
    const { container, marks, text } = blocks[at];
    if (words[at] > MAX_BYLINE_WORDS || text.length < 3) continue;
    if ([container, container.parent ?? container, ...marks.map((mark) => mark.element)].some(isAuthor)) return at;
  }
  return undefined;
}

/** Finds the posts, and sees that each has its text and its author. */
export function keepThread(verdict: Verdict): Post[] {
  const { survey, kept, scores } = verdict;
  const { ranks, words, blocks, tree, originals } = survey;
  const contentBefore = new Float64Array(blocks.length + 1);
  const balanceByPath = new Float32Array(tree.pathCount);
  for (let at = 0; at < blocks.length; at++) contentBefore[at + 1] = contentBefore[at] + words[at] * scores[at];
  const posts = survey.findPosts(contentBefore);
  for (const post of posts) {
    for (let at = ranks[post.first]; at < ranks[post.end]; at++)
      balanceByPath[tree.paths[at]] += words[at] * (scores[at] - 0.3);
  }
  for (const post of posts) {
    let best = -1;
    let hasText = false;
    for (let at = ranks[post.first]; at < ranks[post.end]; at++) {
      if (isWithin(survey, blocks[at], CONTROLS)) continue;
      if (blocks[at].kind === 'code' || (balanceByPath[tree.paths[at]] > 10 && (originals[at] === at || words[at] < 8)))
        kept[at] = 1;
      hasText ||= kept[at] === 1;
      if (best < 0 || scores[at] * words[at] > scores[best] * words[best]) best = at;
    }
    if (!hasText && best >= 0 && scores[best] > 0.03) kept[best] = 1;
    const author = hasText ? authorOf(survey, post) : undefined;
    if (author !== undefined) kept[author] = 1;
  }
  dropRepeatedQuotes(verdict);
  return posts;
}
