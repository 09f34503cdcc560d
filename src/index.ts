export { findDates } from './find-dates.ts';
export type { Fetcher, FetcherReply, Input } from './model/input.ts';
export { DEFAULT_BUDGET, JEV, JEV_MCP } from './model/limits.ts';
export type { Budget, JudgedBlock, Options, Selector, Tokenizer } from './model/options.ts';
export type { Chunk, Fact, PageType, Result, State, Trace, Usage } from './model/result.ts';
export { type FailureCode, type NoticeCode, OptionError, type Warning } from './model/warnings.ts';
export { sieve } from './sieve.ts';
export { parseDate, scanDates } from './state/dates/scan.ts';
export { approxTokenizer, o200kTokenizer } from './text/tokens.ts';
