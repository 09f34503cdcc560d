// How much of a query speaks for each section of a page. `worths` are the terms' shares of the query.
import type { Hit } from '../focus/terms/match.ts';
import type { Passage } from '../model/excerpt.ts';
import type { Section, SectionTree } from '../model/section-tree.ts';
import { type Evidence, WORTH } from './evidence.ts';

/** BM25's damping: its least, and the size that adds one to it. */
const [LEAST_DAMPING, USUAL_CHARS] = [0.3, 1_100];

/** How much of the query each section holds as a whole, by BM25. */
export function sectionFits(passages: Passage[], hits: Hit[], worths: number[]): Map<Section, number> {
  const sizes = new Map<Section, number>();
  for (const { section, size } of passages) sizes.set(section, (sizes.get(section) ?? 0) + size);
  const counts = new Map<Section, number[]>();
  for (const { text, term, strength } of hits) {
    const { section } = passages[text];
    const own = counts.get(section) ?? worths.map(() => 0);
    own[term] += strength ** 2;
    counts.set(section, own);
  }
  const fits = new Map<Section, number>();
  for (const [section, own] of counts) {
    const damping = LEAST_DAMPING + (sizes.get(section) as number) / USUAL_CHARS;
    fits.set(
      section,
      own.reduce((sum, count, term) => sum + (worths[term] * count) / (count + damping), 0),
    );
  }
  return fits;
}

/** How much of the query the links to each section hold. An index often has the reader's word where the text has not. */
export function sectionReferrals(
  { blocks, owners }: SectionTree,
  evidence: Evidence | undefined,
  worths: number[],
): Map<Section, number> {
  const byId = new Map<string, number>();
  for (const { fragment, role, strengths } of evidence?.matches?.values() ?? []) {
    let share = 0;
    for (const [term, strength] of strengths) share += worths[term] * strength * WORTH[role];
    if (fragment) byId.set(fragment, Math.max(share, byId.get(fragment) ?? 0));
  }
  const referrals = new Map<Section, number>();
  for (const [at, { ids }] of blocks.entries()) {
    for (const id of ids ?? []) referrals.set(owners[at], Math.max(byId.get(id) ?? 0, referrals.get(owners[at]) ?? 0));
  }
  return referrals;
}
