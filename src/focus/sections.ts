// The tree of a page's parts: headings, definitions that have an id, and posts.
import type { Block, Group } from '../model/document.ts';
import type { AnalysedPage } from '../model/page.ts';

export interface Section {
  kind: 'root' | 'heading' | 'definition' | 'post' | 'outside';
  /** The block that opens it. */
  opener: Block | undefined;
  /** A short name for paths and outlines. */
  name: string;
  anchor: string | undefined;
  parent: Section | undefined;
  depth: number;
  /** Its place in `Outline.sections`. */
  index: number;
  /** Positions in `Outline.blocks`: its own text runs from `first`, and its subsections end at `end`. */
  first: number;
  end: number;
  /** The innermost definition or post that it is, or is in. No heading's section runs past that. */
  fence: Section | undefined;
}

export interface Outline {
  blocks: Block[];
  /** In page order, the root first. */
  sections: Section[];
  /** The innermost section of each of `blocks`. */
  owners: Section[];
}

const HEADING_CHARS = 160;
const TERM_CHARS = 70;

/** `outside` are blocks from beyond the main text, which get one section of their own at the end. */
export function outlineOf(page: AnalysedPage, main: Block[], outside: Block[] = []): Outline {
  const blocks = main.concat(outside);
  const sections: Section[] = [];
  const owners: Section[] = [];
  let posts: Map<unknown, number> | undefined;

  const open = (kind: Section['kind'], parent: Section | undefined, name: string, anchor?: string): Section => {
    const first = owners.length;
    const depth = parent ? parent.depth + 1 : 0;
    const opener = kind === 'root' || kind === 'outside' ? undefined : blocks[first];
    const index = sections.length;
    const section: Section = {
      kind,
      opener,
      name,
      anchor,
      parent,
      depth,
      index,
      first,
      end: first,
      fence: parent?.fence,
    };
    if (kind === 'definition' || kind === 'post') section.fence = section;
    sections.push(section);
    return section;
  };

  const root = open('root', undefined, '');
  let current = root;
  for (const block of main) {
    while (current.fence && !holds(current.fence, block)) current = current.fence.parent ?? root;
    const { post } = block;
    if (post && post !== current.opener?.post && block !== page.titleBlock) {
      posts ??= new Map(page.selection.posts.map((each, index) => [each, index + 1]));
      while (current.fence?.kind === 'post') current = current.fence.parent ?? root;
      current = open('post', current, post.accepted ? 'Accepted answer' : `Post ${posts.get(post)}`, post.anchor);
    }
    if (block.kind === 'heading' && block !== page.titleBlock && block.text) {
      while (current.kind === 'heading' && (current.opener?.level ?? 0) >= block.level)
        current = current.parent ?? root;
      current = open('heading', current, clip(block.text, HEADING_CHARS), block.anchor);
    } else if (block.kind === 'term' && block.anchor && page.document.format !== 'pdf') {
      const isOpen = current.kind === 'definition' && current.opener?.group === block.group;
      if (!isOpen) current = open('definition', current, termName(block.text), block.anchor);
    }
    owners.push(current);
    current.end = owners.length;
  }
  if (outside.length > 0) {
    const section = open('outside', root, 'Outside the main text');
    section.end = blocks.length;
    while (owners.length < blocks.length) owners.push(section);
  }
  for (const { parent, end } of sections.toReversed()) if (parent && end > parent.end) parent.end = end;
  return { blocks, sections, owners };
}

const holds = ({ kind, opener }: Section, block: Block): boolean =>
  kind === 'post' ? block.post === opener?.post : isInGroup(block, opener?.group);

export function isInGroup(block: Block, wanted: Group | undefined): boolean {
  let group = block.group;
  while (group && group !== wanted) group = group.parent;
  return group !== undefined;
}

/** A signature is named by what stands before its arguments. */
function termName(text: string): string {
  const bracket = text.indexOf('(');
  return text.length > TERM_CHARS && bracket > 0 ? clip(text.slice(0, bracket), TERM_CHARS) : clip(text, TERM_CHARS);
}

/** One line of at most this many characters, ending in `…` if it was cut. */
export function clip(text: string, chars: number): string {
  const line = text.slice(0, chars + 1).replace(/[\n\t]/g, ' ');
  if (line.length <= chars) return line;
  const space = line.lastIndexOf(' ', chars - 1);
  const cut = line.slice(0, space > chars / 2 ? space : chars - 1);
  return `${cut.replace(/[\ud800-\udbff]$/, '')}…`;
}

/** The section and those around it, outermost first, without the root. */
export function ancestry(section: Section): Section[] {
  const path: Section[] = [];
  for (let each: Section | undefined = section; each?.parent; each = each.parent) path.push(each);
  return path.reverse();
}

/** Whether the section's name is all of its opening block, which then needn't be printed beside it. */
export const isNamedInFull = ({ kind, opener, name }: Section): boolean =>
  kind !== 'post' &&
  opener !== undefined &&
  name.length === opener.text.length &&
  name === clip(opener.text, name.length);
