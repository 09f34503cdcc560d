// Counts o200k tokens: cut the text into pieces, look each one up, and merge those that are not a token.
import { Merger } from './merge.ts';
import { END_BYTE, PieceFinder } from './pieces.ts';
import { nextSeam } from './seams.ts';
import { byteView, dataView, hashBytes, NO_RANK, PADDING, sameBytes, splitSections, Vocabulary } from './table.ts';

/** Texts up to this size in UTF-8 share one buffer. */
const SHARED_BYTES = 1 << 19;
/** Merged pieces are remembered, one to a slot: the piece's length, its count, then its bytes. */
const MEMO_SLOT_BYTES = 64;
const MEMO_SLOTS = 1 << 13;
const MEMO_HEADER = 4;
/** Pieces are looked up this many at a time. */
const BATCH = 256;

export type Counter = Pick<O200kCounter, 'count'>;

export class O200kCounter {
  private readonly pieces: PieceFinder;
  private readonly vocabulary: Vocabulary;
  private readonly merger: Merger;
  private readonly crossed: Uint8Array;
  private readonly encoder = new TextEncoder();
  private readonly shared = new Uint8Array(SHARED_BYTES + PADDING);
  private readonly sharedView = dataView(this.shared);
  private readonly memo = new DataView(new ArrayBuffer(MEMO_SLOTS * MEMO_SLOT_BYTES));
  private readonly starts = new Int32Array(BATCH);
  private readonly lengths = new Int32Array(BATCH);
  private readonly hashes = new Int32Array(BATCH);

  constructor(table: Uint8Array) {
    const sections = splitSections(table);
    this.pieces = new PieceFinder(byteView(sections.pages), byteView(sections.classes));
    this.vocabulary = new Vocabulary(sections);
    this.merger = new Merger(this.vocabulary);
    this.crossed = byteView(sections.crossed);
  }

  count(text: string): number {
    const fits = text.length * 3 <= SHARED_BYTES;
    const bytes = fits ? this.shared : new Uint8Array(Buffer.byteLength(text) + PADDING);
    const { written } = this.encoder.encodeInto(text, bytes);
    bytes[written] = END_BYTE;
    return this.countBytes(bytes, fits ? this.sharedView : dataView(bytes), written);
  }

  private countBytes(bytes: Uint8Array, view: DataView, size: number): number {
    const { pieces, starts, lengths, hashes } = this;
    let count = 0;
    for (let start = 0; start < size; ) {
      let found = 0;
      while (start < size && found < BATCH) {
        const length = pieces.pieceEnd(bytes, start) - start;
        if (length === 1) count++;
        else {
          starts[found] = start;
          lengths[found] = length;
          hashes[found++] = hashBytes(view, start, length);
        }
        start += length;
      }
      this.vocabulary.prefetch(hashes, found);
      for (let at = 0; at < found; at++) count += this.countPiece(bytes, view, starts[at], lengths[at], hashes[at]);
    }
    return count;
  }

  private countPiece(bytes: Uint8Array, view: DataView, start: number, length: number, hash: number): number {
    if (this.vocabulary.rankOf(view, start, length, hash) !== NO_RANK) return 1;
    return this.countCompound(bytes, view, start, length, hash);
  }

  private countCompound(bytes: Uint8Array, view: DataView, start: number, length: number, hash: number): number {
    if (length > MEMO_SLOT_BYTES - MEMO_HEADER) return this.countBySeams(bytes, view, start, start + length);
    const { memo } = this;
    const slot = ((hash >>> 16) & (MEMO_SLOTS - 1)) * MEMO_SLOT_BYTES;
    const key = slot + MEMO_HEADER;
    if (memo.getUint8(slot) === length && sameBytes(view, start, memo, key, length)) return memo.getUint8(slot + 1);
    const count = this.countBySeams(bytes, view, start, start + length);
    memo.setUint8(slot, length);
    memo.setUint8(slot + 1, count);
    for (let at = 0; at < length; at += 4) memo.setInt32(key + at, view.getInt32(start + at, true), true);
    return count;
  }

  private countBySeams(bytes: Uint8Array, view: DataView, start: number, end: number): number {
    let count = 0;
    for (let at = start; at < end; ) {
      const seam = nextSeam(this.crossed, bytes, at, end);
      if (seam - at === end - start) return this.merger.count(view, start, end - start);
      count += this.countPiece(bytes, view, at, seam - at, hashBytes(view, at, seam - at));
      at = seam;
    }
    return count;
  }
}
