// Describes each line: its text, the type that it is set in, and the column that it stands in.
import {
  type Bookmark,
  commonest,
  cutAt,
  type Line,
  leftEdge,
  type Run,
  rightEdge,
  runsOf,
  type Segment,
  type Tag,
} from './geometry.ts';
import { hasLeader, isLabel, plainText } from './join-text.ts';
import { toLines } from './segments.ts';

export interface Region {
  page: number;
  lines: Line[];
  /** Its text runs in another direction than the page's, as a stamp in the margin or the label of an axis does. */
  isAside: boolean;
}

export interface SetLine extends Line {
  runs: Run[];
  text: string;
  style: 'code' | 'bold' | 'regular' | 'entry';
  /** The font and colour of most of it, and whether nearly all of it has them. */
  face: string;
  isUniform: boolean;
  tag: Tag | undefined;
  bookmark: Bookmark | undefined;
  region: Region;
  /** The edges of its region. */
  margin: number;
  limit: number;
}

export function setLines(region: Region): SetLine[] {
  const [margin, limit] = [leftEdge(region.lines), textEdge(region.lines)];
  return region.lines.flatMap(partBySize).map((line) => setLine(line, region, margin, limit));
}

/** Large type and the small type that happens to stand level with it are not one line. */
function partBySize(line: Line): Line[] {
  if (line.segments.length === 1) return [line];
  const isWords = ({ runs }: Segment): boolean => !isLabel(plainText(runs));
  const differs = (a: Segment, b: Segment): boolean =>
    Math.max(a.size, b.size) > 1.25 * Math.min(a.size, b.size) && isWords(a) && isWords(b);
  return cutAt(line.segments, differs).flatMap(toLines);
}

/** Justified lines end together, and an overlong URL or table beyond them does not move the edge. */
function textEdge(lines: Line[]): number {
  const farthest = rightEdge(lines);
  const usual = commonest(lines, ({ right }) => Math.round(right)) ?? farthest;
  const isShared = lines.filter(({ right }) => Math.round(right) === usual).length >= 3;
  return isShared && farthest - usual < 0.2 * (farthest - leftEdge(lines)) ? usual : farthest;
}

function setLine(line: Line, region: Region, margin: number, limit: number): SetLine {
  const runs = runsOf(line);
  const text = plainText(runs);
  const { left, right, y, size, support, segments } = line;
  const length = (run: Run): number => run.text.length;
  const font = commonest(runs, (run) => run.font, length);
  const main = runs.find((run) => run.font === font);
  const isWord = (run: Run): boolean => run.size > 0.7 * size && /\p{L}/u.test(run.text);
  const isUniform = runs.every((run) => (run.font === font && run.colour === main?.colour) || !isWord(run));

  let style: SetLine['style'] = 'regular';
  // Code may quote words in a script that its font lacks.
  if (runs[0]?.mono && runs.every((run) => run.mono || !/[!-~]/.test(run.text)) && !text.endsWith('。')) style = 'code';
  else if (hasLeader(text) || (segments.length > 1 && /^\d+$/.test(plainText(segments[segments.length - 1].runs))))
    style = 'entry';
  else if (runs.some(({ bold }) => bold) && runs.every((run) => run.bold || run.mono || !isWord(run))) style = 'bold';
  const face = `${font?.name} ${main?.colour} ${main?.bold}`;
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
