// Answers questions about a source on a worker thread. Each task carries the source, so any thread can take it.
import type { Document } from './model/document.ts';
import type { Source } from './model/input.ts';
import type { ReadingOptions, Settings } from './model/options.ts';
import type { Result } from './model/result.ts';
import { OptionError } from './model/warnings.ts';
import { o200kTokenizer } from './o200k.ts';
import { isPacked } from './read/read.ts';
import type { BlockVerdict, Reader, Summary } from './reader.ts';
import type { Deadline } from './runtime/deadline.ts';
import { inWorker } from './runtime/pool.ts';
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

let pagesOpened = 0;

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
    return this.ask('summary', settings, deadline);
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

/** Functions cannot cross to another thread. */
export function checkPortable({ selector, tokenizer }: Settings): void {
  if (selector || (tokenizer !== o200kTokenizer && tokenizer !== approxTokenizer)) {
    throw new OptionError('A worker thread cannot run a selector or tokenizer of your own.');
  }
}
