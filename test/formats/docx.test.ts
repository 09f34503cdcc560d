import JSZip from 'jszip';
import { describe, expect, it } from 'vitest';
import { sieveBytes } from './support.ts';

const W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const run = (text, properties = '') => `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const paragraph = (runs, properties = '') => `<w:p><w:pPr>${properties}</w:pPr>${runs}</w:p>`;
const styled = (style, text) => paragraph(run(text), `<w:pStyle w:val="${style}"/>`);
const item = (text) => paragraph(run(text), '<w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>');
const row = (...cells) => `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(run(cell))}</w:tc>`).join('')}</w:tr>`;

function zip(files) {
  const archive = new JSZip();
  for (const [name, text] of Object.entries(files)) archive.file(name, text, { createFolders: false });
  return archive.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE', compressionOptions: { level: 1 } });
}

const docx = (body) =>
  zip({
    'word/document.xml': `<w:document ${W}><w:body>${body}</w:body></w:document>`,
    'word/styles.xml': `<w:styles ${W}>${['Title', 'Heading 2', 'Code'].map((name) => `<w:style w:type="paragraph" w:styleId="${name}"><w:name w:val="${name}"/></w:style>`).join('')}</w:styles>`,
    'word/numbering.xml': `<w:numbering ${W}><w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:numFmt w:val="decimal"/></w:lvl></w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>`,
    'docProps/core.xml':
      '<cp:coreProperties><dc:title>Fares &amp; times</dc:title><dc:creator>Ann Roe</dc:creator><dcterms:created xsi:type="dcterms:W3CDTF">2024-03-05T09:00:00Z</dcterms:created></cp:coreProperties>',
  });

describe('DOCX', () => {
  it('is read with its structure and properties, whatever the header says', async () => {
    const body = [
      styled('Title', 'Fares &amp; times'),
      paragraph(run('The ferry carries ') + run('40 t', '<w:b/>') + run(' of 貨物.')),
      styled('Heading 2', 'Boarding'),
      item('Pay'),
      item('Board'),
      `<w:tbl>${row('Route', 'Fare').replace('<w:tc>', '<w:trPr><w:tblHeader/></w:trPr>$&')}${row('Oban', '£7')}${row('Mull', '£9')}</w:tbl>`,
      styled('Code', 'sail'),
      styled('Code', '  --now'),
    ];
    const { markdown, state } = await sieveBytes(await docx(body.join('')), {}, { contentType: 'text/html' });
    expect(markdown.split('\n\n')).toEqual([
      '# Fares & times',
      'The ferry carries **40 t** of 貨物.',
      '## Boarding',
      '1. Pay\n2. Board',
      '| Route | Fare |\n|---|---|\n| Oban | £7 |\n| Mull | £9 |',
      '```\nsail\n  --now\n```',
    ]);
    expect(state).toMatchObject({ author: 'Ann Roe', publishedAt: '2024-03-05' });
  });

  it('leaves out hidden and deleted text, and keeps equations', async () => {
    const math =
      '<m:oMath xmlns:m="http://schemas.openxmlformats.org/officeDocument/2006/math"><m:r><m:t>v=</m:t></m:r><m:f><m:num><m:r><m:t>d+1</m:t></m:r></m:num><m:den><m:r><m:t>t</m:t></m:r></m:den></m:f></m:oMath>';
    const body = paragraph(
      `${run('Speed: ', '<w:vanish w:val="0"/>')}${run('SECRET', '<w:vanish/>')}<w:del>${run('OLD')}</w:del>${math}`,
    );
    const { markdown } = await sieveBytes(await docx(body));
    expect(markdown).toContain('Speed: v=(d+1)/(t)');
    expect(markdown).not.toMatch(/SECRET|OLD/);
  });

  it('is refused when it unpacks past the limit, even if its sizes lie', async () => {
    const bomb = await docx(' '.repeat(51e6));
    bomb.writeUInt32LE(100, 22);
    bomb.writeUInt32LE(100, bomb.indexOf('PK\x01\x02') + 24);
    expect((await sieveBytes(bomb)).warnings).toMatchObject([{ code: 'too-large' }]);
  });

  it.each([
    ['an Excel workbook', () => zip({ 'xl/workbook.xml': '' })],
    ['a zip archive', () => zip({ 'notes.txt': 'Tides' })],
    ['damaged', async () => (await docx(styled('Title', 'Tides'))).subarray(0, 200)],
  ])('is told from a file that is %s', async (cause, make) => {
    const { ok, warnings } = await sieveBytes(await make());
    expect(ok).toBe(false);
    expect(warnings).toEqual([{ code: 'unsupported-type', detail: expect.stringContaining(cause) }]);
  });
});
