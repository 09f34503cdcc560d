// The library's two ways in: `openPage` analyses a page for many calls, and `sieve` does so for one.
import { loadFor } from './load/load.ts';
import { publicUrl } from './load/public-url.ts';
import { type Input, type Origin, originOf, type Source } from './model/input.ts';
import type { Options, PageOptions, Settings } from './model/options.ts';
import type { Metadata, Result } from './model/result.ts';
import { Failure, type Warning } from './model/warnings.ts';
import { isPacked, read } from './read/read.ts';
import { type BlockVerdict, DocumentReader, type Reader, type Summary } from './reader.ts';
import { packagePath } from './runtime/assets.ts';
import { type Deadline, underDeadline } from './runtime/deadline.ts';
import { checkInput, resolveSettings, settingsForPage } from './settings.ts';
import { sourceOf, writeFailure } from './write/result.ts';

/** A page that has been loaded and analysed. It never changes. */
export interface Page {
  /** False when no page could be had or read. `sieve` then gives that failure as its result. */
  readonly ok: boolean;
  readonly source: Readonly<Result['source']>;
  readonly metadata: Readonly<Metadata>;
  /** Those that concern the whole page. */
  readonly warnings: readonly Warning[];
  /** Roughly, the memory that it holds, for a cache of pages. */
  readonly bytes: number;
  sieve(options?: PageOptions): Promise<Result>;
  /** Every block that has text, kept or dropped, in page order. */
  blocks(): Promise<BlockVerdict[]>;
  /** The URL or file as it is now: loaded anew, and analysed only if it has changed. */
  reload(options?: { signal?: AbortSignal }): Promise<Page>;
}

/** Turns a page or document into Markdown and typed state. It throws only for bad options or an aborted signal. */
export async function sieve(input: Input, options: Options = {}): Promise<Result> {
  const settings = checked(input, options);
  const answer = async (source: Source, deadline: Deadline): Promise<Result> =>
    (await readerOf(source, settings, deadline, false)).result(settings, deadline);
  return timed(settings, () => withSource(input, settings, answer, failedResult));
}

/** Loads and analyses a page, so that any number of `page.sieve()` calls can follow. It throws as `sieve` does. */
export async function openPage(input: Input, options: Options = {}): Promise<Page> {
  const settings = checked(input, options);
  // The page outlives this call, and the caller may reuse its buffer.
  return open(input.kind === 'bytes' ? { ...input, bytes: new Uint8Array(input.bytes) } : { ...input }, settings);
}

/** The result that reports a failure. */
export const failedResult = (failure: Failure, origin: Origin = {}): Result =>
  writeFailure(failure, { ...origin, url: publicUrl(origin.url) }, failure.metadata);

/** What an open page is made of. */
interface Opened {
  source: Source;
  reader: Reader;
  summary: Summary;
}

/** The analysis of `earlier` is used again if the input has not changed. */
function open(input: Input, settings: Settings, earlier?: Opened): Promise<Page> {
  const analyse = async (source: Source, deadline: Deadline): Promise<Page> => {
    if (earlier && isSameContent(source, earlier.source)) return pageOf(input, settings, { ...earlier, source });
    const reader = await readerOf(source, settings, deadline, true);
    return pageOf(input, settings, { source, reader, summary: await reader.summary(settings, deadline) });
  };
  return withSource(input, settings, analyse, (failure, origin) => failedPage(input, settings, failure, origin));
}

function pageOf(input: Input, opening: Settings, opened: Opened): Page {
  const { source, reader, summary } = opened;
  return Object.freeze({
    ok: true,
    source: Object.freeze(sourceOf(source)),
    metadata: Object.freeze(summary.metadata),
    warnings: Object.freeze(summary.warnings),
    bytes: reader.bytes + source.body.length,
    async sieve(options: PageOptions = {}) {
      const settings = settingsForPage(opening, options);
      // After a reload, the reader may know only an earlier fetch.
      const answer = async (deadline: Deadline) => ({
        ...(await reader.result(settings, deadline)),
        source: sourceOf(source),
      });
      return timed(settings, () => attempt(settings, answer, (failure) => failedResult(failure, source)));
    },
    blocks: () => underDeadline(settingsForPage(opening, {}), (deadline) => reader.blocks(opening, deadline)),
    reload: reloader(input, opening, opened),
  });
}

function failedPage(input: Input, opening: Settings, failure: Failure, origin: Origin): Page {
  const { source, warnings } = failedResult(failure, origin);
  return Object.freeze({
    ok: false,
    source: Object.freeze(source),
    metadata: Object.freeze({ ...failure.metadata }),
    warnings: Object.freeze(warnings),
    bytes: 0,
    async sieve(options: PageOptions = {}) {
      settingsForPage(opening, options).signal?.throwIfAborted();
      return failedResult(failure, origin);
    },
    blocks: async () => [],
    reload: reloader(input, opening),
  });
}

const reloader =
  (input: Input, opening: Settings, earlier?: Opened): Page['reload'] =>
  async ({ signal } = {}) =>
    open(input, { ...settingsForPage(opening, { signal }), fresh: true }, earlier);

function isSameContent(one: Source, other: Source): boolean {
  const traits = ({ url, contentType, fragment, warnings }: Source) =>
    JSON.stringify([url, contentType, fragment, warnings]);
  if (traits(one) !== traits(other)) return false;
  if (typeof one.body === 'string' || typeof other.body === 'string') return one.body === other.body;
  return Buffer.compare(one.body, other.body) === 0;
}

function checked(input: Input, options: Options): Settings {
  // Where the package's files are missing, this says so before anything else fails over it.
  packagePath();
  checkInput(input);
  return resolveSettings(options);
}

async function readerOf(source: Source, settings: Settings, deadline: Deadline, staysOpen: boolean): Promise<Reader> {
  if (settings.worker) return (await import('./worker-reader.ts')).readerAmongOthers(source, deadline, staysOpen);
  // A packed file's parser cannot be stopped on this thread.
  const reading = isPacked(source) ? (await import('./worker-reader.ts')).readInWorker : read;
  return new DocumentReader(originOf(source), await reading(source, deadline));
}

/** Loads the input and uses it, under one deadline. `failed` is told all that is known of the source by then. */
function withSource<Value>(
  input: Input,
  settings: Settings,
  use: (source: Source, deadline: Deadline) => Promise<Value>,
  failed: (failure: Failure, origin: Origin) => Value,
): Promise<Value> {
  let origin: Origin = { url: input.url };
  const work = (deadline: Deadline): Promise<Value> =>
    loadFor(
      input,
      settings,
      (load) => load(deadline),
      (source) => {
        origin = originOf(source);
        return use(source, deadline);
      },
    );
  return attempt(settings, work, (failure) => failed(failure, origin));
}

/** What the world did to a call goes to `failed`. A caller's mistake or abort is thrown. */
const attempt = <Value>(
  settings: Settings,
  work: (deadline: Deadline) => Promise<Value>,
  failed: (failure: Failure) => Value,
): Promise<Value> =>
  underDeadline(settings, work).catch((error) => {
    if (!(error instanceof Failure) || settings.signal?.aborted) throw error;
    return failed(error);
  });

async function timed({ now }: Settings, work: () => Promise<Result>): Promise<Result> {
  const started = now().getTime();
  const result = await work();
  result.usage.ms = now().getTime() - started;
  return result;
}
