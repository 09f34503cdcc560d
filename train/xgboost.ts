// Fits a forest with XGBoost's command line, and converts its trees to the product's layout.
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { type Forest, LEAF_UNIT, LEAVES, TREE_DEPTH } from '../src/select/learned/forest.ts';

export interface TrainingRow {
  features: Uint8ClampedArray;
  share: number;
  weight: number;
}

interface SavedTree {
  left_children: number[];
  right_children: number[];
  split_indices: number[];
  /** A split's threshold, or a leaf's value. */
  split_conditions: number[];
}

function toCsv(rows: TrainingRow[]): Buffer {
  const csv = Buffer.allocUnsafe(rows.length * (4 * rows[0].features.length + 32));
  let end = 0;
  for (const { features, share, weight } of rows) {
    end += csv.write(`${share.toFixed(2)},${weight.toFixed(4)}`, end, 'latin1');
    for (const value of features) {
      csv[end++] = 44;
      if (value > 99) csv[end++] = 48 + Math.floor(value / 100);
      if (value > 9) csv[end++] = 48 + (Math.floor(value / 10) % 10);
      csv[end++] = 48 + (value % 10);
    }
    csv[end++] = 10;
  }
  return csv.subarray(0, end);
}

export function toForest(trees: SavedTree[]): Forest {
  const forest = { splits: new Uint16Array(trees.length * LEAVES), leaves: new Int16Array(trees.length * LEAVES) };
  trees.forEach((tree, number) => {
    const place = (node: number, slot: number): void => {
      const isLeaf = tree.left_children[node] < 0;
      if (slot >= LEAVES) {
        forest.leaves[number * LEAVES + slot - LEAVES] = Math.round(tree.split_conditions[node] / LEAF_UNIT);
        return;
      }
      // XGBoost goes left below its threshold. An early leaf is copied down both sides.
      if (!isLeaf)
        forest.splits[number * LEAVES + slot] =
          (tree.split_indices[node] << 8) | Math.min(255, Math.ceil(tree.split_conditions[node]) - 1);
      place(isLeaf ? node : tree.left_children[node], 2 * slot);
      place(isLeaf ? node : tree.right_children[node], 2 * slot + 1);
    };
    place(0, 1);
  });
  return forest;
}

export async function fitForest(rows: TrainingRow[], parameters: Record<string, number>): Promise<Forest> {
  const folder = await mkdtemp(join(tmpdir(), 'ctxsieve-train-'));
  const settings = {
    data: '"rows.csv?format=csv&label_column=0&weight_column=1"',
    model_out: 'model.json',
    objective: 'binary:logistic',
    base_score: 0.5,
    tree_method: 'hist',
    max_depth: TREE_DEPTH,
    max_bin: 64,
    // Sums depend on their order, so one thread gives the same trees on every machine.
    nthread: 1,
    seed: 1,
    ...parameters,
  };
  try {
    await writeFile(join(folder, 'rows.csv'), toCsv(rows));
    await writeFile(
      join(folder, 'train.conf'),
      Object.entries(settings).map(([name, value]) => `${name} = ${value}\n`),
    );
    await promisify(execFile)('xgboost', ['train.conf'], {
      cwd: folder,
      env: { ...process.env, OMP_NUM_THREADS: '1' },
    });
    return toForest(
      JSON.parse(await readFile(join(folder, 'model.json'), 'utf8')).learner.gradient_booster.model.trees,
    );
  } finally {
    await rm(folder, { recursive: true });
  }
}
