// Reads HTML into a Document.
import { setImmediate } from 'node:timers/promises';
import { createDocument } from '../../model/create.ts';
import type { Document } from '../../model/document.ts';
import { areTooMany, checkCount } from '../../model/limits.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { Cascade } from './css/cascade.ts';
import { indexSheets } from './css/sheet-index.ts';
import { ElementStream } from './element-stream.ts';
import { Walker } from './walker.ts';

/** Counting the cells of a huge table takes far less than reading up to the limit. */
function checkCells(html: string): void {
  if (!areTooMany('cells', html.length / '<td>'.length)) return;
  const cell = /<t[dh][\s>]/gi;
  for (let count = 1; cell.test(html); count++) checkCount('cells', count);
}

function* readInSteps(document: Document): Generator<void> {
  checkCells(document.raw);
  const sheets = indexSheets(document.raw);
  const walker = new Walker(document, sheets && new Cascade(sheets));
  const stream = new ElementStream(document.raw, walker);
  while (stream.step()) {
    checkCount('elements', document.containers.length);
    yield;
  }
  walker.finish();
}

export function readHtml(html: string, url: string | undefined): Document {
  const document = createDocument('html', html, url);
  Array.from(readInSteps(document));
  return document;
}

/** Pauses between slices of a large page, so that the deadline and the caller's signal are seen. */
export async function readHtmlInSlices(html: string, url: string | undefined, deadline: Deadline): Promise<Document> {
  const document = createDocument('html', html, url);
  for (const _ of readInSteps(document)) {
    await setImmediate();
    deadline.check();
  }
  return document;
}
