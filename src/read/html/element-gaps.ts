// Rates how likely a word break is at the edge of an inline element, from its tag and classes.
import { APART, BOXED, SPREADS } from './class-traits.ts';
import type { Frame } from './frame.ts';
import { BLOCK, ITEM } from './tags.ts';
import { CLASS_SEAM, EDGE, ITEM_SEAM, RUN_SEAM, SEAM, SPACE } from './word-gaps.ts';

const LISTED_CLASS = /tag|categor|item|meta|label|badge|chip|pill|topic|keyword|crumb/i;
/** Sentences stand in these, so the elements in them are words rather than entries of a menu or a card. */
const PROSE_TAG = /^(?:p|h\d|li|td|dd|dt|blockquote|figcaption)$/;

const isItem = ({ tag, traits }: Frame): boolean => (tag.flags & ITEM) !== 0 || (traits & APART) !== 0;

/** The gap between an inline element and the bare text on either side of it. */
export function gapAround(frame: Frame): number {
  if (frame.tag.flags & BLOCK) return SPACE;
  if (isItem(frame)) return ITEM_SEAM;
  if (frame.traits & BOXED) return CLASS_SEAM;
  return frame.isStyling ? EDGE : SEAM;
}

/** The gap between two inline elements that touch. */
export function gapBetween(previous: Frame, next: Frame, parent: Frame): number {
  const left = previous.element;
  const right = next.element;
  const areLinks = left.tag === 'a' && right.tag === 'a';
  // Editors cut one link into several.
  if (areLinks && left.href === right.href && !/^#?$|^javascript:/.test(left.href)) return SEAM;
  const { meaning } = previous.tag;
  if (left.tag === 'kbd' && right.tag === 'kbd') return SPACE;
  if (meaning === next.tag.meaning && (meaning === 'strong' || meaning === 'code')) return RUN_SEAM;
  if (previous.isStyling && next.isStyling)
    return meaning === 'strong' && next.tag.meaning === 'emphasis' ? SEAM : EDGE;
  const inProse = parent.hasText || parent.inHeadline;
  if (
    areLinks ||
    (isItem(previous) && isItem(next)) ||
    (previous.tag.id === 0 && next.tag.id === 0 && left.tag.includes('-'))
  )
    return inProse || PROSE_TAG.test(parent.element.tag) ? ITEM_SEAM : SPACE;
  if (parent.traits & SPREADS) return CLASS_SEAM;
  if (parent.hasText || previous.isStyling || next.isStyling || !left.className || !right.className) return SEAM;
  return left.className !== right.className || LISTED_CLASS.test(left.className) ? CLASS_SEAM : SEAM;
}
