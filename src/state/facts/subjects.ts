// What a page's facts are about: the item that a block belongs to, or the headings above it.

import { sliceText } from '../../model/blocks.ts';
import type { Block, Range } from '../../model/document.ts';
import { headingOver } from '../../model/heading-over.ts';
import type { AnalysedPage } from '../../model/page.ts';
import type { PageRecord } from '../../model/structure.ts';
import { listedOn } from '../items/listed.ts';

/** A heading may stand once more in a table of contents. */
const MOST_COPIES = 2;

export interface Subject {
  name: string;
  record?: PageRecord;
}

const nameOf = (record: PageRecord | undefined): Subject | undefined =>
  record?.name && record.kind !== 'post' ? { name: sliceText(record.name), record } : undefined;

/** The card, entry or plan that holds the block, or this column of it. */
export function itemAt(page: AnalysedPage, block: Block, column?: number): Subject | undefined {
  const listed = listedOn(page);
  const plans =
    block.cells &&
    listed?.runs.find(({ records: [{ name, column }] }) => column !== undefined && name?.block.group === block.group);
  return nameOf(plans ? plans.records.find((plan) => plan.column === column) : listed?.recordOf(block));
}

/** The product of a product page. Past its own price, another may be that of an accessory or of shipping. */
export function ownProductAt(page: AnalysedPage, block: Block, isPrice: boolean): Subject | undefined {
  const record = listedOn(page)?.main;
  if (!record) return undefined;
  const at = page.structure.ranks[block.index];
  const name = page.metadata.title ?? nameOf(record)?.name;
  const isOwn = (at >= record.start && at < record.end) || (!isPrice && page.selection.main[block.index]);
  return name && isOwn ? { name, record } : undefined;
}

export function isOldPrice({ record }: Subject, block: Block, { start, end }: Range): boolean {
  const old = record?.oldPrice;
  return old?.block.index === block.index && old.start < end && old.end > start;
}

/** A heading that section after section repeats, such as "Pricing", comes after the one above it. */
export function headingsOver(page: AnalysedPage, block: Block): string[] {
  const { copies, originals, ranks } = page.structure;
  const heading = headingOver(page, block);
  if (!heading) return [];
  const isRepeated = copies[originals[ranks[heading.index]]] > MOST_COPIES;
  return [(isRepeated && headingOver(page, heading)?.text) || '', heading.text];
}

/** Whether running text stands between the block and its heading, as in a review and unlike a grid of plans. */
export function followsProse(page: AnalysedPage, block: Block): boolean {
  const { proseBefore, ranks } = page.structure;
  const heading = headingOver(page, block);
  return heading !== undefined && proseBefore[ranks[block.index]] > proseBefore[ranks[heading.index] + 1];
}
