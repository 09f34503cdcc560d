// Describes each line: its text, the type that it is set in, and the column that it stands in.
import {
  type Bookmark,
  type Line,
  leftEdge,
  type Rect,
  type Run,
  runsOf,
  type Segment,
  type Tag,
  widthOf,
} from './geometry.ts';
import { hasLeader, isLabel, textOfRuns } from './join-text.ts';
import { toLines } from './segments.ts';
import { commonest, cutAt, shareOf } from './tallies.ts';

export interface Region {
  page: number;
  view: Rect;
  lines: Line[];
  /** Its text runs in another direction than the page's, as a stamp in the margin or the label of an axis does. */
  isAside: boolean;
  isForm: boolean;
  isVertical: boolean;
  /** The page's level rules. */
  levels: Rect[];
}

export interface SetLine extends Line {
  runs: Run[];
  text: string;
  style: 'code' | 'bold' | 'regular' | 'entry';
  /** The font, colour and underlining of most of it, and whether nearly all of it has them. */
  face: string;
  isUniform: boolean;
  tag: Tag | undefined;
  bookmark: Bookmark | undefined;
  region: Region;
  /** The edges of its region. */
  margin: number;
  limit: number;
}

/** Type this many times the size of the text is a heading's. */
export const LARGE = 1.14;
/** In ems, at most. */
const VERSE_WIDTH = 30;

export function setLines(region: Region): SetLine[] {
  const margin = leftEdge(region.lines);
  const limit = textEdge(region.lines.filter(({ right }, index) => index === 0 || right < region.view.right));
  const lines = region.lines.flatMap(partBySize).map((line) => setLine(line, region, margin, limit));
  // The longest of such lines says nothing of where the edge is.
  if (areBrokenByHand(lines, region))
    for (const line of lines) if (line.style === 'regular') line.limit += 2 * VERSE_WIDTH * line.size;
  return lines;
}

/** In verse and addresses, lines are short and start afresh, and few end a sentence or reach the edge. */
const areBrokenByHand = (lines: SetLine[], { isVertical }: Region): boolean =>
  lines.length > 2 &&
  lines.every(
    (line) => widthOf(line) < VERSE_WIDTH * line.size && (isVertical || /^\P{L}*\p{Lu}|^\S+[.@]\w/u.test(line.text)),
  ) &&
  shareOf(lines, ({ text }) => /[.。]$/.test(text)) < 0.15 &&
  shareOf(lines, ({ right, limit, size }) => Math.abs(limit - right) < size) < 0.5;

/** Large type and the small type that happens to stand level with it are not one line. */
function partBySize(line: Line): Line[] {
  if (line.segments.length === 1) return [line];
  const isWords = ({ runs }: Segment): boolean => !isLabel(textOfRuns(runs));
  const differs = (a: Segment, b: Segment): boolean =>
    Math.max(a.size, b.size) > 1.25 * Math.min(a.size, b.size) && isWords(a) && isWords(b);
  return cutAt(line.segments, differs).flatMap(toLines);
}

/** Justified lines end together, and an overlong URL or table beyond them does not move the edge. */
function textEdge(lines: Line[]): number {
  const ends = lines.map(({ right }) => right).sort((a, b) => b - a);
  const shared = ends.find((end, index) => end - ends[index + 2] < 2) ?? ends[0];
  return ends[0] - shared < 0.3 * (ends[0] - leftEdge(lines)) && ends.indexOf(shared) <= lines.length / 4
    ? shared
    : ends[0];
}

/** An underline may be broken at each descender. */
function isUnderlined(line: Line, levels: Rect[]): boolean {
  const { left, right, y, size } = line;
  let length = 0;
  for (const rule of levels) {
    if (rule.top > y && rule.top < y + 0.3 * size && rule.left > left - 2 && rule.right < right + 2)
      length += widthOf(rule);
  }
  return length > 0.8 * widthOf(line);
}

function setLine(line: Line, region: Region, margin: number, limit: number): SetLine {
  const runs = runsOf(line);
  const text = textOfRuns(runs);
  const { left, right, y, size, support, segments } = line;
  const length = (run: Run): number => run.text.length;
  const font = commonest(runs, (run) => run.font, length);
  const main = runs.find((run) => run.font === font);
  const isWord = (run: Run): boolean => run.size > 0.7 * size && /\p{L}/u.test(run.text);
  const isUniform = runs.every((run) => (run.font === font && run.colour === main?.colour) || !isWord(run));

  let style: SetLine['style'] = 'regular';
  // Code may quote words in a script that its font lacks.
  if (runs[0]?.mono && runs.every((run) => run.mono || !/[!-~]/.test(run.text)) && !text.endsWith('。')) style = 'code';
  else if (hasLeader(text) || (segments.length > 1 && /^\d+$/.test(textOfRuns(segments[segments.length - 1].runs))))
    style = 'entry';
  else if (runs.some(({ bold }) => bold) && runs.every((run) => run.bold || run.mono || !isWord(run))) style = 'bold';
  const face = `${font?.name} ${main?.colour} ${main?.bold} ${!main?.href && isUnderlined(line, region.levels)}`;
  const tag = runs.at(-1)?.tag;
  return {
    left,
    right,
    y,
    size,
    support,
    segments,
    runs,
    text,
    style,
    face,
    isUniform,
    tag,
    bookmark: undefined,
    region,
    margin,
    limit,
  };
}
