// Sections and line ranges in text, source code and data files.
import querystring from 'node:querystring';
import { clip } from '../lang/split.ts';
import type { Block, Range } from '../model/document.ts';
import type { Scope } from '../model/excerpt.ts';
import {
  countLineBreaks,
  isListed,
  type ListedBlock,
  type Listing,
  lineLabel,
  type Part,
  partsDownTo,
} from '../model/listing.ts';
import type { Section, SectionTree } from '../model/section-tree.ts';

const NAME_CHARS = 160;
/** As GitHub and GitLab write them. */
const LINES = /^L(\d+)(?:C\d+)?(?:-L?(\d+)(?:C\d+)?)?$/i;

/** The sections are the definitions, or the upper keys. */
export function listingTree(blocks: Block[]): SectionTree {
  const sections: Section[] = [];
  const owners: Section[] = [];
  const open = (parent?: Section, part?: Part): Section => {
    const section: Section = {
      kind: part ? 'definition' : 'root',
      opener: part && blocks[owners.length],
      post: undefined,
      name: clip(part?.name ?? '', NAME_CHARS),
      isNamedInFull: false,
      anchor: part?.anchor,
      parent,
      depth: parent ? parent.depth + 1 : 0,
      index: sections.length,
      first: owners.length,
      end: owners.length,
      fence: undefined,
    };
    if (part) section.fence = section;
    sections.push(section);
    return section;
  };
  const root = open();
  const opened = new Map<Part, Section>();
  for (const block of blocks as ListedBlock[]) {
    let owner = root;
    for (const part of partsDownTo(block.part).filter(({ isSection }) => isSection)) {
      owner = opened.get(part) ?? open(owner, part);
      owner.end = owners.length + 1;
      opened.set(part, owner);
    }
    root.end = owners.push(owner);
  }
  return { blocks, sections, owners };
}

/** The lines that `L10-L14` names, or the value that a JSON Pointer does. */
export function listingScope({ blocks, sections }: SectionTree, id: string): Scope | undefined {
  if (!isListed(blocks[0])) return undefined;
  const { listing } = blocks[0];
  const range = linesAt(listing, id) ?? valueAt(listing, id) ?? valueAt(listing, querystring.unescape(id));
  const inside = range ? (blocks as ListedBlock[]).flatMap((block) => within(block, range)) : [];
  return inside.length > 0 ? { blocks: inside, section: sections.find(({ anchor }) => anchor === id), id } : undefined;
}

function linesAt({ text }: Listing, id: string): Range | undefined {
  const [, from, to = from] = LINES.exec(id) ?? [];
  if (!from) return undefined;
  const startOf = (line: number): number => {
    let offset = 0;
    for (let at = 1; at < line && offset < text.length; at++) offset = text.indexOf('\n', offset) + 1 || text.length;
    return offset;
  };
  return { start: startOf(Math.min(+from, +to)), end: startOf(Math.max(+from, +to) + 1) };
}

/** A small value is not a part of its own, so a pointer into one gives the part that holds its key. */
function valueAt({ isData, parts, text, extent }: Listing, pointer: string): Range | undefined {
  if (!isData || !pointer.startsWith('/')) return undefined;
  let found: Part | undefined;
  for (const step of pointer.slice(1).split('/')) {
    const name = step.replaceAll('~1', '/').replaceAll('~0', '~');
    const inner = parts.find((part) => part.parent === found && part.name === name);
    if (!inner) {
      const { start, end } = found ?? extent;
      return found && (/^\d+$/.test(name) || text.slice(start, end).includes(name)) ? found : undefined;
    }
    found = inner;
  }
  return found;
}

/** The block, or a copy with only its text in the range. */
function within(block: ListedBlock, range: Range): ListedBlock[] {
  const start = Math.max(0, range.start - block.offset);
  const end = Math.min(block.text.length, range.end - block.offset);
  if (end - start === block.text.length) return [block];
  const text = start < end ? block.text.slice(start, end).trimEnd() : '';
  if (!text) return [];
  const line = block.line + countLineBreaks(block.text, 0, start);
  const anchor = block.anchor && lineLabel(line, line + countLineBreaks(text, 0, text.length));
  return [{ ...block, text, offset: block.offset + start, line, anchor }];
}
