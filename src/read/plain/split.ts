// Splits long stretches of text, JSON or XML at lines and between records.
type PlainFormat = 'text' | 'json' | 'xml';

/** Anything shorter is left whole. */
const WHOLE = 2_000;
/** A piece ends at the shallowest cut between these lengths, so that records stay in one piece. */
const MIN_PIECE = 120;
const MAX_PIECE = 900;

/** A place where a piece may start, and how deeply it is nested. */
interface Cut {
  offset: number;
  depth: number;
}

/** Cuts at line starts, and between the members of minified JSON and XML. Together the pieces are the text. */
export function cutIntoPieces(text: string, format: PlainFormat): string[] {
  if (text.length <= WHOLE) return [text];
  const cuts = findCuts(text, format);
  const pieces: string[] = [];
  let start = 0;
  for (let next = 0; next < cuts.length && text.length - start > MIN_PIECE; ) {
    while (next < cuts.length - 1 && cuts[next].offset < start + MIN_PIECE) next++;
    let best = next;
    for (let index = next; index < cuts.length && cuts[index].offset <= start + MAX_PIECE; index++) {
      if (cuts[index].depth < cuts[best].depth) best = index;
    }
    const { offset } = cuts[best];
    pieces.push(text.slice(start, offset));
    start = offset;
    next = best + 1;
  }
  pieces.push(text.slice(start));
  return pieces;
}

function findCuts(text: string, format: PlainFormat): Cut[] {
  const cuts: Cut[] = [];
  let offset = 0;
  for (const line of text.split('\n')) {
    const indent = line.search(/\S/);
    const closes = format !== 'text' && /^(?:[\]}]|<\/)/.test(line.slice(indent, indent + 2));
    if (offset > 0 && indent >= 0 && !closes) cuts.push({ offset, depth: indent });
    if (line.length > WHOLE && format !== 'text') {
      const add = (at: number, depth: number) => cuts.push({ offset: offset + at, depth: indent + depth });
      if (format === 'json') findMembers(line, add);
      else findElements(line, add);
    }
    offset += line.length + 1;
  }
  return cuts;
}

type AddCut = (offset: number, depth: number) => void;

/** After each comma outside a string. */
function findMembers(line: string, add: AddCut): void {
  let depth = 0;
  let quoted = false;
  for (let index = 0; index < line.length - 1; index++) {
    const character = line[index];
    if (character === '\\') index++;
    else if (character === '"') quoted = !quoted;
    else if (quoted) continue;
    else if (character === '{' || character === '[') depth++;
    else if (character === '}' || character === ']') depth--;
    else if (character === ',') add(index + 1, depth);
  }
}

/** Before each element that directly follows the end of another, outside CDATA. */
function findElements(line: string, add: AddCut): void {
  let depth = 0;
  let lastClosed = -1;
  for (const { 0: tag, index } of line.matchAll(/<!\[CDATA\[.*?(?:\]\]>|$)|<[^<>!?][^<>]*>/g)) {
    if (tag[1] === '!') continue;
    if (tag[1] === '/') depth--;
    else if (index === lastClosed) add(index, depth);
    if (tag[1] === '/' || tag.endsWith('/>')) lastClosed = index + tag.length;
    else depth++;
  }
}
