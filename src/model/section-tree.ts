// The tree of a page's named parts: headings, definitions that have an id, and posts.
import type { Block, Post } from './document.ts';

export interface Section {
  kind: 'root' | 'heading' | 'definition' | 'post' | 'outside';
  /** The block that opens it. */
  opener: Block | undefined;
  /** The post that holds the opener. */
  post: Post | undefined;
  /** A short name for paths and outlines. */
  name: string;
  /** The name is all of the opener, which then needn't be printed beside it. */
  isNamedInFull: boolean;
  anchor: string | undefined;
  parent: Section | undefined;
  depth: number;
  /** Its place in `SectionTree.sections`. */
  index: number;
  /** Positions in `SectionTree.blocks`: its own text runs from `first`, and its subsections end at `end`. */
  first: number;
  end: number;
  /** The innermost definition or post that it is, or is in. No heading's section runs past that. */
  fence: Section | undefined;
}

export interface SectionTree {
  blocks: Block[];
  /** In page order, the root first. */
  sections: Section[];
  /** The innermost section of each of `blocks`. */
  owners: Section[];
}

const LONGEST_ANCHOR = 200;

/** The section and those around it, outermost first, without the root. */
export function ancestry(section: Section): Section[] {
  const path: Section[] = [];
  for (let each: Section | undefined = section; each?.parent; each = each.parent) path.push(each);
  return path.reverse();
}

/** The page's own id, in the form that `section` takes and that follows `#` in a URL. */
export function anchorLabel(anchor: string | undefined): string {
  if (!anchor || anchor.length > LONGEST_ANCHOR) return '';
  return ` {#${anchor.replace(/[\s{}<>[\]`\\\p{Cc}]/gu, encodeURIComponent)}}`;
}
