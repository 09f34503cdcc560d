// The public names. The CLI and the MCP server use the engine through these alone.
import type { sieveMany as SieveMany } from './site/batch.ts';
import type { mapSite as MapSite } from './site/map.ts';
import type { searchSite as SearchSite } from './site/search.ts';

export { findDates } from './find-dates.ts';
export { ADVICE } from './model/advice.ts';
export type { Fetcher, FetcherReply, Input } from './model/input.ts';
export { DEFAULT_BUDGET, JEV, JEV_MCP, LIMITS } from './model/limits.ts';
export { OPTION_TABLE, type OptionSpec, unmet, type ValueOf, type ValueSpec } from './model/option-table.ts';
export type {
  BatchOptions,
  BatchRequest,
  Budget,
  JudgedBlock,
  LoadingOptions,
  Options,
  PageOptions,
  Selector,
  Tokenizer,
} from './model/options.ts';
export type { Amount, Chunk, Fact, Item, Metadata, PageType, Result, State, Trace, Usage } from './model/result.ts';
export {
  type MapOptions,
  type MapResult,
  type SearchOptions,
  type SearchResult,
  SITE_LIMITS,
  type SitePage,
  type SiteProgress,
  type SiteUsage,
} from './model/site.ts';
export { Failure, type FailureCode, type NoticeCode, OptionError, type Warning } from './model/warnings.ts';
export { o200kTokenizer } from './o200k.ts';
export { failedResult, openPage, type Page, sieve } from './page.ts';
export type { BlockVerdict } from './reader.ts';
export { checkOptions } from './settings.ts';
export { parseDate, scanDates } from './state/dates/scan.ts';
export { approxTokenizer } from './tokens/tokenizers.ts';
export { type PartOptions, resultPart } from './write/parts.ts';

/** Sieves many inputs on all cores, politely, and hands each result to `deliver` as it is finished. */
export const sieveMany: typeof SieveMany = async (...call) => (await import('./site/batch.ts')).sieveMany(...call);

/** Lists the pages of a site or a folder, ranked by `query` if there is one. It throws as `sieve` does. */
export const mapSite: typeof MapSite = async (...call) => (await import('./site/map.ts')).mapSite(...call);

/** Reads the pages of a site or a folder that look best for `query`, and gives their best passages. */
export const searchSite: typeof SearchSite = async (...call) => (await import('./site/search.ts')).searchSite(...call);
