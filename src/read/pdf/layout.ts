// From positioned text to blocks: margins, columns, passages, blocks.
import { createBlock } from '../../model/create.ts';
import type { Block, Container } from '../../model/document.ts';
import { BlockBuilder } from './blocks.ts';
import { markBookmarked } from './bookmarks.ts';
import { areBoxes, areColumns, areHalves, partProseBoxes, toRegions } from './columns.ts';
import { type Bookmark, type Line, type PageText, type Rect, type Run, type Segment, widthOf } from './geometry.ts';
import { headingLevels } from './headings.ts';
import { Joiner } from './join-text.ts';
import { takeMargins } from './margins.ts';
import { toPassages } from './passages.ts';
import { placeholderOf, toLines } from './segments.ts';
import { type Region, setLines } from './set-lines.ts';
import { findAlignedTables } from './tables/aligned.ts';
import { takeRuledTables } from './tables/ruled.ts';
import { commonest } from './tallies.ts';

export function layOut(pageTexts: PageText[], bookmarks: Bookmark[], root: Container): Block[] {
  const runs: Run[] = [];
  for (const { segments } of pageTexts) for (const segment of segments) for (const run of segment.runs) runs.push(run);
  const length = ({ text }: Run): number => text.length;
  // In a typescript, a fixed pitch does not mark code.
  if (
    commonest(
      runs,
      ({ mono }) => mono,
      (run) => length(run) * (run.mono ? 1 : 12),
    )
  ) {
    for (const run of runs) run.mono = false;
  }
  const levels = pageTexts.map(takeRuledTables);
  const bodySize = bodySizeOf(pageTexts);
  const margins = takeMargins(pageTexts, bodySize);
  const regions = pageTexts.flatMap((pageText, index) => regionsOf(pageText, levels[index]));
  const lines = regions.flatMap(setLines);
  markBookmarked(lines, bookmarks);
  const passages = toPassages(lines, bodySize);
  const built = new BlockBuilder(root, new Joiner(runs)).build(passages, headingLevels(passages, bodySize));

  const blocks: Block[] = [];
  const add = (block: Block, page: number): void => {
    block.anchor = `page=${page}`;
    blocks.push(block);
  };
  let next = 0;
  const addMarginsBefore = (page: number): void => {
    for (; next < margins.length && margins[next].pageText.number < page; next++) {
      const block = createBlock('paragraph', margins[next].text, root);
      block.furniture = margins[next].reason;
      add(block, margins[next].pageText.number);
    }
  };
  let reached = 0;
  for (const { page, lastPage, block } of built) {
    // A page's id points at its first words, which may end a paragraph of the page before.
    for (let number = Math.max(page, reached + 1); number <= lastPage; reached = number++) {
      block.ids ??= [];
      block.ids.push(`page=${number}`);
    }
    // They wait for the end of a list or table that runs over the page.
    if (!block.group || !blocks.at(-1)?.group) addMarginsBefore(page);
    add(block, page);
  }
  addMarginsBefore(Infinity);
  return blocks;
}

/** Long lines count for more than labels and cells, and code for little. */
function bodySizeOf(pageTexts: PageText[]): number {
  const segments = pageTexts.flatMap((pageText) => pageText.segments);
  const sizeOf = ({ size }: Segment): number => Math.round(size * 2) / 2;
  const weigh = (segment: Segment): number =>
    segment.table || segment.runs[0].mono ? 0.1 : Math.min(widthOf(segment), 300) ** 2 / segment.size;
  return commonest(segments, sizeOf, weigh) ?? 10;
}

function regionsOf(pageText: PageText, levels: Rect[]): Region[] {
  const { number: page, view, isVertical, isForm } = pageText;
  return [pageText.segments, ...pageText.turned].flatMap((segments, direction) => {
    const isAside = direction > 0;
    const boxesOf = (lines: Line[]): Line[][] => {
      const tables = isVertical ? [] : findAlignedTables(lines, isAside ? [] : levels, pageText);
      for (const { first, end, table } of tables.toReversed()) {
        lines.splice(first, end - first, ...toLines([placeholderOf(lines.slice(first, end), table)]));
      }
      return toRegions(lines, areBoxes);
    };
    const all = toLines(segments);
    const parts = isForm
      ? toRegions(all, areHalves).flatMap(partProseBoxes)
      : toRegions(all, areColumns).flatMap(boxesOf);
    return parts.map((lines) => ({ page, view, lines, isAside, isForm, isVertical, levels }));
  });
}
