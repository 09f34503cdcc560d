// Parses a MIME message or one of its parts.
import PostalMime, { type Email } from 'postal-mime';
import { Failure } from '../../model/warnings.ts';

export const MAX_PARTS = 10_000;
const MAX_DEPTH = 100;

export const tooManyParts = (cause?: unknown): Failure =>
  new Failure(
    'too-large',
    `The file has over ${MAX_PARTS} parts, ${MAX_DEPTH} levels or 2 MB of headers. Save the part that you need by itself.`,
    { cause },
  );

/** `file` holds bytes as Latin-1. */
export const parseMime = (file: string): Promise<Email> =>
  PostalMime.parse(Buffer.from(file, 'latin1'), { maxPartCount: MAX_PARTS, maxNestingDepth: MAX_DEPTH }).catch(
    (cause) => {
      if (String(cause?.code).startsWith('EMAX')) throw tooManyParts(cause);
      throw new Failure('unsupported-type', 'This MIME file is damaged. Save it again.', { cause });
    },
  );

export const headerOf = ({ headers }: Email, name: string): string =>
  headers.find(({ key }) => key === name)?.value ?? '';

/** What stands between the parts of a file that has several. */
export function boundaryOf(head: Email): string | undefined {
  const [, quoted, bare] = /boundary\s*=\s*(?:"([^"]+)"|([^\s;]+))/i.exec(headerOf(head, 'content-type')) ?? [];
  return quoted ?? bare;
}
