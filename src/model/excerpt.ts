// The part of a page that a call returns: what `focus` chooses, and what `write` makes of it.
import type { Block, Slice } from './document.ts';
import type { Settings } from './options.ts';
import type { AnalysedPage } from './page.ts';
import type { Section, SectionTree } from './section-tree.ts';
import type { Warning } from './warnings.ts';

/** What a query ranks: a few sentences, a row, a term or a stretch of code. */
export interface Passage extends Slice {
  section: Section;
  /** The index of the passage that says what this one is about (a term, a lead-in, a header row), or -1. */
  lead: number;
  /** The index of the passage that it is never printed without, or -1. That one may have a name in turn. */
  name: number;
  /** It only names other passages, and is never printed without one of them. */
  isLabel: boolean;
  /** Text that is not among the passages stands between this one and the one before. */
  afterGap: boolean;
  /** Its length, in characters of English. */
  size: number;
}

export interface Link extends Slice {
  url: string;
  name: string;
}

/** A heading with its own text, or a whole post. */
export interface MovedSection {
  section: Section;
  slices: Slice[];
}

/** A list of units, in the order in which they are given out. */
export type Content =
  /** The blocks of the tree. */
  | { kind: 'text'; tree: SectionTree }
  /** `order` has the sections to list, the most wanted first. */
  | { kind: 'outline'; tree: SectionTree; order: Section[] }
  | { kind: 'links'; links: Link[] }
  /** `passages` are in page order, and `order` has their indexes, best first. */
  | { kind: 'passages'; passages: Passage[]; order: number[] }
  /** The title, then these. They are only ever given all at once. */
  | { kind: 'reordered'; title: Slice[]; sections: MovedSection[] };

/** Where an excerpt starts among the units. A cursor holds these numbers. */
export type Position = [
  unit: number,
  /** A bit for each of the units just after it that has been given out of turn. */
  givenEarly: number,
  /** How many of its characters have been given. */
  offset: number,
  /** How many tables the first reply had room for in full. The order of the units depends on it. */
  wholeTables: number,
];

/** The part that `section` or a URL's fragment names. */
export interface Scope {
  blocks: Block[];
  /** The section that its first block opens. */
  section: Section | undefined;
  id: string | undefined;
  /** What to call it, if its first words won't do. */
  name?: string;
}

/** What `focus` chose. It holds no Markdown. */
export interface Focus {
  content: Content;
  from: Position;
  /** The units from this one on are left for a later call, however much room there is. */
  relevantEnd?: number;
  scope?: Scope;
  /** The caller's judge chose the blocks. */
  isJudged: boolean;
  /** Sentences to stand under the title. */
  notes: string[];
  warnings: Warning[];
  /** What a cursor into this content is good for. */
  cursorKey: { content: string; options: string };
}

/** Where a citation should open the page, and what that part is called. */
export interface Place {
  block: Block;
  name: string | undefined;
}

/** Markdown that is not the page's text as it stands: a remark, a heading path, or a line of a view. */
export interface Note {
  /** An empty note only keeps the slices around it from being rendered as one run. */
  text: string;
  /** The page text that it quotes. */
  sources: Slice[];
  /** No blank line parts it from a tight note before it. */
  tight?: boolean;
  /** It heads this part of the page. */
  place?: Place;
}

export interface PlacedSlice extends Slice {
  /** It is printed again, as context, and so is not cited here. */
  isRepeat?: boolean;
  /** A heading path has already said which post it is in. */
  isUnderPath?: boolean;
}

/** Markdown is rendered from a list of these. */
export type Piece = PlacedSlice | Note;

/** The Markdown that a call returns, with what it is made of. */
export interface Excerpt {
  markdown: string;
  /** The exact token count of `markdown`. */
  tokens: number;
  /** The token count of all the kept content. */
  cleanTokens: number;
  /** The page text that `markdown` holds, in its order. */
  slices: Slice[];
  /** All that `markdown` is made of, if that is more than the title and the slices. */
  pieces?: Piece[];
  next?: string;
  warnings: Warning[];
}

/** Whether the options ask for anything but the kept content from its start. */
export const asksForPart = ({ query, section, fragment, cursor, view, selector, task }: Settings): boolean =>
  Boolean(query || section || fragment || cursor || view !== 'content' || (selector && task));

/** The kept content, the title first. */
export function keptBlocks({ document, selection, titleBlock }: AnalysedPage): Block[] {
  const blocks = document.blocks.filter((block) => selection.kept[block.index] && block !== titleBlock);
  return titleBlock ? [titleBlock].concat(blocks) : blocks;
}

const MOST_NAMES = 6;

/** The passages that are printed with this one, nearest first. */
export function namesOf(passages: Passage[], at: number): number[] {
  const names: number[] = [];
  for (let { name } = passages[at]; name >= 0 && names.length < MOST_NAMES; { name } = passages[name]) names.push(name);
  return names;
}

export const textKindOf = ({ kind }: Block): 'prose' | 'code' | 'row' =>
  kind === 'code' || kind === 'row' ? kind : 'prose';
