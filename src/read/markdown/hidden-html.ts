// Finds what a rendering of the Markdown would not show: comments, scripts and hidden elements.
import type { Range } from '../../model/document.ts';
import { readHtml } from '../html/reader.ts';
import type { Leaf } from './leaves.ts';

export interface Unseen extends Range {
  reason: string;
}

/** An element whose end has not been seen yet. */
interface OpenElement extends Unseen {
  name: string;
  depth: number;
}

const COMMENT = 'a comment, which no reader sees';
const HIDDEN = 'hidden text, which no reader sees';
/** Whether the reason is hidden text, as opposed to a script or a style sheet. */
export const isConcealment = (reason: string): boolean => reason === COMMENT || reason === HIDDEN;

const CODE_ELEMENT = /^(?:script|style|template)$/;
const VOID_ELEMENT = /^(?:img|br|hr|input|source|meta|link|wbr)$/;
/** A definition that points nowhere, such as `[//]: # (note)`, is the common idiom for a comment. */
const DEFINITION_AS_COMMENT = /^\[[^\]]*\]:\s*(?:#|<>)\s+["'(]/;

/** Ranges of `text`, in order and apart. `lineStarts` has one entry more than there are lines. */
export function findUnseen(text: string, lineStarts: number[], leaves: Leaf[]): Unseen[] {
  const found: Unseen[] = [];
  let open: OpenElement | undefined;
  const close = (element: OpenElement, end: number): undefined => {
    while (found.length > 0 && found[found.length - 1].start >= element.start) found.pop();
    found.push({ start: element.start, end, reason: element.reason });
  };

  for (const leaf of leaves) {
    if (leaf.kind === 'code') continue;
    const offset = lineStarts[leaf.first];
    const source = text.slice(offset, lineStarts[leaf.end] - 1);
    if (leaf.kind === 'reference') {
      const start = source.indexOf('[');
      const isComment = DEFINITION_AS_COMMENT.test(source.slice(start));
      if (isComment) found.push({ start: offset + start, end: offset + source.length, reason: COMMENT });
      continue;
    }
    for (const { start, end, name, closes } of findMarkup(source, leaf.kind === 'html')) {
      if (name === '') {
        found.push({ start: offset + start, end: offset + end, reason: COMMENT });
      } else if (open) {
        if (name === open.name && (closes || !CODE_ELEMENT.test(name))) open.depth += closes ? -1 : 1;
        if (open.depth === 0) open = close(open, offset + end);
      } else if (!closes && hides(name, source.slice(start, end))) {
        const reason = CODE_ELEMENT.test(name) ? `a ${name} element, which no reader sees` : HIDDEN;
        open = { start: offset + start, end: offset + source.length, reason, name, depth: 1 };
      }
    }
    // An element that opens inside a paragraph ends with it; there, a lone `<script>` is prose about scripts.
    if (open && (leaf.kind !== 'html' || open.name === 'p') && open.start >= offset) {
      open = open.reason === HIDDEN ? close(open, open.end) : undefined;
    }
  }
  if (open) close(open, text.length);
  return found;
}

function hides(name: string, tag: string): boolean {
  if (VOID_ELEMENT.test(name) || tag.endsWith('/>')) return false;
  if (CODE_ELEMENT.test(name)) return true;
  if (!/hidden|style/i.test(tag)) return false;
  // The HTML reader decides, so that both formats hide the same elements.
  const hiding = readHtml(`<div${tag.slice(1 + name.length)}x`, undefined).blocks[0]?.hiddenBy?.hiding ?? 'none';
  return hiding !== 'none' && hiding !== 'collapsed';
}

/** A tag, or with no name a comment. */
interface Markup extends Range {
  name: string;
  closes: boolean;
}

/** Outside HTML blocks, escapes and code spans quote what looks like markup. */
function* findMarkup(source: string, isHtml: boolean): Generator<Markup> {
  if (!source.includes('<')) return;
  const next = /\\.|`+|<!--|<(\/?)([a-z][a-z\d-]*)(?:\s(?:[^<>"']|"[^"]{0,4096}"|'[^']{0,4096}'){0,4096}|\/)?>/gi;
  // Knowing where the last closer of each kind stands saves a search to the end for every opener that has none.
  const lastCloser = new Map([...source.matchAll(/`+|-->/g)].map((match) => [match[0], match.index]));
  let openTicks = '';
  for (let match = next.exec(source); match; match = next.exec(source)) {
    const { 0: found, index: start } = match;
    if (openTicks) {
      if (found === openTicks) openTicks = '';
      else if (found[0] !== '`') next.lastIndex = start + 1;
    } else if (match[2]) {
      yield { start, end: next.lastIndex, name: match[2].toLowerCase(), closes: match[1] === '/' };
    } else if (found === '<!--') {
      const isClosed = (lastCloser.get('-->') ?? 0) >= start + 2;
      if (!isClosed && !isHtml) continue;
      next.lastIndex = isClosed ? source.indexOf('-->', start + 2) + 3 : source.length;
      yield { start, end: next.lastIndex, name: '', closes: false };
    } else if (isHtml) {
      next.lastIndex = start + 1;
    } else if ((lastCloser.get(found) ?? 0) > start) {
      openTicks = found;
    }
  }
}
