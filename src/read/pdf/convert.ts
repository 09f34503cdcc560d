// Reads the pages and properties of a PDF into a Document.
import type { PDFDocumentProxy, PDFPageProxy } from 'pdfjs-dist';
import { createBlock, createContainer, createDocument, numberBlocks } from '../../model/create.ts';
import type { Document } from '../../model/document.ts';
import { Failure } from '../../model/warnings.ts';
import { declare } from '../properties.ts';
import type { PageText } from './geometry.ts';
import { layOut } from './layout.ts';
import { type Features, readPageText } from './page-text.ts';
import { openPdf } from './pdfjs.ts';

/** The `cm` operator, in PDF.js's numbering. */
const TRANSFORM = 12;
/** A page with less text than this may still be a scan, under a stamp or a page number. */
const FEW_CHARACTERS = 40;
const ILLEGIBLE_SIZE = 1.5;
/** From this many pages on, a picture on the first or last is a cover. */
const BOOK_PAGES = 20;
// biome-ignore lint/suspicious/noControlCharactersInRegex: glyphs without a Unicode value come out as these
const UNMAPPED = /[\0-\x08\x0b-\x1f\ufffd\ue000-\uf8ff]/g;
const OCR = 'Run it through OCR, for example with ocrmypdf, and read the result.';

export async function convertPdf(bytes: Uint8Array): Promise<Document> {
  const document = createDocument('pdf', '', undefined);
  const task = await openPdf(bytes);
  let pageTexts: PageText[];
  try {
    pageTexts = await readDocumentPages(await task.promise, document);
  } catch (error) {
    throw explain(error as Error);
  } finally {
    await task.destroy();
  }
  document.blocks = layOut(pageTexts, document.containers[0]);
  addMicroscopic(document, pageTexts);
  document.raw = document.blocks.map(({ text }) => text).join('\n');
  if ((document.raw.match(UNMAPPED)?.length ?? 0) > document.raw.length / 5) {
    throw new Failure('unsupported-type', `The fonts of this PDF do not say which characters they draw. ${OCR}`);
  }
  numberBlocks(document);
  return document;
}

function addMicroscopic({ blocks, containers: [root] }: Document, pageTexts: PageText[]): void {
  for (const { microscopic } of pageTexts) {
    if (!microscopic) continue;
    const block = createBlock('paragraph', microscopic, root);
    block.furniture = 'hidden: text too small to read';
    block.hiddenBy = { ...createContainer('div', 0, root), hiding: 'inkless' };
    blocks.push(block);
  }
}

function charactersOf({ segments }: PageText): number {
  let characters = 0;
  for (const { runs } of segments) for (const { text } of runs) characters += text.length;
  return characters;
}

async function readDocumentPages(pdf: PDFDocumentProxy, document: Document): Promise<PageText[]> {
  const { info, metadata } = await pdf.getMetadata();
  const { Title, Author, Language, CreationDate, ModDate, IsAcroFormPresent } = info as Record<string, unknown>;
  declare(document.declared, {
    title: Title || metadata?.get('dc:title'),
    author: Author,
    language: Language,
    created: CreationDate,
    modified: ModDate,
  });
  const features = { tagged: (await pdf.getMarkInfo()) !== null, hasForm: Boolean(IsAcroFormPresent) };

  let pages = await readPages(pdf, { ...features, illegibleSize: ILLEGIBLE_SIZE });
  // Where nearly all is tiny, it is the file's scale or its fonts' metrics that are odd.
  const balance = pages.pageTexts.reduce(
    (sum, pageText) => sum + (pageText.microscopic?.length ?? 0) - 20 * charactersOf(pageText),
    0,
  );
  if (balance > 0) pages = await readPages(pdf, { ...features, illegibleSize: 0 });
  const { pageTexts, scanned, worded } = pages;

  if (worded === 0 && scanned.length > 0) {
    throw new Failure('unsupported-type', `This PDF is scanned: its pages are images with no text layer. ${OCR}`);
  }
  if (worded === 0) {
    throw new Failure('no-main-content', `This PDF has no text: it is blank, scanned or drawn as shapes. ${OCR}`);
  }
  const isCover = (number: number) => pdf.numPages >= BOOK_PAGES && (number === 1 || number === pdf.numPages);
  if (!scanned.every(isCover)) {
    const listed = scanned.slice(0, 10).join(', ') + (scanned.length > 10 ? ', …' : '');
    const detail = `Scanned or picture pages were not read: ${scanned.length} of ${pdf.numPages} (page ${listed}). ${OCR}`;
    document.warnings = [{ code: 'thin-content', detail }];
  }
  return pageTexts;
}

async function readPages(pdf: PDFDocumentProxy, features: Features) {
  const pageTexts: PageText[] = [];
  const scanned: number[] = [];
  let worded = 0;
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const pageText = await readPageText(page, features);
    pageTexts.push(pageText);
    const characters = charactersOf(pageText);
    if (characters < FEW_CHARACTERS && (await isPicture(page))) scanned.push(number);
    else if (characters > 0) worded++;
    page.cleanup();
  }
  return { pageTexts, scanned, worded };
}

/** An image is drawn by scaling the unit square, here to much of the page. */
async function isPicture(page: PDFPageProxy): Promise<boolean> {
  const { fnArray, argsArray } = await page.getOperatorList();
  const [x0, y0, x1, y1] = page.view;
  return fnArray.some((operator, index) => {
    if (operator !== TRANSFORM) return false;
    const [a, b, c, d] = argsArray[index];
    return Math.abs(a * d - b * c) > 0.4 * (x1 - x0) * (y1 - y0);
  });
}

function explain(error: Error): Failure {
  if (error instanceof Failure) return error;
  const detail =
    error.name === 'PasswordException'
      ? 'This PDF is encrypted and needs a password. Save a copy without one, for example with qpdf --decrypt.'
      : `This PDF is damaged or cut short (${error.message.slice(0, 100).replace(/\.$/, '')}). Get a fresh copy.`;
  return new Failure('unsupported-type', detail, { cause: error });
}
