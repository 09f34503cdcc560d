// The peer of bench/pdf.ts: PDF.js's own text extraction, page by page.
import { fileURLToPath } from 'node:url';
import { tsImport } from 'tsx/esm/api';

const { addWhatNode20Lacks } = await tsImport('../src/read/pdf/pdfjs.ts', import.meta.url);
addWhatNode20Lacks();
// It warns that it has no canvas to draw on.
console.warn = () => {};
const { getDocument } = await import('pdfjs-dist/legacy/build/pdf.mjs');
const cMapUrl = fileURLToPath(new URL('../node_modules/pdfjs-dist/cmaps/', import.meta.url));

export default async function extract(data) {
  const task = getDocument({ data, cMapUrl, cMapPacked: true, verbosity: 0 });
  const pdf = await task.promise;
  for (let number = 1; number <= pdf.numPages; number++) await (await pdf.getPage(number)).getTextContent();
  await task.destroy();
}
