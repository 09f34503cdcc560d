// Builds the tree of a page's headings, definitions and posts.
import { clip } from '../lang/split.ts';
import type { Block, Group } from '../model/document.ts';
import { isListed } from '../model/listing.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { Section, SectionTree } from '../model/section-tree.ts';
import { endsSection } from '../model/sections.ts';
import { listingTree } from './listing.ts';

const HEADING_CHARS = 160;
const TERM_CHARS = 70;

export function sectionTreeOf(page: AnalysedPage, blocks: Block[]): SectionTree {
  if (isListed(blocks[0])) return listingTree(blocks);
  const { postOf } = page.selection;
  const sections: Section[] = [];
  const owners: Section[] = [];
  let posts: Map<unknown, number> | undefined;

  const open = (kind: Section['kind'], parent: Section | undefined, name: string, anchor?: string): Section => {
    const first = owners.length;
    const depth = parent ? parent.depth + 1 : 0;
    const opener = kind === 'root' ? undefined : blocks[first];
    const index = sections.length;
    const section: Section = {
      kind,
      opener,
      post: opener && postOf(opener),
      name,
      isNamedInFull: kind !== 'post' && name.length === opener?.text.length && name === clip(opener.text, name.length),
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
  for (const block of blocks) {
    const post = postOf(block);
    const holds = (fence: Section) =>
      fence.kind === 'post' ? post === fence.post : isInGroup(block, fence.opener?.group);
    while (current.fence && !holds(current.fence)) current = current.fence.parent ?? root;
    if (post && post !== current.post && block !== page.titleBlock) {
      posts ??= new Map(page.selection.posts().map((each, index) => [each, index + 1]));
      while (current.fence?.kind === 'post') current = current.fence.parent ?? root;
      current = open('post', current, post.accepted ? 'Accepted answer' : `Post ${posts.get(post)}`, post.anchor);
    }
    if (block.kind === 'heading' && block !== page.titleBlock && block.text) {
      while (current.kind === 'heading' && current.opener && endsSection(current.opener, block))
        current = current.parent ?? root;
      current = open('heading', current, clip(block.text, HEADING_CHARS), block.anchor);
    } else if (block.kind === 'term' && block.anchor && page.document.format !== 'pdf') {
      const isOpen = current.kind === 'definition' && current.opener?.group === block.group;
      if (!isOpen) current = open('definition', current, termName(block.text), block.anchor);
    }
    owners.push(current);
    current.end = owners.length;
  }
  for (const { parent, end } of sections.toReversed()) if (parent && end > parent.end) parent.end = end;
  return { blocks, sections, owners };
}

/** The tree with one more section at its end, for blocks from beyond the main text. */
export function withOutside({ blocks, sections, owners }: SectionTree, outside: Block[]): SectionTree {
  const [root] = sections;
  const section: Section = {
    ...root,
    kind: 'outside',
    name: 'Outside the main text',
    parent: root,
    depth: 1,
    index: sections.length,
    first: blocks.length,
    end: blocks.length + outside.length,
  };
  return {
    blocks: blocks.concat(outside),
    sections: sections.concat(section),
    owners: owners.concat(outside.map(() => section)),
  };
}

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
