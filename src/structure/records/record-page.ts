// What the finders of records share: the page, and the records that they fill in.
import { enclosingGroup } from '../../model/blocks.ts';
import type { Container, Range, Slice } from '../../model/document.ts';
import {
  endOf,
  type PageRecord,
  type RecordKind,
  type Records,
  type Structure,
  startOf,
} from '../../model/structure.ts';
import type { PageElements } from '../element-tree.ts';
import type { Hints } from './hints.ts';

export interface RecordPage extends PageElements, Pick<Structure, 'headline' | 'titles' | 'isPricingPage'> {
  hints: Hints;
  /** For each `readOnce`, by candidate: what it has read, with null for nothing. */
  readings: unknown[][];
}

type Reading<Value> = (page: RecordPage, at: number) => Value;

let readerCount = 0;

/** Several finders ask the same of a candidate, and share the answer. Nobody may change it. */
export function readOnce<Value>(read: Reading<Value>): Reading<Value> {
  const reader = readerCount++;
  return (page, at) => {
    page.readings[reader] ??= new Array(page.blocks.length).fill(undefined);
    const known = page.readings[reader];
    if (known[at] === undefined) known[at] = read(page, at) ?? null;
    return (known[at] ?? undefined) as Value;
  };
}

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
  higherSum: undefined,
  rating: undefined,
  author: undefined,
  date: undefined,
  datetime: undefined,
  score: undefined,
  frame: undefined,
  parent: undefined,
  unsaid: undefined,
  column: undefined,
  isLine: undefined,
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

/** The member with the most merit; of equals, the first. */
export const bestOf = <Member>(members: Member[], meritOf: (member: Member) => number): Member | undefined =>
  members.reduce((one, other) => (meritOf(other) > meritOf(one) ? other : one), members[0]);

export const median = (numbers: number[]): number => new Float64Array(numbers).sort()[numbers.length >> 1];

/** Lines that are parted only by breaks share their element, whose links and pictures belong to none of them. */
export const ownsElement = (page: PageElements, { element, start, end }: Extent): boolean =>
  startOf(page, element) >= start && endOf(page, element) <= end;

/** A record's own element and those inside it, text-less ones included. */
export function elementsIn(page: PageElements, extent: Extent): Container[] {
  if (!ownsElement(page, extent)) return [];
  const { containers } = page.document;
  const { element } = extent;
  let end = element.index + 1;
  while (end < containers.length && containers[end].depth > element.depth) end++;
  return containers.slice(element.index, end);
}

/** Equal for records with the same words, such as the copies of one for several screen sizes. */
export const wordingOf = ({ originals }: PageElements, { start, end }: Range): string =>
  originals.slice(start, end).join();

/** The positions of a record's candidates. */
export function placesOf({ start, end }: Range): number[] {
  const places: number[] = [];
  for (let at = start; at < end; at++) places.push(at);
  return places;
}

export const isQuoted = (page: RecordPage, at: number): boolean =>
  enclosingGroup(page.blocks[at], 'quote') !== undefined;
