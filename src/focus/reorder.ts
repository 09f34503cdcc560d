// A query without a limit: relevant sections first, the others after them in page order, and nothing dropped.
import { wholeSlice } from '../model/blocks.ts';
import type { Slice } from '../model/document.ts';
import type { Layout } from '../model/excerpt.ts';
import { renderSlices } from '../write/markdown/render.ts';
import { inserted, type Job, type Printed, paragraphs, placeAt, type Reading } from './reading.ts';
import type { Found } from './search.ts';
import { ancestry, type Section } from './sections.ts';

/** A section moves up if it scores this share of the best one. */
const RELEVANT = 0.4;

interface Part {
  section: Section;
  slices: Slice[];
  score: number;
}

export function relevantFirst(job: Job, found: Found): Reading {
  const parts = partsOf(job, found);
  const best = parts.reduce((most, { score }) => Math.max(most, score), 0);
  const rankOf = ({ score, section }: Part) => {
    if (found.solved && section.opener?.post?.accepted) return 2 * best + 1;
    return score >= best * RELEVANT ? score : 0;
  };
  const ordered = parts.toSorted((a, b) => rankOf(b) - rankOf(a));
  const { titleBlock } = job.page;
  const title = titleBlock && found.outline.blocks[0] === titleBlock ? [wholeSlice(titleBlock)] : [];
  return {
    items: title.concat(ordered.flatMap(({ slices }) => slices)),
    partial: '',
    // With no limit, the run is always all of it.
    print: (run) => ({ ...printParts(job, ordered), slices: run }),
    place: ordered[0] && placeAt(ordered[0].slices[0].block),
  };
}

/** A part is a heading with its own text, or a whole post. */
function partsOf({ page }: Job, { outline, passages, scores }: Found): Part[] {
  const { blocks, owners, sections } = outline;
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
  const parts: Part[] = [];
  blocks.forEach((block, position) => {
    if (block === page.titleBlock) return;
    const section = movable[owners[position].index];
    if (parts.at(-1)?.section !== section) parts.push({ section, slices: [], score: best[section.index] });
    parts[parts.length - 1].slices.push(wholeSlice(block));
  });
  return parts;
}

/** A part that has left the headings above it repeats them, so that it never seems to belong to another. */
function printParts({ style }: Job, parts: Part[]): Omit<Printed, 'slices'> {
  const texts: string[] = [];
  const layout: Layout = [];
  let run: Slice[] = [];
  let above: Section[] = [];
  for (const { section, slices } of parts) {
    const path = ancestry(section).filter(({ kind }) => kind === 'heading');
    const opens = slices[0].block === section.opener;
    const leaves = !(opens && section.kind === 'heading') && above.length > path.length;
    if (leaves && path.length === 0) {
      texts.push(renderSlices(run, style), opens ? '' : '---');
      if (!opens && layout.length > 0) layout.push(...inserted('---'));
      run = [];
    }
    const moved = path.findIndex((step, at) => step !== above[at]);
    for (const { opener } of path.slice(moved >= 0 ? moved : leaves ? -1 : path.length)) {
      if (!opener || opener === slices[0].block) continue;
      run.push(wholeSlice(opener));
      layout.push(...inserted(renderSlices(run.slice(-1), style), placeAt(opener)));
    }
    for (const slice of slices) {
      run.push(slice);
      layout.push(slice);
    }
    above = path;
  }
  return { text: paragraphs(texts.filter(Boolean).join('\n\n'), renderSlices(run, style)), layout };
}
