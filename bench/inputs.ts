// One made-up ledger at any length, in each format, and as a shop, a thread and a site.
import JSZip from 'jszip';
import { PDFDocument, StandardFonts } from 'pdf-lib';

const TITLE = 'Harbour ledger';
const WHO = ['pilot', 'crew', 'council', 'clerk', 'keeper'];
const WHAT = ['kg of rope', 'm of chain', 'l of fuel'];
const SECTIONS_PER_PAGE = 5;
const SECTIONS_PER_WEB_PAGE = 100;

interface Section {
  heading: string;
  sentences: string[];
}

const ledger = (length: number, from = 0): Section[] =>
  Array.from({ length }, (_, entry) => ({
    heading: `Entry ${from + entry + 1}`,
    sentences: Array.from({ length: 6 }, (_, line) => {
      const n = (from + entry) * 6 + line;
      const order = `${2 + ((n * 37) % 997)} ${WHAT[n % WHAT.length]}`;
      return `On ${1 + (n % 28)} March ${1900 + (n % 113)} the ${WHO[n % WHO.length]} ordered ${order}, and the work went on.`;
    }),
  }));

const written = (length: number, form: (heading: string, prose: string) => string, from = 0): string =>
  ledger(length, from)
    .map(({ heading, sentences }) => form(heading, sentences.join(' ')))
    .join('');

const webPage = (title: string, body: string): string =>
  `<!doctype html><html lang="en"><title>${title}</title><main><h1>${title}</h1>${body}</main></html>`;

const sections = (length: number, from = 0): string =>
  written(length, (heading, prose) => `<section><h2>${heading}</h2><p>${prose}</p></section>\n`, from);

const html = (length: number): string => webPage(TITLE, sections(length));

export function grid(length: number): string {
  const cards = ledger(length).map(
    (_, n) =>
      `<li class="product"><a href="/products/${n}"><img src="/${n}.jpg" alt=""><h2>Mooring line, type ${n}</h2></a><p class="price">$${5 + ((n * 37) % 997)}.50</p><button>Add to cart</button></li>\n`,
  );
  return webPage('Ropes and chains', `<ul class="products">${cards.join('')}</ul>`);
}

export function thread(length: number): string {
  const posts = ledger(length).map(({ sentences }, n) => {
    const [name, day] = [WHO[n % WHO.length], `2024-03-${10 + (n % 19)}`];
    return `<article class="post" id="post-${n}"><header><a class="author" href="/members/${name}">${name}</a> <time datetime="${day}">${day}</time></header><div class="message"><p>${sentences.join(' ')}</p></div></article>\n`;
  });
  return webPage('Who ordered all this rope?', posts.join(''));
}

/** Each page has entries of its own, since a search gives a repeated text once. */
export const sitePage = (page: number): string =>
  webPage(`${TITLE} ${page}`, sections(SECTIONS_PER_WEB_PAGE, page * SECTIONS_PER_WEB_PAGE));

export function sitemap(length: number, site = 'https://example.com/'): string {
  const entry = (_: unknown, n: number) =>
    `<url><loc>${site}entry-${n + 1}.html</loc><lastmod>2024-03-05</lastmod></url>\n`;
  return `<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${Array.from({ length }, entry).join('')}</urlset>`;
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

const rows = (length: number): string[][] => [
  ['Entry', 'Order', 'Note'],
  ...ledger(length).map(({ heading, sentences }) => [heading, sentences[0], sentences.slice(1).join(' ')]),
];

function xlsx(length: number): Promise<Uint8Array> {
  const types = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const relation = `<Relationship Id="r1" Type="${types}/worksheet" Target="worksheets/sheet1.xml"/>`;
  const sheets = '<sheets><sheet name="Ledger" sheetId="1" r:id="r1"/></sheets>';
  const body = rows(length).map((cells, row) => {
    const cell = (text: string, at: number) =>
      `<c r="${'ABC'[at]}${row + 1}" t="inlineStr"><is><t>${text}</t></is></c>`;
    return `<row r="${row + 1}">${cells.map(cell).join('')}</row>`;
  });
  return new JSZip()
    .file('xl/_rels/workbook.xml.rels', `<Relationships>${relation}</Relationships>`)
    .file('xl/workbook.xml', `<workbook ${main} xmlns:r="${types}">${sheets}</workbook>`)
    .file('xl/worksheets/sheet1.xml', `<worksheet ${main}><sheetData>${body.join('')}</sheetData></worksheet>`)
    .generateAsync({ type: 'uint8array' });
}

function ipynb(length: number): string {
  const cells = ledger(length).flatMap(({ heading, sentences: [first, ...rest] }) => [
    { cell_type: 'markdown', source: `## ${heading}\n\n${rest.join(' ')}` },
    { cell_type: 'code', source: 'print(order())', outputs: [{ output_type: 'stream', text: first }] },
  ]);
  return JSON.stringify({ cells, nbformat: 4 });
}

function rss(length: number): string {
  const item = (heading: string, prose: string): string =>
    `<item><title>${heading}</title><link>https://example.com/${heading.slice(6)}</link><description>&lt;p>${prose}&lt;/p></description></item>`;
  return `<rss version="2.0"><channel><title>${TITLE}</title>${written(length, item)}</channel></rss>`;
}

function mime(headers: string, length: number): string {
  const body = Buffer.from(html(length)).toString('base64').replace(/.{76}/g, '$&\r\n');
  const part = `Content-Type: text/html; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n\r\n${body}`;
  return `${headers}\r\nContent-Type: multipart/related; boundary=part\r\n\r\n--part\r\n${part}\r\n--part--\r\n`;
}

export const WRITERS = {
  html,
  md: (length: number) => `# ${TITLE}\n\n${written(length, (heading, prose) => `## ${heading}\n\n${prose}\n\n`)}`,
  txt: (length: number) => written(length, (heading, prose) => `${heading}\n\n${prose}\n\n`),
  pdf,
  docx,
  csv: (length: number) =>
    rows(length)
      .map((cells) => `"${cells.join('","')}"\n`)
      .join(''),
  xlsx,
  json: (length: number) => JSON.stringify({ entries: ledger(length) }),
  yaml: (length: number) =>
    `entries:\n${written(length, (heading, prose) => `  - name: ${heading}\n    note: ${prose}\n`)}`,
  py: (length: number) =>
    written(length, (heading, prose) => `def entry${heading.slice(6)}():\n    return "${prose}"\n\n`),
  ipynb,
  rss,
  mhtml: (length: number) => mime('MIME-Version: 1.0', length),
  eml: (length: number) => mime('From: clerk@example.com', length),
};
