// Splits a stretch of text at blank lines, and a long one at lines and between the elements of XML.
import { checkCount } from '../../model/limits.ts';
import { WHOLE_DEFINITION } from '../../model/listing.ts';

/** A piece ends at the shallowest cut between these lengths, so that records stay in one piece. */
const MIN_PIECE = 120;
const MAX_PIECE = 900;
/** A shorter paragraph is left whole. */
const WHOLE_PARAGRAPH = 2_000;

/** A place where a piece may start, and how deeply it is nested. */
interface Opening {
  offset: number;
  depth: number;
}

/** Where each piece starts, from 0. */
export function pieceStarts(text: string, format: string): number[] {
  if (format !== 'text' && text.length <= WHOLE_DEFINITION) return [0];
  const starts: number[] = [];
  for (let start = 0; start < text.length; ) {
    const blank = format === 'text' ? text.indexOf('\n\n', start) : -1;
    const end = blank < 0 ? text.length : blank + 2;
    if (blank !== start) checkCount('blocks', starts.push(start));
    if (end - start > WHOLE_PARAGRAPH)
      for (const cut of bestCuts(text.slice(start, end), format)) starts.push(start + cut);
    start = end;
  }
  return starts;
}

function* bestCuts(text: string, format: string): Generator<number> {
  let start = 0;
  let near: Opening[] = [];
  const cutAtBest = (): number => {
    start = near.reduce((best, cut) => (cut.depth < best.depth ? cut : best)).offset;
    near = near.filter(({ offset }) => offset >= start + MIN_PIECE);
    return start;
  };
  for (const cut of findCuts(text, format)) {
    while (near.length > 0 && cut.offset > start + MAX_PIECE) yield cutAtBest();
    if (cut.offset >= start + MIN_PIECE) near.push(cut);
  }
  while (near.length > 0) yield cutAtBest();
}

function* findCuts(text: string, format: string): Generator<Opening> {
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    const indent = line.search(/\S/);
    const closes = format !== 'text' && /^(?:[\]}]|<\/)/.test(line.slice(indent, indent + 2));
    if (indent >= 0 && !closes) yield { offset: index, depth: indent };
    if (format === 'xml' && line.length > WHOLE_PARAGRAPH) yield* findElements(line, index, indent);
  }
}

/** Before each element that directly follows the end of another, outside CDATA. */
function* findElements(line: string, offset: number, indent: number): Generator<Opening> {
  let depth = indent;
  let lastClosed = -1;
  for (const { 0: tag, index } of line.matchAll(/<!\[CDATA\[.*?(?:\]\]>|$)|<[^<>!?][^<>]*>/g)) {
    if (tag[1] === '!') continue;
    if (tag[1] === '/') depth--;
    else if (index === lastClosed) yield { offset: offset + index, depth };
    if (tag[1] === '/' || tag.endsWith('/>')) lastClosed = index + tag.length;
    else depth++;
  }
}
