import JSZip from 'jszip';
import { wholeSlice } from '../../src/model/blocks.ts';
import { readOffice } from '../../src/read/office/reader.ts';
import { Deadline } from '../../src/runtime/deadline.ts';
import { renderSlices } from '../../src/write/markdown/render.ts';

export function zip(files) {
  const archive = new JSZip();
  for (const [name, text] of Object.entries(files)) archive.file(name, text, { createFolders: false });
  return archive.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE', compressionOptions: { level: 1 } });
}

export const relations = (...entries) =>
  `<Relationships>${entries.map(([id, kind, target]) => `<Relationship Id="${id}" Type="http://example.org/${kind}" Target="${target}"/>`).join('')}</Relationships>`;

export const open = async (bytes) => readOffice(await bytes, undefined, new Deadline(30_000));

const isHidden = (block) => block.hiddenBy || block.furniture;

export const shown = ({ blocks }) =>
  renderSlices(blocks.filter((block) => !isHidden(block)).map(wholeSlice), { links: 'all' });

export const hidden = ({ blocks }) => blocks.filter(isHidden).map(({ text }) => text);

export const val = (name, value) => `<w:${name} w:val="${value}"/>`;

export const run = (text, properties = '') =>
  `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;

/** `content` is runs, or plain text. */
export const paragraph = (content, properties = '') =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;

export const style = (id, content = '', name = id) =>
  `<w:style w:styleId="${id}">${val('name', name)}${content}</w:style>`;

export const docx = (body, { styles = '', numbering = '', ...parts } = {}) =>
  zip({
    'word/document.xml': `<w:document><w:body>${[body].flat().join('')}</w:body></w:document>`,
    'word/styles.xml': `<w:styles>${styles}</w:styles>`,
    'word/numbering.xml': `<w:numbering>${numbering}</w:numbering>`,
    ...parts,
  });

export const wordText = async (body, parts) => shown(await open(docx(body, parts)));

/** A cell is a number, a text, XML that starts with `<c`, or null for none. */
export function sheetRow(cells, number, attributes = '') {
  const written = cells.map((cell, at) => {
    const place = `r="${String.fromCharCode(65 + at)}${number}"`;
    if (cell === null) return '';
    if (typeof cell === 'number') return `<c ${place}><v>${cell}</v></c>`;
    return cell.startsWith('<c')
      ? `<c ${place}${cell.slice(2)}`
      : `<c ${place} t="inlineStr"><is><t>${cell}</t></is></c>`;
  });
  return `<row r="${number}" ${attributes}>${written.join('')}</row>`;
}

/** Each sheet has `rows` (lists of cells, or XML), and may have a `name`, a `state` and `more` XML. */
export const xlsx = (sheets, { settings = '', ...parts } = {}) =>
  zip({
    'xl/workbook.xml': `<workbook>${settings}<sheets>${sheets.map(({ name = 'Fees', state = 'visible' }, at) => `<sheet name="${name}" state="${state}" r:id="s${at}"/>`).join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(...sheets.map((_, at) => [`s${at}`, 'worksheet', `worksheets/${at}.xml`])),
    ...Object.fromEntries(
      sheets.map(({ rows, more = '' }, at) => [
        `xl/worksheets/${at}.xml`,
        `<worksheet><sheetData>${rows.map((row, index) => (Array.isArray(row) ? sheetRow(row, index + 1) : row)).join('')}</sheetData>${more}</worksheet>`,
      ]),
    ),
    ...parts,
  });
