// The outline view, and the short outline that closes the first excerpt of a long page.
import { wholeSlice } from '../model/blocks.ts';
import type { Block } from '../model/document.ts';
import type { Note, Piece } from '../model/excerpt.ts';
import type { Budget, Tokenizer } from '../model/options.ts';
import { ancestry, type Section, type SectionTree } from '../model/section-tree.ts';
import { memoise } from '../runtime/memo.ts';
import { fitsIn, largestFitting, shareOf } from './fit.ts';
import { sectionLabel } from './labels.ts';
import { type RenderStyle, renderSlices } from './markdown/render.ts';

const DEEPEST_INDENT = 8;
const SHORT_SHARE = 0.3;
const SHORT_MOST_TOKENS = 600;
/** No line takes fewer tokens than this, which bounds how many are worth writing out. */
const LEAST_LINE_TOKENS = 5;

const outlineLine = (section: Section, blocks: Block[], topDepth: number, size: string): string =>
  `${'  '.repeat(Math.min(DEEPEST_INDENT, Math.max(0, section.depth - topDepth)))}- ${sectionLabel(section, blocks)} (${size} tokens)`;

const linesOf = memoise((tree: SectionTree, style: RenderStyle, tokenizer: Tokenizer) => {
  const sizes = tokenSizes(tree, style, tokenizer);
  const lines: Note[] = tree.sections.map((section) => ({
    text: outlineLine(section, tree.blocks, 1, String(sizes[section.index])),
    sources: section.opener && section.isNamedInFull ? [wholeSlice(section.opener)] : [],
    tight: true,
  }));
  return { lines, total: sizes[0] };
});

/** Whichever of the sections fit are listed in page order, each under those around it. */
export function outlineView(tree: SectionTree, order: Section[], style: RenderStyle, tokenizer: Tokenizer) {
  const { lines, total } = linesOf(tree, style, tokenizer);
  const layOut = (run: { at: number; piece: Piece }[], terse: boolean): Piece[] => {
    const listed = new Map<Section, Piece>();
    for (const outer of terse ? [] : run.flatMap(({ at }) => ancestry(order[at])))
      listed.set(outer, { ...lines[outer.index], sources: [] });
    for (const { at, piece } of run) listed.set(order[at], piece);
    return [...listed].sort(([a], [b]) => a.index - b.index).map(([, piece]) => piece);
  };
  const what = order.length < tree.sections.length - 1 ? 'The sections that match, of' : 'Outline of';
  const caption =
    order.length > 0
      ? `${what} ${total} tokens. Ask for a section by its id or heading.`
      : `No ${tree.sections.length > 1 ? 'section matches' : 'headings'} in these ${total} tokens.`;
  return { units: order.map(({ index }) => lines[index]), layOut, caption };
}

/** Each section's size, its subsections included. */
function tokenSizes({ blocks, sections, owners }: SectionTree, style: RenderStyle, tokenizer: Tokenizer): number[] {
  const sizes = sections.map(() => 0);
  for (let first = 0, end = 1; first < blocks.length; end++) {
    if (owners[end] === owners[first]) continue;
    sizes[owners[first].index] += tokenizer.count(renderSlices(blocks.slice(first, end).map(wholeSlice), style));
    first = end;
  }
  for (const { parent, index } of sections.toReversed()) if (parent) sizes[parent.index] += sizes[index];
  return sizes;
}

const charsBefore = memoise(({ blocks }: SectionTree): number[] => {
  const sums = [0];
  for (const { text } of blocks) sums.push(sums[sums.length - 1] + text.length + 3);
  return sums;
});

/** Lists the sections from the block `next` on, to the depth that a share of the limit allows. Sizes are estimates. */
export function sectionsToCome(
  tree: SectionTree,
  next: number,
  { limit, tokenizer, charsPerToken }: { limit: Budget; tokenizer: Tokenizer; charsPerToken: number },
): Note[] {
  const room = shareOf(limit, SHORT_SHARE);
  room.maxTokens = Math.min(room.maxTokens, SHORT_MOST_TOKENS);
  const mostLines = Math.floor(room.maxTokens / LEAST_LINE_TOKENS);
  const before = charsBefore(tree);
  const list = (wanted: Section[], count: number): string[] => {
    const shown = wanted.slice(0, count);
    const topDepth = Math.min(...shown.map(({ depth }) => depth));
    const lines = shown.map((section) => {
      const tokens = Math.ceil((before[section.end] - before[section.first]) / charsPerToken);
      return outlineLine(section, tree.blocks, topDepth, `~${Number(tokens.toPrecision(2))}`);
    });
    const more = wanted.length - count;
    return ['[Sections still to come:]', ...lines, ...(more > 0 ? [`- and ${more} more`] : [])];
  };

  const rest = tree.sections.filter(({ first, parent }) => parent && first >= next);
  const depths = [...new Set(rest.map(({ depth }) => depth))].sort((a, b) => a - b).slice(0, DEEPEST_INDENT);
  let lines: string[] = [];
  for (const deepest of depths) {
    const wanted = rest.filter(({ depth, kind, post }) => depth <= deepest || (kind === 'post' && post?.accepted));
    const fits = (count: number) => count <= mostLines && fitsIn(list(wanted, count).join('\n'), room, tokenizer);
    const isWhole = fits(wanted.length);
    // One or two top sections say too little, so they give way to the first part of the next level.
    if (!isWhole && lines.length > 3) break;
    const count = isWhole ? wanted.length : largestFitting(wanted.length - 1, mostLines / 3, fits);
    if (count > 0) lines = list(wanted, count);
    if (!isWhole) break;
  }
  return lines.map((text) => ({ text, sources: [], tight: true }));
}
