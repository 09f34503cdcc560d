// From positioned text to blocks: margins, columns, passages, blocks.
import { createBlock } from '../../model/create.ts';
import type { Block, Container } from '../../model/document.ts';
import { BlockBuilder } from './blocks.ts';
import { toRegions } from './columns.ts';
import { commonest, type PageText, type Run } from './geometry.ts';
import { Joiner } from './join-text.ts';
import { takeMargins } from './margins.ts';
import { toPassages } from './passages.ts';

export function layOut(pageTexts: PageText[], root: Container): Block[] {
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
  const bodySize =
    commonest(
      runs,
      ({ size }) => Math.round(size * 2) / 2,
      (run) => (run.mono ? 0.1 : length(run)),
    ) ?? 10;

  const margins = takeMargins(pageTexts, bodySize);
  const regions = pageTexts.flatMap(({ number, segments, turned }) =>
    [segments, ...turned].flatMap((each) => toRegions(each)).map((lines) => ({ page: number, lines })),
  );
  const built = new BlockBuilder(root, new Joiner(runs), bodySize).build(toPassages(regions, bodySize));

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
