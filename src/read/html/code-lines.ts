// What the elements of a code sample say about its lines: which are only numbers, and which were added or removed.
import type { Range } from '../../model/document.ts';
import { countsUp } from './code-widgets.ts';

const ADDED = /(?:^|[\s_-])(?:add(?:ed|ition)?|ins(?:ert(?:ed)?)?)(?:[-_]line)?(?:\s|$)/i;
const REMOVED = /(?:^|[\s_-])(?:removed?|del(?:eted?|etion)?)(?:[-_]line)?(?:\s|$)/i;

/** A run of a sample's pieces that a diff marks. */
export interface Change extends Range {
  sign: string;
}

/** `stated` is the value of `data-diff`: a sign, or a word as in a class name. */
export function diffSign(tag: string, className: string, stated: string): string {
  if (stated) return stated === '+' || stated === '-' ? stated : diffSign(tag, stated, '');
  if (tag === 'ins' || tag === 'del') return tag === 'ins' ? '+' : '-';
  if (className.length < 3) return '';
  return ADDED.test(className) ? '+' : REMOVED.test(className) ? '-' : '';
}

/** Empties the runs of pieces that open the lines with a number, if every line has one and they count up. */
export function dropLineNumbers(pieces: string[], numbers: Range[]): void {
  if (numbers.length < 2 || !countsUp(numbers.map(({ start }) => pieces[start]?.trim() ?? ''))) return;
  const rest = pieces.slice();
  const isColumn = numbers.every(({ start }, at) => at === 0 || start === numbers[at - 1].end);
  for (const [at, { start, end }] of numbers.entries()) {
    const isBlankLine = !isColumn && numbers[at + 1]?.start === end;
    rest.fill('', start, isBlankLine ? start + 1 : end);
  }
  if (Math.abs(rest.join('').trim().split('\n').length - numbers.length) > (numbers.length > 3 ? 1 : 0)) return;
  for (const [at, piece] of rest.entries()) pieces[at] = piece;
}

/** The sample as a diff, if the changes are whole lines that don't have their signs yet. */
export function withDiffSigns(pieces: string[], changes: Change[]): string {
  const code = pieces.join('');
  if (changes.length === 0) return code;
  const offsets = [0];
  for (const piece of pieces) offsets.push(offsets[offsets.length - 1] + piece.length);
  const ranges = changes.map(({ start, end, sign }) => ({ start: offsets[start], end: offsets[end], sign }));
  let [position, next] = [0, 0];
  const lines = code.split('\n').map((line) => {
    const [start, end] = [position + line.length - line.trimStart().length, position + line.trimEnd().length];
    position += line.length + 1;
    while (next < ranges.length && !(ranges[next].end >= end)) next++;
    return { line, sign: line.trim() && ranges[next]?.start <= start ? ranges[next].sign : '' };
  });
  if (lines.every(({ line, sign }) => line.trimStart().startsWith(sign) || /^[<>!]/.test(line))) return code;
  return lines.map(({ line, sign }) => line && (sign || ' ') + line).join('\n');
}
