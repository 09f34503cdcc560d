// Cuts blocks into the units that a query ranks: sentences, rows, terms and stretches of code.

import { isUnspaced } from '../lang/script.ts';
import { enclosingGroup, wholeSlice } from '../model/blocks.ts';
import type { Block, Group, Slice } from '../model/document.ts';
import { sentenceSlices, splitSlice } from '../write/split.ts';
import type { Outline, Section } from './sections.ts';

export interface Passage extends Slice {
  section: Section;
  /** The index of the passage that says what this one is about (a term, a lead-in, a header row), or -1. */
  lead: number;
  /** It makes no sense without its lead. */
  needsLead: boolean;
  /** Text that is not among the passages stands between this one and the one before. */
  afterGap: boolean;
  /** Its length, in characters of English. */
  size: number;
}

const LONGEST_PROSE = 360;
const LONGEST_RECORD = 600;
const LONGEST_CODE = 300;
const SHORTEST = 30;
const LONGEST_LABEL = 12;
const UNSPACED_WEIGHT = 3;

export function passagesOf({ blocks, owners }: Outline): Passage[] {
  const passages: Passage[] = [];
  const leads = new Map<Group | undefined, number>();
  blocks.forEach((block, position) => {
    if (!block.text) return;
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

function cut(block: Block, weight: number): Slice[] {
  const whole = wholeSlice(block);
  const isProse = block.kind === 'paragraph' || block.kind === 'item' || block.kind === 'definition';
  const longest = (isProse ? LONGEST_PROSE : block.kind === 'code' ? LONGEST_CODE : LONGEST_RECORD) / weight;
  const fits = ({ start, end }: Slice) => end - start <= longest;
  if (!isProse) return fits(whole) ? [whole] : splitSlice(whole, fits);
  const shortest = SHORTEST / weight;
  if (whole.end < 2 * shortest) return [whole];
  const slices: Slice[] = [];
  for (const sentence of sentenceSlices(whole)) {
    const last = slices.at(-1);
    if (!fits(sentence)) for (const part of splitSlice(sentence, fits)) slices.push(part);
    else if (last && last.end - last.start < shortest) last.end = sentence.end;
    else slices.push(sentence);
  }
  return slices;
}
