import { describe, expect, it } from 'vitest';
import { displayNumber } from '../../src/read/sheets/cell-styles.ts';
import { sieveBytes } from '../formats/support.ts';
import { hidden, open, relations, sheetRow, shown, xlsx } from './support.ts';

const merges = (...ranges) =>
  `<mergeCells>${ranges.map((range) => `<mergeCell ref="${range}"/>`).join('')}</mergeCells>`;
const STYLES = {
  'xl/styles.xml': `<styleSheet>
    <numFmts><numFmt numFmtId="164" formatCode="&quot;£&quot;#,##0.00"/><numFmt numFmtId="165" formatCode=";;;"/></numFmts>
    <fonts><font/><font><color theme="0"/></font><font><strike/></font></fonts>
    <fills><fill/><fill><patternFill patternType="solid"><fgColor rgb="FF003366"/></patternFill></fill></fills>
    <cellXfs><xf/><xf numFmtId="164"/><xf numFmtId="14"/><xf numFmtId="165"/><xf fontId="1"/><xf fontId="1" fillId="1"/><xf fontId="2"/></cellXfs>
  </styleSheet>`,
};
const styled = (style, value) => `<c s="${style}"><v>${value}</v></c>`;
const lastRow = async (cells, parts) =>
  shown(await open(xlsx([{ rows: [cells.map((_, at) => `c${at}`), cells] }], { ...STYLES, ...parts })))
    .split('\n')
    .at(-1);

