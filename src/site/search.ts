// Asks a whole site one question.
import { parseQuery } from '../focus/search.ts';
import { type SearchOptions, type SearchResult, SITE_LIMITS } from '../model/site.ts';
import { OptionError } from '../model/warnings.ts';
import { callOnSite } from './call.ts';
import { crawl } from './crawl.ts';
import { pageOf } from './leads.ts';
import { bestAcross, wordsNotIn } from './passages.ts';
import { writeReply } from './reply.ts';
import { languageOf, refuseIfEmpty } from './site.ts';

export async function searchSite(target: string, options: SearchOptions): Promise<SearchResult> {
  if (typeof options?.query !== 'string' || !options.query.trim())
    throw new OptionError('query must be a string that says what to look for.');
  return callOnSite<Pick<SearchResult, 'pages' | 'unread'>>(target, options, {
    maxPages: { usual: SITE_LIMITS.pages, most: SITE_LIMITS.maxPages },
    none: { pages: [], unread: [] },
    async run(site, call) {
      const { keywords = [], maxTokens = SITE_LIMITS.tokens } = call.settings;
      const lists = await site.lists('search');
      refuseIfEmpty(site, lists);
      const query = await parseQuery(options.query, keywords, languageOf(site, lists));
      const { readings, rest } = await crawl(site, lists, query, call);
      const unread = rest.map(pageOf);
      const reply = writeReply(
        await bestAcross(readings, query),
        { pagesRead: call.usage.pagesRead, missing: wordsNotIn(readings, query), unread },
        { ...call.settings, maxTokens },
      );
      return { ...reply, unread, warnings: [...reply.warnings, ...site.gaps.warnings()] };
    },
  });
}
