// Decodes a URL's fragment.
import querystring from 'node:querystring';

/** A URL's decoded fragment. What follows `:~:` is a text fragment, which names no section. */
export const fragmentOf = ({ hash }: { hash: string }): string | undefined =>
  querystring.unescape(hash.replace(/^#/, '').split(':~:')[0]) || undefined;
