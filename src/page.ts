// The library's two ways in: `openPage` analyses a page for many calls, and `sieve` does so for one.
import { load } from './load/load.ts';
import { publicUrl } from './load/public-url.ts';
import { type Input, type Origin, originOf, type Source } from './model/input.ts';
import type { OpenOptions, Options, PageOptions, Settings } from './model/options.ts';
import type { Metadata, Result } from './model/result.ts';
import { Failure, type Warning } from './model/warnings.ts';
import { isPacked, read } from './read/read.ts';
import { type BlockVerdict, DocumentReader, type Reader } from './reader.ts';
import { packagePath } from './runtime/assets.ts';
import { type Deadline, underDeadline } from './runtime/deadline.ts';
import { checkInput, resolveSettings, settingsForPage } from './settings.ts';
import { checkPortable, readInWorker, WorkerReader } from './worker-reader.ts';
import { sourceOf, writeFailure } from './write/result.ts';

/** A page that has been loaded and analysed. It never changes, and is never fetched again. */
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
}

/** A smaller page is read sooner than a thread starts. */
const LARGE_BYTES = 1_000_000;

/** Turns a page or document into Markdown and typed state. It throws only for bad options or an aborted signal. */
export async function sieve(input: Input, options: Options = {}): Promise<Result> {
  const settings = checked(input, options);
  let origin: Origin = { url: input.url };
  return timed(
    settings,
    () => origin,
    async (deadline) => {
      const source = await load(input, settings, deadline);
      origin = source;
      return (await readerOf(source, settings, deadline, false)).result(settings, deadline);
    },
  );
}

/** Loads and analyses a page, so that any number of `page.sieve()` calls can follow. It throws as `sieve` does. */
export async function openPage(input: Input, options: OpenOptions = {}): Promise<Page> {
  const settings = checked(input, options);
  let origin: Origin = { url: input.url };
  try {
    return await underDeadline(settings, async (deadline) => {
      const source = await load(input, settings, deadline);
      origin = originOf(source);
      const reader = await readerOf(source, settings, deadline, true);
      return pageOf(origin, reader, await reader.summary(settings, deadline), settings);
    });
  } catch (error) {
    if (!(error instanceof Failure) || settings.signal?.aborted) throw error;
    return failedPage(error, origin, settings);
  }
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

function pageOf(origin: Origin, reader: Reader, summary: Pick<Page, 'metadata' | 'warnings'>, opened: Settings): Page {
  return Object.freeze({
    ok: true,
    source: Object.freeze(sourceOf(origin)),
    metadata: Object.freeze(summary.metadata),
    warnings: Object.freeze(summary.warnings),
    bytes: reader.bytes,
    async sieve(options: PageOptions = {}) {
      const settings = settingsForPage(opened, options);
      if (settings.worker) checkPortable(settings);
      return timed(
        settings,
        () => origin,
        (deadline) => reader.result(settings, deadline),
      );
    },
    blocks: () => underDeadline(settingsForPage(opened, {}), (deadline) => reader.blocks(opened, deadline)),
  });
}

function failedPage(failure: Failure, origin: Origin, opened: Settings): Page {
  const { source, warnings } = failedResult(failure, origin);
  const fail = () => Promise.reject(failure);
  const reader = { bytes: 0, summary: fail, result: fail, blocks: async () => [] };
  const page = pageOf(origin, reader, { metadata: { ...failure.metadata }, warnings }, opened);
  return Object.freeze({ ...page, ok: false, source: Object.freeze(source) });
}
