// What stands amid an article in a box of its own, and is still the article: data, quotations, corrections.
import { lengthOf } from '../model/blocks.ts';
import type { Block } from '../model/document.ts';
import { bitOf, CONTROLS } from '../model/landmarks.ts';
import { isProseAt, isWithin, linkShare } from '../model/structure.ts';
import { themeBit } from './learned/themes.ts';
import type { Verdict } from './verdict.ts';

const NOT_TEXT = CONTROLS | bitOf('nav') | bitOf('footer') | bitOf('header');
const NOT_ARTICLE = themeBit('related') | themeBit('overlay') | themeBit('comment') | themeBit('hidden');
const NUMBERED_CAPTION = /^(?:fig(?:ure|ura|\.)?|table|chart|abb(?:ildung|\.)|рис(?:унок|\.)|図|表|图|그림)\s?\d/i;
const CORRECTION = /^\W{0,2}(?:correction|clarification|update|editor['’]s note|korrektur|訂正|追記)s?\s?[:：,(]/i;
const RECIPE = /(?:^|[\s_-])recipe[-_]?(?:card|container|meta|ingredients?|nutrition)|ingredient/i;
/** A correction follows the text within this many blocks. */
const CLOSING_REACH = 4;

function isInRecipe({ container }: Block): boolean {
  for (let element = container, steps = 0; element.parent && steps < 5; element = element.parent, steps++) {
    if (element.tag !== 'body' && element.tag !== 'article' && RECIPE.test(element.className + element.itemprop))
      return true;
  }
  return false;
}

/** A bold line that opens a box is that box's title, as "Warning" is. */
const titlesBox = ({ text, spans, container }: Block, next: Block): boolean =>
  spans.some((span) => span.kind === 'strong' && lengthOf(span) === text.length) &&
  next.container.parent?.first === next.index - 1 &&
  container.first === next.index - 1;

function isInsert({ survey, kept, scores }: Verdict, at: number): boolean {
  const block = survey.blocks[at];
  const { kind, group, text, container } = block;
  if (kind === 'row' || kind === 'term' || kind === 'definition') return scores[at] > 0.02 && at > survey.headline + 1;
  if (kind === 'item') return scores[at] > 0.2;
  if (group?.kind === 'quote') return kept[at - 1] === 1 && survey.originals[at] === at;
  // The entries of a live report are told apart by their times.
  if (container.tag === 'time')
    return survey.tree.records[container.index] > 0 && (kept[at + 1] === 1 || kept[at + 2] === 1);
  return (
    NUMBERED_CAPTION.test(text) || (kept[at - 1] === 1 && kept[at + 1] === 1 && titlesBox(block, survey.blocks[at + 1]))
  );
}

export function keepInserts(verdict: Verdict): void {
  const { survey, kept } = verdict;
  const { blocks, headline, themes } = survey;
  const last = kept.lastIndexOf(1);
  for (let at = Math.max(headline, kept.indexOf(1)) + 1; at < Math.min(blocks.length, last + CLOSING_REACH); at++) {
    const block = blocks[at];
    if (kept[at] || linkShare(survey, at) > 0.5 || themes[block.container.index] & NOT_ARTICLE) continue;
    if (block.container.tag !== 'time' && isWithin(survey, block, NOT_TEXT)) continue;
    const isMeasure =
      survey.words[at] < 12 && /\d/.test(block.text) && isInRecipe(block) && !/rating|votes|reviews/i.test(block.text);
    if ((at < last && isInsert(verdict, at)) || isMeasure || (isProseAt(survey, at) && CORRECTION.test(block.text)))
      kept[at] = 1;
  }
}
