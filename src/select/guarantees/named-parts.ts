// Finds the blocks in parts of the page that have a certain name.
import type { Block, Container } from '../../model/document.ts';
import { namingId } from '../../model/element-names.ts';
import { endOf, type Structure, startOf } from '../../model/structure.ts';

/**
 * Makes a test for blocks in an element that passes `hasName`. Elements around the headline or around most of the page
 * don't count, since their names describe the layout.
 */
export function inPart(
  structure: Structure,
  hasName: (element: Container) => boolean,
  maxShare = 0.8,
): (block: Block) => boolean {
  const known = new Array<boolean | undefined>(structure.document.containers.length);
  const { headline, wordsBefore, blocks } = structure;
  const isInside = (element: Container | undefined): boolean => {
    if (!element) return false;
    let answer = known[element.index];
    if (answer !== undefined) return answer;
    const start = startOf(structure, element);
    const end = endOf(structure, element);
    const isLayout =
      (headline >= start && headline < end) ||
      wordsBefore[end] - wordsBefore[start] > maxShare * wordsBefore[blocks.length];
    answer = !isLayout && (hasName(element) || isInside(element.parent));
    known[element.index] = answer;
    return answer;
  };
  return (block) => isInside(block.container);
}

/** The same for elements whose class or id matches. */
export const inPartMatching = (structure: Structure, pattern: RegExp): ((block: Block) => boolean) =>
  inPart(
    structure,
    (element) => pattern.test(element.className) || pattern.test(namingId(structure.document, element)),
  );
