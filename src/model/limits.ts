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

type Parts = keyof typeof MAX_COUNTS;

/** The heap that a whole call may need for each part, with room to spare. */
const HEAP_BYTES: Record<Parts, number> = { blocks: 2_500, cells: 900, elements: 700 };
/** V8's limit includes room for new objects, up to this much, where a document cannot stay. */
const YOUNG_BYTES = 2e8;
/** Any heap is taken to hold this share of each count, which spares ordinary pages the question. */
const LEAST_SHARE = 1 / 10;

let heapBytes: number | undefined;

/** Fewer than `MAX_COUNTS` in a small heap, as in a container, since a heap that overflows ends the host's process. */
function mostAllowed(parts: Parts): number {
  heapBytes ??= process.getBuiltinModule('node:v8').getHeapStatistics().heap_size_limit - YOUNG_BYTES;
  const fitting = Number((heapBytes / HEAP_BYTES[parts]).toPrecision(2));
  return Math.min(MAX_COUNTS[parts], Math.max(LEAST_SHARE * MAX_COUNTS[parts], fitting));
}

export const areTooMany = (parts: Parts, count: number): boolean =>
  count > LEAST_SHARE * MAX_COUNTS[parts] && count > mostAllowed(parts);

/** Refuses a document with too many parts. A reader calls it as they grow, before they can fill the memory. */
export function checkCount(parts: Parts, count: number): void {
  if (!areTooMany(parts, count)) return;
  const most = mostAllowed(parts);
  const limit = `${most.toLocaleString('en')} ${parts === 'blocks' ? 'paragraphs, lines or rows' : parts}`;
  const otherWay = most < MAX_COUNTS[parts] ? 'give Node a larger heap (--max-old-space-size)' : 'read a smaller part';
  throw new Failure('too-large', `The document has more than ${limit}. Split it, or ${otherWay}.`);
}
