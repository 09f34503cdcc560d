// Finds the part of a page that `section` or a URL's fragment names.
import querystring from 'node:querystring';
import { foldText } from '../lang/fold.ts';
import { clip } from '../lang/split.ts';
import type { Block, Container, Post, Range } from '../model/document.ts';
import type { Scope } from '../model/excerpt.ts';
import { isListed } from '../model/listing.ts';
import type { AnalysedPage } from '../model/page.ts';
import { ancestry, anchorLabel, type Section, type SectionTree } from '../model/section-tree.ts';
import { endsSection } from '../model/sections.ts';
import { Failure } from '../model/warnings.ts';
import { memoise } from '../runtime/memo.ts';
import { blocksDefining, namesDefinedBy } from './definitions.ts';
import { listingScope } from './listing.ts';
import { asVersion, entryOf, isRelease } from './releases.ts';
import { passagesIn } from './search.ts';
import { isInGroup, sectionTreeOf } from './sections.ts';

const NEAREST = 5;
const LONGEST_NAME = 300;

/** A fragment counts only if it names a heading below the title, a definition, a post or a PDF's page. */
export function scopeOfFragment(page: AnalysedPage, main: SectionTree, id: string): Scope | undefined {
  if (isListed(main.blocks[0])) return listingScope(main, id);
  const block = blockWithId(page, id) ?? headingWithSlug(page, id);
  if (!block) return undefined;
  const sheet = pdfPage(page, block, id);
  if (sheet) return scopeOf(page, main, sheet, id);
  const range = partAt(page, block);
  const { titleBlock } = page;
  if (!range || (titleBlock && block.kind === 'heading' && block.index <= titleBlock.index)) return undefined;
  // `#content` may point at a heading just because that is the first thing in a wrapper of far more.
  const wrapper = containerWithId(page, id);
  const wrapsMore = wrapper && main.blocks.some(({ index }) => index >= range.end && index < wrapper.end);
  return wrapsMore ? undefined : scopeOf(page, main, range, id);
}

/** Whether the fragment looks like an id, and the page has none such. Routes, text fragments and parameters are no ids. */
export function namesNothing(page: AnalysedPage, id: string): boolean {
  const { format, containers, blocks } = page.document;
  if (format === 'pdf' ? !/^page=\d+$/.test(id) : /^top$|^[!/.]|[=/]/.test(id)) return false;
  const isHeld =
    containers.some((each) => each.id === id) || blocks.some(({ anchor, ids }) => anchor === id || ids?.includes(id));
  return !isHeld && !headingWithSlug(page, id);
}

