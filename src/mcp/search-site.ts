// The text of a `search_site` reply: a site's best passages or, with no query, its map.
import { type MapOptions, type MapResult, mapSite, type SearchResult, SITE_LIMITS, searchSite } from '../index.ts';
import { recordSearch } from '../runtime/history.ts';
import type { Arguments } from './arguments.ts';
import { allowedPath, isHeadersFile } from './files.ts';
import { footer, wordings } from './footer.ts';
import type { Grants } from './grants.ts';
import { charsFor } from './limits.ts';
import { absoluteUrl } from './pages.ts';

/** For the codes of the warnings. Their details are added where there is room. */
const SPARE = { tokens: 20, chars: 100 };

export async function searchSiteReply(
  { url: given = '', query, keywords, maxPages, fresh, maxTokens = SITE_LIMITS.tokens }: Arguments<'search_site'>,
  grants: Grants,
  call: Pick<MapOptions, 'signal' | 'onProgress'>,
): Promise<{ text: string; result: MapResult | SearchResult }> {
  const url = absoluteUrl(given);
  const isFolder = url.protocol === 'file:';
  const maxChars = charsFor(maxTokens);
  const options: MapOptions = {
    ...grants.loading,
    ...call,
    keywords,
    maxPages,
    maxTokens,
    maxChars: maxChars - SPARE.chars,
    reserveTokens: SPARE.tokens,
    fresh,
    worker: true,
    timeoutMs: grants.timeoutMs,
    headers: isFolder ? undefined : grants.headersFor?.(url.href),
    admitFile: (path) => !isHeadersFile(path, grants),
  };
  // The library takes whatever is not a web address for a folder, so nothing else may reach it unchecked.
  const site = /^https?:$/.test(url.protocol) ? url.href : allowedPath(url, grants);
  const result = query ? await searchSite(site, { ...options, query }) : await mapSite(site, options);
  if (query) recordSearch(result, url.href, { ...options, query });
  const { markdown, warnings, usage } = result;
  const closing = footer(
    '',
    warnings.map((warning) => wordings(warning, markdown)),
    maxTokens - usage.finalTokens - 2,
    maxChars - markdown.length,
  );
  return { text: markdown + closing, result };
}
