import type { Block, Container } from '../model/document.ts';
import { endOf, type Survey, startOf } from './learned/survey.ts';

/**
 * Makes a test for blocks in an element whose class or id matches. Elements around the headline or around most of
 * the page don't count, since their names describe the layout. A section's id is its heading's words, not a name.
 */
export function namedBeside(survey: Survey, pattern: RegExp, maxShare = 0.8): (block: Block) => boolean {
  const known = new Map<Container, boolean>();
  const { headline, wordsBefore, blocks } = survey;
  const isNamed = (element: Container | undefined): boolean => {
    if (!element) return false;
    let verdict = known.get(element);
    if (verdict !== undefined) return verdict;
    const start = startOf(survey, element);
    const end = endOf(survey, element);
    const isLayout =
      (headline >= start && headline < end) ||
      wordsBefore[end] - wordsBefore[start] > maxShare * wordsBefore[blocks.length];
    const id = element.id && blocks[start].anchor !== element.id ? element.id : '';
    verdict = !isLayout && (pattern.test(element.className) || pattern.test(id) || isNamed(element.parent));
    known.set(element, verdict);
    return verdict;
  };
  return (block) => isNamed(block.container);
}
