// The whole state of a page, under the handle that `sieve_chunk` takes.
import { o200kTokenizer, type Page, type PageOptions, type Result, resultPart } from '../index.ts';
import { digest } from '../runtime/digest.ts';
import { forCaller } from './advice.ts';
import type { Arguments } from './arguments.ts';
import { CHUNK, charsFor, REPLY } from './limits.ts';

export interface Sieved {
  /** A digest of the result, so a page that is sieved again keeps its handle unless it has changed. */
  handle: string;
  result: Result;
  /** Roughly, the memory that the result holds. */
  bytes: number;
}

const HANDLE_DIGITS = 12;
const ANY_SIZE = { maxTokens: Number.MAX_SAFE_INTEGER, maxChars: Number.MAX_SAFE_INTEGER };

export async function sievePage(page: Page, request: Arguments<'sieve_page'>, call: PageOptions): Promise<Sieved> {
  const { task, query = task, keywords, keep, trace, maxTokens = CHUNK.maxTokens } = request;
  const { maxChars = charsFor(maxTokens, CHUNK) } = request;
  const inParts = maxTokens > CHUNK.maxTokens || maxChars > CHUNK.maxChars ? ANY_SIZE : REPLY;
  const result = await page.sieve({ ...call, query, keywords, keep, trace, budget: { maxTokens, maxChars }, inParts });
  const content = JSON.stringify([result.source.url, result.state, result.trace]);
  const handle = `h${digest(content, HANDLE_DIGITS)}`;
  // A copy, since a short string that was cut from the page would keep all of the page alive.
  return { handle, result: structuredClone(result), bytes: 2 * (content.length + result.markdown.length) };
}

/** Names a call, whichever of its parts is asked for. */
export function callKey(args: Arguments<'sieve_page'>): string {
  const {
    url,
    html,
    charset,
    mode = 'summary',
    task,
    query = task,
    keywords,
    keep,
    maxTokens,
    maxChars,
    trace = false,
  } = args;
  return digest(
    JSON.stringify([url, html, charset, mode, query, keywords, keep, maxTokens, maxChars, trace]),
    HANDLE_DIGITS,
  );
}

/** The JSON of the reply that the arguments ask for. */
export function sievePageReply(result: Result, args: Arguments<'sieve_page'>, handle?: string): string {
  const { mode, cursor } = args;
  return resultPart(
    { ...result, warnings: result.warnings.map(forCaller) },
    {
      budget: REPLY,
      tokenizer: o200kTokenizer,
      cursor: result.ok ? cursor : undefined,
      key: callKey(args),
      markdown: mode === 'markdown',
      chunkText: mode === 'full',
      postText: mode === 'full',
      fields: result.ok ? { handle } : {},
    },
  );
}
