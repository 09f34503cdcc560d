// Cuts blocks into the units that a query ranks: sentences, rows, terms and stretches of code.

import { isUnspaced } from '../lang/script.ts';
import { sentenceEnds } from '../lang/sentences.ts';
import { pieceEnds } from '../lang/split.ts';
import { enclosingGroup } from '../model/blocks.ts';
import type { Block, Group, Range } from '../model/document.ts';
import { type Passage, textKindOf } from '../model/excerpt.ts';
import type { SectionTree } from '../model/section-tree.ts';

const LONGEST_PROSE = 360;
const LONGEST_RECORD = 600;
const LONGEST_CODE = 300;
const SHORTEST = 30;
const LONGEST_LABEL = 12;
const UNSPACED_WEIGHT = 3;

/** Cuts the blocks from the position `from` on. `earlier` are the passages of those before it. */
export function passagesOf({ blocks, owners }: SectionTree, from = 0, earlier: Passage[] = []): Passage[] {
  const passages = [...earlier];
  const leads = new Map<Group | undefined, number>();
  blocks.forEach((block, position) => {
    if (position < from || !block.text) return;
    const section = owners[position];
    const previous = passages.at(-1);
    const before = previous?.section === section ? passages.length - 1 : -1;
    const group = leadingGroup(block);
    if (group && !leads.has(group)) leads.set(group, group.kind === 'list' ? before : passages.length);
    const isLeadIn = block.kind === 'code' && before >= 0 && previous?.block.kind !== 'code';
    // A few letters above a sample only name its language or file.
    const isLabel = isLeadIn && previous && previous.size < LONGEST_LABEL && passages[before - 1]?.section === section;
    const lead = isLeadIn ? before - (isLabel ? 1 : 0) : (leads.get(group) ?? -1);
    const needsLead = isLeadIn || (group?.kind === 'definition' && section.opener?.group !== group);
    const weight = isUnspaced(block.text.charCodeAt(block.text.length >> 1)) ? UNSPACED_WEIGHT : 1;
    let afterGap = section.kind === 'outside' && blocks[position - 1]?.index !== block.index - 1;
    for (const { start, end } of cut(block, weight)) {
      const size = (end - start) * weight;
      passages.push({
        block,
        start,
        end,
        section,
        lead: lead === passages.length ? -1 : lead,
        needsLead,
        afterGap,
        size,
      });
      afterGap = false;
    }
  });
  return passages;
}

function leadingGroup(block: Block): Group | undefined {
  if (block.kind === 'row') return block.group?.header && block.group;
  return block.group?.kind === 'item' ? block.group.parent : enclosingGroup(block, 'definition');
}

function cut(block: Block, weight: number): Range[] {
  const { kind, text } = block;
  const isRunningText = kind === 'paragraph' || kind === 'item' || kind === 'definition';
  const longest = (isRunningText ? LONGEST_PROSE : kind === 'code' ? LONGEST_CODE : LONGEST_RECORD) / weight;
  const shortest = SHORTEST / weight;
  const ranges: Range[] = [];
  let start = 0;
  for (const end of isRunningText && text.length >= 2 * shortest ? sentenceEnds(text) : [text.length]) {
    const last = ranges.at(-1);
    if (last && last.end - last.start < shortest && end - start <= longest) last.end = end;
    else {
      for (const pieceEnd of pieceEnds(text.slice(start, end), longest, textKindOf(block)))
        ranges.push({ start: ranges.at(-1)?.end ?? 0, end: start + pieceEnd });
    }
    start = end;
  }
  return ranges;
}
