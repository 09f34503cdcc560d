// The model's trust fades along a long text, since many gold texts stop early. The text's build shows that it goes on.
import type { Block } from '../../model/document.ts';
import { addTo } from '../../model/multimap.ts';
import { isProseAt } from '../../model/structure.ts';
import type { Verdict } from '../verdict.ts';

const MIN_PARAGRAPH_WORDS = 25;
const MIN_KEPT_WORDS = 30;
/** Less than this is a closing plea or a signature, which the model knows by its words. */
const MIN_DOUBTED_WORDS = 60;
const MIN_SCORE = 0.07;

const classOf = ({ container }: Block): string | undefined => container.className || container.parent?.className;

/** Keeps the doubtful paragraphs that have the class of kept prose or, where they have none, its path of tags. */
export function keepLikeProse({ survey, kept, scores }: Verdict): void {
  const { blocks, judged, words, originals, headline, tree } = survey;
  const byBuild = new Map<string | number, number[]>();
  for (const at of judged) {
    const isDoubted =
      scores[at] > MIN_SCORE && words[at] >= MIN_PARAGRAPH_WORDS && at > headline && originals[at] === at;
    if (isProseAt(survey, at) && (kept[at] || isDoubted)) addTo(byBuild, classOf(blocks[at]) || tree.paths[at], at);
  }
  for (const members of byBuild.values()) {
    let keptWords = 0;
    let doubtedWords = 0;
    for (const at of members) {
      if (kept[at]) keptWords += words[at];
      else doubtedWords += words[at];
    }
    if (keptWords >= MIN_KEPT_WORDS && doubtedWords >= MIN_DOUBTED_WORDS) for (const at of members) kept[at] = 1;
  }
}
