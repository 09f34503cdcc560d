// The fuzz targets for files other than HTML. Each input is text: a PDF's page content, or an Office file's main part.
import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import JSZip from 'jszip';
import { sieve } from '../src/index.ts';
import { Failure } from '../src/model/warnings.ts';
import { readHtml } from '../src/read/html/reader.ts';
import { read } from '../src/read/read.ts';
import { Deadline } from '../src/runtime/deadline.ts';
import { resolveSettings } from '../src/settings.ts';
import { readSitemap } from '../src/site/sitemap.ts';
import { checkChunks, checkDocument, checkFacts } from '../test/support/invariants.ts';
import type { CorpusPage } from './corpus.ts';
import { mutated, pick, type Random, type Target } from './fuzz-mutate.ts';

const NUMBERS = '0 1 1 2 2 3 8 14 -1 0.5 45000 99999 1e21 x'.split(' ');
const FIGURES = ['1', '2.', '(a)', '•', '12.5%', '$1,200', '2024', '-', '.....'];
const DATA_SIGNS = [...'{}[]"\',;:|\t\n\r#-&*<>\\`', '\n  ', '\n\n', '---\n', '- ', '語', '😀', '</', '<![CDATA['];
const SITEMAP_SIGNS = '<loc> </loc> <url> <sitemapindex> <![CDATA[ ]]> &amp; &#0; https:// // % # [ \n'.split(' ');

const times = (count: number, make: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => make(at)).join('');

/** Gives a few of the page's words, or a figure, with nothing that needs escaping in XML. */
function phrasesOf({ html }: CorpusPage, random: Random): () => string {
  const text = readHtml(html.slice(0, 100_000), undefined).blocks.map((block) => block.text);
  const phrases = text.join('\n').match(/[\p{L}\d][\p{L}\d ,.]{0,60}/gu) ?? ['word'];
  return () => pick(random(3) ? phrases : FIGURES, random);
}

/** A file may be refused, but not for an error of our own: the Office reader would report that as damage. */
async function checkFile(bytes: Uint8Array, contentType: string | undefined, random: Random): Promise<void> {
  try {
    checkDocument(await read({ body: bytes, contentType }, new Deadline(60_000)));
  } catch (error) {
    if (error instanceof Failure && !/TypeError|RangeError/.test(String(error.cause))) return;
    throw error;
  }
  const options = { worker: false, query: pick([undefined, 'the price'], random) };
  const result = await sieve({ kind: 'bytes', bytes, contentType }, options);
  checkChunks(result, resolveSettings(options));
  checkFacts(result);
}

/** Columns, grids of cells, rules and turned text, which may lie over each other. */
function drawPage(page: CorpusPage, random: Random): string {
  const phrase = phrasesOf(page, random);
  const grid = (): string => {
    const [left, top, width] = [random(500), random(800), pick([3, 40, 90, 250], random)];
    const size = pick([0, 2, 7, 10, 10, 10, 18, 300], random);
    const turn = pick(['1 0 0 1', '1 0 0 1', '1 0 0 1', '0 1 -1 0', '-1 0 0 1', '.7 .7 -.7 .7'], random);
    const [columns, font, isRuled] = [1 + random(6), random(3), random(3) === 0];
    return times(columns * (1 + random(20)), (at) => {
      const place = `${left + (at % columns) * width} ${top - Math.floor(at / columns) * size * 1.25}`;
      const text = random(9) ? phrase().replace(/[^ -~]|[()]/g, '') : '';
      const box = isRuled && random(9) ? `${place} ${width} ${size * 1.25} re S ` : '';
      return `${box}BT /F${font} ${size} Tf ${turn} ${place} Tm (${text.slice(0, (2 * width) / size)}) Tj ET\n`;
    });
  };
  return times(1 + random(8), () => grid() + pick(['', '', '', '\f', '1 g ', '0 g ', '0 0 600 400 re f '], random));
}

