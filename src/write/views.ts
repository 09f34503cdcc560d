// For each kind of content: its units, and how a run of them is laid out.
import { clip } from '../lang/split.ts';
import { wholeSlice } from '../model/blocks.ts';
import type { Block } from '../model/document.ts';
import {
  type Focus,
  type Link,
  type MovedSection,
  type Note,
  namesOf,
  type Piece,
  type Place,
} from '../model/excerpt.ts';
import type { Tokenizer } from '../model/options.ts';
import type { AnalysedPage } from '../model/page.ts';
import { ancestry, type Section, type SectionTree } from '../model/section-tree.ts';
import { pathOf } from './labels.ts';
import { escapeBrackets, escapeText } from './markdown/escape.ts';
import { linkTarget } from './markdown/links.ts';
import type { RenderStyle } from './markdown/render.ts';
import { outlineView } from './outline.ts';
import { layOutPassages } from './passages.ts';
import { isNote, note, remark } from './pieces.ts';
import { wholeExcerpt } from './whole.ts';

/** A unit, or a part of it, with the unit's index. */
export interface TakenUnit {
  at: number;
  piece: Piece;
}

export interface View {
  units: Piece[];
  /** Adds the context that a run of units needs. A `terse` run goes without what is only there to help. */
  layOut?(run: TakenUnit[], terse: boolean): Piece[];
  /** Whether this unit may go ahead of one that is too large for the room left. */
  mayOvertake?(unit: number): boolean;
  /** What an excerpt with only some of the units is, for its closing note and its warning. */
  partial: string;
  /** Stands under the title, unless nothing matched. */
  caption?: string;
  /** Where the first excerpt leads, unless its passages each say so. */
  place?: Place;
}

const LINK_NAME_CHARS = 160;

export function viewOf(page: AnalysedPage, focus: Focus, style: RenderStyle, tokenizer: Tokenizer): View {
  const { content, scope, isJudged } = focus;
  const { cleanTokens } = wholeExcerpt(page, style, tokenizer);
  const place = placeAt(scope?.blocks[0] ?? page.titleBlock);
  switch (content.kind) {
    case 'text': {
      const whole = scope ? 'the section' : isJudged ? 'what the selector kept' : `a page of ${cleanTokens} tokens`;
      return {
        units: content.tree.blocks.map(wholeSlice),
        layOut: (run, terse) => (terse ? [] : continuedNote(content.tree, focus)).concat(run.map(({ piece }) => piece)),
        partial: `Part of ${whole}.`,
        place,
      };
    }
    case 'outline':
      return { ...outlineView(content.tree, content.order, style, tokenizer), partial: 'Part of the outline.', place };
    case 'links':
      return { units: content.links.map(linkLine), partial: `Some of ${content.links.length} links.`, place };
    case 'passages': {
      const { passages, order } = content;
      const units = order.map((at) => passages[at]);
      return {
        units,
        layOut(run, terse) {
          const picks = run.flatMap(({ at, piece }) => (isNote(piece) ? [] : { at: order[at], slice: piece }));
          return layOutPassages(page, passages, picks, style, terse);
        },
        // A passage whose name has yet to be given would leave that name to stand alone in the next reply.
        mayOvertake: (unit) => !units[unit].isLabel && !namesOf(passages, order[unit]).includes(order[unit + 1]),
        partial: `Best passages of ${cleanTokens} tokens.`,
      };
    }
    case 'reordered':
      return {
        units: [...content.title, ...underTheirHeadings(content.sections)],
        partial: '',
        place: placeAt(content.sections[0]?.slices[0].block),
      };
  }
}

const placeAt = (block: Block | undefined): Place | undefined =>
  block && { block, name: block.kind === 'heading' || block.kind === 'term' ? block.text : undefined };

/** Says which section an excerpt starts in the middle of. */
function continuedNote({ owners }: SectionTree, { from: [unit, , offset] }: Focus): Piece[] {
  const owner = owners[unit];
  const within = owner?.first === unit && offset === 0 ? owner.parent : owner;
  return unit > 0 && within?.parent ? [remark(`Continued: ${pathOf(within)}`)] : [];
}

function linkLine({ block, start, end, url, name }: Link): Note {
  return {
    text: `- [${escapeBrackets(escapeText(clip(name, LINK_NAME_CHARS)))}](${linkTarget(url)})`,
    sources: end > start && name.length <= LINK_NAME_CHARS ? [{ block, start, end }] : [],
    tight: true,
  };
}

/** A section that has left the headings above it repeats them, so that it never seems to belong to another. */
function underTheirHeadings(sections: MovedSection[]): Piece[] {
  const pieces: Piece[] = [];
  let above: Section[] = [];
  let wasOutside = false;
  for (const { section, slices } of sections) {
    const path = ancestry(section).filter(({ kind }) => kind === 'heading');
    const opens = slices[0].block === section.opener;
    const leaves = !(opens && section.kind === 'heading') && above.length > path.length;
    if (section.kind === 'outside') pieces.push(note(`## ${section.name}`));
    else if ((leaves || wasOutside) && path.length === 0) pieces.push(note(opens ? '' : '---'));
    wasOutside = section.kind === 'outside';
    const moved = path.findIndex((step, at) => step !== above[at]);
    for (const { opener } of path.slice(moved >= 0 ? moved : leaves ? -1 : path.length)) {
      if (opener && opener !== slices[0].block) pieces.push({ ...wholeSlice(opener), isRepeat: true });
    }
    for (const slice of slices) pieces.push(slice);
    above = path;
  }
  return pieces;
}
