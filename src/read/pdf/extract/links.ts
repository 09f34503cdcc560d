// The links that lead out of the file: areas of a page, which the text in them is given to.
import { around, type Rect } from '../geometry.ts';
import { cutAtAreas } from './courses.ts';
import type { Pdfium } from './pdfium.ts';
import type { TextObject } from './text-objects.ts';

interface Link extends Rect {
  href: string;
}

/** No page that people read has more. */
const MAX_LINKS = 2000;

export function withLinks(pdfium: Pdfium, document: number, page: number, texts: TextObject[]): TextObject[] {
  const links = readLinks(pdfium, document, page);
  if (links.length === 0) return texts;
  return texts.flatMap((text) => {
    const parts = cutAtAreas(text, links);
    for (const { part, area } of parts) part.href = area?.href;
    return parts.length > 0 ? parts.map(({ part }) => part) : [text];
  });
}

function readLinks(pdfium: Pdfium, document: number, page: number): Link[] {
  const { call, out } = pdfium;
  const links: Link[] = [];
  for (let next = 0; links.length < MAX_LINKS; ) {
    pdfium.heap.HEAPU32[out / 4] = next;
    if (!call.FPDFLink_Enumerate(page, out, out + 4)) break;
    next = pdfium.integer(0);
    const link = pdfium.integer(1);
    const action = call.FPDFLink_GetAction(link);
    const href = pdfium.text((...to) => call.FPDFAction_GetURIPath(document, action, ...to), 'utf8').trim();
    if (!href) continue;
    // A link that runs over lines may have a box for each.
    const boxes = call.FPDFLink_CountQuadPoints(link);
    for (let box = 0; box < Math.min(boxes, MAX_LINKS) && call.FPDFLink_GetQuadPoints(link, box, out); box++) {
      links.push({ ...around([pdfium.rect(), pdfium.rect(4)]), href });
    }
    if (boxes === 0 && call.FPDFLink_GetAnnotRect(link, out)) links.push({ ...pdfium.rect(), href });
  }
  return links;
}
