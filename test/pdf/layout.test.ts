// PDFs that Chromium prints, with and without tags, and PDFs drawn line by line.
import { PDFHexString, PDFName } from 'pdf-lib';
import { afterAll, describe, expect, it } from 'vitest';
import { closeBrowser } from '../../src/load/render/browser.ts';
import { convertPdf } from '../../src/read/pdf/convert.ts';
import { asTyped } from '../../src/read/pdf/extract/glyphs.ts';
import { content, furniture, printed, sieveBytes, texts } from '../formats/support.ts';
import { addDrawn, draw, LINE, pdf, print, prose, rule, stack } from './support.ts';

afterAll(closeBrowser);

const PARAGRAPHS = Array.from({ length: 40 }, (_, number) => prose(number, 2 + (number % 5)));
const paragraphs = (list) => list.map((text) => `<p>${text}</p>`).join('');

describe.each([{ tagged: true }, { tagged: false }])('a printed page, %j', (options) => {
  it('keeps headings, lists, code and tables', async () => {
    const document = await print(
      `<h1>Ferry guide</h1><p>${prose(1)}</p><h2>Boarding</h2>
      <ol><li>Buy a ticket<ol><li>online</li><li>on board</li></ol></li><li>${prose(2)}</li></ol>
      <p>Run <code>sail</code> within 10<sup>3</sup> seconds:</p><pre>if (tide) {\n  sail(now);\n\n}</pre><h2>Fares</h2>
      <table cellpadding=8><tr><th>Route</th><th>Fare</th><th width=200>Note</th></tr>
      <tr><td>Oban</td><td>£7</td><td>Runs daily in summer, and on weekdays in winter if it is calm</td></tr>
      <tr><td>Mull</td><td></td><td>Free</td></tr></table><p>${prose(3)}</p>`,
      options,
    );
    expect(printed(document).split('\n\n')).toEqual([
      '# Ferry guide',
      prose(1),
      '## Boarding',
      `1. Buy a ticket\n   1. online\n   2. on board\n2. ${prose(2)}`,
      'Run `sail` within 10³ seconds:',
      '```\nif (tide) {\n  sail(now);',
      '}\n```',
      '## Fares',
      '| Route | Fare | Note |\n|---|---|---|\n| Oban | £7 | Runs daily in summer, and on weekdays in winter if it is calm |\n| Mull | | Free |',
      prose(3),
    ]);
  });

  it.each([1, 2, 3])('rejoins paragraphs across %i columns and pages, without the margins', async (columns) => {
    const margin = (html) => `<div style="font-size:9px;margin:auto">${html}</div>`;
    const document = await print(
      `<h1>The ledger of the harbour office, as the keepers wrote it</h1>
      <div style="columns:${columns};text-align:justify">${paragraphs(PARAGRAPHS)}</div>`,
      {
        ...options,
        displayHeaderFooter: true,
        headerTemplate: margin('Harbour Office'),
        footerTemplate: margin('Sheet <span class=pageNumber></span>'),
      },
    );
    expect(texts(content(document)).slice(1)).toEqual(PARAGRAPHS);
    expect(texts(furniture(document)).slice(0, 4)).toEqual(['Harbour Office', 'Sheet 1', 'Harbour Office', 'Sheet 2']);
    expect(new Set(content(document).map(({ anchor }) => anchor))).toContain('page=3');
  });

  it('parts cells that nearly touch', async () => {
    const rows = ['Plan\tPrice\tSeats', 'Starter\t$10\t3', 'Business\t$250\t50'];
    const body = rows.map((row) => `<tr><td>${row.replaceAll('\t', '<td>')}`).join('');
    expect(texts((await print(`<table border=1 cellpadding=3>${body}</table>`, options)).blocks)).toEqual(rows);
  });

  it('keeps every row of a table that runs over pages, under one header', async () => {
    const rows = Array.from({ length: 120 }, (_, number) => [`Crate ${number}`, `${number % 7} kg`]);
    const body = rows.map((cells) => `<tr><td>${cells.join('<td>')}`).join('');
    const document = await print(
      `<table width=100% cellpadding=6><thead><tr><th>Item<th>Weight</thead>${body}</table>`,
      options,
    );
    expect(texts(content(document))).toEqual(['Item\tWeight', ...rows.map((cells) => cells.join('\t'))]);
    expect(new Set(content(document).map(({ group }) => group.header.text))).toEqual(new Set(['Item\tWeight']));
  });
});

it.each([true, false])('finds bullets that are drawn as shapes, tagged: %s', async (tagged) => {
  const document = await print('<p>Bring:</p><ul><li>Rope<ul><li>Hemp</li></ul></li><li>Oars</li></ul>', {
    tagged,
  });
  expect(printed(document)).toBe('Bring:\n\n- Rope\n  - Hemp\n- Oars');
});

it.each([
  'שומר המגדלור פתח את היומן בשנת 2024 עם Linux Mint בבוקר.',
  'فتح حارس المنارة سجل الميناء (الأول) عند الفجر، لا غير.',
  'The word שלום עולם is a greeting.',
])('reads right to left: %s', async (text) => {
  expect(texts((await print(`<p dir=auto>${text}`)).blocks)).toEqual([text]);
});

