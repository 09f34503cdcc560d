import { analyse } from './analyse.ts';
import { load } from './load/load.ts';
import { publicUrl } from './load/public-url.ts';
import type { Document } from './model/document.ts';
import type { Input, Source } from './model/input.ts';
import type { Options } from './model/options.ts';
import type { AnalysedPage } from './model/page.ts';
import type { Result } from './model/result.ts';
import { Failure } from './model/warnings.ts';
import { present } from './present.ts';
import { read } from './read/read.ts';
import { Deadline } from './runtime/deadline.ts';
import { checkInput, resolveSettings } from './settings.ts';
import { describeUnseen } from './state/metadata/describe.ts';
import { writeFailure } from './write/result.ts';

/** Where a front end joins in. @internal */
export interface Hooks {
  /** Replaces loading, as with a source that was remembered. */
  load?: typeof load;
  read?: typeof read;
  /** The tokens that the front end will print around the Markdown, to be kept free under `maxTokens`. */
  reserve?(page: AnalysedPage): number;
  onPage?(page: AnalysedPage): void;
  /** For a front end that prints neither facts nor chunks, so that none are made. */
  markdownOnly?: boolean;
}

/** Turns a page or document into Markdown and typed state. It throws only for bad options or an aborted signal. */
export function sieve(input: Input, options: Options = {}): Promise<Result> {
  return sieveWith(input, options, {});
}

/** @internal */
export async function sieveWith(input: Input, options: Options, hooks: Hooks): Promise<Result> {
  checkInput(input);
  const settings = resolveSettings(options);
  const started = settings.now().getTime();
  const deadline = new Deadline(settings.timeoutMs, settings.signal);
  let source: Source | undefined;
  let document: Document | undefined;
  let result: Result;
  try {
    settings.signal?.throwIfAborted();
    source = await (hooks.load ?? load)(input, settings, deadline);
    document = await (hooks.read ?? read)(source, deadline);
    const page = analyse(document, settings, source.rendered);
    deadline.check();
    hooks.onPage?.(page);
    const parts = hooks.markdownOnly && { facts: false, chunks: false };
    result = await present(
      source,
      page,
      { ...settings, ...parts, reserveTokens: hooks.reserve?.(page) ?? settings.reserveTokens },
      deadline,
    );
  } catch (error) {
    settings.signal?.throwIfAborted();
    if (!(error instanceof Failure)) throw error;
    result = writeFailure(error, source ?? { url: publicUrl(input.url) }, document && describeUnseen(document, error));
  } finally {
    deadline.release();
  }
  result.usage.ms = settings.now().getTime() - started;
  return result;
}
