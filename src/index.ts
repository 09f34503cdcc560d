// The public names. The CLI and the MCP server use the engine through these alone.
import type { sieveMany as SieveMany } from './site/batch.ts';

export { findDates } from './find-dates.ts';
export type { Fetcher, FetcherReply, Input } from './model/input.ts';
export { DEFAULT_BUDGET, JEV, JEV_MCP, LIMITS } from './model/limits.ts';
export { OPTION_TABLE, type OptionSpec, unmet, type ValueSpec } from './model/option-table.ts';
export type {
  BatchOptions,
  BatchRequest,
  Budget,
  JudgedBlock,
  LoadingOptions,
  OpenOptions,
  Options,
  PageOptions,
  Selector,
  Tokenizer,
} from './model/options.ts';
export type { Amount, Chunk, Fact, Item, Metadata, PageType, Result, State, Trace, Usage } from './model/result.ts';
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
