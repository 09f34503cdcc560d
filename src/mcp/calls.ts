// Answers tool calls. One instance serves every client of the process.
import type { CallToolResult } from '@modelcontextprotocol/server';
import { recordRun } from '../cli/history.ts';
import { report } from '../cli/terminal.ts';
import { pageChanged } from '../focus/cursor.ts';
import { clip } from '../focus/sections.ts';
import { publicUrl } from '../load/public-url.ts';
import { Failure, OptionError, type Warning } from '../model/warnings.ts';
import { Deadline } from '../runtime/deadline.ts';
import { writeFailure } from '../write/result.ts';
import { type Arguments, checkArguments } from './arguments.ts';
import type { Grants } from './grants.ts';
import { shortWarning } from './job.ts';
import { type JobName, type Outcome, type Request, runJob } from './jobs.ts';
import { MAX_DETAIL_CHARS, REMEMBER_MINUTES } from './limits.ts';
import { Memory } from './memory.ts';
import { type Sieved, type SieveRequest, shaped } from './sieve-page.ts';
import { type PageArguments, Sources } from './sources.ts';
import { StateCursors, StateReply } from './state-reply.ts';
import type { ToolName } from './tools.ts';

const asText = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] });

/** Some clients show the model only the text and others only the structured content, so each is whole. */
const asJson = (json: string): CallToolResult => ({ ...asText(json), structuredContent: JSON.parse(json) });

const asError = (reply: CallToolResult): CallToolResult => ({ ...reply, isError: true });

function refusal(warnings: Warning[]): CallToolResult {
  const lines = warnings.map(shortWarning).map(({ code, detail }) => `${code}: ${detail}`);
  return asError(asText(lines.join('\n')));
}

const keyOf = (url: string): string => URL.parse(url)?.href ?? url;

export class Calls {
  private readonly sources: Sources;
  private readonly timeoutMs: number;
  private readonly results = new Memory<Sieved>();
  /** The handle of each URL's latest result. */
  private readonly latest = new Memory<string>();

  constructor(grants: Grants) {
    this.sources = new Sources(grants);
    this.timeoutMs = grants.timeoutMs;
  }

  /** Throws only if the call was cancelled. Whatever else goes wrong is a reply that the model can read. */
  async answer(name: ToolName, given: object, signal: AbortSignal): Promise<CallToolResult> {
    try {
      if (name === 'read_page') return await this.readPage(checkArguments(name, given), signal);
      if (name === 'sieve_page') return await this.sievePage(checkArguments(name, given), signal);
      return await this.sieveChunk(checkArguments(name, given), signal);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Failure) return refusal([{ code: error.code, detail: error.message }]);
      const message = clip((error as Error).message, MAX_DETAIL_CHARS);
      if (error instanceof OptionError) return asError(asText(message));
      report(`${name} failed: ${(error as Error).stack}`);
      return asError(asText(`ctxsieve failed on this page: ${message}`));
    }
  }

  private async readPage({ url, html, ...request }: Arguments<'read_page'>, signal: AbortSignal) {
    const { text, result } = await this.run('readPage', { url, html }, request, request.query, signal);
    return result.ok ? asText(text) : refusal(result.warnings);
  }

  private async sievePage(args: Arguments<'sieve_page'>, signal: AbortSignal) {
    const { url, html, mode = 'summary', cursor, ...request } = args;
    const cursors = new StateCursors(args);
    const place = cursor === undefined ? undefined : cursors.read(cursor);
    try {
      const { handle, result } =
        (place && this.results.get(place.handle)) ?? (await this.sieve({ url, html }, request, signal));
      if (!result.ok) return asError(asJson(new StateReply(result, mode).write(undefined, cursors)));
      if (place && place.handle !== handle) throw pageChanged();
      return asJson(new StateReply(result, mode).write(handle, cursors, place?.position));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const result = shaped(writeFailure(error, { url: publicUrl(url) }));
      return asError(asJson(new StateReply(result, mode).write(undefined, cursors)));
    }
  }

  private async sieveChunk({ id, handle, url }: Arguments<'sieve_chunk'>, signal: AbortSignal) {
    if (!handle && !url) throw new OptionError('Give the handle from sieve_page, or the url.');
    const remembered = this.results.get(handle ?? this.latest.get(keyOf(url as string)) ?? '');
    if (handle && !remembered) {
      throw new OptionError(
        `This handle is unknown or has expired (one lasts up to ${REMEMBER_MINUTES} minutes). Call sieve_page again.`,
      );
    }
    const { result } = remembered ?? (await this.sieve({ url }, {}, signal));
    if (!result.ok) return refusal(result.warnings);
    const { chunks } = result.state;
    const chunk = chunks.find((candidate) => candidate.id === id);
    if (!chunk) throw new OptionError(`There is no such chunk. The ids run from c1 to c${chunks.length}.`);
    const afresh = !remembered && {
      note: 'No result was remembered, so the page was cut anew with default arguments. Earlier ids may not match.',
      warnings: result.warnings,
    };
    return asJson(JSON.stringify({ ...afresh, ...chunk, headings: undefined, blocks: undefined }));
  }

  private async sieve(page: PageArguments, request: SieveRequest, signal: AbortSignal): Promise<Sieved> {
    const sieved = await this.run('sievePage', page, request, request.task, signal);
    const { handle, result, bytes } = sieved;
    if (!result.ok) return sieved;
    this.results.set(handle, sieved, bytes);
    for (const url of [page.url, result.source.url]) if (url) this.latest.set(keyOf(url), handle, 0);
    return sieved;
  }

  /** Loads a page, runs a job on it and records the run, under one deadline. */
  private async run<Name extends JobName>(
    name: Name,
    page: PageArguments,
    request: Request<Name>,
    query: string | undefined,
    signal: AbortSignal,
  ): Promise<Outcome<Name>> {
    const startedAt = performance.now();
    const deadline = new Deadline(this.timeoutMs, signal);
    try {
      const source = await this.sources.get(page, deadline);
      const outcome = await runJob(name, source, request, deadline);
      outcome.result.usage.ms = Math.round(performance.now() - startedAt);
      recordRun({ result: outcome.result, name: 'html', query, credentialed: source.credentialed });
      return outcome;
    } finally {
      deadline.release();
    }
  }
}
