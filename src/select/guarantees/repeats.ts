// Says each thing once: pages repeat their headline in a sticky bar, and hold a passage once for each width of screen.
import { isProseAt } from '../../model/structure.ts';
import type { Verdict } from '../verdict.ts';

const MIN_HEADLINE_WORDS = 4;
/** Further into the text, the headline's words may be a section's own. */
const HEADLINE_REACH = 60;
const TWIN_REACH = 3;

function repeatsHeadline({ survey: { headline, originals, proseBefore, words } }: Verdict, at: number): boolean {
  const isCopy =
    headline >= 0 &&
    originals[at] === originals[headline] &&
    words[at] === words[headline] &&
    words[at] >= MIN_HEADLINE_WORDS;
  return isCopy && proseBefore[at] - proseBefore[headline] < HEADLINE_REACH;
}

function isTwinPassage({ survey, kept, pageType }: Verdict, at: number): boolean {
  const original = survey.originals[at];
  const [block, first] = [survey.blocks[at], survey.blocks[original]];
  if (original === at || at - original > TWIN_REACH || !kept[original] || block.group || block.kind === 'code')
    return false;
  if (pageType === 'documentation' || pageType === 'forum' || survey.tree.records[block.container.index]) return false;
  return block.container.parent !== first.container.parent && isProseAt(survey, at) && block.text === first.text;
}

export function dropRepeats(verdict: Verdict): void {
  const { survey, kept } = verdict;
  for (let at = 0; at < kept.length; at++) {
    if (!kept[at] || at === survey.headline || survey.copies[survey.originals[at]] === 1) continue;
    if (repeatsHeadline(verdict, at) || isTwinPassage(verdict, at)) kept[at] = 0;
  }
}
