import { expect, test } from 'vitest';
import { wholeSlice } from '../../src/model/blocks.ts';
import { readHtml } from '../../src/read/html/reader.ts';
import { renderSlices } from '../../src/write/markdown/render.ts';

export const URL_OF_PAGE = 'https://example.com/docs/page';

export const blocksOf = (html) => readHtml(html, URL_OF_PAGE).blocks;

/** The blocks that nothing hides, with no judgement of what is content. */
export const shownBlocks = (html) => blocksOf(html).filter((block) => !block.hiddenBy && !block.furniture);

export const markdownOf = (html, style = {}) =>
  renderSlices(shownBlocks(html).map(wholeSlice), { links: 'none', images: false, baseUrl: URL_OF_PAGE, ...style });

/** One test for each `name: [html, markdown]`. */
export function converts(examples, style = {}) {
  test.each(Object.entries(examples))('%s', (_, [html, markdown]) => {
    expect(markdownOf(html, style)).toBe(markdown);
  });
}
