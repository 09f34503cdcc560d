// The one cursor format: a position, a digest of the content, and a check over both and the options.
import { Failure, OptionError } from '../model/warnings.ts';
import { digest } from './digest.ts';

/** What a cursor is good for. */
export interface CursorKey {
  /** From `contentDigest`. Other content means that the page has changed. */
  content: string;
  /** Other options mean that the caller has made a mistake. */
  options: string;
}

export const REPEAT_THE_CALL = 'Repeat the call that gave it, with its next as cursor.';

const CHECK_DIGITS = 6;
const CURSOR = /^c(\d{1,9}(?:\.\d{1,9}){0,7})-(\d{9})\d{6}$/;

export const contentDigest = (content: string): string => digest(content, 9);

/** The zeros at the end of a position are left out. */
export function writeCursor(position: number[], { content, options }: CursorKey): string {
  const body = `c${position.join('.').replace(/(?:\.0)+$/, '')}-${content}`;
  return body + digest(body + options, CHECK_DIGITS);
}

/** Takes a cursor apart, before the content is known. `advice` tells the caller which options must stay the same. */
export function checkCursor(cursor: string, options: string, advice: string): { position: number[]; content: string } {
  const [, numbers = '', content] = CURSOR.exec(cursor) ?? [];
  const position = numbers.split('.').map(Number);
  if (content && writeCursor(position, { options, content }) === cursor) return { position, content };
  throw new OptionError(`This cursor does not belong to these options. ${advice}`);
}

/** The position in a cursor. */
export function readCursor(cursor: string, key: CursorKey, advice: string): number[] {
  const { position, content } = checkCursor(cursor, key.options, advice);
  if (content !== key.content) throw pageChanged();
  return position;
}

export const pageChanged = (): Failure =>
  new Failure('page-changed', 'The page has changed since this cursor was given. Start again without the cursor.');