it.each([13, 17, 21])('keeps paragraphs whole where sentences end lines and columns, at %i pixels', async (size) => {
  const short = Array.from(
    { length: 6 },
    (_, number) => `Entry ${number}.${' Tide. Nets. Fog. Gulls. Rain.'.repeat(30)} End.`,
  );
  const document = await print(
    `<div style="columns:2;text-align:justify;font-size:${size}px">${paragraphs(short)}</div>`,
  );
  expect(texts(content(document)).length).toBeLessThanOrEqual(short.length);
  expect(texts(content(document)).join(' ')).toBe(short.join(' '));
});

it('turns radicals back into kanji', () => {
  expect(asTyped('⼀⼈の⻑い⻘い船が神⼾へ⾏く', true)).toBe('一人の長い青い船が神戸へ行く');
});

describe('a drawn page', () => {
  it('is read by column even if it was drawn across them', async () => {
    const column = (name) =>
      [0, 1, 2, 3, 4].map((line) => `the ${name} column goes on with line ${line} of its text and`);
    const [left, right] = [column('first'), column('other')];
    const document = await draw(
      left.flatMap((text, line) => [
        [text, 50, 200 + 12 * line],
        [right[line], 310, 200 + 12 * line],
      ]),
    );
    expect(texts(document.blocks).join(' ')).toBe([...left, ...right].join(' '));
  });

  it('has its footer after both columns, even if that was drawn first', async () => {
    const column = (name, x) =>
      stack(
        Array.from({ length: 8 }, (_, line) => `the ${name} column goes on with line ${line} of its text and`),
        x,
        200,
      );
    const document = await draw([['Harbour Review', 50, 400], ...column('first', 50), ...column('other', 310)]);
    expect(texts(document.blocks).map((text) => text.slice(0, 9))).toEqual(['the first', 'Harbour R']);
  });

  it('keeps narrow boxes that stand side by side apart', async () => {
    const document = await draw([...stack(['Jo Keeper', '5 Quay Lane', 'Oban'], 50, 200), ['Ref: Mull', 400, 217]]);
    expect(texts(document.blocks).join(' ')).toBe('Jo Keeper 5 Quay Lane Oban Ref: Mull');
  });

  it('reads text that was printed twice, to embolden it, once', async () => {
    expect(
      texts(
        (
          await draw([
            [LINE, 50, 200],
            [LINE, 50.3, 200],
          ])
        ).blocks,
      ),
    ).toEqual([LINE]);
  });

  it('loses the hyphens of the typesetter, and keeps those of the author', async () => {
    const lines = [
      'A lighthouse is well-kept, and this old light-',
      'house in the bay is known as the most well-',
      'kept of all.',
    ];
    const document = await draw(lines.map((text, line) => [text, 50, 200 + 12 * line]));
    expect(texts(document.blocks)).toEqual([
      'A lighthouse is well-kept, and this old lighthouse in the bay is known as the most well-kept of all.',
    ]);
  });

  it('keeps the hyphens of a compound, and a citation that opens a line', async () => {
    const lines = [
      'The keeper lit a lamp that was then quite state-',
      'of-the-art, as is told at some length by Keeper et al.',
      '[12] within their book.',
    ];
    expect(printed(await draw(stack(lines, 50, 200)))).toContain(
      'state-of-the-art, as is told at some length by Keeper et al. [12]',
    );
  });

  it('puts an accent that was drawn first on its letter', async () => {
    const document = await draw([
      ['Forn´', 50, 200],
      ['es', 70, 200],
    ]);
    expect(document.raw).toBe('Fornés');
  });

  it('keeps a label that ends a few pages of a long document', async () => {
    const pages = Array.from({ length: 20 }, (_, page) => [
      [prose(page, 1), 50, 300],
      ...(page % 7 ? [] : [['Note', 50, 760]]),
    ]);
    expect(furniture(await draw(...pages))).toEqual([]);
  });

  it('keeps lines at the top of pages that differ only in their figures', async () => {
    const pages = [40, 12, 75, 31].map((weight) => [
      [`Total: ${weight} kg`, 50, 60],
      [prose(weight, 1), 50, 300],
    ]);
    expect(furniture(await draw(...pages))).toEqual([]);
  });
});

