// Tables in PDFs, with rules and without, and the things that look like them.
import { afterAll, describe, expect, it } from 'vitest';
import { closeBrowser } from '../../src/load/render/browser.ts';
import { texts } from '../formats/support.ts';
import { draw, print, rule, stack } from './support.ts';

afterAll(closeBrowser);

const rowsOf = ({ blocks }) => texts(blocks.filter(({ kind }) => kind === 'row')).map((text) => text.split('\t'));
const cells = (rows, lefts = [50, 250, 330]) =>
  rows.flatMap((row, line) => row.flatMap((text, column) => (text ? [[text, lefts[column], 200 + 14 * line]] : [])));

const ACCOUNTS = [
  ['Item', '2023', '2024'],
  ['Income', '', ''],
  ['Fares', '1,200', '1,350'],
  ['Freight', '840', '(15)'],
  ['Costs', '', ''],
  ['Fuel and harbour dues of the fleet', '410', '455'],
];

describe('a table', () => {
  it('keeps its rows that have only a label', async () => {
    expect(rowsOf(await draw(cells(ACCOUNTS)))).toEqual(ACCOUNTS);
  });

  it('keeps its rows when it was drawn column by column', async () => {
    expect(rowsOf(await draw(cells(ACCOUNTS).sort((a, b) => a[1] - b[1])))).toEqual(ACCOUNTS);
  });

  it('loses its dot leaders', async () => {
    const dotted = ACCOUNTS.map(([label, ...figures], row) => [
      row > 0 && figures[0] ? label + '.'.repeat(72 - 1.8 * label.length) : label,
      ...figures,
    ]);
    expect(rowsOf(await draw(cells(dotted)))).toEqual(ACCOUNTS);
  });

  it('keeps the rows that share one ruled box', async () => {
    const rules = [
      ...[188, 204, 276].map((y) => rule(45, y, 400, y)),
      ...[45, 245, 325, 400].map((x) => rule(x, 188, x, 276)),
    ];
    expect(rowsOf(await draw([...rules, ...cells(ACCOUNTS)]))).toEqual(ACCOUNTS);
  });

  it('joins a wrapped label and a wrapped header', async () => {
    const rows = [
      ['', 'Foot', 'Cars and'],
      ['Route', 'passengers', 'lorries'],
      ['Oban to Mull by way of', '', ''],
      ['the sound', '120', '14'],
      ['Mull to Iona', '75', '0'],
      ['Iona to Staffa', '31', '0'],
    ];
    expect(
      rowsOf(await draw([...[188, 218, 276].map((y) => rule(45, y, 400, y)), ...cells(rows)])).slice(0, 2),
    ).toEqual([
      ['Route', 'Foot passengers', 'Cars and lorries'],
      ['Oban to Mull by way of the sound', '120', '14'],
    ]);
  });

  it('puts merged cells where they start, and a title in its frame outside', async () => {
    const document = await print(
      `<table border=1 cellpadding=1 style="border-collapse:collapse"><tr><td colspan=4>Table 1. Fares
      <tr><th rowspan=2>Route<th rowspan=2>Ticket<th colspan=2>Season<tr><th>Summer<th>Winter
      <tr><td rowspan=2>Oban<td>Single<td>7<td>5<tr><td>Return<td>12<td>9<tr><td>Mull<td>Single<td><td>3</table>`,
    );
    expect(texts(document.blocks)).toEqual([
      'Table 1. Fares',
      'Route\tTicket\tSeason\t',
      '\t\tSummer\tWinter',
      'Oban\tSingle\t7\t5',
      '\tReturn\t12\t9',
      'Mull\tSingle\t\t3',
    ]);
  });
});

it.each([
  [
    'a table of contents',
    cells([
      ['Fares', '3'],
      ['Routes', '7'],
      ['Freight', '12'],
      ['Index', '20'],
    ]),
  ],
  [
    'contents of two levels',
    cells(
      [
        ['1', 'Fares', '', '3'],
        ['', '1.1', 'Adults', '3'],
        ['', '1.2', 'Dogs', '5'],
        ['2', 'Map', '', '9'],
      ],
      [50, 70, 100, 400],
    ),
  ],
  [
    'an index',
    stack(
      ['Fares', 'Ferry', 'Foxes'].map((word, line) => `${word} ${'. '.repeat(20)}${30 - 9 * line}`),
      50,
      200,
    ),
  ],
  [
    'a numbered list',
    cells(
      [
        ['1.', 'Buy a ticket'],
        ['2.', 'Go aboard'],
        ['3.', 'Sit down'],
      ],
      [50, 80],
    ),
  ],
  ['three bulleted lists side by side', [50, 200, 350].flatMap((x) => stack(['• Ropes', '• Nets', '• Oars'], x, 200))],
  [
    'the contents of an appendix',
    cells(
      [
        ['A.1', 'Fares', '20'],
        ['A.2', 'Tides', '21'],
        ['A.3', 'Piers', '24'],
      ],
      [50, 90, 400],
    ),
  ],
  [
    'a framed listing with numbered lines',
    [
      ...stack(['1', '2', '3'], 50, 200, 10, 'Courier'),
      ...stack(['Open(tide);', 'Sail(now);', 'Land(soon);'], 90, 200, 10, 'Courier'),
      ...[191, 203, 215, 227].map((y) => rule(45, y, 400, y)),
    ],
  ],
  [
    'a chart with two axes',
    [
      ...cells([40, 30, 20, 10, 0].map((value) => [String(value), `${2 * value}%`])),
      ...[0, 1, 2, 3, 4].map((line) => rule(70, 197 + 14 * line, 240, 197 + 14 * line)),
    ],
  ],
])('%s is no table', async (_, items) => {
  expect(rowsOf(await draw(items))).toEqual([]);
});

const PORTS = [
  ['Port', 'What to expect'],
  ['Oban', 'Boats leave from the north pier every hour, unless the wind is from the west and the tide is out'],
  ['Isle of Mull and Iona', 'Buses meet each boat and run to the far end of the island'],
  ['Tiree', 'There is one sailing a day, and cars must be booked a week ahead in summer and at Easter'],
  ['Coll', 'The pier has no waiting room, so bring a coat and something hot to drink'],
];
const printTable = (css, [head, ...body], options) =>
  print(
    `<style>table{border-collapse:collapse;width:420px}th{text-align:left;width:90px}th+th{width:auto}td,th{padding:8px}${css}</style>
    <table><thead><tr><th>${head.join('<th>')}</thead>${body.map((row) => `<tr><td>${row.join('<td>')}`).join('')}</table>`,
    options,
  );

it.each([
  ['no rules', ''],
  ['a rule under each row', 'td,th{border-bottom:1px solid}'],
  ['every other row shaded', 'tr:nth-child(even){background:#eee}'],
  ['every other row shaded, and text at the top', 'tr:nth-child(even){background:#eee}td{vertical-align:top}'],
])('reads a table of wrapped text with %s', async (_, css) => {
  expect(rowsOf(await printTable(css, PORTS))).toEqual(PORTS);
});

it('rejoins a row that a page break cuts', async () => {
  const rows = [...PORTS, ['Barra', `Sail ${'on and on '.repeat(150)}home`], ['Eigg', 'Ask first'], ['Rum', 'Walk']];
  expect(rowsOf(await printTable('td,th{border:1px solid;vertical-align:top}', rows))).toEqual(rows);
});
