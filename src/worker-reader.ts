// Answers questions about a source on a worker thread. Each task carries the source, so any thread can take it.
import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Document } from './model/document.ts';
import { originOf, type Source } from './model/input.ts';
import type { ReadingOptions, Settings } from './model/options.ts';
import type { Result } from './model/result.ts';
import { isPacked, read } from './read/read.ts';
import { type BlockVerdict, DocumentReader, type Reader, type Summary } from './reader.ts';
import type { Deadline } from './runtime/deadline.ts';
import { inWorker, THREADS } from './runtime/pool.ts';
import { within } from './runtime/within.ts';
import { readingOptionsOf } from './settings.ts';
import { approxTokenizer } from './tokens/tokenizers.ts';

export type Question = Exclude<keyof Reader, 'bytes'>;

export interface Work {
  source: Source;
  /** Without one, the worker only reads the source and gives its Document. */
  question?: Question;
  options?: ReadingOptions;
  approximates?: boolean;
  /** The name to remember the page under. */
  key?: string;
}

export interface Answer<Value> {
  value: Value;
  thread: number;
}

/** Less is read sooner than a thread starts. Most of a long web page is scripts and attributes, which go fast. */
const LARGE_BYTES = { html: 5_000_000, other: 1_000_000 };
/** Each tag or line may become a block, and blocks are what fills a heap. */
const MANY_PARTS = 30_000;

function hasMany(body: Source['body'], sign: string): boolean {
  const code = sign.charCodeAt(0);
  const next = (from: number): number =>
    typeof body === 'string' ? body.indexOf(sign, from) : body.indexOf(code, from);
  let count = 0;
  for (let at = next(0); at >= 0 && count <= MANY_PARTS; at = next(at + 1)) count++;
  return count > MANY_PARTS;
}

/** Whether it is worth a thread of the pool, which holds some 100 MB from then on. */
export function isLarge({ body, format, contentType, fileName }: Source): boolean {
  const isHtml = /\bx?html?(?![.\w])/i.test(format ?? contentType ?? fileName ?? '');
  return body.length > LARGE_BYTES[isHtml ? 'html' : 'other'] || hasMany(body, '<') || (!isHtml && hasMany(body, '\n'));
}

/** Pages are read in slices, so without turns a burst of calls would have all of its pages half read at once. */
const inTurn = pLimit(2);

/** Openings wait outside the pool's queue. In it, a burst of them would go before the questions to pages already open. */
const openings = pLimit(THREADS);

let pagesOpened = 0;

/** The reader for a process that has other calls to answer. A packed file's size says little about its text. */
export async function readerAmongOthers(source: Source, deadline: Deadline, staysOpen: boolean): Promise<Reader> {
  if (isPacked(source) || isLarge(source)) return new WorkerReader(source, staysOpen);
  return inTurn(async () => {
    deadline.check();
    return new DocumentReader(originOf(source), await read(source, deadline));
  });
}

export async function readInWorker(source: Source, deadline: Deadline): Promise<Document> {
  const work: Work = { source };
  return (await inWorker<Answer<Document>>({ work, inflates: true }, deadline)).value;
}

export class WorkerReader implements Reader {
  readonly bytes = 0;
  private readonly source: Source;
  private readonly key: string | undefined;
  private thread: number | undefined;

  /** The worker remembers a page that `staysOpen`. */
  constructor(source: Source, staysOpen: boolean) {
    this.source = source;
    this.key = staysOpen ? String(++pagesOpened) : undefined;
  }

  summary(settings: Settings, deadline: Deadline): Promise<Summary> {
    const opened = openings(async () => {
      // The page that has just opened asks its first question now, while the thread that remembers it is free.
      await setImmediate();
      return this.ask<Summary>('summary', settings, deadline);
    });
    return within(deadline.signal, opened);
  }

  result(settings: Settings, deadline: Deadline): Promise<Result> {
    return this.ask('result', settings, deadline);
  }

  blocks(settings: Settings, deadline: Deadline): Promise<BlockVerdict[]> {
    return this.ask('blocks', settings, deadline);
  }

  private async ask<Value>(question: Question, settings: Settings, deadline: Deadline): Promise<Value> {
    const { source, key, thread } = this;
    const options = { ...readingOptionsOf(settings), tokenizer: undefined };
    const work: Work = { source, question, options, approximates: settings.tokenizer === approxTokenizer, key };
    const answer = await inWorker<Answer<Value>>({ work, thread, inflates: isPacked(source) }, deadline);
    this.thread = answer.thread;
    return answer.value;
  }
}
