// The whole state of a page, shaped so that each of its parts fits in a reply.

import { type Budget, type Chunk, LIMITS, type Page, type PageOptions, type Result } from '../index.ts';
import { clip } from '../runtime/clip.ts';
import { digest } from '../runtime/digest.ts';
import type { Arguments } from './arguments.ts';
import { fits } from './fits.ts';
import { CHARS_PER_TOKEN, CHUNK, MAX_LABEL_CHARS, MAX_URL_CHARS, shortWarning } from './limits.ts';
import { roomForParts } from './state-reply.ts';

export type SieveRequest = Pick<Arguments<'sieve_page'>, 'task' | 'maxTokens' | 'maxChars' | 'trace'>;

export interface Sieved {
  /** A digest of the result, so a page that is sieved again keeps its handle unless it has changed. */
  handle: string;
  result: Result;
  /** Roughly, the memory that the result holds. */
  bytes: number;
}

const HANDLE_DIGITS = 12;
const SHRINK = 0.7;

export async function sievePage(page: Page, request: SieveRequest, call: PageOptions): Promise<Sieved> {
  const { task, trace, maxTokens = CHUNK.maxTokens } = request;
  const { maxChars = Math.max(CHUNK.maxChars, Math.floor(maxTokens * CHARS_PER_TOKEN)) } = request;
  const wantsLargeChunks = maxTokens > CHUNK.maxTokens || maxChars > CHUNK.maxChars;
  let budget: Budget = { maxTokens, maxChars };
  for (;;) {
    const result = shaped(await page.sieve({ ...call, query: task, trace, budget }));
    // Escapes, headings and block ids can make a chunk's JSON far longer than its text.
    const room = roomForParts(result);
    const tooLarge = wantsLargeChunks
      ? undefined
      : result.state.chunks.find((chunk) => !fits(JSON.stringify(chunk), room));
    if (!tooLarge || tooLarge.chars <= LIMITS.minMaxTokens) return sealed(result);
    budget = { ...budget, maxChars: Math.floor(tooLarge.chars * SHRINK) };
  }
}

function sealed(result: Result): Sieved {
  const content = JSON.stringify([result.source.url, result.state, result.trace]);
  const handle = `h${digest(content, HANDLE_DIGITS)}`;
  // A copy, since a short string that was cut from the page would keep all of the page alive.
  return { handle, result: structuredClone(result), bytes: 2 * (content.length + result.markdown.length) };
}

const label = (text: string): string => (text.length > MAX_LABEL_CHARS ? clip(text, MAX_LABEL_CHARS) : text);

const usable = (url: string | undefined): string | undefined => (url && url.length <= MAX_URL_CHARS ? url : undefined);

export function shaped(result: Result): Result {
  const { source, state, warnings, trace } = result;
  const cited = new Set(state.facts.map(({ from }) => from));
  const shapeChunk = (chunk: Chunk): Chunk => ({
    ...chunk,
    anchor: chunk.anchor && label(chunk.anchor),
    url: usable(chunk.url),
    headings: chunk.headings.map(label),
    blocks: inRuns(chunk.blocks, cited),
  });
  return {
    ...result,
    source: { ...source, url: usable(source.url) },
    state: {
      ...state,
      title: state.title && label(state.title),
      author: state.author && label(state.author),
      language: state.language && label(state.language),
      chunks: state.chunks.map(shapeChunk),
    },
    warnings: warnings.map(shortWarning),
    trace: trace && {
      ...trace,
      dropped: trace.dropped.map(({ id, reason, text }) => ({ id, reason: label(reason), text: label(text) })),
    },
  };
}

/** Writes consecutive ids as `b4-b9`. One that a fact cites stands alone, so that a plain search finds its chunk. */
function inRuns(ids: string[], cited: Set<string>): string[] {
  const runs: string[] = [];
  let first = '';
  for (const [at, id] of ids.entries()) {
    const before = ids[at - 1];
    const continues = before === `b${Number(id.slice(1)) - 1}` && !cited.has(before) && !cited.has(id);
    if (continues) runs[runs.length - 1] = `${first}-${id}`;
    else {
      first = id;
      runs.push(id);
    }
  }
  return runs;
}
