// Lays out chosen passages under their section's path and anchor, and marks what is left out between them.
import { wholeSlice } from '../model/blocks.ts';
import type { Block, Group } from '../model/document.ts';
import { type Note, namesOf, type Passage, type Piece, type PlacedSlice } from '../model/excerpt.ts';
import { addTo } from '../model/multimap.ts';
import type { AnalysedPage } from '../model/page.ts';
import { ancestry, anchorLabel, type Section } from '../model/section-tree.ts';
import type { PageRecord } from '../model/structure.ts';
import { nearestAnchor, pathOf, pathSteps, stepName } from './labels.ts';
import { renderInline } from './markdown/inline.ts';
import type { RenderStyle } from './markdown/render.ts';
import { note, remark } from './pieces.ts';
import { layOutRows, rowsLeftOut } from './rows.ts';

const GAP = remark('…');
const GAPS_ABOVE = remark('… gaps above');

/** A passage or a part of it, with the passage's index. */
interface TakenPassage {
  at: number;
  slice: PlacedSlice;
}

/** Sections come in the order of their best passage, and each one's passages in page order, with their names. */
export function layOutPassages(
  page: AnalysedPage,
  passages: Passage[],
  taken: TakenPassage[],
  style: RenderStyle,
  terse: boolean,
): Piece[] {
  const bySection = new Map<Section, TakenPassage[]>();
  // A card prints its own name, and a post its author, so such a heading needs no path.
  const namesItself = ({ opener }: Section) =>
    opener && (style.records?.cardOf(opener) || style.records?.recordOf(opener)?.author?.block === opener);
  const homeOf = (section: Section): Section =>
    section.parent && section.kind === 'heading' && namesItself(section) ? homeOf(section.parent) : section;
  for (const each of terse ? taken : withNames(passages, taken, page.titleBlock))
    addTo(bySection, homeOf(passages[each.at].section), each);
  const outer = new Set([...bySection.keys()].flatMap(({ parent }) => (parent ? ancestry(parent) : [])));
  const isPaged = page.document.format === 'pdf';
  const pieces: Piece[] = [];
  const cited = new Set<Section>();
  const addPath = (section: Section, anchor: string | undefined, block: Block): void => {
    if (terse) return;
    if (section.parent) pieces.push(pathNote(section, anchor, block, cited, style));
    else if (anchor || pieces.length > 0)
      pieces.push(note(`[Under the title]${anchorLabel(anchor)}`, { block, name: undefined }));
  };

  for (const [section, own] of bySection) {
    const namedBlock = !terse && section.isNamedInFull ? section.opener : undefined;
    const body = own.filter(({ slice }) => slice.block !== namedBlock).sort((a, b) => a.at - b.at);
    // The path of a subsection has this heading.
    if (body.length === 0 && outer.has(section)) continue;
    const firstBlock = (body[0] ?? own[0]).slice.block;
    let anchor = isPaged ? firstBlock.anchor : nearestAnchor(section);
    addPath(section, anchor, isPaged ? firstBlock : (section.opener ?? firstBlock));
    let previous: number | undefined;
    let isGapMarked = false;
    for (const run of runsOf(body, style)) {
      const [{ at, slice }] = run;
      const { block } = slice;
      if (isPaged && block.anchor && block.anchor !== anchor) {
        anchor = block.anchor;
        addPath(section, anchor, block);
      }
      const before = passages[at - 1];
      const followsGap =
        previous === undefined
          ? before?.section === section && ![namedBlock, page.titleBlock].includes(before.block)
          : previous + 1 < at || passages[at].afterGap;
      const skipsOnlyRows = block.kind === 'row' && before?.block.group === block.group;
      if ((followsGap || slice.start > passages[at].start) && !isGapMarked && !skipsOnlyRows) pieces.push(GAP);
      const slices = run.map(
        ({ slice: { block, start, end, isRepeat } }): PlacedSlice => ({
          block,
          start,
          end,
          isRepeat,
          isUnderPath: !terse,
        }),
      );
      const leftOut = terse && block.kind === 'row' ? undefined : leftOutOf(passages, run);
      for (const piece of block.kind === 'row' ? layOutRows(slices, style) : slices) pieces.push(piece);
      if (leftOut) pieces.push(leftOut);
      isGapMarked = leftOut !== undefined;
      previous = run[run.length - 1].at;
    }
    const { at, slice } = body.at(-1) ?? own[0];
    const goesOn = passages[at + 1]?.section === section || slice.end < passages[at].end;
    pieces.push(goesOn && !isGapMarked ? GAP : note(''));
  }
  return pieces;
}

/** A name that was given in an earlier reply, or is yet to be, is printed as context. The title has its own line. */
function withNames(passages: Passage[], taken: TakenPassage[], title: Block | undefined): TakenPassage[] {
  const all = new Map(taken.map((each) => [each.at, each]));
  for (const at of taken.flatMap(({ at }) => namesOf(passages, at))) {
    const { block, start, end } = passages[at];
    if (!all.has(at) && block !== title) all.set(at, { at, slice: { block, start, end, isRepeat: true } });
  }
  return [...all.values()];
}

/** What a mark must not part: a table or list would break, and a card or post would name itself twice. */
function wholeOf(block: Block, { records }: RenderStyle): Group | PageRecord | undefined {
  if (block.kind === 'row') return block.group;
  const record = records?.recordOf(block);
  if (record && (record.kind === 'post' || records?.cardOf(block))) return record;
  let list: Group | undefined;
  for (let group = block.group; group; group = group.parent) if (group.kind === 'list') list = group;
  return list;
}

function runsOf(taken: TakenPassage[], style: RenderStyle): TakenPassage[][] {
  const runs: TakenPassage[][] = [];
  let previous: ReturnType<typeof wholeOf>;
  for (const each of taken) {
    const whole = wholeOf(each.slice.block, style);
    if (whole && whole === previous) runs[runs.length - 1].push(each);
    else runs.push([each]);
    previous = whole;
  }
  return runs;
}

/** Says what is missing from within a run. */
function leftOutOf(passages: Passage[], run: TakenPassage[]): Note | undefined {
  const blocks = run.map(({ slice }) => slice.block);
  if (blocks[0].kind === 'row') return rowsLeftOut(passages, blocks);
  return run[run.length - 1].at - run[0].at >= run.length ? GAPS_ABOVE : undefined;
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
