// Whether a page has what makes a thread, whatever type the model names.
import { chanceOf } from './page-type.ts';
import type { Survey } from './survey.ts';

/** More prose than this before the first post is an article. */
const MAX_PREAMBLE_WORDS = 60;
const SURE_THREAD = 0.9;

export function opensWithPost(survey: Survey): boolean {
  const { proseBefore, ranks, headline } = survey;
  const [first, second] = survey.findPosts();
  return second !== undefined && proseBefore[ranks[first.first]] - proseBefore[headline + 1] < MAX_PREAMBLE_WORDS;
}

export function isThreadLike(survey: Survey, chances: number[]): boolean {
  const { thread, forumAddress } = survey.signs;
  return chanceOf(chances, 'forum') > SURE_THREAD || thread > 0 || forumAddress > 0 || opensWithPost(survey);
}
