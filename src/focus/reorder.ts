// A query without a limit: relevant sections first, the others after them in page order, and nothing dropped.
import { wholeSlice } from '../model/blocks.ts';
import type { Content, MovedSection } from '../model/excerpt.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { Section } from '../model/section-tree.ts';
import type { SearchResult } from './search.ts';

/** A section moves up if it scores this share of the best one. */
const RELEVANT = 0.4;

interface ScoredSection extends MovedSection {
  score: number;
}

export function relevantFirst(page: AnalysedPage, found: SearchResult): Content {
  const parts = scoredSections(page, found);
  const best = parts.reduce((most, { score }) => Math.max(most, score), 0);
  const rankOf = ({ score, section }: ScoredSection) => {
    if (found.solved && section.post?.accepted) return 2 * best + 1;
    return score >= best * RELEVANT ? score : 0;
  };
  const wanted = parts.filter((part) => part.section.kind !== 'outside' || part.score === best);
  const { titleBlock } = page;
  const title = titleBlock && found.tree.blocks[0] === titleBlock ? [wholeSlice(titleBlock)] : [];
  return { kind: 'reordered', title, sections: wanted.sort((a, b) => rankOf(b) - rankOf(a)) };
}

function scoredSections(page: AnalysedPage, { tree, passages, scores }: SearchResult): ScoredSection[] {
  const { blocks, owners, sections } = tree;
  const movable: Section[] = [];
  for (const section of sections) {
    const outer = section.parent?.fence ?? (section.kind === 'definition' ? section.parent : undefined);
    movable.push(outer ? movable[outer.index] : section);
  }
  const best = new Float32Array(sections.length);
  passages.forEach(({ section, block }, at) => {
    const { index } = movable[section.index];
    if (block !== page.titleBlock) best[index] = Math.max(best[index], scores[at]);
  });
  const parts: ScoredSection[] = [];
  blocks.forEach((block, position) => {
    if (block === page.titleBlock) return;
    const section = movable[owners[position].index];
    if (parts.at(-1)?.section !== section) parts.push({ section, slices: [], score: best[section.index] });
    parts[parts.length - 1].slices.push(wholeSlice(block));
  });
  return parts;
}
