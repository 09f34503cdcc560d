// Lists the pages of a site.
import { parseQuery } from '../focus/search.ts';
import { type MapOptions, type MapResult, SITE_LIMITS } from '../model/site.ts';
import type { Warning } from '../model/warnings.ts';
import { fitsIn, largestFitting } from '../write/fit.ts';
import { limitOf } from '../write/whole.ts';
import { type Call, callOnSite } from './call.ts';
import { Leads, pageOf } from './leads.ts';
import { linkLine } from './reply.ts';
import { contentOf, languageOf, refuseIfEmpty, type Site } from './site.ts';

const TOKENS_PER_LINE = 25;

export function mapSite(site: string, options: MapOptions = {}): Promise<MapResult> {
  const maxPages = { usual: SITE_LIMITS.links, most: SITE_LIMITS.links };
  return callOnSite<Pick<MapResult, 'links'>>(site, options, { maxPages, none: { links: [] }, run: map });
}

async function map(
  site: Site,
  { settings, maxPages }: Call,
): Promise<Pick<MapResult, 'markdown' | 'links' | 'warnings'>> {
  const { start, gaps } = site;
  const { query, keywords = [], tokenizer } = settings;
  const lists = await site.lists('map');
  refuseIfEmpty(site, lists);
  const leads = new Leads(site, query?.trim() ? await parseQuery(query, keywords, languageOf(site, lists)) : undefined);
  if (start) leads.arrive(start.url, contentOf(start)?.metadata.title);
  for (const list of lists) await leads.add(list);
  if (start) await leads.add(start.links, start.url);
  const { open: ranked } = leads.allowed(
    leads.ranked().filter(({ isHidden }) => !isHidden),
    Infinity,
  );
  const pages = ranked.slice(0, maxPages).map(pageOf);

  const warnings: Warning[] = [];
  if (query?.trim() && !ranked[0]?.score)
    warnings.push({ code: 'no-match', detail: 'No title or address matches the query, so the pages are not ranked.' });
  const notes = warnings.map(({ detail }) => `[${detail}]`);
  const lines = pages.map(linkLine);
  const partOf = (count: number) => `${count} of ${ranked.length} pages.`;
  const write = (count: number): string =>
    [...notes, lines.slice(0, count).join('\n'), count < ranked.length ? `[${partOf(count)}]` : '']
      .filter(Boolean)
      .join('\n\n');
  const limit = limitOf(settings);
  const fits = (count: number) => fitsIn(write(count), limit, tokenizer);
  const count = largestFitting(lines.length, Math.min(limit.maxTokens, limit.maxChars / 3) / TOKENS_PER_LINE, fits);
  if (count < pages.length)
    warnings.push({ code: 'truncated', detail: `${partOf(count)} Give a query, or raise the limit.` });
  if (pages.length < ranked.length) gaps.add(`It stopped at maxPages (${maxPages}), of ${ranked.length} known pages.`);
  return {
    markdown: count > 0 || fits(0) ? write(count) : '',
    links: pages.slice(0, count),
    warnings: [...warnings, ...gaps.warnings()],
  };
}
