import { blockId } from '../model/blocks.ts';
import type { Slice } from '../model/document.ts';
import type { Settings } from '../model/options.ts';
import type { Excerpt, Page } from '../model/page.ts';
import type { Chunk } from '../model/result.ts';
import type { Warning } from '../model/warnings.ts';
import { linkTo } from '../render/links.ts';
import { type Packed, packSlices } from './pack.ts';

function toChunk({ slices, text, tokens }: Packed, position: number, { document }: Page): Chunk {
  const blocks = [...new Set(slices.map((slice) => slice.block))];
  const headings = blocks.filter((block) => block.kind === 'heading');
  const [target = blocks[0]] = headings;
  const url = target ? linkTo(target, document) : document.url;
  return {
    id: `c${position + 1}`,
    tokens,
    chars: text.length,
    ...(headings.length > 0 && { anchor: headings[0].text }),
    ...(url && { url }),
    headings: headings.map((block) => block.text),
    blocks: blocks.map(blockId),
    text,
  };
}

function splitWarning(packs: Packed[]): Warning[] {
  const continued = packs.filter(
    (pack, at) => at > 0 && pack.slices[0] && pack.slices[0].block === packs[at - 1].slices.at(-1)?.block,
  );
  const ids = [...new Set(continued.map(({ slices }) => blockId((slices[0] as Slice).block)))];
  if (ids.length === 0) return [];
  const named = ids.length > 5 ? `${ids.slice(0, 5).join(', ')} and ${ids.length - 5} more` : ids.join(', ');
  return [
    {
      code: 'block-split',
      detail: `Too large for one chunk, and so spread over several: ${named}. Raise the chunk budget to keep blocks whole.`,
    },
  ];
}

/** Greedy chunks of the excerpt, in its order, each within both caps. */
export function writeChunks(
  page: Page,
  excerpt: Excerpt,
  settings: Settings,
): { chunks: Chunk[]; warnings: Warning[] } {
  const { markdown, tokens, slices } = excerpt;
  if (!markdown) return { chunks: [], warnings: [] };
  const fitsOne = tokens <= settings.budget.maxTokens && markdown.length <= settings.budget.maxChars;
  const packs = fitsOne ? [{ slices, text: markdown, tokens }] : packSlices(page, slices, settings);
  return { chunks: packs.map((pack, position) => toChunk(pack, position, page)), warnings: splitWarning(packs) };
}
