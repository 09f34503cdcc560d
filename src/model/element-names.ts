// The names that a page's author gave an element.
import type { Container, Document } from './document.ts';

/** A utility class that shows the element on some screen or in some state. One with `&_` styles a descendant. */
export const SHOWN_AGAIN =
  /(?:^|\s)(?:(?!print:|\[&[_>])\S{1,80}:!?(?:tw-)?(?:block|flex|grid|inline|table|contents|list-item|visible|not-sr-only)(?:-(?:block|flex|grid|row|cell))?!?(?!\S)|d-(?:sm|md|lg|xx?l)-(?!none)|(?:u-)?show(?:-[a-z]{1,12})?@(?!print)|(?:is-block|is-flex|show-for|w3-show|visible)-(?!sr|print))/;

/** Names in lower case and with camel case parted: `postMeta` gives `post-meta`. */
export function plainNames(written: string): string {
  // A utility class's brackets hold a value or a selector, which names some other element.
  const names = written.includes('[') ? written.slice(0, 400).replace(/\[\S*/g, '') : written.slice(0, 400);
  return /[A-Z]/.test(names) ? names.replace(/([a-z])(?=[A-Z])/g, '$1-').toLowerCase() : names;
}

export const namesOf = ({ className, id, itemprop, label, role }: Container): string =>
  className || id || itemprop || label || role ? plainNames(`${className} ${id} ${itemprop} ${label} ${role}`) : '';

/** The element's id, unless it is a section's: that repeats the heading's words, and says nothing of the element. */
export const namingId = ({ blocks }: Document, { id, first }: Container): string =>
  id && blocks[first]?.anchor !== id ? id : '';
