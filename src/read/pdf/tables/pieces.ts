// Cuts lines into the pieces that may be cells, and says what kind of text a piece holds.
import { type Line, middleOf, type Rect, type Run, type Segment } from '../geometry.ts';
import { isBullet, isDots, textOfRuns } from '../join-text.ts';
import { segmentOf } from '../segments.ts';
import { cutAt } from '../tallies.ts';

/** A line of one cell. */
export interface Piece extends Segment {
  text: string;
  /** A number, or a dash that stands for one. */
  isFigure: boolean;
  /** The columns that it lies in, once they are known. */
  first: number;
  last: number;
}

export interface PiecedLine extends Line {
  segments: Piece[];
  /** Dots led from one piece to the next. */
  hasLeader: boolean;
}

const FIGURE =
  /^(?:[(（[<>≤≥±~$€£¥△▲+−–* -]*[.,]?\p{Nd}[\p{N}.,，:/%％ −–-]*[)）\]%*†‡§¶€]*[a-z]?|[—–―－‐-]+|[nN]\/?[aA]|[†‡#])$/u;
const TYPED_RULE = /^[-=─━]+$/;
const CURRENCY = /^[$€£¥]$/;
/** In ems. */
const CELL_GAP = 0.7;
const WORD_SPACE = 0.42;
/** In ems, from one baseline of a wrapped cell to the next. */
export const MAX_WRAP_STEP = 1.6;

export function pieceOf(segment: Segment): Piece {
  const { left, right, y, size, support, runs, order, upright, table } = segment;
  const text = textOfRuns(runs);
  return {
    left,
    right,
    y,
    size,
    support,
    runs,
    order,
    upright,
    table,
    text,
    isFigure: FIGURE.test(text),
    first: 0,
    last: 0,
  };
}

/** `uprights` are the rules that part cells whatever the gap. */
export function toPieces(line: Line, uprights: Rect[] = []): PiecedLine {
  const middle = middleOf(line);
  const walls = uprights.filter(({ top, bottom }) => top < middle && bottom > middle).map(({ left }) => left);
  const isWalled = (before: Run | Segment, after: Run | Segment): boolean =>
    walls.some((x) => x > before.right - 0.3 * before.size && x < after.left + 0.3 * after.size);
  const parts: Segment[] = [];
  let hasLeader = false;
  for (const segment of line.segments) {
    const runs = segment.runs.filter((_, index) => !isLeaderAt(segment.runs, index));
    hasLeader ||= runs.length < segment.runs.length;
    const groups = cutAt(runs, (run, before) => isWalled(before, run) || isCellGap(before, run));
    if (segment.upright || segment.table || groups[0]?.length === segment.runs.length) parts.push(segment);
    else for (const group of groups) parts.push(segmentOf(group, segment.order));
  }
  // Accounts set the currency sign at the far side of its cell, and lists their bullets.
  const isPrefix = ({ runs }: Segment): boolean =>
    runs.length === 1 && (CURRENCY.test(runs[0].text) || isBullet(runs[0].text));
  const segments = cutAt(
    parts,
    (part, before) =>
      !isPrefix(before) || isPrefix(part) || isWalled(before, part) || part.left - before.right > 8 * part.size,
  ).map((group) =>
    pieceOf(
      group.length === 1
        ? group[0]
        : segmentOf(
            group.flatMap(({ runs }) => runs),
            group[0].order,
          ),
    ),
  );
  return { left: line.left, right: line.right, y: line.y, size: line.size, support: line.support, segments, hasLeader };
}

function isLeaderAt(runs: Run[], index: number): boolean {
  const { text } = runs[index];
  if (text.length > 9 && TYPED_RULE.test(text)) return true;
  return isDots(text) && (text.length > 3 || [runs[index - 1], runs[index + 1]].some((run) => run && isDots(run.text)));
}

function isCellGap(before: Run, run: Run): boolean {
  const gap = (run.left - before.right) / Math.max(run.size, before.size);
  if (gap > CELL_GAP) return true;
  if (gap < 0.15 || !/[\d)%]$/.test(before.text) || !FIGURE.test(before.text) || !FIGURE.test(run.text)) return false;
  // A space may also part thousands, or a number from the share in brackets after it.
  return gap > WORD_SPACE || (!run.spaced && gap > 0.3) || (/[.,]\d/.test(before.text) && /^\d+[.,]\d/.test(run.text));
}

export const isYear = ({ text }: Piece): boolean => /^(?:19|20)\d\d(?:[–/-]\d{2,4})?\D?$/.test(text);

/** It starts as the middle of a sentence does. */
export const startsLow = ({ text }: Piece): boolean => /^[(&]?\p{Ll}|^[(（&]/u.test(text);
