// What a map and a search have in common: their options, their deadline, their bill, and how they fail.

import { unmet } from '../model/option-table.ts';
import type { Settings, Tokenizer } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { MapOptions, SiteResult, SiteUsage } from '../model/site.ts';
import { Failure, OptionError, type Warning } from '../model/warnings.ts';
import { failedResult } from '../page.ts';
import { underDeadline } from '../runtime/deadline.ts';
import { memoise } from '../runtime/memo.ts';
import { readingOptionsOf, resolveSettings } from '../settings.ts';
import { estimateTokens } from '../tokens/estimate.ts';
import { contentOf, type Site, type Visit } from './site.ts';

/** The reading options that mean something across pages. */
const SHARED = ['query', 'keywords', 'maxTokens', 'maxChars', 'reserveTokens', 'tokenizer'];

export interface Call {
  settings: Settings;
  maxPages: number;
  usage: SiteUsage;
  /** Counts a page as read. */
  onRead(visit: Visit): void;
}

interface Work<Fields> {
  maxPages: { usual: number; most: number };
  /** The call's own fields in a result that failed. */
  none: Fields;
  run(site: Site, call: Call): Promise<Fields & { markdown: string; warnings: Warning[] }>;
}

const rawTokensOf = memoise(
  ({ document }: AnalysedPage, tokenizer: Tokenizer) => estimateTokens(document.raw, tokenizer).tokens,
);

export async function callOnSite<Fields>(
  target: string,
  options: MapOptions,
  work: Work<Fields>,
): Promise<SiteResult & Fields> {
  const settings = settingsOf(target, options, work.maxPages.most);
  const { maxPages = work.maxPages.usual, onProgress, admitFile } = options;
  const started = settings.now().getTime();
  const usage = { pagesRead: 0, rawTokens: 0, finalTokens: 0, ms: 0 };
  const onRead = (visit: Visit): void => {
    const page = contentOf(visit);
    usage.rawTokens += page ? rawTokensOf(page, settings.tokenizer) : 0;
    usage.pagesRead++;
    onProgress?.({ url: visit.url, pagesRead: usage.pagesRead, maxPages });
  };
  const result = await underDeadline(settings, async (deadline) => {
    const site = /^(?!file:)[a-z][a-z\d+.-]+:\/\//i.test(target.trim())
      ? await (await import('./web.ts')).openWebSite(target, settings, deadline)
      : await (await import('./folder.ts')).openFolder(target, settings, deadline, admitFile);
    if (site.start) onRead(site.start);
    const done = await work.run(site, { settings, maxPages, usage, onRead });
    settings.signal?.throwIfAborted();
    return { ok: true, ...done };
  }).catch((error) => {
    if (!(error instanceof Failure) || settings.signal?.aborted) throw error;
    return { ok: false, markdown: '', ...work.none, warnings: failedResult(error).warnings };
  });
  usage.finalTokens = settings.tokenizer.count(result.markdown);
  usage.ms = settings.now().getTime() - started;
  return { ...result, usage };
}

function settingsOf(target: string, options: MapOptions, mostPages: number): Settings {
  if (typeof target !== 'string') throw new OptionError('The site must be a string: a URL, or the path of a folder.');
  if (typeof options !== 'object' || !options) throw new OptionError('options must be an object.');
  const { maxPages, onProgress, admitFile, ...rest } = options;
  if (maxPages !== undefined && (unmet({ type: 'integer', minimum: 1 }, maxPages) || maxPages > mostPages))
    throw new OptionError(`maxPages must be a whole number from 1 to ${mostPages}.`);
  for (const [name, value] of Object.entries({ onProgress, admitFile })) {
    if (value !== undefined && typeof value !== 'function') throw new OptionError(`${name} must be a function.`);
  }
  const settings = resolveSettings(rest);
  const [stray] =
    Object.entries(readingOptionsOf(rest as Settings)).find(
      ([name, value]) => value !== undefined && !SHARED.includes(name),
    ) ?? [];
  if (stray) throw new OptionError(`${stray} is an option for one page, not for a site.`);
  return settings;
}
