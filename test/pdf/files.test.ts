// PDF files through the whole call: their properties, their forms, and those that cannot be read.
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { degrees, PDFHexString, PDFName, PDFString } from 'pdf-lib';
import { describe, expect, it } from 'vitest';
import { Failure } from '../../src/model/warnings.ts';
import { convertPdf } from '../../src/read/pdf/convert.ts';
import { withPdfium } from '../../src/read/pdf/extract/pdfium.ts';
import { sieveBytes } from '../formats/support.ts';
import { checkDocument } from '../support/invariants.ts';
import { addDrawn, addScan, addText, LINE, pdf, rule, stack } from './support.ts';

/** Text in a font that says only which character each of its codes stands for. */
function addMapped(document, characters) {
  const { context } = document;
  const hex = (text) => Buffer.from(text, 'utf16le').swap16().toString('hex');
  const codes = characters.map((_, index) => (65 + index).toString(16));
  const pairs = characters.map((text, index) => `<${codes[index]}> <${hex(text)}>`).join(' ');
  const map = `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${codes.length} beginbfchar ${pairs} endbfchar endcmap`;
  const ToUnicode = context.register(context.stream(map));
  const page = document.addPage();
  const font = context.register(context.obj({ Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica', ToUnicode }));
  const shown = `BT ${page.node.newFontDictionary('F', font)} 12 Tf 200 600 Td <${codes.join('')}> Tj ET`;
  page.node.addContentStream(context.register(context.stream(shown)));
}

/** Text in a font that is not embedded, and that only a predefined CMap decodes. */
function addJapanese(document, cmap, lines, step = cmap.endsWith('V') ? () => '-16 0' : () => '0 -16') {
  const { context } = document;
  const BaseFont = 'Ryumin-Light';
  const descendant = {
    Type: 'Font',
    Subtype: 'CIDFontType0',
    BaseFont,
    CIDSystemInfo: { Registry: PDFString.of('Adobe'), Ordering: PDFString.of('Japan1'), Supplement: 2 },
    FontDescriptor: { Type: 'FontDescriptor', FontName: BaseFont, Flags: 6 },
  };
  const font = context.obj({ Type: 'Font', Subtype: 'Type0', BaseFont, Encoding: cmap, DescendantFonts: [descendant] });
  const page = document.addPage();
  const name = page.node.newFontDictionary('F', context.register(font));
  const shown = lines.map(
    (line, index) => `<${Buffer.from(line, 'utf16le').swap16().toString('hex')}> Tj ${step(index)} Td`,
  );
  page.node.addContentStream(context.register(context.stream(`BT ${name} 12 Tf 200 600 Td ${shown.join(' ')} ET`)));
}

const failureOf = async (bytes, options = {}) => {
  const { ok, warnings } = await sieveBytes(bytes, options);
  expect(ok).toBe(false);
  return `${warnings[0].code}: ${warnings[0].detail}`;
};

describe('a PDF', () => {
  it('gives text, title, date, facts and links to its pages, whatever the header says', async () => {
    const bytes = await pdf((document) => {
      document.setTitle('Ferry report');
      document.setCreationDate(new Date('2024-03-05T12:00:00Z'));
      document.addPage();
      addText(document);
    });
    const { markdown, state, warnings } = await sieveBytes(
      bytes,
      {},
      { contentType: 'text/html', url: 'https://ferry.test/r' },
    );
    expect(markdown).toBe(`# Ferry report\n\n${LINE}`);
    expect(state).toMatchObject({
      publishedAt: '2024-03-05',
      facts: [{ value: 40, unit: 't' }],
      chunks: [{ url: 'https://ferry.test/r#page=2' }],
    });
    expect(warnings).toEqual([]);
  });

  it('gives a page whole, with the paragraph that runs into it', async () => {
    const bytes = await pdf((document) => {
      const pages = [
        [
          'The ferry leaves the east pier at dawn and then, once the tide has turned, it',
          'makes for the island, which it reaches at noon unless the harbour master has',
        ],
        ['ordered it to wait outside.', '', '', 'Tickets are sold on board.'],
        ['Dogs travel free.'],
      ];
      for (const lines of pages)
        document.addPage().drawText(lines.join('\n'), { x: 50, y: 500, size: 11, lineHeight: 14 });
    });
    const { markdown } = await sieveBytes(bytes, { section: 'page=2' });
    expect(markdown).toMatch(/master has ordered it to wait outside\.\n\nTickets are sold on board\.$/);
  });

  it.each(['Microsoft Word - draft3.doc', 'draft3_final', 'Networking draft3.key', 'Layout 1', '新規文書2'])(
    'does not take %s for its title',
    async (title) => {
      const bytes = await pdf((document) => {
        document.setTitle(title);
        addText(document);
      });
      expect((await sieveBytes(bytes)).markdown).toBe(LINE);
    },
  );

  it('keeps the letters of a right-to-left ligature in order', async () => {
    const bytes = await pdf((document) => addMapped(document, ['م', 'لا', 'س']));
    expect((await convertPdf(bytes)).raw).toBe('سلام');
  });

  it('whose fonts name no characters says so', async () => {
    const bytes = await pdf((document) => addMapped(document, [...'\ue001\ue002\ue003\ue004']));
    expect(await failureOf(bytes)).toMatch(/^unsupported-type: The fonts.*OCR/);
  });

  it.each(['UniJIS-UCS2-H', 'UniJIS-UCS2-V'])('in Japanese is decoded by the predefined CMap %s', async (cmap) => {
    const bytes = await pdf((document) =>
      addJapanese(document, cmap, ['灯台守は夜明けに港の台帳を開き最後の連', '絡船を待った']),
    );
    expect((await sieveBytes(bytes)).markdown).toContain('灯台守は夜明けに港の台帳を開き最後の連絡船を待った');
  });

  it('in vertical Japanese is text, though each character was placed by itself', async () => {
    const text = '灯台守は夜明けに港の台帳を開き最後の連絡船を待ち続けていた。';
    const down = (index) => (index % 10 === 9 ? '-18 108' : '0 -12');
    const bytes = await pdf((document) => addJapanese(document, 'UniJIS-UCS2-H', [...text], down));
    expect((await sieveBytes(bytes)).markdown).toBe(text);
  });

  it('is read along its lines when they run up the page', async () => {
    const options = { x: 100, y: 100, size: 11, lineHeight: 13, rotate: degrees(90) };
    const bytes = await pdf((document) =>
      document.addPage().drawText('The ferry leaves the quay at six and\nreturns at nine.', options),
    );
    expect((await sieveBytes(bytes)).markdown).toContain('The ferry leaves the quay at six and returns at nine.');
  });

  it('includes what was typed into its form', async () => {
    const bytes = await pdf((document) => {
      addText(document, 'Vessel:');
      const field = document.getForm().createTextField('vessel');
      field.setText('Morning Star');
      field.addToPage(document.getPage(0), { x: 100, y: 494, height: 18 });
      const box = document.getForm().createCheckBox('insured');
      box.addToPage(document.getPage(0), { x: 50, y: 398, width: 10, height: 10 });
      box.check();
      const list = document.getForm().createOptionList('ports');
      list.setOptions(['Oban', 'Mull', 'Iona']);
      list.enableMultiselect();
      list.select(['Oban', 'Iona']);
      list.addToPage(document.getPage(0), { x: 50, y: 200 });
      document.getPage(0).drawText('Insured', { x: 70, y: 400, size: 11 });
    });
    expect((await sieveBytes(bytes)).markdown).toMatch(/Vessel: Morning Star\n\n\\?\[x\] Insured\n\nOban, Iona/);
  });

  it('that is scanned says so', async () => {
    expect(await failureOf(await pdf(addScan))).toMatch(/^unsupported-type: .*scanned.*OCR/);
  });

  it('that is partly scanned names the pages that were not read', async () => {
    const bytes = await pdf((document) => {
      addText(document);
      return addScan(document);
    });
    const { markdown, warnings } = await sieveBytes(bytes);
    expect(markdown).toContain(LINE);
    expect(warnings).toEqual([{ code: 'thin-content', detail: expect.stringContaining('1 of 2 (page 2)') }]);
  });

  it('names a page that is a picture under a header, among pages of text', async () => {
    const bytes = await pdf(async (document) => {
      addDrawn(document, stack(Array(40).fill(LINE), 50, 100));
      addDrawn(document, [['The Harbour Gazette, volume 85, Thursday 6 August', 50, 40]], await addScan(document));
    });
    expect((await sieveBytes(bytes)).warnings).toMatchObject([{ detail: expect.stringContaining('(page 2)') }]);
  });

  it('that needs a password says so', async () => {
    const bytes = await pdf((document) => {
      addText(document);
      const { context } = document;
      const key = PDFHexString.of('ab'.repeat(32));
      context.trailerInfo.ID = context.obj([key, key]);
      context.trailerInfo.Encrypt = context.register(
        context.obj({ Filter: 'Standard', V: 1, R: 2, P: -4, O: key, U: key }),
      );
    });
    expect(await failureOf(bytes)).toMatch(/^unsupported-type: .*encrypted.*password/);
  });

  it('that is cut short says so', async () => {
    expect(await failureOf((await pdf(addText)).subarray(0, 200))).toMatch(/^unsupported-type: .*damaged/);
  });

  it('is stopped at the deadline, and the next one is read', async () => {
    const endless = await pdf((document) => {
      const { context } = document;
      // Each form draws the one before it ten times.
      let form = context.register(context.stream('BT /F 9 Tf (x) Tj ET', { Subtype: 'Form' }));
      for (let depth = 0; depth < 12; depth++) {
        form = context.register(
          context.stream('/X Do '.repeat(10), { Subtype: 'Form', Resources: { XObject: { X: form } } }),
        );
      }
      const { node } = document.addPage();
      node.addContentStream(context.register(context.stream(`${node.newXObject('X', form)} Do`)));
    });
    expect(await failureOf(endless, { timeoutMs: 1500 })).toMatch(/^fetch-failed: Timed out|^too-large/);
    expect((await sieveBytes(await pdf(addText))).markdown).toContain(LINE);
  });

  it('that unpacks to gigabytes is refused, its memory is freed, and the next one is read', async () => {
    const bomb = await pdf((document) => {
      const { context } = document;
      const packed = deflateSync(Buffer.alloc(100_000_000, ' '), { level: 1 });
      const stream = context.register(context.stream(packed, { Filter: 'FlateDecode' }));
      document.addPage().node.set(PDFName.of('Contents'), context.obj(Array(40).fill(stream)));
    });
    const before = process.memoryUsage.rss();
    expect(await failureOf(bomb, { timeoutMs: 120_000 })).toMatch(/^too-large: .*memory/);
    await expect.poll(process.memoryUsage.rss, { timeout: 20_000 }).toBeLessThan(before + 700_000_000);
    expect((await sieveBytes(await pdf(addText))).markdown).toContain(LINE);
  }, 150_000);

  it('names a page that is damaged, and gives the others', async () => {
    const bytes = await pdf((document) => {
      addText(document);
      document.context.assign(document.addPage().ref, document.context.obj(7));
      document.pageCache.invalidate();
    });
    const { markdown, warnings } = await sieveBytes(bytes);
    expect(markdown).toContain(LINE);
    expect(warnings).toEqual([{ code: 'thin-content', detail: expect.stringMatching(/^Damaged.*\(page 2\)/) }]);
  });

  it('with any bytes changed is read or refused', async () => {
    const cells = [0, 1, 2].flatMap((row) => [
      rule(50, 90 + 20 * row, 250, 90 + 20 * row),
      rule(50 + 100 * row, 90, 50 + 100 * row, 130),
      [`Crate ${row}`, 55, 105 + 20 * row],
      ['40', 155, 105 + 20 * row],
    ]);
    const sound = await pdf((document) => addDrawn(document, [...cells, [LINE, 50, 300]]));
    const changes = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.constantFrom(...Buffer.from('0919 -./<[('))), {
      maxLength: 40,
    });
    const property = fc.asyncProperty(changes, async (edits) => {
      const bytes = sound.slice();
      for (const [at, byte] of edits) bytes[at] = byte;
      await convertPdf(bytes).then(checkDocument, (error) => expect(error).toBeInstanceOf(Failure));
    });
    await fc.assert(property, { seed: 15, numRuns: 150 });
  });

  it("lacks nothing for a book's picture cover", async () => {
    const bytes = await pdf(async (document) => {
      await addScan(document);
      for (let page = 0; page < 20; page++) addText(document, `${'abcdefghijklmnopqrst'[page]} ${LINE}`);
    });
    expect(await sieveBytes(bytes)).toMatchObject({ ok: true, warnings: [] });
  });
});

describe('the memory of PDFium', () => {
  const instance = () => withPdfium((pdfium) => pdfium);

  it('is all given back after a file', async () => {
    const bytes = await pdf((document) => {
      addText(document);
      document.getForm().createTextField('vessel').addToPage(document.getPage(0));
    });
    // A block too large for any hole lies at the end of what is in use.
    const endAfter = async (files) => {
      for (let count = 0; count < files; count++) await convertPdf(bytes);
      return withPdfium(({ call }) => {
        const address = call.malloc(2 ** 23);
        call.free(address);
        return address;
      });
    };
    const settled = await endAfter(20);
    expect((await endAfter(300)) - settled).toBeLessThan(50_000);
  });

  it('is let go once it has grown large', async () => {
    const first = await instance();
    expect((await instance()) === first).toBe(true);
    await withPdfium(({ call }) => call.free(call.malloc(200_000_000)));
    expect((await instance()) === first).toBe(false);
  });
});
