// The o200k vocabulary as a hash table that is used just as it lies in its file. scripts/token-table.ts writes it.

export const TABLE_ASSET = 'generated/o200k.bin';

const RANK_BITS = 18;
const RANK_MASK = (1 << RANK_BITS) - 1;
/** Higher than every rank. */
export const NO_RANK = RANK_MASK;
const SLOT_BITS = 19;
export const SLOT_COUNT = 1 << SLOT_BITS;
/** Bytes are read four at a time, so buffers have this much room after their last byte. */
export const PADDING = 4;

/** The file is the byte length of each section, then the sections, each a multiple of four bytes long. */
export const SECTIONS = ['slots', 'offsets', 'pairs', 'spellings', 'crossed', 'pages', 'classes'] as const;
export type Sections = Record<(typeof SECTIONS)[number], ArrayBufferView>;

export function splitSections(file: Uint8Array): Sections {
  const lengths = int32View(file).subarray(0, SECTIONS.length);
  let end = lengths.byteLength;
  const sections = SECTIONS.map((name, index) => {
    end += lengths[index];
    return [name, file.subarray(end - lengths[index], end)];
  });
  return Object.fromEntries(sections);
}

const int32View = (view: ArrayBufferView): Int32Array =>
  new Int32Array(view.buffer, view.byteOffset, view.byteLength >> 2);

export const byteView = (view: ArrayBufferView): Uint8Array =>
  new Uint8Array(view.buffer, view.byteOffset, view.byteLength);

export const dataView = (view: ArrayBufferView): DataView =>
  new DataView(view.buffer, view.byteOffset, view.byteLength);

export function hashBytes(text: DataView, start: number, length: number): number {
  let hash = length;
  let at = start;
  const end = start + length;
  for (; at + 4 < end; at += 4) {
    hash = Math.imul(hash ^ text.getInt32(at, true), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  hash = Math.imul(hash ^ (text.getInt32(at, true) << ((at + 4 - end) << 3)), 0x85ebca6b);
  return Math.imul(hash ^ (hash >>> 15), 0x9e3779b1);
}

export function sameBytes(a: DataView, aStart: number, b: DataView, bStart: number, length: number): boolean {
  let at = 0;
  for (; at + 4 < length; at += 4) if (a.getInt32(aStart + at, true) !== b.getInt32(bStart + at, true)) return false;
  return (a.getInt32(aStart + at, true) ^ b.getInt32(bStart + at, true)) << ((at + 4 - length) << 3) === 0;
}

export class Vocabulary {
  /** The rank of each two-byte token, by its bytes read as a little-endian number. */
  readonly pairs: Int32Array;
  /** Stored so that the compiler keeps the reads of `prefetch`. */
  prefetched = 0;
  /** Open addressing. A slot holds part of the hash above its rank, so that most misses touch nothing else. */
  private readonly slots: Int32Array;
  /** Where each rank's bytes start in `spellings`. */
  private readonly offsets: Int32Array;
  private readonly spellings: DataView;

  constructor(sections: Sections) {
    this.pairs = int32View(sections.pairs);
    this.slots = int32View(sections.slots);
    this.offsets = int32View(sections.offsets);
    this.spellings = dataView(sections.spellings);
  }

  /** Reads what these hashes lead to. The table is larger than a processor's cache, and in one loop the waits overlap. */
  prefetch(hashes: Int32Array, count: number): void {
    const { slots, offsets, spellings } = this;
    let sum = 0;
    for (let at = 0; at < count; at++) {
      const rank = slots[hashes[at] >>> (32 - SLOT_BITS)] & RANK_MASK;
      sum |= spellings.getUint8(offsets[rank & ((rank - NO_RANK) >> 31)]);
    }
    this.prefetched = sum;
  }

  rankOf(text: DataView, start: number, length: number, hash: number): number {
    const { slots, offsets } = this;
    for (let slot = hash >>> (32 - SLOT_BITS); ; slot = (slot + 1) & (SLOT_COUNT - 1)) {
      const entry = slots[slot];
      if (entry === NO_RANK) return NO_RANK;
      const rank = entry ^ (hash << RANK_BITS);
      if (rank & ~RANK_MASK) continue;
      const offset = offsets[rank];
      if (offsets[rank + 1] - offset === length && sameBytes(text, start, this.spellings, offset, length)) return rank;
    }
  }

  /** For the build, which fills `slots` with NO_RANK and then adds each rank in order, the commonest first. */
  add(rank: number): void {
    const start = this.offsets[rank];
    const length = this.offsets[rank + 1] - start;
    if (length === 2) this.pairs[this.spellings.getUint16(start, true)] = rank;
    const hash = hashBytes(this.spellings, start, length);
    let slot = hash >>> (32 - SLOT_BITS);
    while (this.slots[slot] !== NO_RANK) slot = (slot + 1) & (SLOT_COUNT - 1);
    this.slots[slot] = (hash << RANK_BITS) | rank;
  }
}
