// The library's two ways in: `openPage` analyses a page for many calls, and `sieve` does so for one.
import { loadFor } from './load/load.ts';
import { publicUrl } from './load/public-url.ts';
import { type Input, type Origin, originOf, type Source } from './model/input.ts';
import type { OpenOptions, Options, PageOptions, Settings } from './model/options.ts';
import type { Metadata, Result } from './model/result.ts';
import { Failure, type Warning } from './model/warnings.ts';
import { isPacked, read } from './read/read.ts';
import { type BlockVerdict, DocumentReader, type Reader, type Summary } from './reader.ts';
import { packagePath } from './runtime/assets.ts';
import { type Deadline, underDeadline } from './runtime/deadline.ts';
import { checkInput, resolveSettings, settingsForPage } from './settings.ts';
import { checkPortable, readInWorker, WorkerReader } from './worker-reader.ts';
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
  /** The page as it is now: loaded anew, and analysed only if it has changed. */
  reload(options?: { signal?: AbortSignal }): Promise<Page>;
}

/** A smaller page is read sooner than a thread starts. */
const LARGE_BYTES = 1_000_000;

/** Turns a page or document into Markdown and typed state. It throws only for bad options or an aborted signal. */
export async function sieve(input: Input, options: Options = {}): Promise<Result> {
  const settings = checked(input, options);
  let origin: Origin = { url: input.url };
  const work = async (deadline: Deadline): Promise<Result> =>
    loadFor(
      input,
      settings,
      (load) => load(deadline),
      async (source) => {
        origin = source;
        return (await readerOf(source, settings, deadline, false)).result(settings, deadline);
      },
    );
  return timed(settings, () => origin, work);
}

/** Loads and analyses a page, so that any number of `page.sieve()` calls can follow. It throws as `sieve` does. */
export async function openPage(input: Input, options: OpenOptions = {}): Promise<Page> {
  return open(input, checked(input, options));
}

/** What an open page is made of. */
interface Opened {
  source: Source;
  reader: Reader;
  summary: Summary;
}

/** The analysis of `earlier` is used again if the input has not changed. */
async function open(input: Input, settings: Settings, earlier?: Opened): Promise<Page> {
  let origin: Origin = { url: input.url };
  try {
    const opened = await underDeadline(settings, async (deadline) =>
      loadFor(
        input,
        settings,
        (load) => load(deadline),
        async (source) => {
          origin = originOf(source);
          if (earlier && isSameContent(source, earlier.source)) return { ...earlier, source };
          const reader = await readerOf(source, settings, deadline, true);
          return { source, reader, summary: await reader.summary(settings, deadline) };
        },
      ),
    );
    return pageOf(input, settings, opened);
  } catch (error) {
    if (!(error instanceof Failure) || settings.signal?.aborted) throw error;
    return failedPage(input, settings, error, origin);
  }
}

function isSameContent(one: Source, other: Source): boolean {
  const traits = ({ url, contentType, fragment, warnings }: Source) =>
    JSON.stringify([url, contentType, fragment, warnings]);
  if (traits(one) !== traits(other)) return false;
  if (typeof one.body === 'string' || typeof other.body === 'string') return one.body === other.body;
  return Buffer.compare(one.body, other.body) === 0;
}

/** The result that reports a failure. */
export const failedResult = (failure: Failure, origin: Origin = {}): Result =>
  writeFailure(failure, { ...origin, url: publicUrl(origin.url) }, failure.metadata);

function checked(input: Input, options: Options): Settings {
  // Where the package's files are missing, this says so before anything else fails over it.
  packagePath();
  checkInput(input);
  const settings = resolveSettings(options);
  if (settings.worker) checkPortable(settings);
  return settings;
}

/** A packed file's size says little about its text, and its parser cannot be stopped on this thread. */
async function readerOf(source: Source, settings: Settings, deadline: Deadline, staysOpen: boolean): Promise<Reader> {
  const packed = isPacked(source);
  if (settings.worker && (packed || source.body.length > LARGE_BYTES)) return new WorkerReader(source, staysOpen);
  return new DocumentReader(originOf(source), await (packed ? readInWorker : read)(source, deadline));
}

async function timed(
  settings: Settings,
  origin: () => Origin,
  work: (deadline: Deadline) => Promise<Result>,
): Promise<Result> {
  const started = settings.now().getTime();
  const result = await underDeadline(settings, work).catch((error) => {
    if (!(error instanceof Failure) || settings.signal?.aborted) throw error;
    return failedResult(error, origin());
  });
  result.usage.ms = settings.now().getTime() - started;
  return result;
}

const reloader =
  (input: Input, settings: Settings, earlier?: Opened): Page['reload'] =>
  (options = {}) =>
    open(input, { ...settingsForPage(settings, { signal: options.signal }), fresh: true }, earlier);

function pageOf(input: Input, opening: Settings, opened: Opened): Page {
  const { source, reader, summary } = opened;
  const origin = originOf(source);
  return Object.freeze({
    ok: true,
    source: Object.freeze(sourceOf(origin)),
    metadata: Object.freeze(summary.metadata),
    warnings: Object.freeze(summary.warnings),
    bytes: reader.bytes + source.body.length,
    async sieve(options: PageOptions = {}) {
      const settings = settingsForPage(opening, options);
      if (settings.worker) checkPortable(settings);
      const work = async (deadline: Deadline) => ({
        ...(await reader.result(settings, deadline)),
        source: sourceOf(origin),
      });
      return timed(settings, () => origin, work);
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
    sieve: async (options: PageOptions = {}) =>
      timed(
        settingsForPage(opening, options),
        () => origin,
        () => Promise.reject(failure),
      ),
    blocks: async () => [],
    reload: reloader(input, opening),
  });
}
