// Opens a PDF, and takes out its properties, its bookmarks and the text of its pages.
import { Failure } from '../../../model/warnings.ts';
import type { Properties } from '../../properties.ts';
import type { Bookmark, PageText } from '../geometry.ts';
import { Fonts } from './fonts.ts';
import { readPage } from './page.ts';
import { type Pdfium, withPdfium } from './pdfium.ts';

export interface PdfFile {
  properties: Record<keyof Properties, string>;
  bookmarks: Bookmark[];
  pageTexts: PageText[];
  /** The numbers of the pages that are too damaged to open. */
  broken: number[];
}

const NEEDS_PASSWORD = 4;
const UNKNOWN_ENCRYPTION = 5;
const MAX_PAGES = 20_000;
/** An instance that stops with this much memory has run out of it. */
const EXHAUSTED_BYTES = 2 ** 29;

export const damaged = (cause?: unknown): Failure =>
  new Failure('unsupported-type', 'This PDF is damaged or cut short. Get a fresh copy.', { cause });

export function readFile(bytes: Uint8Array): Promise<PdfFile> {
  return withPdfium((pdfium) => {
    try {
      return readWith(pdfium, bytes);
    } catch (error) {
      if ((error as Error).name !== 'RuntimeError') throw error;
      if (pdfium.heap.HEAPU8.length < EXHAUSTED_BYTES) throw damaged(error);
      throw new Failure('too-large', 'This PDF needs too much memory to read. Split it into smaller files.');
    }
  });
}

/** Nothing is closed after a throw, since the whole instance is then let go. */
function readWith(pdfium: Pdfium, bytes: Uint8Array): PdfFile {
  const { call, wrapped } = pdfium;
  const data = call.malloc(bytes.length);
  pdfium.heap.HEAPU8.set(bytes, data);
  const document = call.FPDF_LoadMemDocument(data, bytes.length, 0);
  if (!document) {
    if (![NEEDS_PASSWORD, UNKNOWN_ENCRYPTION].includes(call.FPDF_GetLastError())) throw damaged();
    const detail =
      'This PDF is encrypted and needs a password. Save a copy without one, for example with qpdf --decrypt.';
    throw new Failure('unsupported-type', detail);
  }
  const count = call.FPDF_GetPageCount(document);
  if (count > MAX_PAGES) {
    throw new Failure('too-large', `This PDF has ${count} pages, and the limit is ${MAX_PAGES}. Split it.`);
  }

  const formInfo = call.FPDF_GetFormType(document) && call.PDFiumExt_OpenFormFillInfo();
  const form = formInfo && call.PDFiumExt_InitFormFillEnvironment(document, formInfo);
  const shared = {
    pdfium,
    document,
    fonts: new Fonts(pdfium),
    form,
    isTagged: call.FPDFCatalog_IsTagged(document) !== 0,
  };
  const pageTexts: PageText[] = [];
  const broken: number[] = [];
  for (let number = 1; number <= count; number++) {
    const page = call.FPDF_LoadPage(document, number - 1);
    if (page) pageTexts.push(readPage(shared, page, number));
    else broken.push(number);
    call.FPDF_ClosePage(page);
  }

  const property = (name: string): string => pdfium.text((...to) => wrapped.FPDF_GetMetaText(document, name, ...to));
  const properties = {
    title: property('Title'),
    author: property('Author'),
    language: pdfium.text((...to) => call.EPDFCatalog_GetLanguage(document, ...to)),
    created: property('CreationDate'),
    modified: property('ModDate'),
  };
  const bookmarks = readBookmarks(pdfium, document);
  if (form) call.PDFiumExt_ExitFormFillEnvironment(form);
  if (formInfo) call.PDFiumExt_CloseFormFillInfo(formInfo);
  call.FPDF_CloseDocument(document);
  call.free(data);
  return { properties, bookmarks, pageTexts, broken };
}

function readBookmarks(pdfium: Pdfium, document: number): Bookmark[] {
  const { call } = pdfium;
  const bookmarks: Bookmark[] = [];
  // A damaged outline may run in a circle.
  const seen = new Set([0]);
  const visit = (parent: number, level: number): void => {
    let entry = call.FPDFBookmark_GetFirstChild(document, parent);
    for (; !seen.has(entry); entry = call.FPDFBookmark_GetNextSibling(document, entry)) {
      seen.add(entry);
      const title = pdfium.text((...to) => call.FPDFBookmark_GetTitle(entry, ...to));
      const page = call.FPDFDest_GetDestPageIndex(document, call.FPDFBookmark_GetDest(document, entry)) + 1;
      bookmarks.push({ title, page, level });
      if (level < 6) visit(entry, level + 1);
    }
  };
  visit(0, 1);
  return bookmarks;
}
