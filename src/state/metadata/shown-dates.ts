// The dates that a page shows, weighed by where they stand and what they are called.

import type { Block, Container, Range } from '../../model/document.ts';
import { countWords } from '../../text/script.ts';
import { scanDates } from '../dates/scan.ts';
import type { Clues } from './clues.ts';
import { type DateRole, type DateVote, dayOf, roleInName } from './date-evidence.ts';
import { labelsOf } from './date-labels.ts';
import { namesOf, type Place } from './layout.ts';

const DATE_NAME = /date|datum|publish|posted|time|byline|meta|created/;
const MAY_HOLD_DATE = /(?:19|20)\d\d|\d[./-]\d\d?[./-]\d\d|[年년]|['’]\d\d/;
const DATELINE =
  /^(?:[^\d,(]{2,30}[,(] ?\(?|\()?(?:\d|[A-Z][a-z]{2,8}\.? \d)[^():–—]{0,16}\d\d(?=\)|:| [-–—(/]|(?<=\.\d{4})\.)/;
const SENTENCE_END = /(?<![ap]\.m)[.!?。]["”)]?$/;
const ABOUT_ITSELF = /^(?:this|diese[rs]?|cet(?:te)?|est[ae]|quest[ao]|dit|deze) |^この/i;
const SHORT_LINE = 100;
const LONGEST_LINE = 250;
const MAX_FAR_LINES = 40;
const MAX_MARKS = 50;
const BY_PLACE: Record<Place, number> = { head: 3, foot: 1.5, far: 0 };

interface Showing extends Range {
  day: string;
  /** The element that gives the day to machines. */
  element?: Container;
}

/** Of a long block, only the first line can be a byline, or the dateline that opens a report. */
function bylineOf({ text }: Block): string {
  if (text.length <= SHORT_LINE) return text;
  const opening = text.slice(0, SHORT_LINE);
  const dateline = DATELINE.exec(opening)?.[0];
  if (dateline || text.length <= LONGEST_LINE) return dateline ?? text;
  return opening.slice(0, Math.max(0, opening.indexOf('\n')));
}

function showingsIn(text: string, { marks, container }: Block, language: string | undefined): Showing[] {
  const showings: Showing[] = [];
  for (const { date, start, end } of MAY_HOLD_DATE.test(text) ? scanDates(text, { language }) : []) {
    if (date.length === 10) showings.push({ day: date, start, end });
  }
  const addElement = (element: Container, start: number, end: number): void => {
    const day = element.value && start < text.length && dayOf(element.value, language);
    if (!day) return;
    const shown = showings.find((showing) => showing.start < end && showing.end > start);
    if (shown) shown.element ??= element;
    else showings.push({ day, start, end, element });
  };
  for (const { element, start, end } of marks.slice(0, MAX_MARKS)) addElement(element, start, end);
  addElement(container, 0, text.length);
  return showings.sort((a, b) => a.start - b.start);
}

/** How much the block looks like content that merely mentions a date. */
function likenessToContent({ kind, level }: Block, text: string, dates: Range[], isLabelled: boolean): number {
  const otherWords = countWords(text) - 3 * dates.length;
  const isSentence = SENTENCE_END.test(text) && otherWords > 2;
  if (!isLabelled) return isSentence ? 4 : kind === 'row' || otherWords > (level ? 3 : 12) ? 2.2 : 0;
  // "The report was published on…" is about something else, unlike "This page was last edited on…".
  const hasOwnSubject = countWords(text.slice(0, dates[0].start)) > 3 && !ABOUT_ITSELF.test(text);
  return isSentence && hasOwnSubject ? 4 : otherWords > 12 ? 1 : 0;
}

function roleInMarkup(element: Container | undefined, names: string, isAlone: boolean): DateRole | undefined {
  const role = (element && roleInName(namesOf(element))) ?? roleInName(names);
  // Blog themes put the class "updated" on a post's only date.
  return role === 'updated' && isAlone && !/modif|last/.test(names) ? undefined : role;
}

function votesOf(block: Block, previous: string, place: Place, { layout, language }: Clues): DateVote[] {
  const { marks, container } = block;
  const text = bylineOf(block);
  const showings = showingsIn(text, block, language);
  if (showings.length === 0 || layout.isAboutOther(container)) return [];
  const labels = labelsOf(text, showings, previous);
  return showings.flatMap(({ day, start, end, element }, at): DateVote[] => {
    const label = labels[at];
    const holders = marks.filter((mark) => mark.start < end && mark.end > start).map((mark) => mark.element);
    if (label === 'other' || holders.some((holder) => layout.isAboutOther(holder))) return [];
    const names = [container, ...holders].map(namesOf).join(' ');
    const isMarked =
      element !== undefined || DATE_NAME.test(names) || DATE_NAME.test(namesOf(container.parent ?? container));
    const weight =
      BY_PLACE[place] +
      (label ? 1.5 : 0) +
      (element?.itemprop ? 1 : 0) +
      (isMarked ? 1 : -likenessToContent(block, text, showings, label !== undefined));
    const role = label ?? roleInMarkup(element, names, showings.length === 1);
    return weight > 0 ? [{ value: day, source: element ? 'time' : 'byline', role, weight }] : [];
  });
}

/** The dates by the headline, and as far from it as `reach`. */
export function shownDates(clues: Clues, reach: Place): DateVote[] {
  const { document, selection, layout } = clues;
  const { blocks, format } = document;
  const votes: DateVote[] = [];
  const read = (block: Block, place: Place, remoteness = 0): void => {
    for (const vote of votesOf(block, blocks[block.index - 1]?.text ?? '', place, clues)) {
      votes.push({ ...vote, weight: vote.weight - remoteness });
    }
  };
  // A file has no menus or cards, so a date on its cover is likelier to be its own.
  const nearness = format === 'pdf' || format === 'docx' ? 1.5 : 0;
  for (const [rank, block] of layout.head.entries()) read(block, 'head', rank / 25 - nearness);
  if (layout.headline?.marks.some(({ element }) => /date/.test(element.className))) read(layout.headline, 'head', 0.5);
  if (reach !== 'head') for (const block of layout.foot) read(block, 'foot');
  for (let at = 0, left = reach === 'far' ? MAX_FAR_LINES : 0; at < blocks.length && left > 0; at++) {
    const { text, kind } = blocks[at];
    if (!selection.visible[at] || text.length > LONGEST_LINE || kind === 'code' || !MAY_HOLD_DATE.test(text)) continue;
    if (layout.placeOf(blocks[at]) === 'far') read(blocks[at], 'far');
    left--;
  }
  return votes;
}