describe('XLSX', () => {
  it('gives each sheet a heading and a table, with its title above', async () => {
    const sheets = [
      {
        rows: [['Harbour fees'], [], ['Boat', null, 'Fee'], ['Tern', null, 7], [], ['Gull', null, 9]],
        more: merges('A1:C1'),
      },
      { name: 'Empty', rows: [] },
      {
        name: 'Fuel',
        rows: [
          ['Kind', 'Price'],
          ['Diesel', 2],
        ],
      },
    ];
    const { markdown, warnings } = await sieveBytes(await xlsx(sheets));
    expect(markdown).toBe(
      '## Fees\n\nHarbour fees\n\n| Boat | Fee |\n|---|---|\n| Tern | 7 |\n| Gull | 9 |\n\n## Fuel\n\n| Kind | Price |\n|---|---|\n| Diesel | 2 |',
    );
    expect(warnings).toEqual([]);
  });

  it('shows each kind of value', async () => {
    const cells = [
      styled(1, 1234.5),
      styled(2, 45356),
      '<c t="d" s="2"><v>2024-03-05T00:00:00</v></c>',
      '<c t="b"><v>0</v></c>',
      '<c t="e"><v>#N/A</v></c>',
      '<c><f>A1+1</f><v>3</v></c>',
      '<c><f>A1+2</f><v/></c>',
      styled(6, 9),
    ];
    expect(await lastRow(cells)).toBe('| £1,234.50 | 2024-03-05 | 2024-03-05 | FALSE | #N/A | 3 | =A1+2 | ~~9~~ |');
    expect(await lastRow([styled(2, 43894), 1], { settings: '<workbookPr date1904="1"/>' })).toBe('| 2024-03-05 | 1 |');
  });

  it.each([
    [0.1 + 0.2, 'General', '0.3'],
    [4901234567894, 'General', '4901234567894'],
    [0.125, '0.0%', '12.5%'],
    [42, '00000', '00042'],
    [-5, '#,##0;[Red](#,##0)', '(5)'],
    [1.5, '[h]:mm', '36:00'],
    [45356, '[$-411]ggge"年"m"月"d"日"', '令和6年3月5日'],
    [45356, '[$-411]ge.m.d', 'R6.3.5'],
    [45356, '[$-411]gge', '令6'],
    [-5, '0;[Red]0', '-5'],
    [45356, '[$-F800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy', 'Tuesday, March 5, 2024'],
    [1200, '#,##0" large"', '1,200 large'],
    [-1e9, 'yyyy-mm-dd', '-1000000000'],
    [7, '0"', '7'],
  ])('displays %d in the format %s as %s', (value, pattern, text) => {
    expect(displayNumber(value, pattern, false)).toBe(text);
  });

  it.each([
    ['<v>1234.5</v>', '#,##0.00\\ [$€-407]', '1,234.50 €'],
    ['<v>45356</v>', 'm/d(aaa)', '3/5(火)'],
    ['<is><t>田中</t></is>', '@&quot;様&quot;', '田中様'],
  ])('displays %s in the style %s as %s', async (value, pattern, text) => {
    const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${pattern}"/></numFmts><cellXfs><xf/><xf numFmtId="164"/></cellXfs></styleSheet>`;
    const cell = `<c s="1" t="${value.startsWith('<is') ? 'inlineStr' : 'n'}">${value}</c>`;
    expect(await lastRow(['Tern', cell], { 'xl/styles.xml': styles })).toBe(`| Tern | ${text} |`);
  });

  it('reads shared text without its readings, and keeps a note mark apart from a figure', async () => {
    const strings =
      '<sst><si><t>東京</t><rPh><t>トウキョウ</t></rPh></si><si><r><t>2023</t></r><r><rPr><vertAlign val="superscript"/></rPr><t>1</t></r></si></sst>';
    expect(await lastRow(['<c t="s"><v>0</v></c>', '<c t="s"><v>1</v></c>'], { 'xl/sharedStrings.xml': strings })).toBe(
      '| 東京 | 2023¹ |',
    );
  });

  it('keeps links and text boxes', async () => {
    const sheet = {
      rows: [
        ['Boat', 'Map'],
        ['Tern', '<c t="str"><f>HYPERLINK("https://example.org/b","Quay")</f><v>Quay</v></c>'],
      ],
      more: '<hyperlinks><hyperlink ref="A2" r:id="l"/></hyperlinks>',
    };
    const parts = {
      'xl/worksheets/_rels/0.xml.rels': relations(
        ['l', 'hyperlink', 'https://example.org/a'],
        ['d', 'drawing', '../drawing.xml'],
      ),
      'xl/drawing.xml': '<wsDr><xdr:sp><a:p><a:r><a:t>Unaudited</a:t></a:r></a:p></xdr:sp></wsDr>',
    };
    expect(shown(await open(xlsx([sheet], parts)))).toContain(
      '| [Tern](https://example.org/a) | [Quay](https://example.org/b) |\n\nUnaudited',
    );
  });

  it('stacks a merged header, and repeats a merged cell down but not across', async () => {
    const rows = [
      ['Port', 2024],
      [null, 'In', 'Out'],
      ['Oban', 1, 2],
      [null, 3, 4],
      ['Mull', 5],
    ];
    expect(shown(await open(xlsx([{ rows, more: merges('A1:A2', 'B1:C1', 'A3:A4', 'B5:C5') }])))).toContain(
      '| Port | 2024 In | 2024 Out |\n|---|---|---|\n| Oban | 1 | 2 |\n| Oban | 3 | 4 |\n| Mull | 5 | |',
    );
  });

  it('leaves out hidden sheets, rows, columns and cells, and says so', async () => {
    const rows = [
      ['Boat', 'Cost', 'Fee'],
      sheetRow(['Skua', 1, 2], 2, 'hidden="1"'),
      ['Tern', 3, styled(5, 4), styled(3, 5), styled(4, 6)],
    ];
    const sheets = [
      { rows, more: '<cols><col min="2" max="2" hidden="true"/></cols>' },
      { name: 'Secret', state: 'veryHidden', rows: [['Key']] },
    ];
    const document = await open(xlsx(sheets, STYLES));
    expect(shown(document)).toBe('## Fees\n\n| Boat | Fee |\n|---|---|\n| Tern | 4 |');
    expect(hidden(document)).toEqual(['Cost', 'Skua | 1 | 2', '3 | 5 | 6', 'Key']);
    expect(document.warnings).toMatchObject([{ code: 'hidden-text' }]);
  });

  it('shows a merged cell whose first row is hidden', async () => {
    const rows = [['Port', 'Fee'], sheetRow(['Oban', 1], 2, 'hidden="1"'), [null, 2]];
    expect(shown(await open(xlsx([{ rows, more: merges('A2:A3') }])))).toContain('| Oban | 2 |');
  });

  it('pays nothing for the space between far cells', async () => {
    const rows = [['Boat', 'Fee'], ['Tern', 7], '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'];
    expect(shown(await open(xlsx([{ rows }])))).toBe('## Fees\n\n| Boat | Fee |\n|---|---|\n| Tern | 7 |\n\n1');
  });
});
