import { focus } from './focus/focus.ts';
import { load } from './load/load.ts';
import { publicUrl } from './load/public-url.ts';
import { Deadline } from './model/deadline.ts';
import type { Document } from './model/document.ts';
import type { Input, Source } from './model/input.ts';
import type { Options } from './model/options.ts';
import type { Page } from './model/page.ts';
import type { Result } from './model/result.ts';
import { Failure } from './model/warnings.ts';
import { read } from './read/read.ts';
import type { Model } from './select/learned/model.ts';
import { select } from './select/select.ts';
import { checkInput, resolveSettings } from './settings.ts';
import { findFacts } from './state/facts/facts.ts';
import { describe, describeUnseen } from './state/metadata/describe.ts';
import { writeChunks } from './write/chunks.ts';
import { writeFailure, writeResult } from './write/result.ts';

/** Where a front end joins in. @internal */
export interface Hooks {
  /** Replaces loading, as with a source that was remembered. */
  load?: typeof load;
  read?: typeof read;
  /** The tokens that the front end will print around the Markdown, to be kept free under `maxTokens`. */
  reserve?(page: Page): number;
  onPage?(page: Page): void;
  /** For a front end that prints neither facts nor chunks, so that none are made. */
  markdownOnly?: boolean;
  /** Replaces the selector's model, as in cross-validation. */
  model?: Model;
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
    const selection = select(document, settings, source.rendered, hooks.model);
    const { metadata, titleBlock, dateSource } = describe(document, selection);
    const page = { document, selection, metadata, titleBlock, dateSource };
    deadline.check();
    hooks.onPage?.(page);
    const excerpt = await focus(page, settings, {
      fragment: source.fragment,
      reserved: hooks.reserve?.(page),
      deadline,
    });
    deadline.check();
    const state = hooks.markdownOnly
      ? []
      : [writeChunks(page, excerpt, settings), findFacts(page, excerpt.slices, deadline)];
    result = writeResult(source, page, excerpt, state, settings);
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
