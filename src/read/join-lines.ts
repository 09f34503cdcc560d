// Joins wrapped lines in any script.
import { isUnspaced } from '../lang/script.ts';

/** What stands for the break between two wrapped lines: a space, or nothing in scripts that use none. */
export function joinLines(before: string, after: string): string {
  return isUnspaced(before.charCodeAt(before.length - 1)) && isUnspaced(after.charCodeAt(0)) ? '' : ' ';
}
