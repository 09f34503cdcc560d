// Ties the passages of a card, plan or comment to those that say whose they are.
import type { Block } from '../model/document.ts';
import type { Passage } from '../model/excerpt.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { PageRecord } from '../model/structure.ts';

/** The blocks that no part of this block's record goes without: its name and price, or its author and date. */
export function vitalBlocksOf(page: AnalysedPage, block: Block): Block[] {
  const record = recordOf(page, block);
  const fields = record?.kind === 'post' ? [record.author, record.date] : [record?.name, record?.price];
  return [...new Set(fields.flatMap((field) => field?.block ?? []))];
}

/** A thread's own posts are left out, as the renderer heads any part of one with its author. */
function recordOf(page: AnalysedPage, { index }: Block): PageRecord | undefined {
  const { structure, selection, document } = page;
  if (!selection.main[index]) {
    const { ranks } = structure;
    return ranks[index + 1] > ranks[index] ? structure.thread().recordAt[ranks[index]] : undefined;
  }
  const record = structure.listedIn(selection)?.recordOf(document.blocks[index]);
  return record?.kind === 'post' && selection.kept === selection.main ? undefined : record;
}

/** Names the passages from `from` on that have no name within their record. */
export function linkRecords(page: AnalysedPage, passages: Passage[], from: number): void {
  for (let first = from, end = first + 1; first < passages.length; first = end++) {
    const record = recordOf(page, passages[first].block);
    if (!record) continue;
    while (end < passages.length && recordOf(page, passages[end].block) === record) end++;
    const own = passages.slice(first, end);
    const vital = vitalBlocksOf(page, own[0].block)
      .map(({ index }) => first + own.findIndex(({ block }) => block.index === index))
      .filter((at) => at >= first);
    if (vital.length === 0) continue;
    own.forEach((passage, step) => {
      const place = vital.indexOf(first + step);
      const isNamedWithin = passage.name >= first && passage.name < end;
      if (place > 0) passage.name = vital[place - 1];
      else if (place === 0) passage.name = isNamedWithin ? -1 : passage.name;
      else if (!isNamedWithin || passage.name === vital[0]) passage.name = vital[vital.length - 1];
      if (place < 0 && passage.lead < 0 && vital[0] < first + step) passage.lead = vital[0];
    });
    passages[vital[0]].isLabel ||= vital.length > 1;
  }
}
