import { sliceText, wholeSlice } from '../model/blocks.ts';
import { createBlock, createContainer } from '../model/create.ts';
import type { Block, Slice } from '../model/document.ts';
import type { Reading } from './reading.ts';

/** A line of Markdown that a view makes up, with the page text that it quotes. */
export interface Line {
  text: string;
  source: Slice | undefined;
}

/** Lines pose as blocks, so that they are fitted, cut and continued like the page's own text. */
export function lineReading(lines: Line[], partial: string): Reading {
  const container = createContainer('html');
  const sources = new Map<Block, Slice | undefined>();
  for (const { text, source } of lines) sources.set(createBlock('paragraph', text, container), source);
  const sourcesOf = (run: Slice[]) => run.flatMap(({ block, start }) => (start === 0 && sources.get(block)) || []);
  return {
    items: [...sources.keys()].map(wholeSlice),
    partial,
    sourcesOf,
    print: (run) => ({
      text: run.map(sliceText).join('\n'),
      slices: sourcesOf(run),
      layout: run.map((line) => ({ text: sliceText(line), sources: sourcesOf([line]), tight: true })),
    }),
  };
}
