import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { printed, readBytes, sieveBytes } from './support.ts';

const PORTS = Array.from({ length: 300 }, (_, id) => ({
  id,
  name: id === 217 ? 'Tobermory' : `Port, "number" ${id}`,
  berths: [{ depth: id % 9 }, { depth: 3 }],
  note: 'Sheltered from the west, with fuel and water on the quay.',
}));
const XML = `<?xml version="1.0"?><ports>${PORTS.map(({ id, name, note }) => `<port id="${id}"><name>${name}</name><note>${note}</note></port>`).join('')}</ports>`;

describe('plain text', () => {
  it('comes back as written, with nothing escaped', async () => {
    const text = 'NOTES\n  * a_b <c>\n\n\n\n\t1. 5 * 3 & more\\';
    expect(printed(await readBytes(`${text.replaceAll('\n', '\r\n')}\r\n`))).toBe(text);
  });

  it('survives being cut into blocks, whatever it holds', () => {
    const line = fc.stringMatching(/^ {0,6}[a-z][a-z ,.]{0,200}[a-z]$/, { size: 'large' });
    const lines = fc.array(fc.oneof({ arbitrary: line, weight: 30 }, fc.constantFrom('', '  ')), { size: 'large' });
    return fc.assert(
      fc.asyncProperty(lines, async (middle) => {
        const text = ['first', ...middle, 'last'].join('\n');
        expect(printed(await readBytes(text))).toBe(text);
      }),
      { seed: 1, numRuns: 100 },
    );
  });
});

describe.each([
  ['minified JSON', JSON.stringify({ ports: PORTS }), '"id":217'],
  ['indented JSON', JSON.stringify({ ports: PORTS }, null, 2), '"id": 217'],
  ['minified XML', XML, 'id="217"'],
])('%s', (_, text, id) => {
  it('is kept intact, in small blocks', async () => {
    const document = await readBytes(text);
    expect(printed(document)).toBe(text);
    expect(Math.max(...document.blocks.map((block) => block.text.length))).toBeLessThan(1000);
  });

  it('answers a query with the whole record', async () => {
    const { markdown } = await sieveBytes(text, { query: 'Tobermory', maxTokens: 300 });
    expect(markdown).toContain('Tobermory');
    expect(markdown).toContain(id);
  });
});

it('returns JSON that still parses', async () => {
  expect(JSON.parse((await sieveBytes(JSON.stringify(PORTS))).markdown)).toEqual(PORTS);
});

it.each([
  ['a.csv', ''],
  ['a.eml', 'From: ann@a.test\n\n'],
])('drops the colour codes in %s', async (fileName, head) => {
  const { blocks } = await readBytes(`${head}\x1b[32mTern\x1b[0m`, { fileName });
  expect(blocks.at(-1).text).toBe('Tern');
});
