// The outline view: which sections it lists, and which of them go first when there is no room for all.
import type { Content } from '../model/excerpt.ts';
import type { SectionTree } from '../model/section-tree.ts';
import type { SearchResult } from './search.ts';

/** Under a query, a section is listed if it scores this share of the best one. */
const RELEVANT = 0.4;

/** Without a query, all sections of one depth come before any of the next. */
export function chooseOutline(tree: SectionTree, found?: SearchResult): Content {
  const sections = tree.sections.slice(1);
  if (!found) return { kind: 'outline', tree, order: sections.sort((a, b) => a.depth - b.depth) };
  const scores = new Float32Array(tree.sections.length);
  found.passages.forEach(({ section: { index } }, at) => {
    scores[index] = Math.max(scores[index], found.scores[at]);
  });
  const bar = scores.reduce((a, b) => Math.max(a, b)) * RELEVANT;
  const order = sections.filter(({ index }) => scores[index] >= bar).sort((a, b) => scores[b.index] - scores[a.index]);
  return { kind: 'outline', tree, order };
}
