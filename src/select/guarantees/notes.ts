// What is set apart from an article and is still the article: data, captions with figures, corrections and footnotes.
import { holdsPrice } from '../../lang/money.ts';
import type { Block } from '../../model/document.ts';
import { bitOf, CONTROLS } from '../../model/landmarks.ts';
import { isProseAt, isWithin, linkShare } from '../../model/structure.ts';
import type { Survey } from '../learned/survey.ts';
import { themeBit } from '../learned/themes.ts';
import type { Verdict } from '../verdict.ts';
import { inPartMatching } from './named-parts.ts';

const NOT_TEXT = CONTROLS | bitOf('nav') | bitOf('footer') | bitOf('header');
const NOT_ARTICLE =
  themeBit('related') | themeBit('overlay') | themeBit('comment') | themeBit('hidden') | themeBit('promotion');
const [FIGURE, CAPTION] = [bitOf('figure'), themeBit('caption')];
const NUMBERED_CAPTION = /^(?:fig(?:ure|ura|\.)?|table|chart|abb(?:ildung|\.)|рис(?:унок|\.)|図|表|图|그림)\s?\d/i;
/** A share, or a number with a fraction or with its thousands marked. Dates and credits have neither. */
const QUANTITY = /\d\s?(?:[%％]|per ?cent|prozent)|(?<![\d.,])\d{1,3}[.,]\d{1,3}(?![\d.,])/i;
const CORRECTION = /^\W{0,2}(?:correction|clarification|update|editor['’]s note|korrektur|訂正|追記)s?\s?[:：,(]/i;
const RECIPE = /(?:^|[\s_-])recipe[-_]?(?:card|container|meta|ingredients?|nutrition)|ingredient/i;
const NOTE_MARK = /\[(?:\d{1,3}|[A-Za-z]{1,5}\d\d)\]/;
const NOTE_NAME = /footnote|endnote|citation-list|cite[-_]note|(?:^|[^a-z])ft?n[-_:.]?\d/i;
/** A correction follows the text within this many blocks. */
const CLOSING_REACH = 4;

/** Whether nothing in the markup sets the block apart from an article's text. */
export const mayBeInsert = (survey: Survey, block: Block): boolean =>
  !(survey.themes[block.container.index] & NOT_ARTICLE) &&
  (block.container.tag === 'time' || !isWithin(survey, block, NOT_TEXT));

function isInRecipe({ container }: Block): boolean {
  for (let element = container, steps = 0; element.parent && steps < 5; element = element.parent, steps++)
    if (element.tag !== 'body' && element.tag !== 'article' && RECIPE.test(element.className + element.itemprop))
      return true;
  return false;
}

export const isCaption = (survey: Survey, block: Block): boolean =>
  isWithin(survey, block, FIGURE) || (survey.themes[block.container.index] & CAPTION) !== 0;

function isTellingCaption({ survey }: Verdict, at: number): boolean {
  const block = survey.blocks[at];
  if (NUMBERED_CAPTION.test(block.text)) return true;
  return (
    isCaption(survey, block) &&
    survey.words[at] > 5 &&
    survey.originals[at] === at &&
    (QUANTITY.test(block.text) || holdsPrice(block.text))
  );
}

function isInsert(verdict: Verdict, at: number): boolean {
  const { survey, kept, scores } = verdict;
  const block = survey.blocks[at];
  const { kind, container } = block;
  if (kind === 'row' || kind === 'term' || kind === 'definition') return scores[at] > 0.02 && at > survey.headline + 1;
  if (kind === 'item') return scores[at] > 0.2;
  // The entries of a live report are told apart by their times.
  if (container.tag === 'time')
    return survey.tree.records[container.index] > 0 && (kept[at + 1] === 1 || kept[at + 2] === 1);
  return isTellingCaption(verdict, at);
}

function keepInserts(verdict: Verdict): void {
  const { survey, kept } = verdict;
  const { blocks, headline, characters } = survey;
  const last = kept.lastIndexOf(1);
  for (let at = Math.max(headline, kept.indexOf(1)) + 1; at < Math.min(blocks.length, last + CLOSING_REACH); at++) {
    const block = blocks[at];
    if (kept[at] || linkShare(survey, at) > 0.5 || !mayBeInsert(survey, block)) continue;
    const isMeasure =
      survey.words[at] < 12 &&
      characters.digits[at] > 0 &&
      isInRecipe(block) &&
      !/rating|votes|reviews/i.test(block.text);
    const isClosing =
      (at === last + 1 && isTellingCaption(verdict, at)) || (isProseAt(survey, at) && CORRECTION.test(block.text));
    if ((at < last && isInsert(verdict, at)) || isMeasure || isClosing) kept[at] = 1;
  }
}

const citesNote = ({ text, spans }: Block): boolean =>
  NOTE_MARK.test(text) ||
  spans.some(({ href, start, end }) => end - start < 4 && href?.startsWith('#') && NOTE_NAME.test(href));

/** The notes of a text that cites any: those that are named so, or that open with a mark. */
function keepFootnotes({ survey, kept }: Verdict): void {
  const { blocks } = survey;
  const citing = blocks.findIndex((block, at) => kept[at] && citesNote(block));
  if (citing < 0) return;
  const isNamed = inPartMatching(survey, NOTE_NAME);
  for (let at = citing + 1; at < blocks.length; at++) {
    const isMarked = blocks[at].text.slice(0, 9).search(NOTE_MARK) === 0 && blocks[at].text.length > 12;
    if (!isWithin(survey, blocks[at], CONTROLS) && (isMarked || isNamed(blocks[at]))) kept[at] = 1;
  }
}

export function keepNotes(verdict: Verdict): void {
  keepInserts(verdict);
  keepFootnotes(verdict);
}
