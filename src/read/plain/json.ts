// Finds the keys and list items of JSON, with comments or not, of JSON Lines, and of JSON that was cut short.
import { createScanner } from 'jsonc-parser';
import type { Deadline } from '../../runtime/deadline.ts';
import { KeyTree } from './keys.ts';
import type { Member } from './members.ts';

const END_OF_FILE = 17;

/** The scanner, unlike the parser, keeps no values and takes any depth. */
export function jsonMembers(text: string, deadline: Deadline): Member[] {
  const tree = new KeyTree(text);
  const scanner = createScanner(text, true);
  /** The brackets that are open. */
  const brackets: string[] = [];
  let isInMember = false;
  let lastEnd = 0;
  for (let count = 0; scanner.scan() !== END_OF_FILE; count++) {
    if (count % 65_536 === 0) deadline.check();
    const offset = scanner.getTokenOffset();
    const sign = text[offset];
    const closes = sign === '}' || sign === ']';
    if (closes || sign === ',') {
      if (isInMember) tree.close(closes ? lastEnd : offset + 1);
      isInMember = closes && brackets.pop() !== undefined;
    } else if (!isInMember) {
      tree.open(offset, brackets.at(-1) === '{' ? scanner.getTokenValue() : undefined);
      isInMember = true;
    }
    lastEnd = scanner.getPosition();
    if (sign === '{' || sign === '[') {
      brackets.push(sign);
      isInMember = false;
    } else if (isInMember && brackets.length === 0) {
      tree.close(lastEnd);
      isInMember = false;
    }
  }
  return tree.finish();
}
