import { describe, expect, it } from 'vitest';
import { numeral } from '../../src/read/docx/numerals.ts';
import { paragraph, run, style, val, wordText } from './support.ts';

const level = (at, format, text, more = '') =>
  `<w:lvl w:ilvl="${at}">${more}${val('start', 1)}${val('numFmt', format)}${val('lvlText', text)}</w:lvl>`;
const definition = (id, ...levels) => `<w:abstractNum w:abstractNumId="${id}">${levels.join('')}</w:abstractNum>`;
const list = (id, of, more = '') => `<w:num w:numId="${id}">${val('abstractNumId', of)}${more}</w:num>`;
const inList = (id, at) => `<w:numPr>${at === undefined ? '' : val('ilvl', at)}${val('numId', id)}</w:numPr>`;
const item = (text, at = 0, id = 1) => paragraph(text, inList(id, at));
const single = (...levels) => ({ numbering: definition(0, ...levels) + list(1, 0) });
const CLAUSES = [level(0, 'decimal', '%1.'), level(1, 'lowerLetter', '(%2)'), level(2, 'lowerRoman', '%1.%2.%3')];

describe('Word numbering', () => {
  it('goes on across other paragraphs, and restarts under a higher level', async () => {
    const body = [
      item('Rent'),
      item('due', 1),
      paragraph('Note'),
      item('Duties'),
      item('insure', 1),
      item('hull', 2),
      item('leave', 1),
    ];
    expect(await wordText(body, single(...CLAUSES))).toBe(
      '1. Rent\n   - (a) due\n\nNote\n\n2. Duties\n   - (a) insure\n     - 2.a.i hull\n   - (b) leave',
    );
  });

  it('is shared by lists of one definition, until one overrides the start', async () => {
    const restart = `<w:lvlOverride w:ilvl="0">${val('startOverride', 7)}</w:lvlOverride>`;
    const numbering = definition(0, ...CLAUSES) + list(1, 0) + list(2, 0) + list(3, 0, restart);
    expect(await wordText([item('A'), item('B', 0, 2), item('C', 0, 3), item('D', 0, 3)], { numbering })).toBe(
      '1. A\n2. B\n7. C\n8. D',
    );
  });

  it('follows a level that never restarts, and one in legal style', async () => {
    const levels = [
      level(0, 'upperRoman', 'Article %1'),
      level(1, 'decimalZero', '%1.%2', `<w:isLgl/>${val('lvlRestart', 0)}`),
    ];
    expect(await wordText([item('A'), item('B', 1), item('C'), item('D', 1)], single(...levels))).toBe(
      '- Article I A\n  - 1.01 B\n- Article II C\n  - 2.02 D',
    );
  });

  it('reaches headings through their styles, unless a paragraph opts out', async () => {
    const styles =
      style('H1', `<w:pPr>${inList(1)}</w:pPr>`, 'heading 1') +
      style('H2', val('basedOn', 'H1'), 'heading 2') +
      style('Own', val('basedOn', 'H2'));
    const levels = [
      level(0, 'japaneseCounting', '第%1章', val('pStyle', 'H1')),
      level(1, 'decimal', '第%2条', val('pStyle', 'H2')),
    ];
    const body = [
      ['総則', 'H1'],
      ['目的', 'H2'],
      ['付記', 'H2', inList(0)],
      ['定義', 'Own'],
    ];
    const written = body.map(([text, id, more = '']) => paragraph(text, val('pStyle', id) + more));
    expect(await wordText(written, { styles, ...single(...levels) })).toBe(
      '# 第一章 総則\n\n## 第1条 目的\n\n## 付記\n\n## 第2条 定義',
    );
  });

  it('follows a list style to its definition', async () => {
    const numbering = definition(0, ...CLAUSES) + definition(1, val('numStyleLink', 'Legal')) + list(1, 1) + list(2, 0);
    expect(
      await wordText([item('A'), item('B', 1)], { numbering, styles: style('Legal', `<w:pPr>${inList(2)}</w:pPr>`) }),
    ).toBe('1. A\n   - (a) B');
  });

  it('does not count a deleted paragraph', async () => {
    const deleted = paragraph(`<w:del>${run('Old')}</w:del>`, `${inList(1, 0)}<w:rPr><w:del/></w:rPr>`);
    expect(await wordText([item('A'), deleted, item('B')], single(...CLAUSES))).toBe('1. A\n2. B');
  });

  it('fills a cell that holds only its number', async () => {
    const row = (name) => `<w:tr><w:tc>${item('')}</w:tc><w:tc>${paragraph(name)}</w:tc></w:tr>`;
    expect(await wordText(`<w:tbl>${row('Oban')}${row('Mull')}</w:tbl>`, single(...CLAUSES))).toContain(
      '| 1. | Oban |\n| 2. | Mull |',
    );
  });

  it('keeps a bullet that is a check box, and nests another list by its indent', async () => {
    const box = level(
      0,
      'bullet',
      '\uf0fe',
      '<w:rPr><w:rFonts w:ascii="Wingdings"/></w:rPr><w:pPr><w:ind w:left="720"/></w:pPr>',
    );
    const numbering = single(...CLAUSES).numbering + definition(1, box) + list(2, 1);
    expect(await wordText([item('A'), item('done', 0, 2), item('B')], { numbering })).toBe('1. A\n   - ☑ done\n2. B');
  });

  it.each([
    ['lowerLetter', 28, 'bb'],
    ['upperRoman', 1994, 'MCMXCIV'],
    ['ordinal', 112, '112th'],
    ['ordinal', 22, '22nd'],
    ['ordinalText', 20, 'Twentieth'],
    ['cardinalText', 42, 'Forty-two'],
    ['decimalEnclosedCircle', 20, '⑳'],
    ['decimalEnclosedCircle', 21, '21'],
    ['decimalFullWidth', 10, '１０'],
    ['aiueoFullWidth', 3, 'ウ'],
    ['irohaFullWidth', 2, 'ロ'],
    ['japaneseCounting', 110, '百十'],
    ['chineseCountingThousand', 101, '一百〇一'],
    ['chineseCounting', 12, '十二'],
    ['ganada', 2, '나'],
    ['russianLower', 3, 'в'],
    ['hebrew1', 15, 'טו'],
    ['001, 002, 003, ...', 7, '007'],
    ['lowerRoman', 0, '0'],
    ['lowerLetter', 1e9, '1000000000'],
  ])('writes %s %d as %s', (format, count, written) => {
    expect(numeral(count, format)).toBe(written);
  });
});
