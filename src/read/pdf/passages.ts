// Gathers lines into paragraphs, headings, list items, code samples and tables, across columns and pages.
import { commonest, type Line, leftEdge, type Run, rightEdge, runsOf, type Tag } from './geometry.ts';
import { isLeader, MARKER, plainText } from './join-text.ts';
import { findTable, partTightCells, type Table } from './tables.ts';

export interface Region {
  page: number;
  lines: Line[];
}

export interface SetLine extends Line {
  runs: Run[];
  text: string;
  style: 'code' | 'bold' | 'regular' | 'entry';
  tag: Tag | undefined;
  region: Region;
  /** The edges of its region. */
  margin: number;
  limit: number;
}

export type Passage = { page: number } & ({ lines: SetLine[]; table?: never } | { table: Table; lines?: never });

const SENTENCE_END = /[.!?:。！？：][)\]"'”’」』）]?$/;

export function toPassages(regions: Region[], bodySize: number): Passage[] {
  const leading = usualLeading(regions, bodySize);
  const passages: Passage[] = [];
  let open: SetLine[] | undefined;
  /** The last passage in body type, which may go on in the next column even though footnotes came between. */
  let body: SetLine[] | undefined;

  for (const region of regions) {
    const { page, lines } = region;
    partTightCells(lines);
    const margin = leftEdge(lines);
    const limit = textEdge(lines);
    for (let index = 0; index < lines.length; index++) {
      const found = findTable(lines, index);
      if (found && !opensSubsection(lines[index], lines[index + 1], bodySize)) {
        passages.push({ page, table: found.table });
        index = found.end - 1;
        open = body = undefined;
        continue;
      }
      const line = setLine(lines[index], region, margin, limit);
      if (index === 0 && body && body !== open && sameSize(line, body[0])) open = body;
      if (open && continues(open, line, leading)) {
        open.push(line);
      } else {
        open = [line];
        passages.push({ page, lines: open });
      }
      if (line.size > 0.93 * bodySize) body = open;
      else if (line.style === 'code') body = undefined;
    }
  }
  return passages;
}

/** A large "2.7 Title" right above "2.7.1 Title" lines up like a table. */
function opensSubsection(line: Line, next: Line | undefined, bodySize: number): boolean {
  const numberOf = (each: Line) => /^\d+(?:\.\d+)*/.exec(runsOf(each)[0].text)?.[0];
  return line.size > 1.14 * bodySize && next !== undefined && numberOf(next) === `${numberOf(line)}.1`;
}

/** Justified lines end together, and an overlong URL or table beyond them does not move the edge. */
function textEdge(lines: Line[]): number {
  const farthest = rightEdge(lines);
  const usual = commonest(lines, ({ right }) => Math.round(right)) ?? farthest;
  const isShared = lines.filter(({ right }) => Math.round(right) === usual).length >= 3;
  return isShared && farthest - usual < 0.2 * (farthest - leftEdge(lines)) ? usual : farthest;
}

/** From one baseline of body text to the next, in ems. */
function usualLeading(regions: Region[], bodySize: number): number {
  const steps = regions.flatMap(({ lines }) => {
    const limit = rightEdge(lines);
    const wraps = (line: Line): boolean =>
      Math.abs(line.size - bodySize) < 0.5 &&
      limit - line.right < 0.2 * (limit - line.left) &&
      !SENTENCE_END.test(runsOf(line).at(-1)?.text ?? '');
    return lines.flatMap((line, index) =>
      lines[index + 1] && wraps(line) ? [(lines[index + 1].y - line.y) / line.size] : [],
    );
  });
  return (
    commonest(
      steps.filter((step) => step > 0.9 && step < 2.6),
      (step) => Math.round(step * 10) / 10,
    ) ?? 1.3
  );
}

function setLine(line: Line, region: Region, margin: number, limit: number): SetLine {
  const runs = runsOf(line);
  let style: SetLine['style'] = 'regular';
  // Code may quote words in a script that its font lacks.
  if (runs[0].mono && runs.every(({ mono, text }) => mono || !/[!-~]/.test(text)) && !runs.at(-1)?.text.endsWith('。'))
    style = 'code';
  else if (isLeader(line) || (line.segments.length > 1 && /^\d+$/.test(runs[runs.length - 1].text))) style = 'entry';
  else if (runs.every(({ bold, mono }) => bold || mono)) style = 'bold';
  const { left, right, y, size, widest, segments } = line;
  const { tag } = runs[runs.length - 1];
  return { left, right, y, size, widest, segments, runs, text: plainText(runs), style, tag, region, margin, limit };
}

const sameSize = (a: Line, b: Line): boolean => Math.abs(a.size - b.size) < 0.07 * Math.max(a.size, b.size);

function continues(passage: SetLine[], line: SetLine, leading: number): boolean {
  const last = passage[passage.length - 1];
  const adjoins = last.region === line.region;
  const step = adjoins ? (line.y - last.y) / line.size : 0;
  if (passage[0].style === 'code' && line.style === 'code') return sameSize(last, line) && step < 2.9;
  if (last.style === 'entry' || step > Math.max(leading, 1.2) * 1.22) return false;

  const midSentence = /^\p{Ll}/u.test(line.text) && line.style !== 'code';
  const ended = SENTENCE_END.test(last.text);
  const width = last.limit - last.margin;
  const room = last.limit - last.right;
  const isFull = room < Math.max(2 * last.size, 0.06 * width);
  if (!sameSize(last, line) && !(midSentence && isFull && adjoins && Math.abs(last.size - line.size) < 2)) return false;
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
    (!isFull || ended)
  )
    return false;
  if (midSentence && !ended) return adjoins || room < 0.4 * width;

  const shift = adjoins ? line.left - last.left : line.left - line.margin - (last.left - last.margin);
  const isCentred =
    adjoins && Math.abs(line.left + line.right - last.left - last.right) < line.size && Math.abs(shift) > 1;
  if (isCentred && !ended) return true;
  const hangs = passage.length === 1 && (MARKER.test(last.text) || !ended);
  if (shift > 0.7 * line.size && !hangs) return false;
  if (shift < -0.7 * line.size && passage.length > 1 && ended) return false;
  if (!adjoins) return !ended && room < 0.15 * width && line.style === last.style;
  // A line that had room for the next word was ended on purpose.
  const nextWord = (/^[!-ɏЀ-ӿ]*/.exec(line.text)?.[0].length ?? 0) + 2;
  const wordWidth = (nextWord * (line.right - line.left)) / line.text.length;
  return room < wordWidth + (ended ? line.size : 0.25 * width);
}

/** A dash or a number may also start a line by chance, in the middle of a sentence. */
function startsItem(passage: SetLine[], line: SetLine, afterBreak: boolean): boolean {
  return MARKER.test(line.text) && (afterBreak || MARKER.test(passage[0].text) || /^[^\w(–-]/.test(line.text));
}
