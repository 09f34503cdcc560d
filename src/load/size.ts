import { MAX_BYTES } from '../model/limits.ts';
import { Failure } from '../model/warnings.ts';

export const tooLarge = (what: string): Failure =>
  new Failure('too-large', `${what} is over the limit of ${MAX_BYTES / 1e6} MB. Split it, or read a smaller part.`);

export function checkSize(body: string | Uint8Array, what: string): void {
  // A UTF-16 unit takes at most three bytes, so ordinary pages need no measuring.
  if (body.length * 3 > MAX_BYTES && Buffer.byteLength(body) > MAX_BYTES) throw tooLarge(what);
}

/** Stops reading as soon as the stream passes `limit`, which the caller sees from the length. */
export async function readPast(stream: AsyncIterable<Uint8Array>, limit: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > limit) break;
  }
  return Buffer.concat(chunks, length);
}
