// The links of a PDF.
import { PDFString } from 'pdf-lib';
import { afterAll, expect, it } from 'vitest';
import { closeBrowser } from '../../src/load/render/browser.ts';
import { sieveBytes } from '../formats/support.ts';
import { checkDocument } from '../support/invariants.ts';
import { addDrawn, pdf, print, prose } from './support.ts';

afterAll(closeBrowser);

const URL = 'https://ferry.test/fares';

const linked = (text, uri, Rect) =>
  pdf((document) => {
    const { context } = document;
    const link = context.obj({ Subtype: 'Link', Rect, A: { S: 'URI', URI: PDFString.of(uri) } });
    addDrawn(document, [[text, 50, 200]]).node.addAnnot(context.register(link));
  });

it('gives a link to the words in its box', async () => {
  const bytes = await linked('See the winter fares first.', URL, [85, 597, 138, 610]);
  expect((await sieveBytes(bytes, { links: 'all' })).markdown).toBe(`See the [winter fares](${URL}) first.`);
});

it('does not repeat an address that is written out', async () => {
  const bytes = await linked(URL, URL, [48, 597, 300, 610]);
  expect((await sieveBytes(bytes, { links: 'all' })).markdown).toBe(URL);
});

it('does not pass on a script', async () => {
  const bytes = await linked('Fares', 'javascript:sail', [48, 597, 300, 610]);
  expect((await sieveBytes(bytes, { links: 'all' })).markdown).toBe('Fares');
});

it('keeps a link whole over lines, around code and in a cell', async () => {
  const document = await print(
    `<p>Read <a href="${URL}">${prose(1, 2)} Run <code>sail</code> now</a> <code>or</code> later.
    <table border=1 cellpadding=6><tr><th>Route<th>Fare<tr><td><a href="${URL}/oban">Oban</a><td>£7</table>`,
  );
  checkDocument(document);
  const links = document.blocks.flatMap(({ text, spans }) =>
    spans.filter(({ href }) => href).map(({ start, end, href }) => [text.slice(start, end), href]),
  );
  expect(links).toEqual([
    [`${prose(1, 2)} Run sail now`, URL],
    ['Oban', `${URL}/oban`],
  ]);
});
