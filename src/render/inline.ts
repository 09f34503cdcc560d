import type { Block, Range, Span } from '../model/document.ts';
import { escapeInline, fenceFor, isWordCharacter } from './escape.ts';
import { linkTarget, resolveLink } from './links.ts';
import type { RenderStyle } from './style.ts';

/** A span that will be written, clipped to the range being rendered. */
interface Markup extends Range {
  opener: string;
  closer: string;
  /** Code and TeX: nothing inside is escaped or marked up. */
  isLiteral: boolean;
}

const markup = (start: number, end: number, opener: string, closer: string, isLiteral = false): Markup => ({
  start,
  end,
  opener,
  closer,
  isLiteral,
});

const escapeBrackets = (text: string): string => text.replace(/[[\]]/g, '\\$&');

// Emphasis inside a word would split it for a search, and against punctuation Markdown may not read it as emphasis.
function standsApart(text: string, start: number, end: number): boolean {
  return (
    !isWordCharacter(text[start - 1]) && !isWordCharacter(text[end]) && /[\p{L}\p{N}]/u.test(text.slice(start, end))
  );
}

function markupOf(span: Span, block: Block, range: Range, style: RenderStyle): Markup | undefined {
  const { text } = block;
  let start = Math.max(span.start, range.start);
  let end = Math.min(span.end, range.end);
  if (span.kind === 'image') {
    const url = style.images ? resolveLink(span.href, style.baseUrl) : undefined;
    if (!url || start !== end || (start === range.end && end < text.length && !block.cells)) return undefined;
    return markup(start, end, `![${escapeBrackets(escapeInline(span.alt ?? ''))}](${linkTarget(url)})`, '');
  }
  while (start < end && text.charCodeAt(start) <= 32) start++;
  while (start < end && text.charCodeAt(end - 1) <= 32) end--;
  if (start >= end) return undefined;
  switch (span.kind) {
    case 'link': {
      const isWanted = style.links === 'all' || (style.links !== 'none' && style.links.has(span));
      const url = isWanted ? resolveLink(span.href, style.baseUrl) : undefined;
      return url ? markup(start, end, '[', `](${linkTarget(url)})`) : undefined;
    }
    case 'code': {
      const fence = fenceFor(text.slice(start, end), 1);
      return fence.length > 1
        ? markup(start, end, `${fence} `, ` ${fence}`, true)
        : markup(start, end, fence, fence, true);
    }
    case 'math':
      return markup(start, end, '', '', true);
    case 'strike':
      return markup(start, end, '~~', '~~');
    default: {
      const isPlainPlace = block.kind === 'heading' || block.kind === 'term' || block === block.group?.header;
      const sign = span.kind === 'strong' ? '**' : '*';
      return !isPlainPlace && standsApart(text, start, end) ? markup(start, end, sign, sign) : undefined;
    }
  }
}

// A giant block is rendered in many slices, each of which must not walk all its spans.
function firstSpanNear({ spans }: Block, position: number): number {
  const LOOK_BACK = 64;
  let [low, high] = [0, spans.length];
  while (high - low > LOOK_BACK) {
    const middle = (low + high) >> 1;
    if (spans[middle].start < position) low = middle;
    else high = middle;
  }
  return Math.max(0, low - LOOK_BACK);
}

function collectMarkup(block: Block, range: Range, style: RenderStyle): Markup[] {
  const found: Markup[] = [];
  for (
    let at = firstSpanNear(block, range.start);
    at < block.spans.length && block.spans[at].start <= range.end;
    at++
  ) {
    const next = markupOf(block.spans[at], block, range, style);
    if (!next) continue;
    const last = found.at(-1);
    if (last?.isLiteral && next.start < last.end) {
      // Markdown has no link inside code, but it has code inside a link.
      if (next.opener === '[' && next.start === last.start && next.end === last.end) found.splice(-1, 0, next);
    } else if (last?.end === next.start && last.closer === next.closer && last.opener === next.opener && next.closer)
      last.end = next.end;
    else found.push(next);
  }
  return found;
}

/** A range of a block's text as inline Markdown. */
export function renderInline(block: Block, range: Range, style: RenderStyle): string {
  const { text } = block;
  const markups = block.spans.length > 0 ? collectMarkup(block, range, style) : [];
  if (markups.length === 0) return escapeInline(text.slice(range.start, range.end)).trim();

  const open: Markup[] = [];
  let markdown = '';
  let position = range.start;
  const writeUpTo = (end: number, beforeLink = false): void => {
    if (end <= position) return;
    const stretch = text.slice(position, end);
    position = end;
    if (open.at(-1)?.isLiteral) markdown += stretch;
    else if (open.some(({ opener }) => opener === '[')) markdown += escapeBrackets(escapeInline(stretch, true));
    else markdown += beforeLink ? escapeInline(stretch, true).replace(/!$/, '\\!') : escapeInline(stretch, true);
  };
  const closeUpTo = (limit: number): void => {
    for (let last = open.at(-1); last && last.end <= limit; last = open.at(-1)) {
      writeUpTo(last.end);
      markdown += last.closer;
      open.pop();
    }
  };
  for (const next of markups) {
    closeUpTo(next.start);
    writeUpTo(next.start, next.opener === '[');
    markdown += next.opener;
    open.push(next);
  }
  closeUpTo(range.end);
  writeUpTo(range.end);
  return markdown.trim();
}
