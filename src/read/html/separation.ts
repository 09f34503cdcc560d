// Without style sheets, adjacent inline elements may be one word or separate items. The characters that meet decide.
import { isUnspaced } from '../../text/script.ts';

export const JOINED = 0;
/** Two unrelated elements touch. */
export const SEAM = 1;
/** Two elements of different classes touch. */
export const CLASS_SEAM = 2;
/** One side is an item of its own, such as a button. */
export const ITEM_SEAM = 3;
/** White space with a line break in it, which vanishes between CJK characters. */
export const WRAP = 4;
export const SPACE = 5;

const ENDS_ITEM = /[\p{L}\p{N}.,:;!?%)\]€]/u;
const STARTS_ITEM = /[\p{L}\p{N}\p{Sc}(]/u;
const NEW_ITEM = /\d\p{L}|\d\d|\p{Ll}\p{Lu}|\p{L}\d|[\p{L}\d:%)]\p{Sc}|[:!?%)][\p{L}\d]|[.,]\p{Lu}/u;

/** Whether a space belongs between the piece of text before a gap and the piece after it. */
export function needsSpace(gap: number, before: string, after: string): boolean {
  if (gap === SPACE) return true;
  const last = before[before.length - 1];
  const [lastUnspaced, nextUnspaced] = [isUnspaced(last.charCodeAt(0)), isUnspaced(after.charCodeAt(0))];
  if (gap === WRAP) return !(lastUnspaced && nextUnspaced);
  if (lastUnspaced || nextUnspaced) return false;
  if (gap === ITEM_SEAM) return ENDS_ITEM.test(last) && STARTS_ITEM.test(after[0]);
  // Drop caps and animations wrap single characters.
  if (before.length === 1 && (after.length === 1 || !/\d/.test(last))) return false;
  if (NEW_ITEM.test(last + after[0])) return true;
  return gap === CLASS_SEAM && after.length > 1 && /\p{L}\p{L}/u.test(last + after[0]);
}
