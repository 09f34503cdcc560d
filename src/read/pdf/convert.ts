// Reads the pages and properties of a PDF into a Document.

import { createBlock, createDocument, numberBlocks } from '../../model/create.ts';
import type { Document } from '../../model/document.ts';
import { Failure, type Warning } from '../../model/warnings.ts';
import { hiderIn, textOfBlocks } from '../assemble.ts';
import { declareProperties } from '../properties.ts';
import { damaged, type PdfFile, readFile } from './extract/file.ts';
import type { PageText } from './geometry.ts';
import { layOut } from './layout.ts';

/** A page with less text than this, or than a tenth of the others', may still be a scan, under a stamp or a header. */
const FEW_CHARACTERS = 40;
/** From this many pages on, a picture on the first or last is a cover. */
const BOOK_PAGES = 20;
const UNMAPPED = /[\ufffd\ue000-\uf8ff]/g;
const OCR = 'Run it through OCR, for example with ocrmypdf, and read the result.';

export async function convertPdf(bytes: Uint8Array): Promise<Document> {
  const file = await readFile(bytes);
  const { properties, bookmarks, pageTexts } = file;
  const document = createDocument('pdf', '', undefined);
  document.warnings = unreadPages(file);
  document.blocks = layOut(pageTexts, bookmarks, document.containers[0]);
  addHidden(document, pageTexts);
  document.raw = textOfBlocks(document);
  if ((document.raw.match(UNMAPPED)?.length ?? 0) > document.raw.length / 6) {
    throw new Failure('unsupported-type', `The fonts of this PDF do not say which characters they draw. ${OCR}`);
  }
  declareProperties(document.declared, {
    ...properties,
    title: isWorkingName(properties.title, document.raw) ? '' : properties.title,
  });
  numberBlocks(document);
  return document;
}

/** The name of a file, a job or a template, which its text never uses: `report_v3`, `Layout 1`, `新規文書2`. */
function isWorkingName(title: string, text: string): boolean {
  const looksLikeOne = /\.[a-z][a-z\d]{1,4}$|_|[\\/].*[\\/]|^\S+$|^\S+ ?\d+$|^\W*$/.test(title.trim());
  return looksLikeOne && !text.slice(0, 20_000).toLowerCase().includes(title.trim().toLowerCase());
}

function addHidden({ blocks, containers: [root] }: Document, pageTexts: PageText[]): void {
  for (const { reason, text } of pageTexts.flatMap(({ hidden }) => hidden)) {
    const block = createBlock('paragraph', text, root);
    block.furniture = `hidden: ${reason}`;
    block.hiddenBy = hiderIn(root, 'inkless');
    blocks.push(block);
  }
}

function charactersOf({ segments }: PageText): number {
  let characters = 0;
  for (const { runs } of segments) for (const { text } of runs) characters += text.length;
  return characters;
}

/** Warns of the pages that could not be read, and fails if that is all of them. */
function unreadPages({ pageTexts, broken }: PdfFile): Warning[] {
  const usual = pageTexts.reduce((sum, pageText) => sum + charactersOf(pageText), 0) / pageTexts.length;
  const few = Math.max(FEW_CHARACTERS, usual / 10);
  const isScan = (pageText: PageText): boolean => pageText.isPictured && charactersOf(pageText) < few;
  const scanned = pageTexts.filter(isScan).map(({ number }) => number);
  if (!pageTexts.some((pageText) => pageText.segments.length > 0 && !isScan(pageText))) {
    if (pageTexts.length === 0) throw damaged();
    if (scanned.length > 0)
      throw new Failure('unsupported-type', `This PDF is scanned: its pages are images with no text layer. ${OCR}`);
    throw new Failure('no-main-content', `This PDF has no text: it is blank, scanned or drawn as shapes. ${OCR}`);
  }
  const count = pageTexts.length + broken.length;
  const listed = (pages: number[]): string =>
    `${pages.length} of ${count} (page ${pages.slice(0, 10).join(', ')}${pages.length > 10 ? ', …' : ''})`;
  const isCover = (number: number): boolean => count >= BOOK_PAGES && (number === 1 || number === count);
  return [
    ...(scanned.every(isCover) ? [] : [`Scanned or picture pages were not read: ${listed(scanned)}. ${OCR}`]),
    ...(broken.length === 0 ? [] : [`Damaged pages were not read: ${listed(broken)}. Get a fresh copy.`]),
  ].map((detail) => ({ code: 'thin-content', detail }));
}
