import { type Budget, o200kTokenizer } from '../index.ts';

export const countTokens = (text: string): number => o200kTokenizer.count(text);

/** A token is at least a byte, so a short text needs no counting. */
export const fits = (text: string, { maxTokens, maxChars }: Budget): boolean =>
  text.length <= maxChars && (Buffer.byteLength(text) <= maxTokens || countTokens(text) <= maxTokens);
