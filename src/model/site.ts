// What the calls on a whole site take and return, and their limits.
import type { LoadingOptions, ReadingOptions } from './options.ts';
import type { Warning } from './warnings.ts';

export const SITE_LIMITS = Object.freeze({
  /** The pages that a search reads by default, and at most. */
  pages: 15,
  maxPages: 100,
  /** The pages that a map lists, and that a search chooses from. */
  links: 50_000,
  /** The default `maxTokens` of a search. */
  tokens: 2_000,
  /** A call asks for nothing more once it has taken in this much. */
  bytes: 50_000_000,
  pageBytes: 5_000_000,
  /** Of one sitemap or search index, after decompression. */
  listBytes: 16_000_000,
});

export interface SiteProgress {
  /** The page that has just been read. */
  url: string;
  pagesRead: number;
  maxPages: number;
}

export interface MapOptions
  extends LoadingOptions,
    Pick<ReadingOptions, 'query' | 'keywords' | 'maxTokens' | 'maxChars' | 'reserveTokens' | 'tokenizer'> {
  /** The most pages that a map lists, or that a search reads. */
  maxPages?: number;
  onProgress?(progress: SiteProgress): void;
  /** In a folder, it is asked about the real path of each file. One that it refuses is neither read nor named. */
  admitFile?(path: string): boolean;
}

export interface SearchOptions extends MapOptions {
  query: string;
}

export interface SitePage {
  url: string;
  title?: string;
}

export interface SiteUsage {
  pagesRead: number;
  /** Those pages as they came. A large page's share is an estimate. */
  rawTokens: number;
  /** `markdown`. */
  finalTokens: number;
  ms: number;
}

export interface SiteResult {
  /** False when the start page or the folder could not be read; `warnings` say why. */
  ok: boolean;
  markdown: string;
  usage: SiteUsage;
  warnings: Warning[];
}

export interface MapResult extends SiteResult {
  /** The pages that `markdown` lists, in its order. */
  links: SitePage[];
}

export interface SearchResult extends SiteResult {
  /** The pages that `markdown` quotes, best first. */
  pages: SitePage[];
  /** The pages that look best among those not read. */
  unread: SitePage[];
}
