// Finds the `user:password@` in link targets, which must be cut from Markdown that is returned as written.
import type { Range } from '../../model/document.ts';
import type { Leaf } from './leaves.ts';

/** What stands before the `//` of a link's target. */
const ATTRIBUTE = /<[a-z][^<>]*\s(?:href|src)\s*=\s*["']?(?:[a-z][a-z\d+.-]*:)?$/i;
const INLINE = /(?:\]\(\s*<?(?:[a-z][a-z\d+.-]*:)?|<[a-z][a-z\d+.-]*:)$/i;
const DEFINITION = /\]:[\s>]*<?(?:[a-z][a-z\d+.-]*:)?$/i;
const LONGEST_OPENING = 300;

/** The `user:password@` of each link target, as ranges of `text` in order. Code keeps its own. */
export function findUserInfo(text: string, lineStarts: number[], leaves: Leaf[]): Range[] {
  const found: Range[] = [];
  for (const { kind, first, end } of leaves) {
    const offset = lineStarts[first];
    const source = text.slice(offset, lineStarts[end] - 1);
    if (kind === 'code' || !source.includes('@')) continue;
    const isInline = kind !== 'html' && kind !== 'reference';
    const lastTicks = new Map([...source.matchAll(/`+/g)].map((match) => [match[0], match.index]));
    let openTicks = '';
    for (const { 0: sign, index } of source.matchAll(/`+|\/\/(?:[^\s/?#<>()"`]|\([^\s/()]*\)){0,4096}@/g)) {
      if (openTicks) {
        if (sign === openTicks) openTicks = '';
      } else if (sign[0] === '`') {
        if (isInline && source[index - 1] !== '\\' && (lastTicks.get(sign) ?? 0) > index) openTicks = sign;
      } else {
        const before = source.slice(Math.max(0, index - LONGEST_OPENING), index);
        const isTarget =
          kind === 'reference' ? DEFINITION.test(before) : ATTRIBUTE.test(before) || (isInline && INLINE.test(before));
        if (isTarget) found.push({ start: offset + index + 2, end: offset + index + sign.length });
      }
    }
  }
  return found;
}
