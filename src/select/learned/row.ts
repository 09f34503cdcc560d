// Each feature is one byte, which keeps rows small and lets trees compare whole numbers.

/** Writes features one after another; values are rounded and held within 0 to 255. */
export class Row {
  readonly bytes: Uint8ClampedArray;
  at = 0;

  constructor(bytes: Uint8ClampedArray) {
    this.bytes = bytes;
  }

  put(value: number): void {
    this.bytes[this.at++] = value;
  }

  copy(source: Uint8ClampedArray, start: number, count: number): void {
    const { bytes, at } = this;
    for (let offset = 0; offset < count; offset++) bytes[at + offset] = source[start + offset];
    this.at = at + count;
  }
}

export const share = (part: number, whole: number): number => (whole > 0 ? (100 * part) / whole : 0);

/** A count on a scale of four steps for each doubling. */
export function countByte(count: number): number {
  const whole = (count + 0.5) | 0;
  if (whole < 8) return whole;
  const exponent = 29 - Math.clz32(whole);
  return 4 * exponent + (whole >> exponent);
}

export const signedCountByte = (count: number): number =>
  count < 0 ? 128 - countByte(-count) : 128 + countByte(count);

export const logOddsByte = (logOdds: number): number => 128 + 8 * logOdds;
