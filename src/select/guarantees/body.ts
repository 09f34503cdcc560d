// A page may open with a few paragraphs and go on in sections of another build, which the model takes for teasers.
import { isProseAt } from '../../model/structure.ts';
import { isSurelyOneThing } from '../learned/page-type.ts';
import { unexplainedDrops } from '../unexplained.ts';
import { keptWords, type Verdict } from '../verdict.ts';

const MIN_WORDS = 60;
/** As a share of the words that are kept. */
const MIN_SHARE = 0.6;
const MIN_MEAN_SCORE = 0.08;
const MIN_SCORE = 0.02;

/** Keeps a large body of doubtful prose, where the page marks its chrome and does not mark this. */
export function keepBodyAfterIntroduction(verdict: Verdict): void {
  const { survey, kept, scores } = verdict;
  const { words, originals, teasersBefore } = survey;
  // What follows a declared article is other stories, so only what stands amid its text counts.
  let end = kept.length;
  if (survey.isDeclaredArticle) while (end > 0 && !(kept[end - 1] && isProseAt(survey, end - 1))) end--;
  const dropped = unexplainedDrops(verdict);
  // After a sure article, the prose under a link to another story is that story's summary.
  const skipsSummaries = !survey.isDeclaredArticle && isSurelyOneThing(verdict.chances);
  const isSummary = (at: number): boolean => skipsSummaries && teasersBefore[at] > teasersBefore[Math.max(0, at - 2)];
  let size = 0;
  let content = 0;
  let last = 0;
  for (const at of dropped) {
    if (at >= end || !isProseAt(survey, at) || originals[at] !== at || isSummary(at)) continue;
    size += words[at];
    content += words[at] * scores[at];
    if (scores[at] > MIN_MEAN_SCORE) last = at;
  }
  if (size < MIN_WORDS || content < MIN_MEAN_SCORE * size || size < MIN_SHARE * keptWords(verdict)) return;
  for (const at of dropped) if (at <= last && scores[at] > MIN_SCORE) kept[at] = 1;
}
