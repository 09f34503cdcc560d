// Answers tool calls. One instance serves every client of the process.
import type { CallToolResult } from '@modelcontextprotocol/server';
import { Failure, failedResult, type MapOptions, OptionError, type Page, type Result, type Warning } from '../index.ts';
import { checkCursor, REPEAT_THE_CALL } from '../runtime/cursor.ts';
import { underDeadline } from '../runtime/deadline.ts';
import { recordRun } from '../runtime/history.ts';
import { createMemory } from '../runtime/memory.ts';
import { report } from '../runtime/terminal.ts';
import { forCaller } from './advice.ts';
import { type Arguments, checkArguments } from './arguments.ts';
import type { Grants } from './grants.ts';
import { MAX_MESSAGE_CHARS, REMEMBER_MINUTES } from './limits.ts';
import { type PageArguments, Pages } from './pages.ts';
import { readPage } from './read-page.ts';
import { searchSiteReply } from './search-site.ts';
import { callKey, type Sieved, sievePage, sievePageReply } from './sieve-page.ts';
import type { ToolName } from './tools.ts';

const asText = (text: string): CallToolResult => ({ content: [{ type: 'text', text }] });

/** Some clients show the model only the text and others only the structured content, so each is whole. */
const asJson = (json: string): CallToolResult => ({ ...asText(json), structuredContent: JSON.parse(json) });

const asError = (reply: CallToolResult): CallToolResult => ({ ...reply, isError: true });

function refusal(warnings: Warning[]): CallToolResult {
  const lines = warnings.map(forCaller).map(({ code, detail }) => `${code}: ${detail}`);
  return asError(asText(lines.join('\n')));
}

const keyOf = (url: string): string => URL.parse(url)?.href ?? url;

export class Calls {
  private readonly pages: Pages;
  private readonly grants: Grants;
  private readonly results = createMemory<Sieved>(({ bytes }) => bytes);
  /** The handle of the latest result for each URL, and for each set of arguments. */
  private readonly latest = createMemory<string>(() => 0);

  constructor(grants: Grants) {
    this.pages = new Pages(grants);
    this.grants = grants;
  }

  /** Throws only if the call was cancelled. Whatever else goes wrong is a reply that the model can read. */
  async answer(
    name: ToolName,
    given: object,
    signal: AbortSignal,
    onProgress?: MapOptions['onProgress'],
  ): Promise<CallToolResult> {
    try {
      if (name === 'search_site') {
        const { text, result } = await searchSiteReply(checkArguments(name, given), this.grants, {
          signal,
          onProgress,
        });
        return result.ok ? asText(text) : refusal(result.warnings);
      }
      if (name === 'read_page') return await this.readPage(checkArguments(name, given), signal);
      if (name === 'sieve_page') return await this.sievePage(checkArguments(name, given), signal);
      return await this.sieveChunk(checkArguments(name, given), signal);
    } catch (error) {
      signal.throwIfAborted();
      if (error instanceof Failure) return refusal([{ code: error.code, detail: error.message }]);
      const message = (error as Error).message.slice(0, MAX_MESSAGE_CHARS);
      if (error instanceof OptionError) return asError(asText(message));
      report(`${name} failed: ${(error as Error).stack}`);
      return asError(asText(`ctxsieve failed on this page: ${message}`));
    }
  }

  private async readPage(args: Arguments<'read_page'>, signal: AbortSignal) {
    const { url, html, fresh, charset, ...request } = args;
    const { text, result } = await this.run(args, request.query, signal, (page, call) =>
      readPage(page, { ...request, ...call }),
    );
    return result.ok ? asText(text) : refusal(result.warnings);
  }

  private async sievePage(args: Arguments<'sieve_page'>, signal: AbortSignal) {
    const { url, cursor } = args;
    const key = callKey(args);
    if (cursor) checkCursor(cursor, key, REPEAT_THE_CALL);
    try {
      const begun = cursor && this.results.get(this.latest.get(key) ?? '');
      const { handle, result } = begun || (await this.sieve(args, signal));
      this.latest.set(key, handle);
      const reply = asJson(sievePageReply(result, args, handle));
      return result.ok ? reply : asError(reply);
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      return asError(asJson(sievePageReply(failedResult(error, { url }), args)));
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
    const { result } = remembered ?? (await this.sieve({ url }, signal));
    if (!result.ok) return refusal(result.warnings);
    const { chunks } = result.state;
    const chunk = chunks.find((candidate) => candidate.id === id);
    if (!chunk) throw new OptionError(`There is no such chunk. The ids run from c1 to c${chunks.length}.`);
    const afresh = !remembered && {
      note: 'No result was remembered, so the page was cut anew with default arguments. Earlier ids may not match.',
      warnings: result.warnings.map(forCaller),
    };
    return asJson(JSON.stringify({ ...afresh, ...chunk, headings: undefined, blocks: undefined }));
  }

  private async sieve(args: Arguments<'sieve_page'>, signal: AbortSignal): Promise<Sieved> {
    const sieved = await this.run(args, args.query ?? args.task, signal, (page, call) => sievePage(page, args, call));
    const { handle, result } = sieved;
    if (!result.ok) return sieved;
    this.results.set(handle, sieved);
    for (const url of [args.url, result.source.url]) if (url) this.latest.set(keyOf(url), handle);
    return sieved;
  }

  /** Opens a page, answers from it and records the run, under one deadline. */
  private run<Answer extends { result: Result }>(
    named: PageArguments,
    query: string | undefined,
    signal: AbortSignal,
    answer: (page: Page, call: { signal: AbortSignal; fragment?: string }) => Promise<Answer>,
  ): Promise<Answer> {
    const startedAt = performance.now();
    return underDeadline({ timeoutMs: this.grants.timeoutMs, signal }, async (deadline) => {
      const { page, fragment } = await this.pages.get(named, deadline.signal);
      const answered = await answer(page, { signal: deadline.signal, fragment });
      answered.result.usage.ms = Math.round(performance.now() - startedAt);
      recordRun({ result: answered.result, name: 'html', query });
      return answered;
    });
  }
}
