// The limits and default sizes.
import { Failure } from './warnings.ts';

export const DEFAULT_TIMEOUT_MS = 30_000;
/** Input size, after decompression. */
export const MAX_BYTES = 50_000_000;
export const MAX_NESTING = 2_000;
export const MAX_FACTS = 500;
/** How long a server keeps a page that it has opened. */
export const REMEMBER_MS = 10 * 60_000;
/** Below this, the notes of a partial reply would leave no room for content. */
export const MIN_MAX_TOKENS = 100;

/** The limits and defaults that a front end must know. */
export const LIMITS = Object.freeze({
  timeoutMs: DEFAULT_TIMEOUT_MS,
  bytes: MAX_BYTES,
  minMaxTokens: MIN_MAX_TOKENS,
  rememberMs: REMEMBER_MS,
  /** A reply that must fit a budget leaves out a longer URL, since a cut would make it wrong. */
  urlChars: 1_000,
  /** Pages that a batch or a server has open in the browser at once. */
  renderedPages: 4,
  requestsPerHost: 2,
});

/** The default caps of one chunk. */
export const DEFAULT_BUDGET = Object.freeze({ maxTokens: 20_000, maxChars: 50_000 });
/** What the Jev decision model accepts. */
export const JEV = Object.freeze({ stateTokens: 32_000, requestTokens: 64_000 });
/** What the jev-mcp server accepts. */
export const JEV_MCP = Object.freeze({
  fieldChars: 50_000,
  rerankChars: 100_000,
  candidates: 250,
  candidateChars: 2_000,
});

/** The most that one document may have. Paragraphs, items, lines and table rows are each one block. */
export const MAX_COUNTS = Object.freeze({ blocks: 300_000, cells: 1_000_000, elements: 1_000_000 });

/** Refuses a document with too many parts. A reader calls it as they grow, before they can fill the memory. */
export function checkCount(parts: keyof typeof MAX_COUNTS, count: number): void {
  if (count <= MAX_COUNTS[parts]) return;
  const limit = `${MAX_COUNTS[parts].toLocaleString('en')} ${parts === 'blocks' ? 'paragraphs, lines or rows' : parts}`;
  throw new Failure('too-large', `The document has more than ${limit}. Split it, or read a smaller part.`);
}
