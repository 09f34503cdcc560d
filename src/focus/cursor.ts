// A cursor is a position, a digest of the content, and a check over both and the options.

import type { Settings } from '../model/options.ts';
import { Failure, OptionError } from '../model/warnings.ts';
import { digest } from '../runtime/digest.ts';

/** The next item of a reading, and how many of its characters have been given already. */
export interface Position {
  item: number;
  offset: number;
  /** A bit for each of the items just after it that has been given out of turn. */
  given: number;
}

const CONTENT_DIGITS = 9;
const CHECK_DIGITS = 6;
const CURSOR = /^c(\d{1,9})(?:\.(\d{1,9}))?(?:x(\d{1,3}))?-(\d{9})\d{6}$/;

export class Cursors {
  private readonly options: string;
  private readonly content: () => string;
  private contentDigest: string | undefined;

  /** `maxTokens` is not bound: a position means the same under any limit. */
  constructor(settings: Settings, fragment: string | undefined, content: () => string) {
    const { query, section, view, keep, links, images, selector, task } = settings;
    this.options = JSON.stringify([
      query || '',
      section || fragment || '',
      view,
      keep,
      links,
      images,
      selector && task,
    ]);
    this.content = content;
  }

  write(position: Position): string {
    this.contentDigest ??= digest(this.content(), CONTENT_DIGITS);
    return this.spell(position, this.contentDigest);
  }

  read(cursor: string): Position {
    const [, item, offset = 0, given = 0, content] = CURSOR.exec(cursor) ?? [];
    const position = { item: Number(item), offset: Number(offset), given: Number(given) };
    if (!content || this.spell(position, content) !== cursor) {
      throw new OptionError(
        'This cursor does not belong to these options. Pass it exactly as it was given, with the same query, section, view, keep, links and images.',
      );
    }
    if (this.write(position) !== cursor) throw pageChanged();
    return position;
  }

  private spell({ item, offset, given }: Position, content: string): string {
    const body = `c${item}${offset ? `.${offset}` : ''}${given ? `x${given}` : ''}-${content}`;
    return body + digest(body + this.options, CHECK_DIGITS);
  }
}

export const pageChanged = (): Failure =>
  new Failure('page-changed', 'The page has changed since this cursor was given. Start again without the cursor.');
