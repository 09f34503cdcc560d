// The nested stretches that a file is made of, and how they are cut into blocks.
import type { Range } from '../../model/document.ts';
import type { Part } from '../../model/listing.ts';

/** A statement, or a key with its value. Without a name it is only a good place to cut. */
export interface Member extends Range {
  name: string | undefined;
  isSection: boolean;
  members: Member[];
}

/** Where a block starts. */
export interface Cut {
  offset: number;
  part: Part | undefined;
}

/** Members without a name share a block up to this size. */
export const PACKED = 280;
/** What is left of a parent after its last member. */
const ONLY_CLOSERS = /^(?:[\s,;)\]}]|end\b)*$/;

export function cutAtMembers(text: string, members: Member[]): { cuts: Cut[]; parts: Part[] } {
  const cuts: Cut[] = [{ offset: 0, part: undefined }];
  const parts: Part[] = [];
  /** The end of the part that the last block belongs to, once that has been passed. */
  let leftAt: number | undefined;

  // In a malformed file, members may overlap.
  const cutAt = (offset: number, part: Part | undefined) =>
    cuts.push({ offset: Math.max(offset, cuts[cuts.length - 1].offset), part });
  const resume = (part: Part | undefined, upTo: number): void => {
    if (leftAt === undefined || ONLY_CLOSERS.test(text.slice(leftAt, Math.min(upTo, leftAt + PACKED)))) return;
    cutAt(leftAt, part);
    leftAt = undefined;
  };
  const walk = (siblings: Member[], parent: Part | undefined): void => {
    for (const { start, end, name, isSection, members } of siblings) {
      resume(parent, start);
      const part = name === undefined ? parent : { name, start, end, parent, isSection, anchor: undefined };
      const { offset } = cuts[cuts.length - 1];
      if (part !== parent || leftAt !== undefined || end - offset > PACKED) cutAt(start, part);
      leftAt = undefined;
      if (part && part !== parent) parts.push(part);
      walk(members, part);
      resume(part, end);
      if (part !== parent) leftAt = end;
    }
  };
  walk(members, undefined);
  resume(undefined, text.length);
  return { cuts, parts };
}
