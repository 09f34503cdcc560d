// Japanese and Chinese come in pieces as long as a clause, which are slow to merge. But between most of their
// characters lies a seam: a place that no token runs across, so that each side can be counted alone.

const FILTER_BITS = 20;
export const SEAM_FILTER_BYTES = 1 << (FILTER_BITS - 3);
/** A place is known by the two bytes before it and the three-byte character after it. */
const CONTEXT = [-2, -1, 0, 1, 2];

/** Whether a three-byte character starts here, after one that is not ASCII. */
const isCandidate = (bytes: Uint8Array, at: number): boolean => (bytes[at] & 0xf0) === 0xe0 && bytes[at - 1] >= 0x80;

function bitOf(bytes: Uint8Array, at: number): number {
  const before = ((bytes[at - 2] & 0x3f) << 6) | (bytes[at - 1] & 0x3f);
  const after = ((bytes[at] & 0x0f) << 12) | ((bytes[at + 1] & 0x3f) << 6) | (bytes[at + 2] & 0x3f);
  return Math.imul((before << 16) | after, 0x9e3779b1) >>> (32 - FILTER_BITS);
}

/** The first seam after `start`, or else `end`. A collision in the filter only hides a seam, which is harmless. */
export function nextSeam(crossed: Uint8Array, bytes: Uint8Array, start: number, end: number): number {
  for (let at = start + 2; at < end; at++) {
    if (!isCandidate(bytes, at)) continue;
    const bit = bitOf(bytes, at);
    if (!(crossed[bit >> 3] & (1 << (bit & 7)))) return at;
    at += 2;
  }
  return end;
}

/** For the build: marks the places that a token runs across, with any bytes where the token has none. */
export function markCrossings(crossed: Uint8Array, token: Uint8Array): void {
  const mark = (context: (number | undefined)[]): void => {
    const open = context.indexOf(undefined);
    if (open >= 0) {
      for (let byte = 0x80; byte < 0xc0; byte++) mark(context.with(open, byte));
      return;
    }
    const bit = bitOf(Uint8Array.from(context as number[]), -CONTEXT[0]);
    crossed[bit >> 3] |= 1 << (bit & 7);
  };
  for (let at = 1; at < token.length; at++) if (isCandidate(token, at)) mark(CONTEXT.map((step) => token[at + step]));
}
