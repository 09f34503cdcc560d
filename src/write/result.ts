// Puts the Result together, with its token bill.
import { clip } from '../lang/split.ts';
import { blockId } from '../model/blocks.ts';
import type { Excerpt } from '../model/excerpt.ts';
import type { Origin } from '../model/input.ts';
import type { Settings, Tokenizer } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { Chunk, Fact, Item, Metadata, Result, Trace } from '../model/result.ts';
import type { Failure, Warning } from '../model/warnings.ts';
import { memoise } from '../runtime/memo.ts';
import { estimateTokens } from '../tokens/estimate.ts';

export function sourceOf({ url, fetchedAt, status, credentialed }: Origin): Result['source'] {
  return {
    ...(url && { url }),
    ...(fetchedAt && { fetchedAt }),
    ...(status !== undefined && { status }),
    ...(credentialed && { credentialed }),
  };
}

const MAX_DETAIL_CHARS = 2_000;

/** A detail may quote the page, which can make it any length. */
const bounded = ({ code, detail }: Warning): Warning => ({
  code,
  detail: detail.length > MAX_DETAIL_CHARS ? clip(detail, MAX_DETAIL_CHARS) : detail,
});

function traceOf({ document, selection, titleBlock, dateSource }: AnalysedPage): Trace {
  const dropped = document.blocks
    .filter((block) => block.text && !selection.kept[block.index] && block !== titleBlock)
    .map((block) => ({ id: blockId(block), reason: selection.reason(block), text: block.text }));
  return { dropped, ...(dateSource && { dateSource }) };
}

const sizesOf = memoise(({ document, selection }: AnalysedPage, tokenizer: Tokenizer) => {
  let visibleChars = 0;
  for (const block of document.blocks) if (selection.visible[block.index]) visibleChars += block.text.length;
  return { raw: estimateTokens(document.raw, tokenizer), visibleChars };
});

export function writeResult(
  source: Origin,
  page: AnalysedPage,
  excerpt: Excerpt,
  items: Item[],
  parts: { facts?: Fact[]; chunks?: Chunk[]; warnings: Warning[] }[],
  settings: Settings,
): Result {
  const { selection, metadata } = page;
  const nextPage = page.structure.nextPage();
  const facts = parts.flatMap((part) => part.facts ?? []);
  const chunks = parts.flatMap((part) => part.chunks ?? []);
  const { raw, visibleChars } = sizesOf(page, settings.tokenizer);
  return {
    ok: true,
    source: sourceOf(source),
    markdown: excerpt.markdown,
    ...(excerpt.next && { next: excerpt.next }),
    state: {
      ...metadata,
      ...(selection.pageType && { pageType: selection.pageType }),
      ...(nextPage && { nextPage }),
      ...(items.length > 0 && { items }),
      facts,
      chunks,
    },
    usage: {
      rawTokens: raw.tokens,
      ...(raw.estimated && { rawTokensEstimated: true }),
      cleanTokens: excerpt.cleanTokens,
      finalTokens: excerpt.tokens,
      stateTokens: chunks.reduce((sum, chunk) => sum + chunk.tokens, 0),
      visibleChars,
      stateChars: chunks.reduce((sum, chunk) => sum + chunk.chars, 0),
      chunks: chunks.length,
      ms: 0,
    },
    warnings: [source, selection, excerpt, ...parts].flatMap(({ warnings = [] }) => warnings.map(bounded)),
    ...(settings.trace && { trace: traceOf(page) }),
  };
}

export function writeFailure({ code, message, status }: Failure, origin: Origin, metadata: Metadata = {}): Result {
  return {
    ok: false,
    source: sourceOf({ ...origin, status: status ?? origin.status }),
    markdown: '',
    state: { ...metadata, facts: [], chunks: [] },
    usage: {
      rawTokens: 0,
      cleanTokens: 0,
      finalTokens: 0,
      stateTokens: 0,
      visibleChars: 0,
      stateChars: 0,
      chunks: 0,
      ms: 0,
    },
    warnings: [bounded({ code, detail: message })],
  };
}
