// One made-up ledger at any length, in each format.
import JSZip from 'jszip';
import { PDFDocument, StandardFonts } from 'pdf-lib';

const TITLE = 'Harbour ledger';
const WHO = ['pilot', 'crew', 'council', 'clerk', 'keeper'];
const WHAT = ['kg of rope', 'm of chain', 'l of fuel'];
const SECTIONS_PER_PAGE = 5;

interface Section {
  heading: string;
  sentences: string[];
}

const ledger = (length: number): Section[] =>
  Array.from({ length }, (_, entry) => ({
    heading: `Entry ${entry + 1}`,
    sentences: Array.from({ length: 6 }, (_, line) => {
      const n = entry * 6 + line;
      const order = `${2 + ((n * 37) % 997)} ${WHAT[n % WHAT.length]}`;
      return `On ${1 + (n % 28)} March ${1900 + (n % 113)} the ${WHO[n % WHO.length]} ordered ${order}, and the work went on.`;
    }),
  }));

const written = (length: number, form: (heading: string, prose: string) => string): string =>
  ledger(length)
    .map(({ heading, sentences }) => form(heading, sentences.join(' ')))
    .join('');

function html(length: number): string {
  const body = written(length, (heading, prose) => `<section><h2>${heading}</h2><p>${prose}</p></section>\n`);
  return `<!doctype html><html lang="en"><title>${TITLE}</title><main><h1>${TITLE}</h1>${body}</main></html>`;
}

async function pdf(length: number): Promise<Uint8Array> {
  const document = await PDFDocument.create();
  const font = await document.embedFont(StandardFonts.Helvetica);
  let page = document.addPage();
  for (const [index, { heading, sentences }] of ledger(length).entries()) {
    const place = index % SECTIONS_PER_PAGE;
    if (place === 0 && index > 0) page = document.addPage();
    const y = 740 - 135 * place;
    page.drawText(heading, { font, x: 60, y, size: 16 });
    page.drawText(sentences.join('\n'), { font, x: 60, y: y - 22, size: 11, lineHeight: 14 });
  }
  return document.save();
}

function docx(length: number): Promise<Uint8Array> {
  const paragraph = (style: string, text: string): string =>
    `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const body = written(length, (heading, prose) => paragraph('Heading2', heading) + paragraph('Normal', prose));
  const namespace = 'http://schemas.openxmlformats.org/wordprocessingml/2006/main';
  return new JSZip()
    .file('word/document.xml', `<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`)
    .generateAsync({ type: 'uint8array' });
}

export const WRITERS = {
  html,
  md: (length: number) => `# ${TITLE}\n\n${written(length, (heading, prose) => `## ${heading}\n\n${prose}\n\n`)}`,
  txt: (length: number) => written(length, (heading, prose) => `${heading}\n\n${prose}\n\n`),
  pdf,
  docx,
};
