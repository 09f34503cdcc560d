// Prints chosen passages under their section's path and anchor, and marks what is left out between them.
import { wholeSlice } from '../model/blocks.ts';
import type { Block, Slice } from '../model/document.ts';
import type { Insert, Layout, Place } from '../model/excerpt.ts';
import { renderInline } from '../write/markdown/inline.ts';
import { renderSlices } from '../write/markdown/render.ts';
import { anchorLabel, nearestAnchor, pathOf, pathSteps, stepName } from './labels.ts';
import type { Passage } from './passages.ts';
import type { Job, Printed } from './reading.ts';
import { isNamedInFull, type Section } from './sections.ts';

const GAP = '[…]';
const ROWS_LEFT_OUT = '[… rows between these are left out]';

export interface Pick {
  /** The passage's index. */
  at: number;
  slice: Slice;
}

/** Sections come in the order of their best passage, and each one's passages in page order. */
export function printPicks(job: Job, passages: Passage[], picks: Pick[], terse: boolean): Printed {
  const bySection = new Map<Section, Pick[]>();
  for (const pick of picks) {
    const { section } = passages[pick.at];
    if (!bySection.get(section)?.push(pick)) bySection.set(section, [pick]);
  }
  const printer = new PassagePrinter(job, passages, terse);
  for (const [section, own] of bySection)
    printer.addSection(
      section,
      own.sort((a, b) => a.at - b.at),
    );
  return { text: printer.parts.join('\n\n'), slices: printer.slices, layout: printer.layout };
}

class PassagePrinter {
  readonly parts: string[] = [];
  readonly slices: Slice[] = [];
  readonly layout: Layout = [];
  private readonly job: Job;
  private readonly passages: Passage[];
  private readonly terse: boolean;
  private readonly named = new Set<Section>();
  private run: Slice[] = [];
  private skipsRows = false;

  constructor(job: Job, passages: Passage[], terse: boolean) {
    this.job = job;
    this.passages = passages;
    this.terse = terse;
  }

  addSection(section: Section, picks: Pick[]): void {
    const isNamed = !this.terse && isNamedInFull(section);
    const isPaged = this.job.page.document.format === 'pdf';
    let anchor = isPaged ? picks[0].slice.block.anchor : nearestAnchor(section);
    this.addPath(section, anchor, isPaged ? picks[0].slice.block : (section.opener ?? picks[0].slice.block));
    let previous: Pick | undefined;
    for (const pick of picks) {
      const { slice } = pick;
      if (isNamed && slice.block === section.opener) continue;
      if (isPaged && slice.block.anchor && slice.block.anchor !== anchor) {
        anchor = slice.block.anchor;
        this.flush();
        this.addPath(section, anchor, slice.block);
      }
      const last = this.run.at(-1);
      if (this.followsGap(pick, previous, isNamed)) {
        // Rows of one table share its header.
        const isNextRow =
          last?.block.kind === 'row' && last.block !== slice.block && last.block.group === slice.block.group;
        if (isNextRow) this.skipsRows = true;
        else this.addGap();
      }
      if (last?.block === slice.block && last.end === slice.start && this.run.length > 0) last.end = slice.end;
      else this.run.push({ block: slice.block, start: slice.start, end: slice.end });
      previous = pick;
    }
    const { at, slice } = picks[picks.length - 1];
    if (this.passages[at + 1]?.section === section || slice.end < this.passages[at].end) this.addGap();
    this.flush();
  }

  private followsGap({ at, slice }: Pick, previous: Pick | undefined, isNamed: boolean): boolean {
    const { section, start, afterGap } = this.passages[at];
    if (slice.start > start) return true;
    if (previous) return previous.at + 1 < at || afterGap;
    const before = this.passages[at - 1];
    const isShown = (block: Block) =>
      (isNamed && block === section.opener) ||
      block === this.job.page.titleBlock ||
      block === slice.block.group?.header;
    return before?.section === section && !isShown(before.block);
  }

  private addPath(section: Section, anchor: string | undefined, block: Block): void {
    if (this.terse) return;
    if (!section.parent) {
      if (anchor || this.parts.length > 0)
        this.insert(`[Under the title]${anchorLabel(anchor)}`, { block, name: undefined });
      return;
    }
    // An item of a listing keeps its link.
    const { opener } = section;
    const own =
      opener && !section.anchor && isNamedInFull(section)
        ? renderInline(opener, wholeSlice(opener), this.job.style)
        : undefined;
    const name = section.kind === 'heading' || section.kind === 'definition' ? section.name : undefined;
    const { sources } = this.insert(`## ${pathOf(section, own?.replaceAll('\n', ' '))}${anchorLabel(anchor)}`, {
      block,
      name,
    });
    for (const step of pathSteps(section)) {
      if (!step.opener || this.named.has(step) || !isNamedInFull(step) || stepName(step, section) !== step.name)
        continue;
      this.named.add(step);
      sources.push(wholeSlice(step.opener));
    }
    this.slices.push(...sources);
  }

  private insert(text: string, place?: Place): Insert {
    const insert = { text, sources: [], place };
    this.parts.push(text);
    this.layout.push(insert);
    return insert;
  }

  private addGap(): void {
    this.flush();
    if (this.parts.at(-1) !== ROWS_LEFT_OUT) this.insert(GAP);
  }

  private flush(): void {
    if (this.run.length === 0) return;
    const text = renderSlices(this.run, this.job.style);
    // The path has already said that the post is the accepted answer.
    this.parts.push(this.run[0].block.post?.accepted && !this.terse ? text.slice(text.indexOf('\n\n') + 2) : text);
    for (const slice of this.run) {
      this.slices.push(slice);
      this.layout.push(slice);
    }
    if (this.skipsRows) this.insert(ROWS_LEFT_OUT);
    this.run = [];
    this.skipsRows = false;
  }
}
