// Text, source code and data files: printed as written, and cut into blocks small enough to rank and to page through.
import { createBlock, createDocument, numberBlocks } from '../../model/create.ts';
import type { Document, Range } from '../../model/document.ts';
import { checkCount } from '../../model/limits.ts';
import { countLineBreaks, type ListedBlock, type Listing, lineLabel, pointerOf } from '../../model/listing.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { cutAtMembers, type Member } from './members.ts';
import { pieceStarts } from './split.ts';

/** `format` is `text`, `json`, `xml`, or the language of source code. */
export async function readPlain(
  raw: string,
  format: string,
  url: string | undefined,
  deadline: Deadline,
): Promise<Document> {
  const document = createDocument('text', raw, url);
  const text = raw.replace(/\r\n?/g, '\n');
  const members = await membersOf(text, format, deadline);
  const { cuts, parts } = cutAtMembers(text, members);
  const listing: Listing = {
    text,
    language: format === 'text' ? undefined : format,
    isBare: format === 'json' || format === 'xml',
    isData: format === 'json' || format === 'yaml',
    parts,
    extent: trimmed(text, 0, text.length),
  };

  const lineAt = lineCounter(text);
  for (const [at, { offset, part }] of cuts.entries()) {
    const stretch = text.slice(offset, cuts[at + 1]?.offset);
    const starts = pieceStarts(stretch, format);
    for (const [next, from] of starts.entries()) {
      const { start, end } = trimmed(text, offset + from, offset + (starts[next + 1] ?? stretch.length));
      if (start >= end) continue;
      const kind = format === 'text' ? 'paragraph' : 'code';
      const block: ListedBlock = Object.assign(createBlock(kind, text.slice(start, end), document.containers[0]), {
        language: listing.language,
        listing,
        offset: start,
        line: lineAt(start),
        part,
      });
      if (kind === 'code') block.anchor = lineLabel(block.line, lineAt(end));
      checkCount('blocks', document.blocks.push(block));
      if (document.blocks.length % 4096 === 0) deadline.check();
    }
  }

  for (const part of parts) {
    Object.assign(part, trimmed(text, part.start, part.end));
    if (!part.isSection) continue;
    const first = lineAt(part.start);
    const isMinified = listing.isData && part.start > 0 && text[part.start - 1] !== '\n';
    part.anchor = isMinified ? pointerOf(part) : lineLabel(first, first + countLineBreaks(text, part.start, part.end));
  }
  numberBlocks(document);
  return document;
}

async function membersOf(text: string, format: string, deadline: Deadline): Promise<Member[]> {
  if (format === 'text' || format === 'xml') return [];
  if (format === 'json') return (await import('./json.ts')).jsonMembers(text, deadline);
  if (format === 'yaml') return (await import('./yaml.ts')).yamlMembers(text, deadline);
  return (await import('./definitions.ts')).codeMembers(text, format, deadline);
}

/** Without the blank lines above it and the white space after it. */
function trimmed(text: string, start: number, end: number): Range {
  const stretch = text.slice(start, end).trimEnd();
  const indent = stretch.length - stretch.trimStart().length;
  return { start: start + stretch.lastIndexOf('\n', indent) + 1, end: start + stretch.length };
}

/** Gives the line of an offset, quickly if it is near the last one asked for. */
function lineCounter(text: string): (offset: number) => number {
  let [at, line] = [0, 1];
  return (offset) => {
    line += offset < at ? -countLineBreaks(text, offset, at) : countLineBreaks(text, at, offset);
    at = offset;
    return line;
  };
}