/** A form feed starts a new page. PDFium finds the objects without a table of their offsets. */
function pdfOf(content: string): Buffer {
  const pages = content.split('\f');
  const fonts = ['Helvetica', 'Helvetica-Bold', 'Courier'].map(
    (name, at) => `/F${at}<</Type/Font/Subtype/Type1/BaseFont/${name}>>`,
  );
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Kids[${times(pages.length, (at) => `${3 + 2 * at} 0 R `)}]/Count ${pages.length}>>`,
    ...pages.flatMap((stream, at) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Contents ${4 + 2 * at} 0 R/Resources<</Font<<${fonts.join('')}>>>>>>`,
      `<</Length ${stream.length}>>stream\n${stream}\nendstream`,
    ]),
  ];
  const body = times(objects.length, (at) => `${at + 1} 0 obj\n${objects[at]}\nendobj\n`);
  return Buffer.from(`%PDF-1.4\n${body}trailer<</Root 1 0 R>>\n%%EOF`);
}

/** For each element, those that may stand in it. The XML stays well formed, since any other is refused at once. */
const WORD_CHILDREN: Record<string, string> = {
  body: 'p p p tbl sdt bookmarkStart',
  p: 'pPr r r r hyperlink del sdt oMath bookmarkStart',
  pPr: 'pStyle numPr outlineLvl shd',
  numPr: 'numId ilvl',
  r: 'rPr t t t br tab sym fldChar instrText footnoteReference drawing',
  rPr: 'b i strike vanish sz position color vertAlign',
  hyperlink: 'r',
  del: 'r',
  sdt: 'p r tbl',
  oMath: 't sup d rad num',
  drawing: 'txbxContent',
  txbxContent: 'p tbl',
  tbl: 'tr',
  tr: 'trPr tc tc tc',
  trPr: 'gridBefore tblHeader',
  tc: 'tcPr p p tbl',
  tcPr: 'gridSpan vMerge hMerge shd',
};
const WORD_VALUES = [...NUMBERS, ...'Heading1 Title Quote Code restart superscript FFFFFF'.split(' ')];
const NUMBERING = `<numbering><abstractNum abstractNumId="0">${['decimal', 'lowerLetter', 'bullet', 'upperRoman'].map((format, at) => `<lvl ilvl="${at}"><start val="1"/><numFmt val="${format}"/><lvlText val="%${at + 1}."/></lvl>`).join('')}</abstractNum><num numId="1"><abstractNumId val="0"/></num></numbering>`;

function writeWord(page: CorpusPage, random: Random): string {
  const phrase = phrasesOf(page, random);
  const element = (name: string, depth: number): string => {
    const value = pick(WORD_VALUES, random);
    const attributes = `val="${value}" name="${value}" id="${value}" char="${value}" anchor="a" fldCharType="${pick(['begin', 'separate', 'end'], random)}"`;
    const names = depth < 9 ? WORD_CHILDREN[name]?.split(' ') : undefined;
    const content = names ? times(1 + random(4), () => element(pick(names, random), depth + 1)) : '';
    return `<${name} ${attributes}>${name === 't' ? phrase() : content}</${name}>`;
  };
  return `<document>${times(1 + random(4), () => element('body', 0))}</document>`;
}

function writeSheet(page: CorpusPage, random: Random): string {
  const phrase = phrasesOf(page, random);
  const place = (): string => pick([...'AABBCDE', 'XFD', ''], random) + (random(30) ? random(12) : 1_048_576);
  const cell = (): string =>
    `<c ${random(5) ? '' : `r="${place()}"`} s="${random(6)}" t="${pick('n n str str s b d e'.split(' '), random)}"><v>${random(2) ? phrase() : pick(NUMBERS, random)}</v></c>`;
  const row = (): string =>
    `<row ${random(5) ? '' : `r="${pick(NUMBERS, random)}"`} hidden="${Number(!random(9))}">${times(random(7), cell)}</row>`;
  const columns = `<cols><col hidden="${random(2)}" min="${pick(NUMBERS, random)}" max="${pick(NUMBERS, random)}"/></cols>`;
  const merges = times(random(5), () => `<mergeCell ref="${place()}:${place()}"/>`);
  return `<worksheet>${columns}<sheetData>${times(random(30), row)}</sheetData><mergeCells>${merges}</mergeCells></worksheet>`;
}

