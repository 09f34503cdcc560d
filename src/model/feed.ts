// The entries of a feed or sitemap, which the file itself states.
import type { Document } from './document.ts';

/** Its blocks run from `first` up to `end`. */
export interface Entry {
  first: number;
  end: number;
  name: string | undefined;
  url: string | undefined;
  /** YYYY-MM-DD, as written, with no change of time zone. */
  date: string | undefined;
  author: string | undefined;
}

export interface Feed extends Document {
  format: 'feed';
  entries: Entry[];
}

export const isFeed = (document: Document): document is Feed => document.format === 'feed';
