// Lays out chosen passages under their section's path and anchor, and marks what is left out between them.
import { wholeSlice } from '../model/blocks.ts';
import type { Block, Slice } from '../model/document.ts';
import type { Note, Passage, Piece, PlacedSlice } from '../model/excerpt.ts';
import { addTo } from '../model/multimap.ts';
import type { AnalysedPage } from '../model/page.ts';
import { anchorLabel, type Section } from '../model/section-tree.ts';
import { nearestAnchor, pathOf, pathSteps, stepName } from './labels.ts';
import { renderInline } from './markdown/inline.ts';
import type { RenderStyle } from './markdown/render.ts';
import { note, remark } from './pieces.ts';

const GAP = remark('…');
const ROWS_LEFT_OUT = remark('… rows between these are left out');

/** A passage or a part of it, with the passage's index. */
interface TakenPassage {
  at: number;
  slice: Slice;
}

/** Sections come in the order of their best passage, and each one's passages in page order. */
export function layOutPassages(
  page: AnalysedPage,
  passages: Passage[],
  taken: TakenPassage[],
  style: RenderStyle,
  terse: boolean,
): Piece[] {
  const bySection = new Map<Section, TakenPassage[]>();
  for (const each of taken) addTo(bySection, passages[each.at].section, each);
  const isPaged = page.document.format === 'pdf';
  const pieces: Piece[] = [];
  const cited = new Set<Section>();
  let run: PlacedSlice[] = [];
  let skipsRows = false;

  const endRun = (withGap: boolean): void => {
    for (const slice of run) pieces.push(slice);
    pieces.push(skipsRows ? ROWS_LEFT_OUT : withGap ? GAP : note(''));
    run = [];
    skipsRows = false;
  };
  const addPath = (section: Section, anchor: string | undefined, block: Block): void => {
    if (terse) return;
    if (section.parent) pieces.push(pathNote(section, anchor, block, cited, style));
    else if (anchor || pieces.length > 0)
      pieces.push(note(`[Under the title]${anchorLabel(anchor)}`, { block, name: undefined }));
  };

  for (const [section, own] of bySection) {
    own.sort((a, b) => a.at - b.at);
    const namedBlock = !terse && section.isNamedInFull ? section.opener : undefined;
    const { block: firstBlock } = own[0].slice;
    let anchor = isPaged ? firstBlock.anchor : nearestAnchor(section);
    addPath(section, anchor, isPaged ? firstBlock : (section.opener ?? firstBlock));
    let previous: number | undefined;
    for (const { at, slice } of own) {
      const { block, start, end } = slice;
      if (block === namedBlock) continue;
      if (isPaged && block.anchor && block.anchor !== anchor) {
        anchor = block.anchor;
        endRun(false);
        addPath(section, anchor, block);
      }
      const before = passages[at - 1];
      const followsGap =
        previous === undefined
          ? before?.section === section && ![namedBlock, page.titleBlock, block.group?.header].includes(before.block)
          : previous + 1 < at || passages[at].afterGap;
      const last = run.at(-1);
      if (followsGap || start > passages[at].start) {
        // Rows of one table share its header.
        if (last?.block.kind === 'row' && last.block !== block && last.block.group === block.group) skipsRows = true;
        else endRun(true);
      }
      if (last?.block === block && last.end === start && run.length > 0) last.end = end;
      else run.push({ block, start, end, isUnderPath: !terse });
      previous = at;
    }
    const { at, slice } = own[own.length - 1];
    endRun(passages[at + 1]?.section === section || slice.end < passages[at].end);
  }
  return pieces;
}

/** The path cites each heading that it is the first to print in full, and adds it to `cited`. */
function pathNote(
  section: Section,
  anchor: string | undefined,
  block: Block,
  cited: Set<Section>,
  style: RenderStyle,
): Note {
  const { opener, kind } = section;
  // An item of a listing keeps its link.
  const own =
    opener && !section.anchor && section.isNamedInFull ? renderInline(opener, wholeSlice(opener), style) : undefined;
  const name = kind === 'heading' || kind === 'definition' ? section.name : undefined;
  const path = note(`## ${pathOf(section, own?.replaceAll('\n', ' '))}${anchorLabel(anchor)}`, { block, name });
  for (const step of pathSteps(section)) {
    if (!step.opener || cited.has(step) || !step.isNamedInFull || stepName(step, section) !== step.name) continue;
    cited.add(step);
    path.sources.push(wholeSlice(step.opener));
  }
  return path;
}