const WORKBOOK = {
  'xl/workbook.xml': '<workbook><sheets><sheet name="Fees" id="s"/></sheets></workbook>',
  'xl/_rels/workbook.xml.rels': '<Relationships><Relationship Id="s" Target="sheet.xml"/></Relationships>',
  'xl/styles.xml': `<styleSheet><cellXfs>${[0, 4, 10, 12, 22, 46].map((id) => `<xf numFmtId="${id}"/>`).join('')}</cellXfs></styleSheet>`,
};

function zipOf(parts: Record<string, string>): Promise<Uint8Array> {
  const archive = new JSZip();
  for (const [name, text] of Object.entries(parts)) archive.file(name, text);
  return archive.generateAsync({ type: 'uint8array' });
}

/** By content type, a small file with these words in it. */
const DATA_FILES: Record<string, (words: string) => string> = {
  'text/csv': (words) => `name,fee\n"${words}",12\n${words},3\n`,
  'application/json': (words) => `{"paths": {"${words}": [1, {"a": "${words}"}]}}\n`,
  'application/yaml': (words) => `paths:\n  ${words}:\n    - a: |\n        ${words}\n`,
  'text/x-python': (words) => `class A:\n    def b(c):\n        """${words}"""\n`,
  'text/markdown': (words) => `---\ntitle: ${words}\n---\n# A\n\n- *${words}* [a](b)\n\n|a|b|\n|-|-|\n|<s>c</s>|d|\n`,
  'application/xml': (words) =>
    `<rss><channel><item><title>${words}</title><link>/a</link><description>&lt;p>${words}</description></item></channel></rss>`,
  'application/x-ipynb+json': (words) =>
    `{"cells":[{"cell_type":"code","source":["${words}"],"outputs":[{"text":"1"}]}]}`,
  'message/rfc822': (words) => `From: a@example.com\nSubject: ${words}\nContent-Type: text/html\n\n<p>${words}`,
};

export const FILE_TARGETS: Record<string, Target> = {
  pdf: { mutate: drawPage, check: (content, random) => checkFile(pdfOf(content), undefined, random) },
  docx: {
    mutate: writeWord,
    check: async (xml, random) =>
      checkFile(await zipOf({ 'word/document.xml': xml, 'word/numbering.xml': NUMBERING }), undefined, random),
  },
  xlsx: {
    mutate: writeSheet,
    check: async (xml, random) => checkFile(await zipOf({ ...WORKBOOK, 'xl/sheet.xml': xml }), undefined, random),
  },
  // The input's first line is its content type.
  data: {
    mutate(page, random) {
      const phrase = phrasesOf(page, random);
      const type = pick(Object.keys(DATA_FILES), random);
      const file = times(pick([1, 1, 30], random), () => DATA_FILES[type](phrase()));
      return `${type}\n${mutated(file, random, () => (random(4) ? pick(DATA_SIGNS, random) : phrase()), '\n')}`;
    },
    check(input, random) {
      const [type] = input.split('\n', 1);
      return checkFile(Buffer.from(input.slice(type.length + 1)), type, random);
    },
  },
  sitemap: {
    mutate({ html }, random) {
      const links = Array.from(html.matchAll(/href="([^"]*)"/g), ([, href]) => href);
      const list = random(4) ? links.map((href) => `<url><loc>${href}</loc></url>`) : links;
      return mutated(list.join('\n'), random, () => pick(SITEMAP_SIGNS, random), '<');
    },
    async check(text, random) {
      const body = random(2) ? gzipSync(text) : Buffer.from(text);
      const { pages, nested } = await readSitemap({ body, url: 'https://example.com/sitemap.xml' });
      for (const url of [...nested, ...pages.pages.map((page) => page.url)])
        assert(URL.canParse(url), "a sitemap's URL is not absolute");
    },
  },
};
