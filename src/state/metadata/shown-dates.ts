// The dates that a page shows, weighed by where they stand and what they are called.

import { countWords } from '../../lang/script.ts';
import { LOCAL_DIGITS } from '../../lang/width.ts';
import type { Block, Container, Range } from '../../model/document.ts';
import { namesOf } from '../../model/element-names.ts';
import { scanDates } from '../dates/scan.ts';
import type { Place } from './byline-layout.ts';
import { type DateRole, type DateVote, dayOf, daysBetween, roleInName } from './date-evidence.ts';
import { labelsOf } from './date-labels.ts';
import type { PageContext } from './page-context.ts';

const DATE_NAME = /date|datum|publish|posted|time|byline|meta|created/;
/** A year with a day before or after it, three numbers in a row, or an East Asian year. A year alone is no date. */
const GREGORIAN = /\d\D{1,24}(?:(?:19|20)\d\d|['’]\d\d)|(?:19|20)\d\d\D{1,16}\d|\d[./-]\d\d?[./-]\d\d|[年년]/;
/** A year in local digits or Hebrew letters, or after an Arabic or Thai word. */
const LOCAL = new RegExp(String.raw`[${LOCAL_DIGITS}]{2}|ת[א-ת]{0,2}["״]|[\u0621-\u06d3\u0e01-\u0e4e]\D{0,3}\d{4}`);
const DATE_SIGN = new RegExp(`[0-9${LOCAL_DIGITS}年년ת]`);
const DATELINE =
  /^(?:[^\d,(]{2,30}[,(] ?\(?|\()?(?:\d|[A-Z][a-z]{2,8}\.? \d)[^():–—]{0,16}\d\d(?=\)|:| [-–—(/]|(?<=\.\d{4})(?:\.| [A-Z„“"«]))/;
/** A time of day may close with a dot, and so does a Korean date: 2024. 3. 5. */
const SENTENCE_END = /(?<![ap]\.m| น|\d{4}\. ?\d\d?\. ?\d\d?)[.!?。]["”)]?$/;
const ABOUT_ITSELF = /^(?:this|diese[rs]?|cet(?:te)?|est[ae]|quest[ao]|dit|deze) |^この/i;
const IN_LOCAL_ZONE = /:\d\d(?:\.\d+)? ?[-+](?!00:?00)\d\d:?\d\d$/;
const SHORT_LINE = 100;
const LONGEST_LINE = 250;
const BYLINE_WORDS = 12;
/** What a date loses by standing in a sentence. */
const RUNNING_TEXT = 4;
const MAX_FAR_LINES = 40;
const MAX_MARKS = 50;
const BY_PLACE: Record<Place, number> = { head: 3, foot: 1.5, far: 0 };

interface Showing extends Range {
  day: string;
  /** The element that gives the day to machines. */
  element?: Container;
}

/** Most lines have no digit, and one quick search spares them both patterns. */
export const mayHoldDate = (text: string): boolean =>
  DATE_SIGN.test(text) && (GREGORIAN.test(text) || LOCAL.test(text));

/** Of a long block, only the first line can be a byline, or the dateline that opens a report. */
export function bylineOf({ text }: Block): string {
  if (text.length <= SHORT_LINE) return text;
  const opening = text.slice(0, SHORT_LINE);
  const dateline = DATELINE.exec(opening)?.[0];
  if (dateline || text.length <= LONGEST_LINE) return dateline ?? text;
  return opening.slice(0, Math.max(0, opening.indexOf('\n')));
}

function showingsIn(text: string, { marks, container }: Block, language: string | undefined): Showing[] {
  const showings: Showing[] = [];
  for (const { date, start, end } of mayHoldDate(text) ? scanDates(text, { language }) : []) {
    if (date.length === 10) showings.push({ day: date, start, end });
  }
  const addElement = (element: Container, start: number, end: number): void => {
    const day = element.value && start < text.length && dayOf(element.value, language);
    if (!day) return;
    const shown = showings.find((showing) => showing.start < end && showing.end > start);
    if (!shown) showings.push({ day, start, end, element });
    else if (!shown.element) {
      shown.element = element;
      // A script may have rewritten the text for the visitor's time zone. The stamp keeps the publisher's.
      if (IN_LOCAL_ZONE.test(element.value) && daysBetween(day, shown.day) ** 2 === 1) shown.day = day;
    }
  };
  for (const { element, start, end } of marks.slice(0, MAX_MARKS)) addElement(element, start, end);
  addElement(container, 0, text.length);
  return showings.sort((a, b) => a.start - b.start);
}

/** How much a block with unlabelled dates looks like content that merely mentions them. */
function likenessToContent({ kind, level }: Block, text: string, dates: Range[]): number {
  const otherWords = countWords(text) - 3 * dates.length;
  if (SENTENCE_END.test(text) && otherWords > 2) return RUNNING_TEXT;
  return kind === 'row' || otherWords > (level ? 3 : BYLINE_WORDS) ? 2.2 : 0;
}

/** The same for a labelled date, by its own line. "The report was published on…" and a citation are about something else. */
function likenessToMention(text: string, dates: Range[], { start }: Range): number {
  const lineStart = text.lastIndexOf('\n', start) + 1;
  const [line] = text.slice(lineStart).split('\n', 1);
  const wordsBefore = countWords(text.slice(lineStart, dates.find((date) => date.start >= lineStart)?.start));
  const hasOwnSubject = wordsBefore > (SENTENCE_END.test(line) ? 3 : 2 * BYLINE_WORDS) && !ABOUT_ITSELF.test(line);
  return hasOwnSubject ? RUNNING_TEXT : countWords(line) - 3 * dates.length > BYLINE_WORDS ? 1 : 0;
}

function roleInMarkup(element: Container | undefined, names: string, isAlone: boolean): DateRole | undefined {
  const role = (element && roleInName(namesOf(element))) ?? roleInName(names);
  // Blog themes put the class "updated" on a post's only date.
  return role === 'updated' && isAlone && !/modif|last/.test(names) ? undefined : role;
}

function votesOf(block: Block, previous: string, place: Place, { layout, language }: PageContext): DateVote[] {
  const { marks, container } = block;
  const text = bylineOf(block);
  if (!container.value && !marks.some(({ element }) => element.value) && !mayHoldDate(text)) return [];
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
      (isMarked
        ? 1
        : -(label ? likenessToMention(text, showings, showings[at]) : likenessToContent(block, text, showings)));
    const role = label ?? roleInMarkup(element, names, showings.length === 1);
    return weight > 0
      ? [{ value: day, source: element ? 'time' : 'byline', role, weight, isLabelled: label !== undefined }]
      : [];
  });
}

/** The dates by the headline, and as far from it as `reach`. */
export function shownDates(context: PageContext, reach: Place): DateVote[] {
  const { document, selection, layout } = context;
  const { blocks, format } = document;
  const votes: DateVote[] = [];
  const read = (block: Block, place: Place, remoteness = 0): void => {
    for (const vote of votesOf(block, block.index > 0 ? blocks[block.index - 1].text : '', place, context)) {
      vote.weight -= remoteness;
      votes.push(vote);
    }
  };
  // A file has no menus or cards, so a date on its cover is likelier to be its own.
  const nearness = format === 'pdf' || format === 'docx' ? 1.5 : 0;
  for (const [rank, block] of layout.head.entries()) read(block, 'head', rank / 25 - nearness);
  if (layout.headline?.marks.some(({ element }) => element.tag === 'time')) read(layout.headline, 'head', 0.5);
  if (reach !== 'head') for (const block of layout.foot) read(block, 'foot');
  for (let at = 0, left = reach === 'far' ? MAX_FAR_LINES : 0; at < blocks.length && left > 0; at++) {
    const { text, kind } = blocks[at];
    if (!selection.visible[at] || text.length > LONGEST_LINE || kind === 'code' || !mayHoldDate(text)) continue;
    if (layout.placeOf(blocks[at]) === 'far') read(blocks[at], 'far');
    left--;
  }
  return votes;
}
