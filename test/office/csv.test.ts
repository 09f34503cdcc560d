import fc from 'fast-check';
import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { readCsv } from '../../src/read/sheets/csv.ts';
import { Deadline } from '../../src/runtime/deadline.ts';
import { shown } from './support.ts';

const open = (text) => readCsv(text, { body: text }, new Deadline(30_000));
const TABLE = '| Boat | Fee | Length |\n|---|---|---|\n| Tern | 1,5 | 7 |\n| Gull | 2,5 | 9 |';
const CLEAN = 'Boat;Fee;Length\nTern;1,5;7\nGull;2,5;9\n';

describe('separated values', () => {
  it.each([
    ['semicolons and decimal commas', CLEAN],
    ['commas and quotes', 'Boat,Fee,Length\nTern,"1,5",7\nGull,"2,5",9'],
    ['control codes', CLEAN.replace('Tern', 'Te\u200brn\0')],
    ['tabs', CLEAN.replaceAll(';', '\t')],
    ['bars', CLEAN.replaceAll(';', '|')],
    ['a line that names the separator', `sep=:\r\n${CLEAN.replaceAll(';', ':')}`],
    ['mixed line ends', 'Boat;Fee;Length\r\nTern;1,5;7\rGull;2,5;9\n'],
    ['empty rows', `\n;;\n${CLEAN.replaceAll('\n', '\n;;\n')}`],
    ['empty columns and padding', CLEAN.replace(/^.+$/gm, '; $& ;;')],
    ['spaces before quotes', 'Boat, Fee, Length\nTern, "1,5", 7\nGull, "2,5", 9'],
  ])('give the same table with %s', (_, text) => {
    expect(shown(open(text))).toBe(TABLE);
  });

  it('keep a title, a preamble and notes out of the table', () => {
    expect(shown(open(`Fees, 2024\nExported;2024-03-05\n\n${CLEAN}\nSource: the harbour`))).toBe(
      `Fees, 2024\n\nExported 2024-03-05\n\n${TABLE}\n\nSource: the harbour`,
    );
  });

  it.each([
    [',2023,,2024,\nPort,In,Out,In,Out', 'Port|2023 In|2023 Out|2024 In|2024 Out'],
    ['Port,2023,,2024,\n,In,Out,In,Out', 'Port|2023 In|2023 Out|2024 In|2024 Out'],
    ['Port,,2023,,2024\n,In,Out,In,Out', 'Port|2023 In|2023 Out|2024 In|2024 Out'],
    ['Port,Boats,,,Total\n,Sail,Oar,Steam,', 'Port|Boats Sail|Boats Oar|Boats Steam|Total'],
  ])('give each column the label that stands over it in %j', (header, names) => {
    expect(open(`${header}\nOban,1,2,3,4\nMull,5,6,7,8`).blocks[0].text).toBe(names.replaceAll('|', '\t'));
  });

  it.each(['(a) Net.', '※速報値', 'Source: the harbour'])(
    'keep the note %s out of the table that it touches',
    (note) => {
      expect(shown(open(`${CLEAN}${note};;`))).toBe(`${TABLE}\n\n${note}`);
    },
  );

  it('keep one column of decimal commas whole', () => {
    expect(shown(open('Preis\n1,50\n2,75\n'))).toBe('| Preis |\n|---|\n| 1,50 |\n| 2,75 |');
  });

  it('show a text that is written as a formula to keep its zeros', () => {
    expect(open('Port,Code\nOban,="007"').blocks[1].text).toBe('Oban\t007');
  });

  it('do not take a first record for a header', () => {
    expect(open('2024-03-01,Tern,7.5\n2024-03-02,Gull,9').blocks[0].group.header).toBeUndefined();
    expect(open('Size,10,20\nSmall,5,6').blocks[0].group.header.text).toBe('Size\t10\t20');
  });

  it('take years for a header, but not figures', () => {
    expect(open('2023,2024\n5,6').blocks[0].group.header.text).toBe('2023\t2024');
    expect(open('1.5,2\n5,6').blocks[0].group.header).toBeUndefined();
  });

  it('start another table at another header, but not at a row without figures', () => {
    expect(shown(open(`${CLEAN}\nFuel\nKind;Price\nDiesel;2`))).toBe(
      `${TABLE}\n\nFuel\n\n| Kind | Price |\n|---|---|\n| Diesel | 2 |`,
    );
    expect(shown(open(`${CLEAN}\nSkua;free;unknown\nAuk;3;4`))).toBe(
      `${TABLE}\n| Skua | free | unknown |\n| Auk | 3 | 4 |`,
    );
  });

  it('lose no row to a stray quotation mark', () => {
    expect(shown(open('Boat,Fee\n"Tern,7\nGull,9'))).toBe('| Boat | Fee |\n|---|---|\n| "Tern | 7 |\n| Gull | 9 |');
  });

  it('keep every value in its column', () => {
    const value = fc.stringMatching(/^[a-c0-9][a-c0-9,;|" ]{0,6}[a-c0-9]$/);
    const rows = fc.array(fc.tuple(value, value, value), { minLength: 1, maxLength: 8 });
    const property = fc.property(rows, fc.constantFrom(',', ';', '\t'), (body, delimiter) => {
      const all = [['Boat', 'Fee', 'Length'], ...body];
      const { blocks } = open(Papa.unparse(all, { delimiter }));
      expect(blocks.map(({ text }) => text)).toEqual(all.map((row) => row.join('\t').replace(/ +/g, ' ')));
    });
    fc.assert(property, { seed: 15, numRuns: 300 });
  });

  it.each([
    ['rows', 'a,b\n'.repeat(300_001)],
    ['cells', ','.repeat(2e6)],
    ['cells', `${'a,'.repeat(2000)}a\n${`a${','.repeat(2000)}a\n`.repeat(600)}`],
  ])('are refused with too many %s', (parts, text) => {
    expect(() => open(text)).toThrow(
      expect.objectContaining({ code: 'too-large', message: expect.stringContaining(parts) }),
    );
  });
});
