// Which of a block's spans are written, and with what delimiters.
import type { Block, Range, Span, SpanKind } from '../../model/document.ts';
import { resolveLink } from '../../model/resolve-link.ts';
import { escapeBrackets, escapeInline, isBoundaryAt, isWordCharacterAt } from './escape.ts';
import { linkTarget } from './links.ts';
import type { RenderStyle } from './style.ts';

/** A span that will be written, clipped to the range being rendered. Code gets its delimiters line by line. */
export interface Markup extends Range {
  kind: SpanKind;
  opener: string;
  closer: string;
}

const FIGURE_SEAM = /(?<=[$€£¥]|\d[.,])\d|(?<=\d)[.,]\d/y;
/** A block with more spans than this is indexed, so that rendering it in many slices doesn't walk them all each time. */
const MAX_UNINDEXED_SPANS = 64;
/** For each span of such a block, the furthest end of any span up to it. */
const reaches = new WeakMap<Span[], number[]>();

/** Code and TeX: nothing inside is escaped or marked up. */
const isLiteral = ({ kind }: Markup): boolean => kind === 'code' || kind === 'math';

const isEmphasis = ({ kind }: Markup): boolean => kind === 'strong' || kind === 'emphasis';

function splitsFigure(text: string, at: number): boolean {
  FIGURE_SEAM.lastIndex = at;
  return FIGURE_SEAM.test(text);
}

// Emphasis inside a word or a figure would split it for a search, and Markdown may not read it as emphasis.
function standsApart(text: string, start: number, end: number): boolean {
  if (!isBoundaryAt(text, start - 1) || !isBoundaryAt(text, end)) return false;
  return /[\p{L}\p{N}]/u.test(text.slice(start, end)) && !splitsFigure(text, start) && !splitsFigure(text, end);
}

function imageMarkup({ start, href, alt }: Span, block: Block, range: Range, style: RenderStyle): Markup | undefined {
  const url = style.images && start >= range.start ? resolveLink(href, style.baseUrl) : undefined;
  // An image at a cut belongs to the slice after it.
  if (!url || (start === range.end && start < block.text.length && !block.cells)) return undefined;
  const opener = `![${escapeBrackets(escapeInline(alt ?? '', true))}](${linkTarget(url)})`;
  return { kind: 'image', start, end: start, opener, closer: '' };
}

function markupOf(span: Span, block: Block, range: Range, style: RenderStyle): Markup | undefined {
  const { kind } = span;
  const { text } = block;
  if (kind === 'image') return imageMarkup(span, block, range, style);
  if (kind === 'link' && style.links !== 'all' && (style.links === 'none' || !style.links.has(span))) return undefined;
  let start = Math.max(span.start, range.start);
  let end = Math.min(span.end, range.end);
  while (start < end && text[start].trim() === '') start++;
  while (start < end && text[end - 1].trim() === '') end--;
  if (start >= end) return undefined;
  if (kind === 'code' || kind === 'math') return { kind, start, end, opener: '', closer: '' };
  if (kind === 'strike') return { kind, start, end, opener: '~~', closer: '~~' };
  if (kind === 'link') {
    const url = resolveLink(span.href, style.baseUrl);
    return url ? { kind, start, end, opener: '[', closer: `](${linkTarget(url)})` } : undefined;
  }
  const isPlainPlace = block.kind === 'heading' || block.kind === 'term' || block === block.group?.header;
  const sign = kind === 'strong' ? '**' : '*';
  return !isPlainPlace && standsApart(text, start, end) ? { kind, start, end, opener: sign, closer: sign } : undefined;
}

function firstSpanReaching(spans: Span[], position: number): number {
  if (spans.length <= MAX_UNINDEXED_SPANS) return 0;
  let reach = reaches.get(spans);
  if (!reach) {
    reach = [];
    for (const { end } of spans) reach.push(Math.max(end, reach.at(-1) ?? 0));
    reaches.set(spans, reach);
  }
  let low = 0;
  let high = spans.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (reach[middle] < position) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Markdown ignores a `~~` between punctuation and a word, so a space goes between it and the word. */
function padStrikes(found: Markup[], text: string): void {
  for (const [at, strike] of found.entries()) {
    if (strike.kind !== 'strike') continue;
    const { start, end } = strike;
    let opensWithSign = !isWordCharacterAt(text, start);
    let endsWithSign = !isWordCharacterAt(text, end - 1);
    for (let inner = at + 1; inner < found.length && found[inner].start < end; inner++) {
      opensWithSign ||= found[inner].start === start;
      endsWithSign ||= found[inner].end === end;
    }
    if (opensWithSign && !isBoundaryAt(text, start - 1)) strike.opener = ' ~~';
    if (endsWithSign && !isBoundaryAt(text, end)) strike.closer = '~~ ';
  }
}

/** The markup of a range, ordered by start, outer before inner. */
export function collectMarkup(block: Block, range: Range, style: RenderStyle): Markup[] {
  const { spans } = block;
  const found: Markup[] = [];
  /** Those that hold the place reached, outermost first. */
  const open: Markup[] = [];
  let emphasisEnd = -1;
  let hasStrike = false;
  for (let at = firstSpanReaching(spans, range.start); at < spans.length && spans[at].start <= range.end; at++) {
    const next = markupOf(spans[at], block, range, style);
    // Emphasis that nests or touches is ambiguous.
    if (!next || (isEmphasis(next) && next.start <= emphasisEnd)) continue;
    let previous: Markup | undefined;
    while (open.length > 0 && open[open.length - 1].end <= next.start) previous = open.pop();
    const outer = open.at(-1);
    if (outer && isLiteral(outer)) {
      // Markdown has no link or strike inside code, but it has code inside them.
      if (next.start > outer.start || next.end < outer.end || isLiteral(next) || isEmphasis(next)) continue;
      if (found.at(-1) !== outer) continue;
      found.splice(-1, 0, next);
      open.splice(-1, 0, next);
    } else if (previous && continues(previous, next)) {
      previous.end = next.end;
      open.push(previous);
    } else {
      found.push(next);
      open.push(next);
    }
    if (isEmphasis(next)) emphasisEnd = next.end;
    hasStrike ||= next.kind === 'strike';
  }
  if (hasStrike) padStrikes(found, block.text);
  return found;
}

const continues = (previous: Markup, { kind, start, closer }: Markup): boolean =>
  previous.end === start && previous.kind === kind && previous.closer === closer && kind !== 'math' && kind !== 'image';
