// Builds the members of JSON or YAML from its keys and list items, as a parser meets them.
import { checkCount } from '../../model/limits.ts';
import { type Member, PACKED } from './members.ts';

interface Value extends Member {
  /** Its key, or its index in a list. */
  step: string;
  /** How many keys or items it has. */
  count: number;
  /** It is one of the upper keys, under no list. */
  isUpper: boolean;
}

const UPPER_DEPTH = 3;
/** Deeper values are not told apart. */
const MAX_DEPTH = 32;
/** A value up to this size is one block. */
const WHOLE_VALUE = 600;
/** A smaller record shares a block with its neighbours. */
const SMALLEST_PART = 120;
/** So many of the first keys are sections, whatever they hold. */
const TOP_KEYS = 50;
const MAX_SECTIONS = 20_000;
const LONGEST_STEP = 200;

export class KeyTree {
  private readonly text: string;
  /** The file, its current document, and the values that are open in that. */
  private readonly path: Value[];
  private tooDeep = 0;
  private sections = 0;
  private parts = 0;

  constructor(text: string) {
    this.text = text;
    this.path = [
      { start: 0, end: 0, name: undefined, isSection: false, members: [], step: '', count: 0, isUpper: true },
    ];
  }

  /** Opens a key, or else the next item of a list. At the top it opens a document. */
  open(offset: number, key?: string): void {
    if (this.path.length > MAX_DEPTH) return void this.tooDeep++;
    const parent = this.path[this.path.length - 1];
    const depth = this.path.length - 1;
    this.path.push({
      start: this.withIndent(offset),
      end: 0,
      name: undefined,
      isSection: false,
      members: [],
      step: key?.slice(0, LONGEST_STEP) ?? String(parent.count),
      count: 0,
      isUpper: parent.isUpper && depth <= UPPER_DEPTH && (key !== undefined || (depth === 0 && parent.count === 0)),
    });
    parent.count++;
  }

  close(end: number): void {
    if (this.tooDeep > 0) return void this.tooDeep--;
    const value = this.path.pop() as Value;
    const parent = this.path[this.path.length - 1];
    const depth = this.path.length - 1;
    value.end = end;
    const size = end - value.start;
    // The operations of an OpenAPI file are sections, however small.
    const holdsOperations = depth <= 2 && (this.path[2] ?? value).step === 'paths';
    const isDocument = depth === 0 && value.isUpper && (parent.count === 1 || this.sections < MAX_SECTIONS);
    if (size <= WHOLE_VALUE && !holdsOperations && !isDocument) value.members = [];

    const isListed = value.count > 0 || (depth === 1 && parent.count <= TOP_KEYS);
    value.isSection = value.isUpper && isListed && this.sections++ < MAX_SECTIONS;
    if (value.isSection || isDocument || size > (value.count > 0 ? SMALLEST_PART : PACKED)) value.name = value.step;

    const last = parent.members.at(-1);
    if (last && last.name === undefined && value.name === undefined && end - last.start <= PACKED) last.end = end;
    else parent.members.push(value);
    if (size > WHOLE_VALUE) {
      this.parts += value.members.length;
      checkCount('blocks', this.parts);
    }
  }

  /** The members of the one document, or else the documents. */
  finish(): Member[] {
    while (this.path.length > 1) this.close(this.text.length);
    const { members, count } = this.path[0];
    if (count === 1) return members[0].members;
    // Only now does the first record of JSON Lines prove to be one of many.
    if (members[0]?.name === '0') members[0] = { ...members[0], isSection: false, members: [] };
    return members;
  }

  private withIndent(offset: number): number {
    let start = offset;
    while (this.text[start - 1] === ' ' || this.text[start - 1] === '\t') start--;
    return start;
  }
}
