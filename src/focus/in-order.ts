// The text in page order, a reply at a time.
import { wholeSlice } from '../model/blocks.ts';
import { renderSlices } from '../write/markdown/render.ts';
import { pathOf } from './labels.ts';
import { shortOutline } from './outline.ts';
import { inserted, type Job, paragraphs, type Reading } from './reading.ts';
import type { Outline } from './sections.ts';

export function inPageOrder(job: Job, outline: Outline): Reading {
  const { blocks, owners } = outline;
  return {
    items: blocks.map(wholeSlice),
    partial: `Part of a page of ${job.cleanTokens} tokens.`,
    fills: true,
    print(run, from, terse) {
      const owner = owners[from];
      const within = owner?.first === from && run[0]?.start === 0 ? owner.parent : owner;
      const place = from > 0 && within?.parent && !terse ? `[Continued: ${pathOf(within)}]` : undefined;
      return {
        text: paragraphs(place, renderSlices(run, job.style)),
        slices: run,
        layout: [...inserted(place), ...run],
      };
    },
    // A reader who follows cursors has seen the outline once.
    ahead: job.settings.cursor ? undefined : shortOutline(job, outline),
  };
}
