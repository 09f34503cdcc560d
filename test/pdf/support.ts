// Makes PDFs: printed by Chromium, drawn line by line, or written as raw page content.
import { PDFDocument, StandardFonts } from 'pdf-lib';
import { withBrowser } from '../../src/load/render/browser.ts';
import { convertPdf } from '../../src/read/pdf/convert.ts';
import { FONTS } from './fonts.ts';

export const LINE = 'The ferry carries 40 t of cargo on each crossing.';
const DOT = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

export const prose = (number, sentences = 4) =>
  `Entry ${number} opens the ledger.${' The crew hauled the nets aboard while the tide was turning, and nobody spoke of the weather.'.repeat(sentences)}`;

export async function pdf(fill) {
  const document = await PDFDocument.create({ updateMetadata: false });
  await fill(document);
  return document.save({ useObjectStreams: false });
}

export const addText = (document, text = LINE) => document.addPage().drawText(text, { x: 50, y: 500, size: 11 });

export async function addScan(document, page = document.addPage([600, 800])) {
  page.drawImage(await document.embedPng(DOT), page.getSize());
  return page;
}

export const print = (html, options = {}) =>
  withBrowser(AbortSignal.timeout(50_000), async (context) => {
    const page = await context.newPage();
    await page.setContent(`<!doctype html><meta charset="utf-8">${FONTS}${html}`);
    await page.evaluate(() => document.fonts.ready);
    const margin = { top: '25mm', bottom: '25mm', left: '20mm', right: '20mm' };
    return convertPdf(await page.pdf({ margin, ...options }));
  });

/** Each item is `[text, x, y, size, font]`, measured from the top of a 600 by 800 page, or raw operators. */
export function addDrawn(document, items, page = document.addPage([600, 800])) {
  const { context } = document;
  const operators = items.map((item) => {
    if (typeof item === 'string') return item;
    const [text, x, y, size = 10, name = 'Helvetica'] = item;
    const font = document.embedStandardFont(StandardFonts[name]);
    return `BT ${page.node.newFontDictionary('F', font.ref)} ${size} Tf ${x} ${800 - y} Td ${font.encodeText(text)} Tj ET`;
  });
  page.node.addContentStream(context.register(context.stream(operators.join('\n'))));
  return page;
}

export const draw = async (...pages) =>
  convertPdf(await pdf((document) => pages.map((items) => addDrawn(document, items))));

export const rule = (x0, y0, x1, y1) => `${x0} ${800 - y0} m ${x1} ${800 - y1} l S`;

/** Lines of one text, one under the other. */
export const stack = (lines, x, y, size = 10, font = undefined) =>
  lines.map((text, line) => [text, x, y + 1.2 * size * line, size, font]);
