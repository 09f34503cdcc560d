// Decides which passages are headings, and their levels: from bookmarks, tags, numbering and the type they are set in.
import { addTo } from '../../model/multimap.ts';
import { centreOf, heightOf, widthOf } from './geometry.ts';
import { CAPTION, isBullet, isCapitals, MARKER } from './join-text.ts';
import type { Passage } from './passages.ts';
import { LARGE, type SetLine } from './set-lines.ts';
import { commonest, tally } from './tallies.ts';

const MAX_HEADING = 200;
/** Above the rank of any size of type. */
const SLIDE_TITLE = 10_000;
const SECTION_NUMBER = /^(?:\d{1,2}|[A-Z](?=\.)|[IVX]+(?=\.))((?:\.\d{1,2})*)\.? (?=\S)/;
/** Small type this near the top of the page is a running header, even if there is no other page to show it. */
const HEADER_SHARE = 0.075;

interface Type {
  bodySize: number;
  /** Whether little of the document is in this font and colour. */
  isRare(face: string): boolean;
}

const textOf = (lines: SetLine[]): string => lines.map(({ text }) => text).join(' ');

/** The level of each passage, or 0 where it is no heading. */
export function headingLevels(passages: Passage[], bodySize: number): number[] {
  const faces = new Map<string, number>();
  let total = 0;
  for (const { lines } of passages) {
    for (const { face, text } of lines ?? []) {
      faces.set(face, (faces.get(face) ?? 0) + text.length);
      total += text.length;
    }
  }
  const isRare = (face: string): boolean => (faces.get(face) ?? 0) < 0.25 * total;
  const ranks = passages.map((_, index) => rankOf(passages, index, { bodySize, isRare }));

  // "Note" and "Warning" label a box; the text after it is not their section.
  const uses = tally(passages.flatMap(({ lines }, index) => (lines && ranks[index] ? [lines[0].text] : [])));
  const declared = passages.map(
    ({ lines }) => (lines && isDeclarable(lines) && (lines[0].bookmark?.level || lines[0].tag?.level)) || 0,
  );
  // Where the author has marked the headings, small type that is merely set off is not one.
  const isOutlined = declared.filter(Boolean).length > Math.max(4, passages[passages.length - 1]?.page / 4);
  for (const [index, { lines }] of passages.entries()) {
    if (!lines || !ranks[index] || lines[0].size > 1.05 * bodySize) continue;
    if ((uses.get(lines[0].text) ?? 0) > 4 || (isOutlined && !/^\w+\.\d/.test(lines[0].text))) ranks[index] = undefined;
  }
  rankSlides(passages, ranks, bodySize);
  // Bookmarks leave out the title, which stands above them all.
  const top = ranks.reduce((most: number, rank) => Math.max(most, rank ?? 0), 0);
  const isTitled =
    top > 0 &&
    passages[ranks.indexOf(top)].page === passages[0].page &&
    ranks.every((rank, index) => rank !== top || (!declared[index] && passages[index].page === passages[0].page));
  const given = declared.map((level) => level && Math.min(6, level + Number(isTitled)));
  const levels = levelsOf(ranks, given);
  const found = ranks.map((rank, index) => given[index] || levels.get(rank) || 0);
  // The first heading of the top level is taken for the title and lifted, so it must not stand inside the text.
  const isInside = passages.slice(0, Math.max(0, found.indexOf(1))).some(({ lines }) => !lines || isProse(lines));
  return isInside ? found.map((level) => level && Math.min(6, level + 1)) : found;
}

const isProse = (lines: SetLine[]): boolean => /[.。:]$/.test(textOf(lines)) || MARKER.test(lines[0].text);

/** The titles of slides are of one rank, whatever size each was shrunk to. */
function rankSlides(passages: Passage[], ranks: (number | undefined)[], bodySize: number): void {
  const firsts = [...passages.keys()].filter(
    (index) => index === 0 || passages[index].page !== passages[index - 1].page,
  );
  const titles = firsts.filter((index) => {
    const line = passages[index].lines?.[0];
    return (
      ranks[index] && line && line.size > LARGE * bodySize && widthOf(line.region.view) > heightOf(line.region.view)
    );
  });
  if (titles.length < Math.max(3, 0.7 * firsts.length)) return;
  for (const index of titles) ranks[index] = SLIDE_TITLE;
}

const isDeclarable = (lines: SetLine[]): boolean => textOf(lines).length <= MAX_HEADING;

/** Whether its words could be a heading's: not a caption, an item, an address, a formula or a list of authors. */
function readsAsHeading(text: string): boolean {
  if (text.length > MAX_HEADING || CAPTION.test(text) || isBullet(text[0])) return false;
  const letters = text.replace(/\P{L}+/gu, '').length;
  return (
    letters >= Math.max(/\d/.test(text) ? 3 : 2, 0.4 * text.length) && !/^[-–*] |[,;、=]$|@|:\/\/| = |[∗†‡],/.test(text)
  );
}