export function scopeOfSection(page: AnalysedPage, main: SectionTree, section: string): Scope {
  const wanted = section.trim().replace(/^\{(#.*)\}$/s, '$1');
  const id = wanted.replace(/^#/, '');
  const scope =
    listingScope(main, id) ??
    byRelease(page, main, wanted) ??
    byId(page, main, id) ??
    byId(page, main, querystring.unescape(id)) ??
    byName(page, main, wanted) ??
    byId(page, main, idIgnoringCase(page, id)) ??
    openedBy(page, main, headingWithSlug(page, querystring.unescape(id)) ?? blockDefining(page, wanted)) ??
    byEntry(page, main, wanted);
  if (scope) return scope;
  const names = nearest(main, wanted).map(({ name, anchor }) => `"${clip(name, 60)}"${anchorLabel(anchor)}`);
  const help =
    names.length > 0
      ? `The nearest are ${names.join(', ')}. The outline view lists them all.`
      : 'The page has no headings.';
  throw new Failure('section-not-found', `No section has the id or heading "${clip(wanted, 80)}". ${help}`);
}

const visibleBlocks = memoise(({ document, selection }: AnalysedPage): Block[] =>
  document.blocks.filter(({ index }) => selection.visible[index]),
);

/** Pages repeat ids, as in a table of contents, so one in the main text comes first. */
function blockWithId(page: AnalysedPage, id: string): Block | undefined {
  const holders = visibleBlocks(page).filter(
    (block) => block.anchor === id || block.ids?.includes(id) || page.selection.postOf(block)?.anchor === id,
  );
  return mainFirst(page, holders);
}

const containerWithId = ({ document }: AnalysedPage, id: string): Container | undefined =>
  document.containers.find((container) => container.id === id && container.end > container.first);

function idIgnoringCase(page: AnalysedPage, id: string): string {
  const lower = id.toLowerCase();
  return (
    visibleBlocks(page)
      .flatMap(({ ids }) => ids ?? [])
      .find((each) => each.toLowerCase() === lower) ?? ''
  );
}

function byId(page: AnalysedPage, main: SectionTree, id: string): Scope | undefined {
  const block = id ? blockWithId(page, id) : undefined;
  if (!block) return undefined;
  const wrapper = containerWithId(page, id);
  const part = pdfPage(page, block, id) ?? partAt(page, block);
  // An id inside a post, on a table say, names just that table.
  const post = page.selection.postOf(block);
  const isInside = post && block.kind !== 'heading' && id !== post.anchor && wrapper && wrapper.first > post.first;
  if (part && !isInside)
    return scopeOf(page, main, { start: part.start, end: Math.max(part.end, wrapper?.end ?? 0) }, id);
  const end = wrapper && wrapper.end > block.index ? wrapper.end : headingEnd(page, block);
  return scopeOf(page, main, { start: block.index, end }, id);
}

function byRelease(page: AnalysedPage, main: SectionTree, name: string): Scope | undefined {
  const version = asVersion(name);
  const entry = version && entryOf(main.blocks, version);
  if (!entry) return undefined;
  const { index, anchor } = main.blocks[entry.start];
  return scopeOf(page, main, { start: index, end: main.blocks[entry.end - 1].index + 1 }, anchor);
}

/** An option that the page defines without a heading or term. */
function byEntry(page: AnalysedPage, main: SectionTree, name: string): Scope | undefined {
  const blocks = blocksDefining(passagesIn(main, page).passages, name);
  return blocks.length > 0 ? { blocks, section: undefined, id: undefined, name } : undefined;
}

const comparable = (text: string): string =>
  foldText(text.slice(0, LONGEST_NAME))
    .replace(/[\\`*]/g, '')
    .replace(/\s+/g, ' ')
    .replace(/^#+ ?|[ :.?]+$/g, '')
    .trim();

const unnumbered = (name: string): string => name.replace(/^(?:\d+[.)]?){1,6} /, '');

/** A name is a heading, a term, a name as the outline prints it, or a path that ends in one (`Install > Linux`). */
function byName(page: AnalysedPage, main: SectionTree, text: string): Scope | undefined {
  const wanted = comparable(text);
  const steps = wanted.split(' > ');
  const endsPath = (section: Section) => {
    const path = ancestry(section).slice(-steps.length);
    return (
      path.length === steps.length &&
      path.every(({ name }, at) => comparable(name).startsWith(steps[at].replace(/…$/, '')))
    );
  };
  const listed =
    main.sections.find(({ opener, name }) => opener && comparable(name) === wanted) ??
    (steps.length > 1 ? main.sections.find(endsPath) : undefined);
  if (listed?.opener) {
    const end = main.blocks[listed.end - 1].index + 1;
    return scopeOf(
      page,
      main,
      {
        start: listed.opener.index,
        end: listed.end - listed.first > 1 ? end : (partAt(page, listed.opener)?.end ?? end),
      },
      listed.anchor,
    );
  }
  const named = visibleBlocks(page).filter(({ kind, text }) => {
    if (kind !== 'heading' && kind !== 'term') return false;
    const name = comparable(text);
    return name === wanted || unnumbered(name) === wanted || name.split(/ ?\(/)[0] === wanted;
  });
  return openedBy(page, main, mainFirst(page, named));
}

const mainFirst = ({ selection }: AnalysedPage, blocks: Block[]): Block | undefined =>
  blocks.find(({ index }) => selection.main[index]) ?? blocks[0];

function openedBy(page: AnalysedPage, main: SectionTree, block: Block | undefined): Scope | undefined {
  const range = block && partAt(page, block);
  return range && scopeOf(page, main, range, block.anchor);
}

/** GitHub's slug is the heading in lower case, without punctuation and with dashes for spaces. Repeats end in -1, -2. */
function headingWithSlug(page: AnalysedPage, slug: string): Block | undefined {
  const wanted = slug.toLowerCase().replace(/^user-content-/, '');
  const counts = new Map<string, number>();
  return visibleBlocks(page).find(({ kind, text }) => {
    if (kind !== 'heading') return false;
    const own = text
      .toLowerCase()
      .replace(/[^\p{L}\p{M}\p{N}_ -]/gu, '')
      .replaceAll(' ', '-');
    const count = counts.get(own) ?? 0;
    counts.set(own, count + 1);
    return (count > 0 ? `${own}-${count}` : own) === wanted;
  });
}

/** The heading or term of a release, or one that has this option among its spellings. */
function blockDefining(page: AnalysedPage, name: string): Block | undefined {
  const version = asVersion(name);
  const defines = (block: Block) =>
    version ? isRelease(block.text, version) : name.startsWith('-') && namesDefinedBy(block).includes(name);
  return mainFirst(
    page,
    visibleBlocks(page).filter((block) => (block.kind === 'heading' || block.kind === 'term') && defines(block)),
  );
}

/** The post of a thread, or the comment on an article, that holds the block. */
const postOrComment = ({ selection }: AnalysedPage, block: Block): Post | undefined =>
  selection.postOf(block) ??
  (selection.main[block.index]
    ? undefined
    : selection.posts().find(({ first, end }) => first <= block.index && block.index < end));

/** The section, definition or post that the block opens, as a range of the document's blocks. */
function partAt(page: AnalysedPage, block: Block): Range | undefined {
  const { blocks } = page.document;
  const { index } = block;
  const post = postOrComment(page, block);
  if (block.kind === 'heading' && post?.first !== index) return { start: index, end: headingEnd(page, block, true) };
  if (block.kind !== 'term' || !block.group) return post && { start: post.first, end: post.end };
  let start = index;
  let end = index + 1;
  while (start > 0 && blocks[start - 1].group === block.group) start--;
  while (end < blocks.length && isInGroup(blocks[end], block.group)) end++;
  return { start, end };
}

/** Without `withSubsections`, any heading ends the section. */
function headingEnd({ document, selection }: AnalysedPage, opener: Block, withSubsections = false): number {
  const isMain = selection.main[opener.index];
  const post = selection.postOf(opener);
  let last = post?.end ?? document.blocks.length;
  if (!isMain) {
    // Outside the main text, the next heading may be far off, so the element around this one ends it too.
    let around = opener.container;
    while (around.parent && around.end <= opener.index + 1) around = around.parent;
    last = Math.min(last, Math.max(around.end, opener.index + 1));
  }
  for (let end = opener.index + 1; end < last; end++) {
    const block = document.blocks[end];
    const counts = (isMain ? selection.main[end] : selection.visible[end]) && selection.postOf(block) === post;
    if (counts && (withSubsections ? endsSection(opener, block) : block.kind === 'heading')) return end;
  }
  return last;
}

/** From the block that runs into the page to the last that starts on it. */
function pdfPage({ document, selection }: AnalysedPage, block: Block, id: string): Range | undefined {
  if (document.format !== 'pdf') return undefined;
  const last = document.blocks.findLast(({ index, anchor }) => anchor === id && selection.visible[index]) ?? block;
  return { start: block.index, end: last.index + 1 };
}

/** The kept blocks of the range; or, if selection left it nothing but its heading, all that is visible. */
function scopeOf(page: AnalysedPage, main: SectionTree, { start, end }: Range, id: string | undefined): Scope {
  const { document, selection } = page;
  const visible = document.blocks.slice(start, end).filter(({ index }) => selection.visible[index]);
  const kept = visible.filter(({ index }) => selection.kept[index]);
  const isDroppedPart =
    visible[0].kind === 'heading' && !selection.kept[visible[0].index] && kept.length * 2 < visible.length;
  const hasBody = !isDroppedPart && kept.some(({ kind }) => kind !== 'heading' && kind !== 'term');
  const opening = visible[0].kind === 'heading' || visible[0].kind === 'term' ? visible[0] : undefined;
  const blocks = hasBody ? visible.filter((block) => block === opening || selection.kept[block.index]) : visible;
  const owner = main.owners[main.blocks.indexOf(blocks[0])] ?? sectionTreeOf(page, [blocks[0]]).owners[0];
  return { blocks, section: owner.opener === blocks[0] ? owner : undefined, id };
}

/** By the share of letter pairs that a section's id or name has in common with what was asked for. */
function nearest({ sections }: SectionTree, wanted: string): Section[] {
  const pairsOf = (text: string) => {
    const plain = comparable(text).replace(/[-_.]/g, ' ');
    return new Set(Array.from(plain, (_, at) => plain.slice(at, at + 2)));
  };
  const asked = pairsOf(wanted);
  const likeness = (text = '') => {
    const pairs = pairsOf(text);
    return [...pairs].filter((pair) => asked.has(pair)).length / (pairs.size + asked.size || 1);
  };
  return sections
    .slice(1)
    .map((section) => ({ section, score: Math.max(likeness(section.name), likeness(section.anchor)) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, NEAREST)
    .map(({ section }) => section);
}
