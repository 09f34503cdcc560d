import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { sieveBytes } from '../formats/support.ts';
import { docx, paragraph, xlsx, zip } from './support.ts';

const word = (text) => docx(paragraph(text));
const workbook = (text) => xlsx([{ rows: [[text]] }]);

async function expectRefusal(bytes, code, cause) {
  const { ok, warnings } = await sieveBytes(await bytes);
  expect(ok).toBe(false);
  expect(warnings).toEqual([{ code, detail: expect.stringContaining(cause) }]);
}

/** Calls `edit` with the offset of each entry in the archive's directory. */
function editEntries(bytes, edit) {
  for (let at = bytes.indexOf('PK\x01\x02'); at >= 0; at = bytes.indexOf('PK\x01\x02', at + 1)) edit(at);
  return bytes;
}

describe.each([
  ['DOCX', word],
  ['XLSX', workbook],
])('%s is refused', (_, make) => {
  it('when it is cut short', async () => {
    await expectRefusal((await make('Tides')).subarray(0, 200), 'unsupported-type', 'damaged');
  });

  it('when its XML breaks off', () => expectRefusal(make('Tides<!--'), 'unsupported-type', 'damaged'));

  it('when its zip is encrypted', async () => {
    const bytes = await make('Tides');
    await expectRefusal(
      editEntries(bytes, (at) => bytes.writeUInt16LE(1, at + 8)),
      'unsupported-type',
      'ncrypted zip',
    );
  });

  it('when it unpacks past the limit, even if its sizes lie', async () => {
    const bytes = await make(' '.repeat(51e6));
    const lie = (at) => bytes.readUInt32LE(at + 24) > 1e6 && bytes.writeUInt32LE(100, at + 24);
    await expectRefusal(editEntries(bytes, lie), 'too-large', '50 MB');
  });

  it('when it nests too deep', () => expectRefusal(make('<w:sdt>'.repeat(300)), 'too-large', 'levels'));
});

describe('an Office file', () => {
  it('is refused when a password has put it in a compound file', () =>
    expectRefusal(
      Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.alloc(1024)]),
      'unsupported-type',
      'password',
    ));

  it('is refused when one shared text is used past the limit', () => {
    const rows = Array.from({ length: 2000 }, () => ['<c t="s"><v>0</v></c>']);
    return expectRefusal(
      xlsx([{ rows }], { 'xl/sharedStrings.xml': `<sst><si><t>${'a'.repeat(30_000)}</t></si></sst>` }),
      'too-large',
      '50 MB',
    );
  });

  it.each([
    ['PPTX', { 'ppt/presentation.xml': '' }],
    ['XLSB', { 'xl/workbook.bin': '' }],
    ['ODT', { mimetype: 'application/vnd.oasis.opendocument.text' }],
    ['ODS', { mimetype: 'application/vnd.oasis.opendocument.spreadsheet' }],
    ['EPUB', { mimetype: 'application/epub+zip' }],
    ['a zip archive', { 'notes.txt': 'Tides' }],
  ])('is told from %s', (name, parts) => expectRefusal(zip(parts), 'unsupported-type', name));
});

it.each(['csv', 'py', 'json', 'yaml', 'ipynb', 'rss', 'eml', 'mhtml'])(
  'a compressed file named .%s is not unpacked',
  async (extension) => {
    const { warnings } = await sieveBytes(gzipSync('a,b\n'.repeat(1e6)), {}, { fileName: `a.${extension}` });
    expect(warnings).toEqual([{ code: 'unsupported-type', detail: expect.stringContaining('gzip') }]);
  },
);