/** Greater for a more prominent heading; undefined for what is none. */
function rankOf(passages: Passage[], index: number, type: Type): number | undefined {
  const { lines } = passages[index];
  if (!lines || lines.length > 4) return undefined;
  const [{ size, style, region }] = lines;
  const text = textOf(lines);
  if (region.isAside || style === 'entry' || style === 'code' || !readsAsHeading(text)) return undefined;
  const number = SECTION_NUMBER.exec(text);
  const isSentence = /[.。]$/.test(text) && (text.length > 60 || !number);
  const scale = size / type.bodySize;
  // The captions down the side of a form are read before the lines that they stand beside, not among them.
  if (region.isForm && (scale < 1.5 || lines.some(({ segments }) => segments.length > 1))) return undefined;
  if (scale > LARGE) {
    // Large type that runs on, as on a slide or in a lead, is the text itself.
    const isLead = isSentence && (text.length > 40 || scale < 1.4);
    return isLead || (lines.length > 3 && scale < 1.5) ? undefined : Math.round(size);
  }
  if (
    scale < (isCapitals(text) ? 0.75 : 0.85) ||
    lines.length > (style === 'bold' && text.length < 120 ? 3 : 2) ||
    isSentence ||
    /^\p{Ll}/u.test(text) ||
    lines[0].segments.length > (number ? 2 : 1)
  )
    return undefined;
  if (!isSetOff(lines, passages[index - 1], passages[index + 1], type)) return undefined;
  // Among headings of one size, the deeper number is the lower heading.
  return Math.round(size) - (number ? number[1].split('.').length : style === 'bold' ? 5 : 6) / 10;
}

/** Whether a passage of about the text's size stands out from those around it. */
function isSetOff(
  lines: SetLine[],
  before: Passage | undefined,
  after: Passage | undefined,
  { bodySize, isRare }: Type,
): boolean {
  const [first] = lines;
  const { size, face, region } = first;
  const { top, bottom } = region.view;
  const [last, next] = [before?.lines?.at(-1), after?.lines?.[0]];
  const isAtTop = first.y < top + HEADER_SHARE * (bottom - top) && (!next || next.y - first.y > 2 * size);
  const endsCaption = last !== undefined && last.text.length < 16 && CAPTION.test(last.text) && last.face === face;
  if (!after || isAtTop || endsCaption) return false;
  const text = textOf(lines);
  const number = SECTION_NUMBER.exec(text);
  const isSpaced = !last || last.region !== region || first.y - last.y > 1.45 * size;
  const differs = !next || next.face !== face || next.size < size - 0.4 || SECTION_NUMBER.test(next.text);
  const isCentred =
    Math.abs(centreOf(first) - (first.margin + first.limit) / 2) < size && first.left > first.margin + size;
  const opensText =
    !after.lines ||
    (isCentred && isCapitals(text)) ||
    (after.lines[0].size > 0.85 * bodySize && (textOf(after.lines).length > 60 || MARKER.test(after.lines[0].text)));
  if (lines.every(({ style }) => style === 'bold')) {
    return (
      (differs || (isSpaced && isRare(face))) && (isSpaced || opensText) && !(text.endsWith(':') && text.length > 40)
    );
  }
  if (!isSpaced || (text.endsWith(':') && text.length > 30) || size < (isCapitals(text) ? 0.85 : 0.94) * bodySize)
    return false;
  const isOwnType =
    differs && lines.every((line) => line.face === face && line.isUniform) && (isRare(face) || size > 1.05 * bodySize);
  if (isOwnType && number) return true;
  const isPlaced = isCentred || !next || Math.abs(first.left - next.left) < 4 * size;
  const isPlain = (lines.length === 1 || isCentred) && next !== undefined && (isCapitals(text) || Boolean(number?.[1]));
  return opensText && isPlaced && text.length < 100 && (isOwnType || isPlain);
}

/** A rank takes the level that the author gave its like, or else the one below the rank above it. */
function levelsOf(ranks: (number | undefined)[], declared: number[]): Map<number | undefined, number> {
  const byRank = new Map<number, number[]>();
  for (const [index, rank] of ranks.entries()) {
    if (rank !== undefined) addTo(byRank, rank, declared[index]);
  }
  const isLong = ranks.filter(Boolean).length > 20;
  const levels = new Map<number | undefined, number>();
  let [level, followsLoneSize] = [0, false];
  for (const [rank, uses] of [...byRank].sort((a, b) => b[0] - a[0])) {
    level = commonest(uses.filter(Boolean), (each) => each) ?? (followsLoneSize ? level : level + 1);
    levels.set(rank, Math.min(level, 6));
    // Sizes that only a title page uses would push the real headings down, so they share the top level.
    followsLoneSize = isLong && uses.length === 1;
  }
  return levels;
}
