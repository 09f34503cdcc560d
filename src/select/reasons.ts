// Why a block was dropped, in words for a person: the plainest evidence against it.
import type { Block, Container, Hiding, Range } from '../model/document.ts';
import { bitOf, type Landmark } from '../model/landmarks.ts';
import { endOf, isWithin, linkShare, startOf } from '../model/structure.ts';
import { bagScore, type Lexicon } from './learned/lexicon.ts';
import type { Verdict } from './verdict.ts';

const HIDINGS: Partial<Record<Hiding, string>> = {
  undisplayed: 'hidden: not displayed',
  transparent: 'hidden: transparent',
  offscreen: 'hidden: placed off screen',
  inkless: 'hidden: text with no size or colour',
  noscript: 'shown only when scripts are off',
};

const LANDMARKS: [Landmark, string][] = [
  ['dialog', 'in a dialog'],
  ['nav', 'in the navigation'],
  ['footer', 'in a footer'],
  ['aside', 'in a sidebar'],
  ['select', 'a form control'],
  ['button', 'a button or label'],
  ['header', 'in a header'],
];

/** Log-odds below which names or words count as evidence. */
const TELLING = -1;

export const unseenReason = ({ furniture, hiddenBy }: Block): string =>
  furniture ?? HIDINGS[hiddenBy?.hiding ?? 'none'] ?? 'an image';

/** The element around the block, and not around the headline, whose name most sounds like chrome. */
function mostTelling({ survey }: Verdict, block: Block, lexicon: Lexicon): Container | undefined {
  let worst = undefined as Container | undefined;
  let worstScore = TELLING;
  for (let element: Container | undefined = block.container; element; element = element.parent) {
    if (survey.headline >= startOf(survey, element) && survey.headline < endOf(survey, element)) break;
    const score = element.className || element.id ? bagScore(survey.tree.names, element.index, lexicon.names) : 0;
    if (score < worstScore) [worst, worstScore] = [element, score];
  }
  return worst;
}

/** `extent` runs from the first kept candidate to the last. */
export function droppedReason(verdict: Verdict, extent: Range, block: Block, lexicon: Lexicon): string {
  const { survey, kept, scores } = verdict;
  const at = survey.ranks[block.index];
  const original = survey.originals[at];
  if (original !== at && kept[original]) return 'repeats text that is kept';
  const landmark = LANDMARKS.find(([name]) => isWithin(survey, block, bitOf(name)));
  if (landmark) return landmark[1];
  const named = mostTelling(verdict, block, lexicon);
  if (named) return `in an element named "${(named.className || named.id).trim().replace(/\s+/g, ' ').slice(0, 60)}"`;
  if (linkShare(survey, at) > 0.5) return 'mostly links';
  if (bagScore(survey.texts, at, lexicon.text) < 2 * TELLING) return 'worded like site boilerplate';
  const place = at < extent.start ? 'before' : at > extent.end ? 'after' : 'unlike the rest of';
  return `${place} the main content (${Math.round(100 * scores[at])}% likely to belong)`;
}
