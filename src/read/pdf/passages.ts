// Gathers lines into paragraphs, headings, list items, code samples and tables, across columns and pages.
import { type Box, overlapOf, type Table, widthOf } from './geometry.ts';
import { CAPTION, isCapitals, MARKER, textOfRuns } from './join-text.ts';
import { LARGE, type SetLine } from './set-lines.ts';
import { commonest } from './tallies.ts';

export type Passage = { page: number } & ({ lines: SetLine[]; table?: never } | { table: Table; lines?: never });

const SENTENCE_END = /[.!?:。！？：][)\]"'”’」』）]?$/;

export function toPassages(lines: SetLine[], bodySize: number): Passage[] {
  const type = { leading: usualLeading(lines, bodySize), bodySize };
  const passages: Passage[] = [];
  let open: SetLine[] | undefined;
  /** The last passage in body type, which may go on in the next column even though footnotes came between. */
  let body: SetLine[] | undefined;
  /** The last one that broke off in the middle of a sentence, before a figure, a table or a stamp. */
  let unfinished: SetLine[] | undefined;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index];
    const { region, segments } = line;
    const { page } = region;
    if (segments[0].table) {
      passages.push({ page, table: segments[0].table });
      open = body = undefined;
      continue;
    }
    if (body && body !== open && region !== lines[index - 1].region && sameSize(line, body[0])) open = body;
    if (open && continues(open, line, lines.at(index + 1), type)) {
      open.push(line);
    } else if (unfinished && resumes(unfinished, line)) {
      open = unfinished;
      open.push(line);
    } else {
      open = [line];
      passages.push({ page, lines: open });
    }
    const isText = line.size > 0.93 * bodySize && !region.isAside;
    if (isText && (open === unfinished || region === unfinished?.at(-1)?.region || line.size > LARGE * bodySize))
      unfinished = undefined;
    if (open.length > 1 && isText && line.limit - line.right < 2 * line.size && !SENTENCE_END.test(line.text))
      unfinished = open;
    if (isText) body = open;
    else if (line.style === 'code') body = undefined;
  }
  return passages;
}

/** From one baseline of body text to the next, in ems. */
function usualLeading(lines: SetLine[], bodySize: number): number {
  const wraps = ({ size, left, right, limit, text }: SetLine): boolean =>
    Math.abs(size - bodySize) < 0.5 && limit - right < 0.2 * (limit - left) && !SENTENCE_END.test(text.slice(-2));
  const steps = lines.flatMap((line, index) =>
    lines.at(index + 1)?.region === line.region && wraps(line) ? [(lines[index + 1].y - line.y) / line.size] : [],
  );
  return (
    commonest(
      steps.filter((step) => step > 0.9 && step < 2.6),
      (step) => Math.round(step * 10) / 10,
    ) ?? 1.3
  );
}

const sameSize = (a: Box, b: Box): boolean => Math.abs(a.size - b.size) < 0.07 * Math.max(a.size, b.size);

function resumes(passage: SetLine[], line: SetLine): boolean {
  const last = passage[passage.length - 1];
  const isNext = last.region !== line.region && line.region.page <= last.region.page + 1;
  return (
    isNext &&
    /^\p{Ll}/u.test(line.text) &&
    !MARKER.test(line.text) &&
    line.face === last.face &&
    sameSize(last, line) &&
    widthOf(line) > 0.5 * widthOf(last)
  );
}

/** It stands under the text of an item, clear of its bullet. */
function hangsUnder([first]: SetLine[], line: SetLine): boolean {
  return (
    MARKER.test(first.text) &&
    first.runs[0].text.length <= 4 &&
    Math.abs((first.runs[1]?.left ?? Infinity) - line.left) < 0.3 * line.size
  );
}

/** The short last line of a title over columns is taken for the head of the first. */
const standsUnder = (last: SetLine, line: SetLine): boolean =>
  line.region.page === last.region.page &&
  line.y > last.y &&
  line.y - last.y < 1.5 * line.size &&
  overlapOf(last, line) > 0;

/** In a form, a line that has boxes beside its text is complete, and one that has a number before it or opens a box is new. */
const startsField = (last: SetLine, line: SetLine): boolean =>
  /^(?:\d{1,3}[a-z]?|[a-z]|\[.\])$/i.test(textOfRuns(line.segments[0].runs)) ||
  line.text.startsWith('[') ||
  (last.region !== line.region && SENTENCE_END.test(last.text)) ||
  (last.segments.length > 1 &&
    widthOf(last.segments[last.segments.length - 1]) < 12 * last.size &&
    !/^\p{Ll}/u.test(line.text));

