// The outline view, and the short outline that closes a page's first reply.
import { wholeSlice } from '../model/blocks.ts';
import type { Block } from '../model/document.ts';
import { renderSlices } from '../write/markdown/render.ts';
import { sectionLabel } from './labels.ts';
import { lineReading } from './lines.ts';
import type { Job, Reading } from './reading.ts';
import { isNamedInFull, type Outline, type Section } from './sections.ts';

const DEEPEST_INDENT = 8;
const SHORT_SHARE = 0.3;
const SHORT_MOST_TOKENS = 600;
/** No line takes fewer tokens than this, which bounds how many are worth writing out. */
const LEAST_LINE_TOKENS = 5;

const outlineLine = (section: Section, blocks: Block[], topDepth: number, size: string): string =>
  `${'  '.repeat(Math.min(DEEPEST_INDENT, Math.max(0, section.depth - topDepth)))}- ${sectionLabel(section, blocks)} (${size} tokens)`;

export function outlineReading(job: Job, outline: Outline): Reading {
  const sizes = tokenSizes(job, outline);
  const lines = outline.sections.slice(1).map((section) => ({
    text: outlineLine(section, outline.blocks, 1, String(sizes[section.index])),
    source: section.opener && isNamedInFull(section) ? wholeSlice(section.opener) : undefined,
  }));
  const note =
    lines.length > 0
      ? `[Outline of ${sizes[0]} tokens. Ask for a section by its id or heading.]`
      : `[No headings in these ${sizes[0]} tokens.]`;
  return { ...lineReading(lines, 'Part of the outline.'), note };
}

/** Each section's size, its subsections included. */
function tokenSizes({ settings, style }: Job, { blocks, sections, owners }: Outline): number[] {
  const sizes = sections.map(() => 0);
  for (let first = 0, end = 1; first < blocks.length; end++) {
    if (owners[end] === owners[first]) continue;
    sizes[owners[first].index] += settings.tokenizer.count(
      renderSlices(blocks.slice(first, end).map(wholeSlice), style),
    );
    first = end;
  }
  for (const { parent, index } of sections.toReversed()) if (parent) sizes[parent.index] += sizes[index];
  return sizes;
}

/** Lists the sections from a block on, to the depth that a share of the limit allows. Sizes are estimates. */
export function shortOutline(job: Job, { blocks, sections }: Outline): Reading['ahead'] {
  const room = Math.min(job.limit * SHORT_SHARE, SHORT_MOST_TOKENS);
  const mostLines = Math.floor(room / LEAST_LINE_TOKENS);
  let charsBefore: number[] | undefined;

  const list = (shown: Section[], more: number): string => {
    if (!charsBefore) {
      charsBefore = [0];
      for (const { text } of blocks) charsBefore.push(charsBefore[charsBefore.length - 1] + text.length + 3);
    }
    const before = charsBefore;
    const topDepth = Math.min(...shown.map(({ depth }) => depth));
    const lines = shown.map((section) => {
      const tokens = Math.ceil((before[section.end] - before[section.first]) / job.charsPerToken);
      return outlineLine(section, blocks, topDepth, `~${Number(tokens.toPrecision(2))}`);
    });
    return ['[Sections still to come:]', ...lines, ...(more > 0 ? [`- and ${more} more`] : [])].join('\n');
  };
  const overrun = (text: string) => job.settings.tokenizer.count(text) / room;

  return (next) => {
    const rest = sections.filter(({ first, parent }) => parent && first >= next);
    const depths = [...new Set(rest.map(({ depth }) => depth))].sort((a, b) => a - b).slice(0, DEEPEST_INDENT);
    let text = '';
    for (const deepest of depths) {
      const wanted = rest.filter(
        ({ depth, kind, opener }) => depth <= deepest || (kind === 'post' && opener?.post?.accepted),
      );
      let shown = wanted.slice(0, mostLines);
      const full = list(shown, 0);
      if (shown.length === wanted.length && overrun(full) <= 1) {
        text = full;
        continue;
      }
      // One or two top sections say too little, so they give way to the first part of the next level.
      if (text.split('\n').length > 3) break;
      for (let over = overrun(full); shown.length > 0; ) {
        shown = shown.slice(0, Math.min(shown.length - 1, Math.floor(shown.length / over)));
        const partial = list(shown, wanted.length - shown.length);
        over = overrun(partial);
        if (shown.length > 0 && over <= 1) return partial;
      }
      break;
    }
    return text;
  };
}
