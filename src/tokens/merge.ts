// Byte-pair merging, for a piece that is not one token: join the lowest-ranked pair, leftmost first, until none is left.
import { hashBytes, NO_RANK, type Vocabulary } from './table.ts';

const LONGEST_TOKEN = 128;
/** A long piece is merged this many bytes at a time, so that time stays linear and memory flat. */
const WINDOW = 1024;
/** Tokens this near a window's end may still change with what follows. */
const UNSETTLED = 2 * LONGEST_TOKEN;

export class Merger {
  private readonly vocabulary: Vocabulary;
  /** The parts form a linked list, by their offsets. */
  private next = new Int32Array(WINDOW + 1);
  private previous = new Int32Array(WINDOW + 1);
  /** A tournament tree. Each leaf is the rank of joining the part at that offset with the next part. */
  private tree = new Int32Array(2 * WINDOW);

  constructor(vocabulary: Vocabulary) {
    this.vocabulary = vocabulary;
  }

  count(text: DataView, start: number, length: number): number {
    for (let window = WINDOW; window < length; window *= 8) {
      const count = this.countInWindows(text, start, length, window);
      if (count > 0) return count;
    }
    return this.merge(text, start, length);
  }

  /**
   * A row of tokens is the true encoding exactly if each two neighbours would come out of merging on their own. So
   * each window starts with the last token taken from the one before, and must agree on it. Gives 0 if one does not.
   */
  private countInWindows(text: DataView, start: number, length: number, window: number): number {
    let count = 0;
    let sharedLength = 0;
    for (let done = 0; ; ) {
      const size = Math.min(window, length - done);
      const parts = this.merge(text, start + done, size);
      const { next } = this;
      if (done > 0 && next[0] !== sharedLength) return 0;
      if (done + size === length) return count + parts;
      let at = 0;
      for (; at < size - (window / WINDOW) * UNSETTLED; at = next[at]) count++;
      sharedLength = next[at] - at;
      done += at;
    }
  }

  private merge(text: DataView, start: number, length: number): number {
    const leaves = 1 << (32 - Math.clz32(length - 1));
    if (2 * leaves > this.tree.length) this.grow(leaves);
    const { next, previous, tree } = this;
    const { pairs } = this.vocabulary;
    for (let at = 0; at < leaves; at++) {
      next[at] = at + 1;
      previous[at] = at - 1;
      tree[leaves + at] = at + 1 < length ? pairs[text.getUint16(start + at, true)] : NO_RANK;
    }
    for (let node = leaves - 1; node > 0; node--) tree[node] = lower(tree[2 * node], tree[2 * node + 1]);

    let parts = length;
    for (let best = tree[1]; best !== NO_RANK; best = tree[1]) {
      let node = 1;
      while (node < leaves) node = 2 * node + ((best - tree[2 * node]) >>> 31);
      const left = node - leaves;
      const right = next[left];
      const after = next[right];
      const before = previous[left];
      next[left] = after;
      previous[after] = left;
      parts--;
      setLeaf(tree, leaves + right, NO_RANK);
      setLeaf(tree, node, after < length ? this.rankOf(text, start + left, next[after] - left) : NO_RANK);
      if (before >= 0) setLeaf(tree, leaves + before, this.rankOf(text, start + before, after - before));
    }
    return parts;
  }

  private rankOf(text: DataView, start: number, length: number): number {
    return this.vocabulary.rankOf(text, start, length, hashBytes(text, start, length));
  }

  private grow(leaves: number): void {
    this.next = new Int32Array(leaves + 1);
    this.previous = new Int32Array(leaves + 1);
    this.tree = new Int32Array(2 * leaves);
  }
}

/** `Math.min` without a branch, which here would be mispredicted half of the time. */
const lower = (a: number, b: number): number => b + ((a - b) & ((a - b) >> 31));

function setLeaf(tree: Int32Array, leaf: number, rank: number): void {
  let lowest = rank;
  for (let node = leaf; node > 0; node >>= 1) {
    tree[node] = lowest;
    lowest = lower(lowest, tree[node ^ 1]);
  }
}
