// Gives out a result as JSON, a part at a time. Each part has the page's metadata and the next members of its lists.
import type { Budget, Tokenizer } from '../model/options.ts';
import type { Chunk, Item, Result } from '../model/result.ts';
import { contentDigest, REPEAT_THE_CALL, readCursor, writeCursor } from '../runtime/cursor.ts';
import { chunkCompactor, compact } from './compact.ts';
import { fitsIn, largestFitting } from './fit.ts';

export interface PartOptions {
  /** The caps of a part's JSON. */
  budget: Budget;
  tokenizer: Tokenizer;
  /** The `next` of the part before. */
  cursor?: string;
  /** Any text that names the call. A cursor is refused under another. */
  key?: string;
  /** Default true. */
  markdown?: boolean;
  /** Default true. Without it, chunks are listed without their `text`. */
  chunkText?: boolean;
  /** Default true. Without it, posts are listed without their `text`. */
  postText?: boolean;
  /** Fields of the caller's own, which every part has after `ok`. */
  fields?: Record<string, unknown>;
}

/** The lists, in the order in which they get room. */
const NOUNS = ['characters of the Markdown', 'items', 'chunks', 'facts', 'dropped blocks'];
/** A line with the blank lines after it, or a piece of a very long one. */
const LINE = /(?!$)[^\n]{0,1000}\n{0,2}/gu;
/** For the caller's fields, the cursor, and the warnings of a partial result and of split blocks. */
const NOTES: Budget = { maxTokens: 280, maxChars: 750 };
const CHARS_PER_TOKEN = 3.5;

/** Tells whether a chunk, once compact, fits in a part of this result beside all that is in no list. */
export function fitsInPart(result: Result, budget: Budget, tokenizer: Tokenizer): (chunk: Chunk) => boolean {
  const { ok, source, state, usage, warnings } = compact(result);
  const head = JSON.stringify([ok, source, { ...state, items: [], facts: [], chunks: [] }, usage, warnings]);
  const room = {
    maxTokens: budget.maxTokens - NOTES.maxTokens - tokenizer.count(head),
    maxChars: budget.maxChars - NOTES.maxChars - head.length,
  };
  const compacted = chunkCompactor(state.facts);
  return (chunk) => fitsIn(JSON.stringify(compacted(chunk)), room, tokenizer);
}

/** A post may be longer than any part. Its words are then left to the chunks, since a cut text would pass for whole. */
function withTextThatFits(item: Item, { maxTokens, maxChars }: Budget, tokenizer: Tokenizer): Item {
  const room = { maxTokens: maxTokens / 2 - NOTES.maxTokens, maxChars: maxChars / 2 - NOTES.maxChars };
  return !item.text || fitsIn(JSON.stringify(item), room, tokenizer) ? item : { ...item, text: undefined };
}

/**
 * The JSON of one part of a result, with `next` if more is to come. A part holds at least one member of a list, even one that
 * passes the budget. Throws an `OptionError` for a foreign cursor, and a `Failure` if the result has changed.
 */
export function resultPart(result: Result, options: PartOptions): string {
  const { ok, source, state, usage, warnings, trace } = result.ok ? result : compact(result);
  const { budget, tokenizer, cursor, markdown = true, chunkText = true, postText = true } = options;
  const lines: string[] = (markdown && result.markdown.match(LINE)) || [];
  const chunks = chunkText ? state.chunks : state.chunks.map((chunk) => ({ ...chunk, text: undefined }));
  const items = (state.items ?? []).map((item) =>
    postText ? withTextThatFits(item, budget, tokenizer) : { ...item, text: undefined },
  );
  const lists: unknown[][] = [lines, items, chunks, state.facts, trace?.dropped ?? []];
  const key = {
    content: contentDigest(
      JSON.stringify([result.markdown, state.chunks.map(({ chars }) => chars), lists.map(({ length }) => length)]),
    ),
    options: options.key ?? '',
  };
  const position = cursor ? readCursor(cursor, key, REPEAT_THE_CALL) : [];
  const from = lists.map((_, list) => position[list] ?? 0);

  const write = (to: number[]): string => {
    const [text, items, chunks, facts, dropped] = lists.map((members, list) => members.slice(from[list], to[list]));
    const sizeFrom = (list: number, at: number) =>
      (list === 0 ? lines.slice(at).join('') : lists[list].slice(at)).length;
    const left = NOUNS.flatMap((noun, list) =>
      to[list] < lists[list].length ? `${sizeFrom(list, to[list])} of ${sizeFrom(list, 0)} ${noun}` : [],
    ).join(', ');
    const detail = `This reply is partial. Still to come: ${left}. Repeat the call with cursor set to next.`;
    return JSON.stringify({
      ok,
      ...options.fields,
      next: left ? writeCursor(to, key) : undefined,
      warnings: left ? [...warnings, { code: 'truncated', detail }] : warnings,
      source,
      state: { ...state, items: state.items && items, facts, chunks },
      usage,
      markdown: markdown ? text.join('') : undefined,
      trace: trace && { ...trace, dropped },
    });
  };

  const to = [...from];
  let chars = Math.min(budget.maxChars, budget.maxTokens * CHARS_PER_TOKEN);
  lists.forEach((members, list) => {
    const waiting = members.length - from[list];
    let guess = 0;
    for (; guess < waiting && chars > 0; guess++) chars -= JSON.stringify(members[from[list] + guess]).length;
    const fits = (count: number) => fitsIn(write(to.with(list, from[list] + count)), budget, tokenizer);
    const isEmpty = to.every((end, at) => end === from[at]);
    to[list] += largestFitting(waiting, guess, fits) || (isEmpty ? Math.min(1, waiting) : 0);
  });
  return write(to);
}
