// What the stages after `read` hand to one another.
import type { Block, Document, Post } from './document.ts';
import type { Metadata, PageType } from './result.ts';
import type { Structure } from './structure.ts';
import type { Warning } from './warnings.ts';

/** The verdict of `select`. Its arrays are indexed by block. */
export interface Selection {
  /** 1 for the blocks to return: the main content, or under `keep: 'all'` every visible block. */
  kept: Uint8Array;
  /** 1 for the main content, whatever `keep` says. */
  main: Uint8Array;
  /** 1 for the blocks that a visitor can see or reveal. No other block may reach the output. */
  visible: Uint8Array;
  /** The estimated chance that the block is main content. */
  scores: Float32Array;
  /** Why a block is not kept, in words for a person. */
  reason(block: Block): string;
  pageType: PageType | undefined;
  /** Kept headings with nothing under them, such as a subtitle. They are printed as plain lines. */
  bareHeadings: ReadonlySet<Block>;
  /** The posts of a thread or the comments of an article, kept or not, in page order. */
  posts(): Post[];
  /** In a thread, the post that holds the block. The comments of an article don't count. */
  postOf(block: Block): Post | undefined;
  warnings: Warning[];
}

/** A selection of just these blocks, with nothing else known of the page. */
export const plainSelection = (kept: Uint8Array): Selection => ({
  kept,
  main: kept,
  visible: kept,
  scores: Float32Array.from(kept),
  reason: () => '',
  pageType: undefined,
  bareHeadings: new Set(),
  posts: () => [],
  postOf: () => undefined,
  warnings: [],
});

export interface SelectedPage {
  /** What the reader made, or a copy in which a stage added or replaced blocks. No stage edits a document. */
  document: Document;
  /** Of the document as the reader made it. */
  structure: Structure;
  selection: Selection;
}

/** What `state` finds out about the whole page. */
export interface Description {
  metadata: Metadata;
  /** The visible block whose text is the title, if there is one. */
  titleBlock: Block | undefined;
  dateSource: string | undefined;
}

/** All that is known of a page before any option asks for a part of it. */
export interface AnalysedPage extends SelectedPage, Description {}
