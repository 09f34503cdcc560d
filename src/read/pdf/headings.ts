// Decides which passages are headings, and their levels: from bookmarks, tags, numbering and the type they are set in.
import { type Bookmark, commonest, cutAt, tally } from './geometry.ts';
import { CAPTION, isBullet } from './join-text.ts';
import type { Passage } from './passages.ts';
import type { SetLine } from './set-lines.ts';

const MAX_HEADING = 200;
const SECTION_NUMBER = /^(?:\d{1,2}|[A-Z](?=\.)|[IVX]+(?=\.))((?:\.\d{1,2})*)\.? (?=\S)/;
const NUMBERED = /^(?:(?:chapter|appendix|part|section) )?(?:[\dIVX]+|[A-Z])(?:\.\d+)*[.:]? |^第.{1,4}?[章節部] ?/i;

const keyOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '');

/** Gives each bookmark to the lines that spell out its title, on the page that it points at. */
export function markBookmarked(lines: SetLine[], bookmarks: Bookmark[]): void {
  const byPage = new Map(
    cutAt(
      bookmarks.toSorted((a, b) => a.page - b.page),
      (each, before) => each.page !== before.page,
    ).map((group) => [group[0].page, group]),
  );
  for (const page of cutAt(lines, (line, before) => line.region.page !== before.region.page)) {
    const pointing = byPage.get(page[0].region.page);
    if (pointing) markOnPage(page, pointing);
  }
}

function markOnPage(lines: SetLine[], bookmarks: Bookmark[]): void {
  const starts = lines.flatMap((line, index) =>
    line.style === 'entry' || line.text.length > MAX_HEADING
      ? []
      : [{ index, keys: [keyOf(line.text), keyOf(line.text.replace(NUMBERED, ''))] }],
  );
  for (const bookmark of bookmarks) {
    const titles = [keyOf(bookmark.title), keyOf(bookmark.title.replace(NUMBERED, ''))].filter(
      (title) => title.length > 1,
    );
    let best: SetLine[] | undefined;
    for (const { index, keys } of starts) {
      if (lines[index].bookmark) continue;
      for (let key of keys) {
        let end = index + 1;
        const goesOn = (title: string): boolean => title.length > key.length && title.startsWith(key);
        while (key && end < Math.min(lines.length, index + 4) && titles.some(goesOn)) key += keyOf(lines[end++].text);
        if (titles.includes(key) && (!best || prominence(lines[index]) > prominence(best[0])))
          best = lines.slice(index, end);
      }
    }
    for (const line of best ?? []) line.bookmark = bookmark;
  }
}

const prominence = ({ size, style, text }: SetLine): number =>
  size + (style === 'bold' ? 1 : 0) + (NUMBERED.test(text) ? 0.5 : 0);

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
  const ranks = passages.map(
    ({ lines }, index) => lines && rankOf(lines, passages[index - 1], passages[index + 1], bodySize, isRare),
  );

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
  // Bookmarks leave out the title, which stands above them all.
  const top = ranks.reduce((most: number, rank) => Math.max(most, rank ?? 0), 0);
  const isTitled =
    top > 0 &&
    passages[ranks.indexOf(top)].page === passages[0].page &&
    ranks.every((rank, index) => rank !== top || (!declared[index] && passages[index].page === passages[0].page));
  const given = declared.map((level) => level && Math.min(6, level + Number(isTitled)));
  const levels = levelsOf(ranks, given);
  return ranks.map((rank, index) => given[index] || levels.get(rank) || 0);
}

const isDeclarable = (lines: SetLine[]): boolean => textOf(lines).length <= MAX_HEADING;

/** Greater for a more prominent heading; undefined for what is none. */
function rankOf(
  lines: SetLine[],
  before: Passage | undefined,
  after: Passage | undefined,
  bodySize: number,
  isRare: (face: string) => boolean,
): number | undefined {
  const [first] = lines;
  const { size, style, region } = first;
  if (lines.length > 4 || region.isAside || style === 'entry' || style === 'code') return undefined;
  const text = textOf(lines);
  const letters = text.match(/\p{L}/gu)?.length ?? 0;
  if (
    text.length > MAX_HEADING ||
    letters < (/\d/.test(text) ? 3 : 2) ||
    letters < 0.4 * text.length ||
    CAPTION.test(text) ||
    /^[-–*] /.test(text) ||
    isBullet(text[0]) ||
    /[,;、=]$|@|:\/\/| = |[∗†‡],/.test(text)
  )
    return undefined;
  const number = SECTION_NUMBER.exec(text);
  const next = after?.lines?.[0];
  const isSentence = /[.。]$/.test(text) && (text.length > 60 || !number);
  if (size > 1.14 * bodySize) {
    // Large type that runs on, as on a slide or in a lead, is the text itself.
    const isLead = isSentence && (text.length > 40 || size < 1.4 * bodySize);
    return isLead || (lines.length > 3 && size < 1.5 * bodySize) ? undefined : Math.round(size);
  }

  if (
    size < 0.88 * bodySize ||
    lines.length > 2 ||
    isSentence ||
    !after ||
    /^\p{Ll}/u.test(text) ||
    first.segments.length > (number ? 2 : 1)
  )
    return undefined;
  const last = before?.lines?.at(-1);
  const isSpaced = !last || last.region !== region || first.y - last.y > 1.45 * size;
  const face = first.face;
  const isUniform = lines.every((line) => line.face === face && line.isUniform);
  const leadsOn = !next || next.face !== face || next.size < size - 0.4 || SECTION_NUMBER.test(next.text);
  const isBold = lines.every((line) => line.style === 'bold');
  const isCapitals = letters > 3 && text === text.toUpperCase() && text !== text.toLowerCase();
  const isShort = lines.length === 1 && text.length < 80;
  const opensProse = next !== undefined && (after.lines?.length ?? 0) > 1 && next.size > 0.93 * bodySize;
  const isSetOff = isBold
    ? (leadsOn || isSpaced) &&
      (isRare(face) || leadsOn) &&
      (isSpaced || opensProse) &&
      !(text.endsWith(':') && text.length > 40)
    : isSpaced &&
      !text.endsWith(':') &&
      size > 0.96 * bodySize &&
      ((isUniform && isRare(face) && leadsOn && (number !== null || (isShort && opensProse))) ||
        (isShort && opensProse && (isCapitals || Boolean(number?.[1]))));
  if (!isSetOff) return undefined;
  // Among headings of one size, the deeper number is the lower heading.
  return Math.round(size) - (number ? number[1].split('.').length : isBold ? 5 : 6) / 10;
}

/** A rank takes the level that the author gave its like, or else the one below the rank above it. */
function levelsOf(ranks: (number | undefined)[], declared: number[]): Map<number | undefined, number> {
  const byRank = new Map<number, number[]>();
  for (const [index, rank] of ranks.entries()) {
    if (rank === undefined) continue;
    if (!byRank.has(rank)) byRank.set(rank, []);
    byRank.get(rank)?.push(declared[index]);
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
