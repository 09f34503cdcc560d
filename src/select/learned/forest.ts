// Evaluates boosted trees.

/** Every tree is stored complete to this depth, so that walking it needs no branches. */
export const TREE_DEPTH = 6;
export const LEAVES = 1 << TREE_DEPTH;
/** Leaves are stored as whole multiples of this. */
export const LEAF_UNIT = 1 / 16384;

/** Boosted trees over features that are single bytes. The number of trees is a multiple of four. */
export interface Forest {
  /**
   * `LEAVES` entries for each tree, of which entry 1 is the root and `2n` and `2n + 1` are the children of `n`.
   * An entry is `feature << 8 | threshold`; a value above the threshold goes right.
   */
  splits: Uint16Array;
  leaves: Int16Array;
}

/** The log-odds for the row of features that starts at `row`. */
export function evaluate({ splits, leaves }: Forest, features: Uint8ClampedArray, row: number): number {
  let sum = 0;
  // Four trees at a time, since each step waits on memory and the processor can overlap them.
  for (let first = 0; first < splits.length; first += 4 * LEAVES) {
    let a = 1;
    let b = 1;
    let c = 1;
    let d = 1;
    for (let depth = 0; depth < TREE_DEPTH; depth++) {
      const splitA = splits[first + a];
      const splitB = splits[first + LEAVES + b];
      const splitC = splits[first + 2 * LEAVES + c];
      const splitD = splits[first + 3 * LEAVES + d];
      a = (a << 1) | (((splitA & 255) - features[row + (splitA >> 8)]) >>> 31);
      b = (b << 1) | (((splitB & 255) - features[row + (splitB >> 8)]) >>> 31);
      c = (c << 1) | (((splitC & 255) - features[row + (splitC >> 8)]) >>> 31);
      d = (d << 1) | (((splitD & 255) - features[row + (splitD >> 8)]) >>> 31);
    }
    sum += leaves[first - LEAVES + a] + leaves[first + b] + leaves[first + LEAVES + c] + leaves[first + 2 * LEAVES + d];
  }
  return sum * LEAF_UNIT;
}

export const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
