// Nests and numbers lists, definition lists and quotes.
import { createGroup } from '../../model/create.ts';
import type { Group } from '../../model/document.ts';
import { Attribute, type Attributes } from './attributes.ts';
import type { Tag } from './tags.ts';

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
}

/** The groups around the current element. */
export interface Grouping {
  group: Group | undefined;
  list: OpenList | undefined;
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

function openList(at: Grouping, tag: Tag, attributes: Attributes): void {
  // Editors put a sublist beside the item that it belongs to.
  const parent = at.list && at.group === at.list.group ? (at.list.lastMember ?? at.group) : at.group;
  if (!hasRoom(parent)) return;
  const start = statedNumber(attributes);
  const isReversed = attributes.has(Attribute.reversed);
  at.group = createGroup(tag.meaning === 'list' ? 'list' : 'definitions', parent);
  at.list = {
    group: at.group,
    nextNumber: tag.name === 'ol' ? (start ?? 1) : undefined,
    lastMember: undefined,
    lastWasTerm: false,
    countdown: isReversed && start === undefined ? [] : undefined,
    step: isReversed && start !== undefined ? -1 : 1,
  };
}

function openItem(at: Grouping, attributes: Attributes): void {
  const list = at.list?.group.kind === 'list' ? at.list : undefined;
  if (!list) {
    if (hasRoom(at.group)) at.group = createGroup('item', at.group, '-');
    return;
  }
  const number = list.nextNumber === undefined ? undefined : (statedNumber(attributes) ?? list.nextNumber);
  if (number !== undefined) list.nextNumber = Math.max(0, number + list.step);
  at.group = createGroup('item', list.group, number === undefined ? '-' : `${number}.`);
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

/** Updates `at`, a copy of the parent's grouping, for an element that opens a list, item, definition or quote. */
export function enterGroup(at: Grouping, tag: Tag, attributes: Attributes): void {
  if (tag.meaning === 'list' || tag.meaning === 'definitions') openList(at, tag, attributes);
  else if (tag.meaning === 'item') openItem(at, attributes);
  else if (tag.meaning !== 'quote') openDefinitionPart(at, tag.meaning === 'term');
  else if (hasRoom(at.group)) at.group = createGroup('quote', at.group);
}

export function closeList({ countdown }: OpenList): void {
  countdown?.forEach((item, position) => {
    item.marker = `${countdown.length - position}.`;
  });
}
