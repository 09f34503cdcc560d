// How alike two ordered forests are, by the edit distance of Zhang and Shasha.

export interface Tree {
  kind: string;
  text: string;
  children: Tree[];
}

/** 1 less the distance over the larger size. A node costs 1 to add, drop or change in kind, and its text by the share that differs. */
export function treeSimilarity(ours: Tree[], theirs: Tree[]): number {
  const [a, b] = [ours, theirs].map((children) => inPostOrder({ kind: '', text: '', children }));
  const subtrees = a.map(() => new Float32Array(b.length));
  const forests = Array.from({ length: a.length + 1 }, () => new Float32Array(b.length + 1));
  const keysOfB = keyRoots(b);
  for (const rootA of keyRoots(a)) {
    for (const rootB of keysOfB) {
      const [startA, startB] = [a[rootA].start, b[rootB].start];
      for (let i = startA; i <= rootA + 1; i++) forests[i][startB] = i - startA;
      for (let j = startB; j <= rootB + 1; j++) forests[startA][j] = j - startB;
      for (let i = startA; i <= rootA; i++) {
        for (let j = startB; j <= rootB; j++) {
          const areTrees = a[i].start === startA && b[j].start === startB;
          const matched = areTrees
            ? forests[i][j] + changeCost(a[i], b[j])
            : forests[a[i].start][b[j].start] + subtrees[i][j];
          forests[i + 1][j + 1] = Math.min(matched, 1 + Math.min(forests[i][j + 1], forests[i + 1][j]));
          if (areTrees) subtrees[i][j] = forests[i + 1][j + 1];
        }
      }
    }
  }
  return Math.max(0, 1 - subtrees[a.length - 1][b.length - 1] / (Math.max(a.length, b.length) - 1));
}

/** `start` is the index of the node's first descendant. */
function inPostOrder(tree: Tree, nodes: (Tree & { start: number })[] = []): typeof nodes {
  const start = nodes.length;
  for (const child of tree.children) inPostOrder(child, nodes);
  nodes.push({ kind: tree.kind, text: tree.text, children: tree.children, start });
  return nodes;
}

/** The highest node over each leaf that is its first. */
const keyRoots = (nodes: { start: number }[]): number[] =>
  [...new Map(nodes.map(({ start }, index) => [start, index])).values()].sort((a, b) => a - b);

let costs = new Uint32Array(0);

function changeCost({ kind, text: a }: Tree, { kind: other, text: b }: Tree): number {
  if (kind !== other) return 1;
  if (a === b) return 0;
  if (costs.length <= b.length) costs = new Uint32Array(b.length + 1);
  for (let j = 0; j <= b.length; j++) costs[j] = j;
  for (let i = 0; i < a.length; i++) {
    let diagonal = costs[0]++;
    for (let j = 0; j < b.length; j++) {
      const changed = diagonal + Number(a.charCodeAt(i) !== b.charCodeAt(j));
      diagonal = costs[j + 1];
      costs[j + 1] = Math.min(changed, diagonal + 1, costs[j] + 1);
    }
  }
  return costs[b.length] / Math.max(a.length, b.length);
}
