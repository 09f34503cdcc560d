// The limit on an input's size.
import { MAX_BYTES } from '../model/limits.ts';
import { Failure } from '../model/warnings.ts';

export const tooLarge = (what: string): Failure =>
  new Failure('too-large', `${what} is over the limit of ${MAX_BYTES / 1e6} MB. Split it, or read a smaller part.`);

export function checkSize(body: string | Uint8Array, what: string): void {
  // A UTF-16 unit takes at most three bytes, so ordinary pages need no measuring.
  if (body.length * 3 > MAX_BYTES && Buffer.byteLength(body) > MAX_BYTES) throw tooLarge(what);
}
