// Loads the PDF.js that the build ships. It changes globals, so call it only in a worker or a process of its own.
import { dirname } from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Pdfjs from 'pdfjs-dist';
import { assetPath } from '../../runtime/assets.ts';

export async function openPdf(data: Uint8Array): Promise<Pdfjs.PDFDocumentLoadingTask> {
  addWhatNode20Lacks();
  const path = assetPath('generated/pdfjs/pdf.mjs');
  const folder = dirname(path);
  copyTextShallowly();
  // Without it PDF.js uses its own inflater, which costs less than setting up web streams for every page and font.
  Reflect.deleteProperty(globalThis, 'DecompressionStream');
  const { push } = Array.prototype;
  // With its engine already loaded, PDF.js starts no worker of its own.
  await import(pathToFileURL(`${folder}/pdf.worker.mjs`).href);
  const pdfjs: typeof Pdfjs = await import(pathToFileURL(path).href);
  // For the sake of frozen arrays, its stand-ins replace Node 20's `push` with one that slows all of the reading.
  Array.prototype.push = push;
  return pdfjs.getDocument({
    data: new Uint8Array(data),
    cMapUrl: `${folder}/cmaps/`,
    cMapPacked: true,
    // No image is ever decoded.
    maxImageSize: 1,
    verbosity: 0,
  });
}

/** PDF.js's legacy build brings its own stand-ins for everything newer than Node 22. */
export function addWhatNode20Lacks(): void {
  const add = (owner: object, name: string, value: unknown): void => {
    if (!(name in owner)) Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  };
  function Iterator() {}
  Iterator.prototype = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  add(globalThis, 'Iterator', Iterator);
  add(Promise, 'withResolvers', () => {
    const settlers = {};
    const promise = new Promise((resolve, reject) => Object.assign(settlers, { resolve, reject }));
    return { promise, ...settlers };
  });
  add(ArrayBuffer.prototype, 'transferToFixedLength', function (this: ArrayBuffer, length = this.byteLength) {
    const copy = new Uint8Array(length);
    copy.set(new Uint8Array(this, 0, Math.min(length, this.byteLength)));
    return copy.buffer;
  });
}

let copiesShallowly = false;

/** PDF.js clones every message between its two halves, even on one thread. It never touches a sent text item again. */
function copyTextShallowly(): void {
  if (copiesShallowly) return;
  copiesShallowly = true;
  const clone = structuredClone;
  globalThis.structuredClone = (message, options) => {
    const { stream, chunk } = (message ?? {}) as { stream?: number; chunk?: { items?: unknown } };
    if (chunk?.items) return { ...message, chunk: { ...chunk } };
    return stream && !chunk ? message : clone(message, options);
  };
}
