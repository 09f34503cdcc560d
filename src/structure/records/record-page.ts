// What the finders of records share: the page, and the records that they fill in.
import type { Container, Range, Slice } from '../../model/document.ts';
import type { PageRecord, RecordKind, Records, Structure } from '../../model/structure.ts';
import type { PageElements } from '../element-tree.ts';
import type { Hints } from './hints.ts';

export interface RecordPage extends PageElements, Pick<Structure, 'headline' | 'titles'> {
  hints: Hints;
  /** What each `readOnce` has read, by candidate. */
  readings: Map<unknown, Map<number, unknown>>;
}

type Reading<Value> = (page: RecordPage, at: number) => Value;

/** Several finders ask the same of a candidate, and share the answer. Nobody may change it. */
export const readOnce =
  <Value>(read: Reading<Value>): Reading<Value> =>
  (page, at) => {
    const known = page.readings.get(read) ?? new Map();
    if (known.size === 0) page.readings.set(read, known);
    if (!known.has(at)) known.set(at, read(page, at));
    return known.get(at);
  };

/** Where a record stands among the candidates. */
export interface Extent extends Range {
  element: Container;
}

export const noRecords = ({ blocks }: PageElements): Records => ({
  runs: [],
  main: undefined,
  recordAt: new Array(blocks.length),
  roles: new Uint16Array(blocks.length),
});

export const createRecord = (kind: RecordKind, { element, start, end }: Extent): PageRecord => ({
  kind,
  element,
  start,
  end,
  name: undefined,
  href: undefined,
  price: undefined,
  oldPrice: undefined,
  rating: undefined,
  author: undefined,
  date: undefined,
  datetime: undefined,
  score: undefined,
  frame: undefined,
  parent: undefined,
  unsaid: undefined,
  column: undefined,
  isSure: undefined,
});

export function giveRole({ ranks }: PageElements, { roles }: Records, field: Slice | undefined, role: number): void {
  if (field) roles[ranks[field.block.index]] |= role;
}

/** The part of the members for which the test holds, from 0 to 1. */
export function shareOf<Member>(members: Member[], test: (member: Member) => unknown): number {
  let count = 0;
  for (const member of members) if (test(member)) count++;
  return count && count / members.length;
}

export const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The elements inside an element, text-less ones included. */
export function descendantsOf({ document: { containers } }: PageElements, element: Container): Container[] {
  let end = element.index + 1;
  while (end < containers.length && containers[end].depth > element.depth) end++;
  return containers.slice(element.index + 1, end);
}

/** The positions of a record's candidates. */
export const placesOf = ({ start, end }: Range): number[] =>
  Array.from({ length: end - start }, (_, step) => start + step);
