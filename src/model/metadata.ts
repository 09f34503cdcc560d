// A page's title, author, language and dates.

/** Describes the whole page, whatever part of it is returned. */
export interface Metadata {
  title?: string;
  author?: string;
  language?: string;
  /** YYYY-MM-DD, the day as the page states it. */
  publishedAt?: string;
  updatedAt?: string;
}
