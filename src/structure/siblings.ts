// Records: like elements side by side, each holding several blocks.
import type { Container } from '../model/document.ts';
import { addTo } from '../model/multimap.ts';
import { endOf, type Siblings, startOf } from '../model/structure.ts';
import type { PageElements } from './element-tree.ts';

export function findRuns(page: PageElements): Siblings[] {
  const { elements, records } = page.tree;
  const byParent = new Map<Container, Siblings['records']>();
  for (const element of elements) {
    if (element.parent && records[element.index] === element.index)
      addTo(byParent, element.parent, { element, start: startOf(page, element), end: endOf(page, element) });
  }
  return Array.from(byParent.values(), (siblings) => ({ records: siblings }));
}
