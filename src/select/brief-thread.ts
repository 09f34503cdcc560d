// Tells a brief thread from a brief article with comments, which the model of page types takes it for.
import { ROLE } from '../model/structure.ts';
import type { Scoring } from './learned/model.ts';
import { chanceOf, MAYBE_THREAD } from './learned/page-type.ts';
import type { Survey } from './learned/survey.ts';
import { keptWords } from './verdict.ts';

const MAX_OPENING_WORDS = 150;
const MIN_REPLIES = 2;
/** The model gives an article's comments next to nothing, even where it doubts the replies of a thread. */
const LIKELY_REPLY = 0.15;

/** Whether a brief text is answered by signed posts that the model half believes in. */
export function isBriefThread(survey: Survey, { scores, chances }: Scoring, kept: Uint8Array): boolean {
  const isBriefUpTo = (end: number): boolean => keptWords({ survey, kept }, 0, end) <= MAX_OPENING_WORDS;
  // Other articles are spared the search for posts.
  if (survey.isDeclaredArticle || (chanceOf(chances, 'forum') <= MAYBE_THREAD && !isBriefUpTo(kept.length)))
    return false;
  const { runs, roles } = survey.thread();
  const replies = runs[0]?.areSigned ? runs[0].records.slice(1).filter(({ author }) => author) : [];
  if (replies.length < MIN_REPLIES || !isBriefUpTo(replies[0].start)) return false;
  let balance = 0;
  for (const { start, end } of replies)
    for (let at = start; at < end; at++)
      if (roles[at] & ROLE.body) balance += survey.words[at] * (scores[at] - LIKELY_REPLY);
  return balance > 0;
}