describe('slides and posters', () => {
  it('keep a bullet whole, and a page number out of it', async () => {
    const slide = (number) => [
      [`Topic ${'ABC'[number - 1]}`, 50, 100, 36],
      ['•', 50, 640, 20],
      ['Ferries run all year, except on', 70, 640, 20],
      ['Christmas Day and in gales', 70, 670, 20],
      ['•', 50, 700, 20],
      ['Dogs travel free on every crossing to the isles', 70, 700, 20],
      [String(number), 560, 640 + 10 * number, 16],
    ];
    expect(printed(await draw(slide(1), slide(2), slide(3)))).toContain(
      '# Topic C\n\n- Ferries run all year, except on Christmas Day and in gales\n- Dogs travel free on every crossing to the isles',
    );
  });

  it('keep their titles, at one level, even if these count the pages', async () => {
    const bytes = await pdf((document) => {
      for (const [index, size] of [12, 14, 12, 13].entries()) {
        const items = [
          [`${index + 1}. Route ${'ABCD'[index]}`, 20, 520, size],
          [prose(index, 1), 20, 650],
        ];
        addDrawn(document, items, document.addPage([600, 300]));
      }
    });
    const titles = content(await convertPdf(bytes)).filter(({ level }) => level > 0);
    expect(titles.map(({ level, text }) => `${level} ${text}`)).toEqual([
      '1 1. Route A',
      '1 2. Route B',
      '1 3. Route C',
      '1 4. Route D',
    ]);
  });

  it('keep each large figure with its own caption', async () => {
    const document = await draw([
      ['25%', 80, 200, 40],
      ...stack(['of all crossings are made', 'before dawn'], 60, 220),
      ['310', 280, 200, 40],
      ...stack(['boats were moored here', 'in the winter'], 260, 220),
    ]);
    expect(texts(document.blocks)).toEqual([
      '25%',
      'of all crossings are made before dawn',
      '310',
      'boats were moored here in the winter',
    ]);
  });
});

describe('headings', () => {
  const body = (y) =>
    stack([`${LINE} It leaves the east pier at dawn and`, 'makes for the island, which it reaches at noon.'], 50, y);
  const headings = ({ blocks }) => blocks.filter(({ level }) => level > 0).map(({ level, text }) => `${level} ${text}`);

  it('come from bookmarks, even in the type of the text', async () => {
    const bytes = await pdf((document) => {
      const { context, catalog } = document;
      const page = addDrawn(document, [['Fares', 50, 188], ...body(200), ['Day tickets', 50, 224], ...body(236)]);
      const entry = (title, rest) =>
        context.register(context.obj({ Title: PDFHexString.fromText(title), Dest: [page.ref, 'Fit'], ...rest }));
      catalog.set(PDFName.of('Outlines'), context.obj({ First: entry('Fares', { First: entry('1.1 Day tickets') }) }));
    });
    expect(headings(await convertPdf(bytes))).toEqual(['1 Fares', '2 Day tickets']);
  });

  it('come from a number or a rare font, and not from a caption or a stamp', async () => {
    const document = await draw([
      ['2.1 Fares', 50, 170],
      ...body(200),
      ['Winter crossings', 50, 250, 10, 'TimesRomanItalic'],
      ...body(270),
      ['Table 3. Crossings by month', 50, 320, 10, 'HelveticaBold'],
      ...body(340),
      'q 0 1 -1 0 30 200 cm',
      ['Received at the harbour office', 0, 800, 20],
      'Q',
    ]);
    expect(headings(document)).toEqual(['1 2.1 Fares', '2 Winter crossings']);
  });

  it('come from an underline, or from small capitals', async () => {
    const document = await draw([
      ['Winter fares', 50, 170],
      rule(50, 172, 104, 172),
      ...body(190),
      ['N', 200, 240],
      ['IGHT BOATS', 207.2, 240, 8],
      ...body(260),
    ]);
    expect(headings(document)).toEqual(['1 Winter fares', '1 NIGHT BOATS']);
  });

  it('stay in their place on a page that opens with the end of a paragraph', async () => {
    const items = [['which it reaches at noon.', 50, 140], ['Fares', 50, 170, 14], ...body(190)];
    const { markdown } = await sieveBytes(await pdf((document) => addDrawn(document, items)));
    expect(markdown).toMatch(/^which it reaches at noon.\n\n## Fares\n/);
  });

  it('are two where a section opens with its subsection', async () => {
    const document = await draw([
      ['2.7', 50, 140, 14],
      ['Fares', 90, 140, 14],
      ['2.7.1', 50, 165, 12],
      ['Day tickets', 92, 165, 12],
      ...body(190),
    ]);
    expect(headings(document)).toEqual(['1 2.7 Fares', '2 2.7.1 Day tickets']);
  });
});

it('reads each heading in the margin before its own text', async () => {
  const sections = ['Fares', 'Boarding', 'Luggage', 'Pets'].map((title, number) => [title, prose(number)]);
  const row = ([title, text]) =>
    `<div style="display:flex;align-items:baseline"><h3 style="flex:1">${title}</h3><p style="flex:3">${text}</div>`;
  expect(texts(content(await print(sections.map(row).join(''))))).toEqual(sections.flat());
});

it('finishes a paragraph that flows round a box before it reads the box', async () => {
  const box = `<div style="float:right;width:40%;margin-left:2em"><h3 style="margin:0">Tides</h3>${prose(2, 2)}</div>`;
  expect(texts(content(await print(`${box}<p>${prose(1, 9)}<p>${prose(3)}`)))).toEqual([
    prose(1, 9),
    'Tides',
    prose(2, 2),
    prose(3),
  ]);
});

it('keeps the lines of an address apart', async () => {
  const address = ['Morag Bell', '255 Harbour Lane', 'Suite B', 'Oban PA34 4DB', 'Scotland'];
  expect(texts(content(await draw(stack(address, 50, 200))))).toEqual(address);
});
