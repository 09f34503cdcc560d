// Short digests of text.
import { createHash } from 'node:crypto';

/** A digest of up to 12 decimal digits, for cursors and handles: digits cost the fewest tokens. */
export const digest = (text: string, digits: number): string =>
  String(createHash('sha1').update(text).digest().readUIntBE(0, 6) % 10 ** digits).padStart(digits, '0');
