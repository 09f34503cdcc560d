// Gives out a result a reply at a time. Each reply has the page's metadata and the next of its lists' items.

import { type Budget, OptionError, type Result } from '../index.ts';
import { digest } from '../runtime/digest.ts';
import type { Arguments } from './arguments.ts';
import { countTokens, fits } from './fits.ts';
import { REPLY } from './limits.ts';

export type Mode = NonNullable<Arguments<'sieve_page'>['mode']>;

/** In the order in which they get room. The Markdown is measured in characters, the others in items. */
const LISTS = ['markdown', 'chunks', 'facts', 'dropped'] as const;
type List = (typeof LISTS)[number];
type Position = Record<List, number>;

const START: Position = { markdown: 0, chunks: 0, facts: 0, dropped: 0 };
const NOUNS: Record<List, string> = {
  markdown: 'characters of the Markdown',
  chunks: 'chunks',
  facts: 'facts',
  dropped: 'dropped blocks',
};
/** For the handle, the cursor and the warning of a partial reply. */
const NOTES: Budget = { maxTokens: 200, maxChars: 500 };
/** A line with the blank lines after it, or a piece of a very long one. */
const LINE = /[^\n]{0,1000}\n{0,2}/uy;
const CURSOR = /^(h\d+)-(\d{1,9})\.(\d{1,9})\.(\d{1,9})\.(\d{1,9})-\d+$/;
const CHECK_DIGITS = 6;

/** What is left of a reply once it holds all that is in no list. */
export function roomForParts({ ok, source, state, usage, warnings }: Result): Budget {
  const head = JSON.stringify([ok, source, { ...state, facts: [], chunks: [] }, usage, warnings]);
  return {
    maxTokens: REPLY.maxTokens - NOTES.maxTokens - countTokens(head),
    maxChars: REPLY.maxChars - NOTES.maxChars - head.length,
  };
}

/** A cursor names a result and a position in it, and checks the arguments that they belong to. */
export class StateCursors {
  private readonly arguments: string;

  constructor({ url, html = '', mode = 'summary', task, maxTokens, maxChars, trace = false }: Arguments<'sieve_page'>) {
    this.arguments = JSON.stringify([url, mode, task, maxTokens, maxChars, trace]) + html;
  }

  write(handle: string, position: Position): string {
    const body = `${handle}-${LISTS.map((list) => position[list]).join('.')}`;
    return `${body}-${digest(body + this.arguments, CHECK_DIGITS)}`;
  }

  read(cursor: string): { handle: string; position: Position } {
    const [, handle, ...numbers] = CURSOR.exec(cursor) ?? [];
    const position = Object.fromEntries(LISTS.map((list, at) => [list, Number(numbers[at])])) as Position;
    if (handle && this.write(handle, position) === cursor) return { handle, position };
    throw new OptionError(
      'This cursor is not for these arguments. Repeat the call that gave it, with its next as cursor.',
    );
  }
}

export class StateReply {
  private readonly result: Result;
  private readonly mode: Mode;
  private readonly end: Position;

  constructor(result: Result, mode: Mode) {
    const { markdown, state, trace } = result;
    this.result = result;
    this.mode = mode;
    this.end = {
      markdown: mode === 'markdown' ? markdown.length : 0,
      chunks: state.chunks.length,
      facts: state.facts.length,
      dropped: trace?.dropped.length ?? 0,
    };
  }

  /** The JSON of the reply that starts at `from`. It holds at least one item, even a chunk that was asked for large. */
  write(handle: string | undefined, cursors: StateCursors, from = START): string {
    const room = roomForParts(this.result);
    for (;;) {
      const { to, taken } = this.fill(from, room);
      const isPartial = handle && LISTS.some((list) => to[list] < this.end[list]);
      const json = this.json(from, to, handle, isPartial ? cursors.write(handle, to) : undefined);
      // Items were counted one by one, and text can count more when joined.
      if (taken <= 1 || fits(json, REPLY)) return json;
      room.maxTokens *= 0.9;
    }
  }

  private fill(from: Position, room: Budget): { to: Position; taken: number } {
    const to = { ...from };
    let [tokens, chars, taken] = [0, 0, 0];
    for (const list of LISTS) {
      while (to[list] < this.end[list]) {
        const end = list === 'markdown' ? this.lineEnd(to.markdown) : to[list] + 1;
        const json = JSON.stringify(this.part(list, to[list], end)).slice(1, -1);
        const moreChars = chars + json.length + 1;
        if (taken > 0 && moreChars > room.maxChars) break;
        const moreTokens = tokens + countTokens(json);
        if (taken > 0 && moreTokens > room.maxTokens) break;
        [tokens, chars, to[list]] = [moreTokens, moreChars, end];
        taken++;
      }
    }
    return { to, taken };
  }

  private lineEnd(start: number): number {
    LINE.lastIndex = start;
    LINE.test(this.result.markdown);
    return LINE.lastIndex;
  }

  private part(list: List, start: number, end: number): unknown {
    const { markdown, state, trace } = this.result;
    if (list !== 'chunks') return { markdown, facts: state.facts, dropped: trace?.dropped }[list]?.slice(start, end);
    const chunks = state.chunks.slice(start, end);
    return this.mode === 'full' ? chunks : chunks.map((chunk) => ({ ...chunk, text: undefined }));
  }

  private json(from: Position, to: Position, handle: string | undefined, next: string | undefined): string {
    const { ok, source, state, usage, warnings, trace } = this.result;
    const [markdown, chunks, facts, dropped] = LISTS.map((list) => this.part(list, from[list], to[list]));
    return JSON.stringify({
      ok,
      handle,
      next,
      warnings: next ? [...warnings, { code: 'truncated', detail: this.whatIsLeft(to) }] : warnings,
      source,
      state: { ...state, facts, chunks },
      usage,
      markdown: this.mode === 'markdown' ? markdown : undefined,
      trace: trace && { ...trace, dropped },
    });
  }

  private whatIsLeft(to: Position): string {
    const { end } = this;
    const left = LISTS.filter((list) => to[list] < end[list]).map(
      (list) => `${end[list] - to[list]} of ${end[list]} ${NOUNS[list]}`,
    );
    return `This reply is partial. Still to come: ${left.join(', ')}. Repeat the call with cursor set to next.`;
  }
}
