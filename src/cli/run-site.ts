// `ctxsieve map` and `ctxsieve search`.
import { type MapOptions, type MapResult, mapSite, OptionError, type SearchResult, searchSite } from '../index.ts';
import { billLines, billOf } from '../runtime/bill.ts';
import { statsOf } from '../runtime/file-stats.ts';
import { recordSearch } from '../runtime/history.ts';
import { printable, printableJson, printableLine, printError } from '../runtime/terminal.ts';
import type { Flags } from './flags.ts';
import { fileAt, headersOf, isUrl, loadingOf, nameOf, tokenizerOf } from './options.ts';
import { print, refuseToOverwrite } from './output.ts';
import { Progress } from './progress.ts';
import { conclude } from './source.ts';

function siteOptions(site: string, flags: Flags): MapOptions {
  const { query, keywords, maxTokens, maxPages } = flags;
  const headers = isUrl(site) ? headersOf(flags, URL.parse(site)?.origin)(site) : undefined;
  return {
    ...loadingOf(flags),
    query,
    keywords,
    maxTokens,
    maxPages,
    headers,
    tokenizer: tokenizerOf(flags, !flags.json),
  };
}

/** One URL a line, so that it pipes into `ctxsieve batch`. */
export async function map(site: string, flags: Flags): Promise<number> {
  const result = await mapSite(site, siteOptions(site, flags));
  return finish(site, result, result.links.map(({ url }) => `${printableLine(url)}\n`).join(''), flags);
}

export async function search([site, ...words]: string[], flags: Flags): Promise<number> {
  const query = [...words, flags.query ?? ''].join(' ').trim();
  if (!query) throw new OptionError('Say what to look for: ctxsieve search URL QUERY.');
  const options = { ...siteOptions(site, flags), query };
  const standing = { done: 0, failed: 0, listed: 0, isListComplete: true };
  const progress = new Progress(() => standing);
  const result = await searchSite(site, {
    ...options,
    admitFile(path) {
      refuseToOverwrite(path, flags.output);
      return true;
    },
    // For the line feed that ends the output.
    reserveTokens: flags.json ? 0 : 1,
    onProgress: ({ pagesRead, maxPages }) => Object.assign(standing, { done: pagesRead, listed: maxPages }),
  }).finally(() => progress.stop());
  if (!flags.noRecord) recordSearch(result, isUrl(site) ? site : undefined, { ...options, name: nameOf(site) });
  if (result.ok && flags.stats)
    printError(billLines(billOf({ ...result.usage, cleanTokens: result.usage.finalTokens })));
  return finish(site, result, `${printable(result.markdown)}\n`, flags);
}

async function finish(site: string, result: MapResult | SearchResult, text: string, flags: Flags): Promise<number> {
  if (flags.json) await print(`${printableJson(result)}\n`, flags.output);
  else if (result.ok) await print(text, flags.output);
  return conclude({ isMissing: !isUrl(site) && !statsOf(fileAt(site).path) }, result);
}
