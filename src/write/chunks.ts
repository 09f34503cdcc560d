import { blockId } from '../model/blocks.ts';
import type { Slice } from '../model/document.ts';
import type { Excerpt, Place } from '../model/excerpt.ts';
import type { Settings } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { Chunk } from '../model/result.ts';
import type { Warning } from '../model/warnings.ts';
import { Inserts } from './inserts.ts';
import { linkTo } from './markdown/links.ts';
import { type Packed, packSlices } from './pack.ts';

/** The first heading or heading path, else the first block. A title line that merely heads an excerpt is neither. */
function placeOf(slices: Slice[], inserts: Inserts | undefined): Place | undefined {
  let first: Place | undefined;
  for (const slice of slices) {
    const insert = inserts?.of(slice);
    if (insert?.place) return insert.place;
    const block = insert ? insert.tight && insert.sources[0]?.block : slice.block;
    if (!block) continue;
    if (block.kind === 'heading') return { block, name: block.text };
    first ??= { block, name: undefined };
  }
  return first;
}

function toChunk(
  { slices, text, tokens }: Packed,
  position: number,
  { document }: AnalysedPage,
  inserts?: Inserts,
): Chunk {
  const blocks = [...new Set((inserts?.sourcesOf(slices) ?? slices).map((slice) => slice.block))];
  const headings = blocks.filter((block) => block.kind === 'heading');
  const place = placeOf(slices, inserts);
  const url = place ? linkTo(place.block, document) : document.url;
  return {
    id: `c${position + 1}`,
    tokens,
    chars: text.length,
    ...(place?.name !== undefined && { anchor: place.name }),
    ...(url && { url }),
    headings: headings.map((block) => block.text),
    blocks: blocks.map(blockId),
    text,
  };
}

function splitWarning(packs: Packed[], inserts?: Inserts): Warning[] {
  const continued = packs.filter(
    (pack, at) => at > 0 && pack.slices[0] && pack.slices[0].block === packs[at - 1].slices.at(-1)?.block,
  );
  const cut = continued.map(({ slices }) => slices[0]);
  const ids = [...new Set((inserts?.sourcesOf(cut) ?? cut).map(({ block }) => blockId(block)))];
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
  page: AnalysedPage,
  excerpt: Excerpt,
  settings: Settings,
): { chunks: Chunk[]; warnings: Warning[] } {
  const { markdown, tokens, layout } = excerpt;
  if (!markdown) return { chunks: [], warnings: [] };
  const inserts = layout && new Inserts(layout);
  const { slices } = inserts ?? excerpt;
  const fitsOne = tokens <= settings.budget.maxTokens && markdown.length <= settings.budget.maxChars;
  const packs = fitsOne ? [{ slices, text: markdown, tokens }] : packSlices(page, slices, settings, inserts);
  return {
    chunks: packs.map((pack, position) => toChunk(pack, position, page, inserts)),
    warnings: splitWarning(packs, inserts),
  };
}
