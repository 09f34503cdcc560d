// What the structure tree of a tagged PDF says about each piece of a page's marked content.
import type { Tag } from '../geometry.ts';
import type { Pdfium } from './pdfium.ts';

const BLOCK_ROLE = /^(?:P|H[1-6]?|LI|T[DH]|Caption|TOCI|Title)$/;
const MAX_DEPTH = 64;

/** By the id of the marked content. */
export function readTags(pdfium: Pdfium, page: number): Map<number, Tag> {
  const { call } = pdfium;
  const tags = new Map<number, Tag>();
  const seen = new Set([0]);
  const visit = (element: number, outer: Tag | undefined, depth: number): void => {
    if (seen.has(element) || depth > MAX_DEPTH) return;
    seen.add(element);
    const role = pdfium.text((...to) => call.FPDF_StructElement_GetType(element, ...to));
    const tag = BLOCK_ROLE.test(role)
      ? {
          level: role === 'Title' ? 1 : Number(/^H([1-6])$/.exec(role)?.[1] ?? 0),
          cell: /^T[DH]$/.test(role) ? {} : outer?.cell,
          item: role === 'LI' ? {} : outer?.item,
        }
      : outer;
    for (let index = 0, count = call.FPDF_StructElement_CountChildren(element); index < count; index++) {
      const child = call.FPDF_StructElement_GetChildAtIndex(element, index);
      const id = child ? -1 : call.FPDF_StructElement_GetChildMarkedContentID(element, index);
      if (id >= 0 && tag) tags.set(id, tag);
      visit(child, tag, depth + 1);
    }
  };
  const tree = call.FPDF_StructTree_GetForPage(page);
  for (let index = 0, count = call.FPDF_StructTree_CountChildren(tree); index < count; index++) {
    visit(call.FPDF_StructTree_GetChildAtIndex(tree, index), undefined, 0);
  }
  call.FPDF_StructTree_Close(tree);
  return tags;
}
