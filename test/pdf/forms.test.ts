// Pages with many fields, which are drawn in no order.
import { expect, it } from 'vitest';
import { convertPdf } from '../../src/read/pdf/convert.ts';
import { texts } from '../formats/support.ts';
import { addDrawn, pdf, stack } from './support.ts';

/** Each field is `[value, x, y]`, with the baseline of its text. */
async function filled(items, fields) {
  const bytes = await pdf((document) => {
    const page = addDrawn(document, items);
    for (const [index, [value, x, y]] of fields.entries()) {
      const field = document.getForm().createTextField(`field${index}`);
      field.setText(value);
      field.addToPage(page, { x, y: 797 - y, width: 120, height: 12 });
    }
  });
  return texts((await convertPdf(bytes)).blocks);
}

it('keeps each answer with its question and its number', async () => {
  const rows = Array.from({ length: 12 }, (_, row) => ({ row, y: 200 + 13 * row }));
  const question = (row) => `Name of the keeper who lit lamp ${row} in the winter`;
  const found = await filled(
    [...rows.map(({ row, y }) => [question(row), 80, y]), ...rows.map(({ row, y }) => [`${row + 1}a`, 50, y])],
    rows.map(({ row, y }) => [row % 3 ? `Keeper ${row}` : '', 400, y]),
  );
  expect(found).toEqual(rows.map(({ row }) => `${row + 1}a ${question(row)}${row % 3 ? ` Keeper ${row}` : ''}`));
});

it('puts an answer behind the caption over it', async () => {
  const found = await filled(
    [
      ['Vessel', 50, 200],
      ['Home port', 300, 200],
    ],
    [
      ['Morning Star', 50, 214],
      ['Oban', 300, 214],
    ],
  );
  expect(found.join(' ')).toBe('Vessel Morning Star Home port Oban');
});

it('reads boxes of prose that stand side by side one after the other', async () => {
  const boxes = [
    ['Give the address to which you want any', 'refund to be sent, if it is not your home.'],
    ['Give the address of the port in which the', 'vessel lies for most of the year.'],
  ];
  const found = await filled(
    boxes.flatMap((lines, box) => stack(lines, 50 + 250 * box, 200)),
    Array.from({ length: 12 }, (_, row) => ['', 400, 400 + 13 * row]),
  );
  expect(found).toEqual(boxes.map((lines) => lines.join(' ')));
});
