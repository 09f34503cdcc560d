// An excerpt as chunks that cite their source.
import { clip } from '../lang/split.ts';
import { ADVICE } from '../model/advice.ts';
import { blockId } from '../model/blocks.ts';
import type { Block } from '../model/document.ts';
import type { Excerpt, Piece, Place } from '../model/excerpt.ts';
import { headingOver } from '../model/heading-over.ts';
import type { Settings } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { Chunk } from '../model/result.ts';
import type { Warning } from '../model/warnings.ts';
import { linkTo } from './markdown/links.ts';
import type { Packed } from './pack.ts';
import { isNote, sourcesOf } from './pieces.ts';
import { isWithin } from './whole.ts';

export interface Chunked {
  chunks: Chunk[];
  warnings: Warning[];
}

const ANCHOR_LENGTH = 60;

/** The first heading or heading path, else the first block. A title line that merely heads an excerpt is neither. */
function placeOf(pieces: Piece[]): Place | undefined {
  let first: Place | undefined;
  for (const piece of pieces) {
    if (isNote(piece) && piece.place) return piece.place;
    const block = isNote(piece) ? piece.tight && piece.sources[0]?.block : piece.block;
    if (!block) continue;
    if (block.kind === 'heading') return { block, name: block.text };
    first ??= { block, name: undefined };
  }
  return first;
}

/** A chunk with no heading of its own goes by the one above it, else by the title, else by its first words. */
const anchorOf = (place: Place | undefined, text: string, page: AnalysedPage): string =>
  place?.name ||
  (place && headingOver(page, place.block)?.text) ||
  page.metadata.title ||
  clip(place?.block.text.trim() || text, ANCHOR_LENGTH);

function toChunk({ pieces, text, tokens }: Packed, position: number, page: AnalysedPage): Chunk {
  const { document, selection } = page;
  const blocks = new Set<Block>();
  for (const { block } of sourcesOf(pieces)) blocks.add(block);
  const ids: string[] = [];
  const headings: string[] = [];
  for (const block of blocks) {
    ids.push(blockId(block));
    if (block.kind === 'heading') headings.push(block.text);
  }
  const place = placeOf(pieces);
  const url = place ? linkTo(place.block, document, selection.postOf(place.block)) : document.url;
  return {
    id: `c${position + 1}`,
    tokens,
    chars: text.length,
    anchor: anchorOf(place, text, page),
    ...(url && { url }),
    headings,
    blocks: ids,
    text,
  };
}

function splitWarning(packs: Packed[]): Warning[] {
  const cut = packs.flatMap(({ pieces, isCut }) => (isCut ? pieces.slice(-1) : []));
  const ids = [...new Set(sourcesOf(cut).map(({ block }) => blockId(block)))];
  if (ids.length === 0) return [];
  const named = ids.length > 5 ? `${ids.slice(0, 5).join(', ')} and ${ids.length - 5} more` : ids.join(', ');
  return [
    {
      code: 'block-split',
      detail: `Too large for one chunk, and so spread over several: ${named}. ${ADVICE.chunkBudget}`,
    },
  ];
}

/** Greedy chunks of the excerpt, in its order. Each is within both caps, and passes `chunkFits` if that is given. */
export async function writeChunks(
  page: AnalysedPage,
  excerpt: Excerpt,
  settings: Settings,
  chunkFits?: (chunk: Chunk) => boolean,
): Promise<Chunked> {
  const { markdown, tokens, slices, pieces = slices } = excerpt;
  if (!markdown) return { chunks: [], warnings: [] };
  const { budget } = settings;
  // A chunk's place is not known yet, so it is tested under an id at least as long as its own.
  const test = chunkFits && ((packed: Packed) => chunkFits(toChunk(packed, markdown.length, page)));
  const all = { pieces, text: markdown, tokens };
  const fitsOne = isWithin(excerpt, budget) && (test?.(all) ?? true);
  if (fitsOne) return { chunks: [toChunk(all, 0, page)], warnings: [] };
  const { packPieces } = await import('./pack.ts');
  const packs = packPieces(page, pieces, settings, !excerpt.pieces, test);
  return { chunks: packs.map((pack, position) => toChunk(pack, position, page)), warnings: splitWarning(packs) };
}