function continues(
  passage: SetLine[],
  line: SetLine,
  next: SetLine | undefined,
  { leading, bodySize }: { leading: number; bodySize: number },
): boolean {
  const last = passage[passage.length - 1];
  if (last.bookmark || line.bookmark) return last.bookmark === line.bookmark;
  if (last.region !== line.region && (last.region.isAside || line.region.isAside)) return false;
  if (line.region.isForm && startsField(last, line)) return false;
  const adjoins = last.region === line.region || standsUnder(last, line);
  // A line of small capitals alone is in the size of those.
  const em = line.size < last.size && isCapitals(line.text) ? last.size : line.size;
  const step = adjoins ? (line.y - last.y) / em : 0;
  if (passage[0].style === 'code' && line.style === 'code') return sameSize(last, line) && step < 2.9;
  if (last.style === 'entry') return false;

  const midSentence = /^\p{Ll}/u.test(line.text) && line.style !== 'code';
  const ended = SENTENCE_END.test(last.text);
  const width = last.limit - last.margin;
  const room = last.limit - last.right;
  const isFull = room < Math.max(2 * last.size, 0.06 * width);
  const isHanging = adjoins && hangsUnder(passage, line);
  // A title is broken wherever it looks best.
  const isTitle = line.size > LARGE * bodySize && line.face === last.face && sameSize(last, line) && passage.length < 3;
  if (
    isTitle &&
    adjoins &&
    step < 1.45 &&
    !ended &&
    !/^\d/.test(line.text) &&
    !MARKER.test(line.text) &&
    !MARKER.test(passage[0].text) &&
    last.tag === line.tag
  )
    return true;
  // A passage keeps its own leading, which may be wider than that of the body text.
  const before = passage.at(-2);
  const own = before?.region === last.region ? (last.y - before.y) / line.size : undefined;
  const usual = own ?? ((midSentence || isHanging) && !ended ? (midSentence ? 2 : 1.5) : Math.max(leading, 1.2));
  if (step > Math.max(usual * 1.22, own && midSentence && !ended ? 1.6 : 0)) return false;
  const runsOn =
    (isFull || isCapitals(last.text)) &&
    adjoins &&
    (midSentence
      ? Math.abs(last.size - line.size) < 2
      : !ended && sameSize(last.runs[last.runs.length - 1], line.runs[0]));
  if (!sameSize(last, line) && !runsOn) return false;
  if (last.tag && line.tag && adjoins) {
    if (last.tag !== line.tag && (!midSentence || last.tag.item !== line.tag.item)) return false;
    if (last.tag === line.tag && (isFull || line.tag.level > 0)) return true;
  }
  if (startsItem(passage, line, ended || !isFull)) return false;
  if ((passage[0].style === 'code' || line.style === 'code') && (!isFull || !adjoins || last.text.endsWith(':')))
    return false;
  if (
    (passage[0].style === 'bold') !== (line.style === 'bold') &&
    last.style === passage[0].style &&
    !midSentence &&
    (!isFull || ended || (last.style === 'bold' && !line.runs[0].bold))
  )
    return false;
  if (midSentence && !ended) return adjoins || (room < 0.4 * width && (passage.length > 1 || width > 12 * last.size));
  if (last.isUniform && last.face !== line.face && !isFull && passage.length === 1) return false;
  if (CAPTION.test(line.text) && (ended || !isFull) && /^\S+ \S+[.:] |^\S+:/.test(line.text)) return false;

  if (isHanging && (!ended || step < 1.4)) return true;

  const shift = adjoins ? line.left - last.left : line.left - line.margin - (last.left - last.margin);
  const isCentred =
    adjoins && Math.abs(line.left + line.right - last.left - last.right) < line.size && Math.abs(shift) > 1;
  if (isCentred && !ended) return true;
  const hangs = passage.length === 1 && (MARKER.test(last.text) || !ended);
  if (shift > 0.7 * line.size && !hangs) return false;
  if (shift < -0.7 * line.size && passage.length > 1 && ended) return false;
  // A line that had room for the next word was ended on purpose.
  const word = line.runs[0];
  const wordWidth = /^[!-ɏЀ-ӿ]/.test(word.text) ? widthOf(word) : Math.min(widthOf(word), 2 * line.size);
  const wasWrapped = room < wordWidth + (ended ? 0.6 * line.size : 0.25 * width);
  if (adjoins) return wasWrapped;
  if (line.size > LARGE * bodySize && passage.length === 1) return false;
  const isIndented = next?.region === line.region && line.left > next.left + 0.7 * line.size;
  const isOtherColumn = line.region.page !== last.region.page || line.y < last.y;
  if (ended)
    return (
      isOtherColumn &&
      wasWrapped &&
      passage.length > 1 &&
      !isIndented &&
      line.face === last.face &&
      !last.text.endsWith(':')
    );
  const isFarBelow = !isOtherColumn && line.y - last.y > 4 * line.size;
  return !isFarBelow && room < 0.15 * width && line.style === last.style && width > 12 * last.size;
}

/** A dash or a number may also start a line by chance, in the middle of a sentence. */
function startsItem(passage: SetLine[], line: SetLine, afterBreak: boolean): boolean {
  return MARKER.test(line.text) && (afterBreak || MARKER.test(passage[0].text) || /^[^\w([−–-]/.test(line.text));
}
