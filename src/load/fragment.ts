import querystring from 'node:querystring';

/** A URL's decoded fragment. What follows `:~:` is a text fragment, which names no section. */
export const fragmentOf = ({ hash }: URL): string | undefined =>
  querystring.unescape(hash.slice(1).split(':~:')[0]) || undefined;
