// Nests and numbers lists, definition lists and quotes.

import { createGroup } from '../../model/create.ts';
import type { Container, Group } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';
import { isLettered, markerFor, numberingOf } from './list-markers.ts';
import type { Tag } from './tags.ts';
import { markTask, taskState } from './tasks.ts';

/** Deeper lists and quotes are flattened, since every line of output would pay for each level. */
const MAX_GROUP_DEPTH = 20;

/** An open list or definition list. */
export interface OpenList {
  group: Group;
  /** Undefined for bullets. */
  nextNumber: number | undefined;
  lastMember: Group | undefined;
  lastWasTerm: boolean;
  /** For a reversed list with no start, whose numbers are known only at its end. */
  countdown: Group[] | undefined;
  step: number;
  /** The style of its numbers, in the words of CSS. */
  numbering: string;
  /** What an editor says of all its tasks at once. */
  isDone: boolean | undefined;
  /** The depth that the list states for itself. */
  level: number;
  /** The lists made for those of its items that state a greater depth, by the item that each stands under. */
  sublists: Map<Group, OpenList> | undefined;
}

/** The groups around the current element. */
export interface Grouping {
  group: Group | undefined;
  list: OpenList | undefined;
}

interface Opening extends Grouping {
  element: Container;
  tag: Tag;
}

/** Quill, Draft.js and Google Docs write lists flat, and the depth as a class. */
const LEVEL_CLASS = /(?:(?:^|[\s_-])(?:indent|depth)-?|lst-kix_\w+-)(\d)(?!\S)/;

function statedLevel({ className }: Container, attributes: Attributes): number {
  if (attributes.has(Attribute.level)) return Math.max(0, Number(attributes.written(Attribute.level)) - 1 || 0);
  return className ? Number(LEVEL_CLASS.exec(className)?.[1] ?? 0) : 0;
}

/** The item that a flat item of this depth belongs under: one of those around the last block, inside `outer`. */
function itemAbove(level: number, last: Group | undefined, outer: Group | undefined): Group | undefined {
  if (level === 0 || outer?.kind === 'item') return undefined;
  const items: Group[] = [];
  let group = last;
  for (; group && group !== outer; group = group.parent) if (group.kind === 'item') items.unshift(group);
  const item = group === outer ? items[Math.min(level, items.length) - 1] : undefined;
  return hasRoom(item) ? item : undefined;
}

function hasRoom(group: Group | undefined): boolean {
  let depth = 0;
  for (let outer = group; outer; outer = outer.parent) depth++;
  return depth < MAX_GROUP_DEPTH;
}

function statedNumber(attributes: Attributes): number | undefined {
  const written = attributes.written(Attribute.number).trim();
  return /^\d{1,9}$/.test(written) ? Number(written) : undefined;
}

function openList(at: Opening, attributes: Attributes, last: Group | undefined): void {
  const { tag, element } = at;
  // Editors put a sublist beside the item that it belongs to.
  const outer = at.list && at.group === at.list.group ? (at.list.lastMember ?? at.group) : at.group;
  const level = statedLevel(element, attributes);
  const parent = itemAbove(level, last, outer) ?? outer;
  if (!hasRoom(parent)) return;
  const numbering = numberingOf(attributes);
  const start = statedNumber(attributes);
  const isReversed = attributes.has(Attribute.reversed);
  at.group = createGroup(tag.meaning === 'list' ? 'list' : 'definitions', parent);
  at.list = {
    group: at.group,
    nextNumber: tag.name === 'ol' || isLettered(numbering) ? (start ?? 1) : undefined,
    lastMember: undefined,
    lastWasTerm: false,
    countdown: isReversed && start === undefined ? [] : undefined,
    step: isReversed && start !== undefined ? -1 : 1,
    numbering,
    isDone: attributes.has(Attribute.taskState) ? taskState(element, attributes) : undefined,
    level,
    sublists: undefined,
  };
}

/** Quill's style sheet numbers each depth in the next of these. */
const QUILL_NUMBERING = ['', 'lower-alpha', 'lower-roman'];

function sublistOf(list: OpenList, item: Group, numbering: string): OpenList {
  list.sublists ??= new Map();
  const sublist = list.sublists.get(item) ?? {
    ...list,
    numbering,
    group: createGroup('list', item),
    nextNumber: list.nextNumber === undefined ? undefined : 1,
  };
  list.sublists.set(item, sublist);
  return sublist;
}

function takeNumber(list: OpenList, next: number, attributes: Attributes): string {
  if (/bullet|checked/.test(attributes.written(Attribute.taskState))) return '-';
  const number = statedNumber(attributes) ?? next;
  list.nextNumber = Math.max(0, number + list.step);
  return markerFor(number, numberingOf(attributes) || list.numbering);
}

function openItem(at: Opening, attributes: Attributes, last: Group | undefined): void {
  const { element } = at;
  let list = at.list?.group.kind === 'list' ? at.list : undefined;
  if (!list) {
    if (hasRoom(at.group)) at.group = createGroup('item', at.group, '-');
    return;
  }
  const level = list.level > 0 ? 0 : statedLevel(element, attributes);
  const above = level > 0 && itemAbove(level, last, list.group.parent);
  const isQuill = level > 0 && element.className.includes('ql-indent');
  if (above) at.list = list = sublistOf(list, above, isQuill ? QUILL_NUMBERING[level % 3] : list.numbering);
  const isDone = (attributes.count > 0 ? taskState(element, attributes) : undefined) ?? list.isDone;
  const marker = list.nextNumber === undefined ? '-' : takeNumber(list, list.nextNumber, attributes);
  // Quill's letters stand for sub-steps, and are written as Pandoc writes those: with no bullet.
  // Any deeper, such a line would read as indented code.
  at.group = createGroup('item', list.group, above && isQuill && level < 3 ? marker.replace('- ', '') : marker);
  if (isDone !== undefined) markTask(at.group, isDone);
  list.lastMember = at.group;
  list.countdown?.push(at.group);
}

function openDefinitionPart(at: Grouping, isTerm: boolean): void {
  const { list } = at;
  if (list?.group.kind !== 'definitions') return;
  if (!list.lastMember || (isTerm && !list.lastWasTerm)) list.lastMember = createGroup('definition', list.group);
  list.lastWasTerm = isTerm;
  at.group = list.lastMember;
}

/** Updates `at`, a copy of the parent's grouping, for an element that opens a list, item, definition or quote. `last` is the last block's group. */
export function enterGroup(at: Opening, attributes: Attributes, last: Group | undefined): void {
  const { tag } = at;
  if (tag.meaning === 'list' || tag.meaning === 'definitions') openList(at, attributes, last);
  else if (tag.meaning === 'item') openItem(at, attributes, last);
  else if (tag.meaning !== 'quote') openDefinitionPart(at, tag.meaning === 'term');
  else if (hasRoom(at.group)) at.group = createGroup('quote', at.group);
}

export function closeList({ countdown, numbering }: OpenList): void {
  countdown?.forEach((item, position) => {
    item.marker = markerFor(countdown.length - position, numbering);
  });
}
