// Rows of named features. Each feature is one byte, which keeps rows small and lets trees compare whole numbers.

/**
 * Every row puts the same features in the same order. Values are rounded and held within 0 to 255.
 * Noting the names would slow every page, so only the trainer's subclass does.
 */
export class FeatureTable {
  readonly bytes: Uint8ClampedArray;
  /** The bytes set aside for each row. */
  readonly stride: number;
  private readonly view: DataView;
  private rowStart = 0;
  private at = 0;

  constructor(rows: number, maxFeatures: number) {
    this.stride = 4 * Math.ceil(maxFeatures / 4);
    this.bytes = new Uint8ClampedArray(rows * this.stride);
    this.view = new DataView(this.bytes.buffer);
  }

  /** How many features the row written last has. */
  get width(): number {
    return this.at - this.rowStart;
  }

  startRow(row: number, column = 0): void {
    this.rowStart = row * this.stride;
    this.at = this.rowStart + column;
  }

  put(_name: string, value: number): void {
    this.bytes[this.at++] = value;
  }

  /** Puts one feature for each name: 1 if its bit is set, from the lowest bit up. */
  putBits(names: string[], bits: number): void {
    for (let rest = bits; rest !== 0; rest &= rest - 1) this.bytes[this.at + 31 - Math.clz32(rest & -rest)] = 1;
    this.at += names.length;
  }

  /** Puts all the features of another table's row, named under a prefix. */
  copy(_prefix: string, source: FeatureTable, row: number): void {
    const { view, at } = this;
    const sourceView = source.view;
    const count = source.width;
    const from = row * source.stride;
    // Four bytes at a time. Those past the last feature are zeros.
    for (let offset = 0; offset < count; offset += 4)
      view.setInt32(at + offset, sourceView.getInt32(from + offset, true), true);
    this.at = at + count;
  }

  /** Another row's value for the feature that is to be put next. */
  sameIn(row: number): number {
    return this.bytes[row * this.stride + this.at - this.rowStart];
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
