// The one splitter behind chunks, passages and cursors: where a text is best cut.
import { sentenceEnds } from './sentences.ts';

/** Code has no sentences, and the cells of a table's row are parted by tabs. */
export type TextKind = 'prose' | 'code' | 'row';

const splitsPair = (text: string, at: number): boolean => (text.charCodeAt(at) & 0xfc00) === 0xdc00;

/** The best place to cut, at or before `limit`: after a sentence, else a line or cell, else a word. */
export function cutBefore(text: string, limit: number, kind: TextKind): number {
  if (limit >= text.length) return text.length;
  // One character more shows whether a sentence ends right at the limit.
  const head = text.slice(0, limit + 1);
  const lastOf = (separator: string): number => head.lastIndexOf(separator, head.length - 2) + 1;
  const sentence = kind === 'code' ? 0 : (sentenceEnds(head).at(-2) ?? 0);
  const cuts = [sentence, lastOf('\n'), kind === 'prose' ? 0 : lastOf(kind === 'row' ? '\t' : ','), lastOf(' ')];
  const cut = cuts.find((at, rank) => at > head.length / 4 || (at > 0 && rank < 2 && cuts[1] <= at));
  return cut ?? (splitsPair(text, limit) ? limit - 1 : limit);
}

/** Where each piece ends, if none may have more than `longest` characters (2 or more). */
export function pieceEnds(text: string, longest: number, kind: TextKind): number[] {
  const ends: number[] = [];
  for (let end = 0; end < text.length; ends.push(end)) end += cutBefore(text.slice(end), longest, kind);
  return ends;
}

/** One line of at most this many characters, ending in `…` if it was cut. */
export function clip(text: string, chars: number): string {
  const line = text.slice(0, chars + 1).replace(/[\n\t]/g, ' ');
  if (line.length <= chars) return line;
  const space = line.lastIndexOf(' ', chars - 1);
  const cut = line.slice(0, space > chars / 2 ? space : chars - 1);
  return `${cut.replace(/[\ud800-\udbff]$/, '')}…`;
}
