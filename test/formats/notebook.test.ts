import { expect, it } from 'vitest';
import { printed, readBytes } from './support.ts';

const read = (notebook) => readBytes(JSON.stringify(notebook), { fileName: 'a.ipynb' });
const code = (...outputs) => ({ cell_type: 'code', source: 'run()', outputs });

it.each([
  ['a progress bar', { text: ['10%\r', '100%\r\n', 'done'] }, '```output\n100%\ndone\n```'],
  ['an error', { traceback: ['\x1b[0;31mKeyError\x1b[0m', 'line 2'] }, '```output\nKeyError\nline 2\n```'],
  ['a table', { data: { 'text/plain': 'a  1', 'text/html': '<table>' } }, '```output\na  1\n```'],
  ['HTML', { data: { 'text/plain': '<IPython.HTML object>', 'text/html': '<p>Fee<p hidden>no' } }, 'Fee'],
  ['Markdown', { data: { 'text/plain': '<Markdown>', 'text/markdown': '**Fee**' } }, '**Fee**'],
])('shows the output of %s', async (_, output, shown) => {
  const notebook = { cells: [code(output)], metadata: { kernelspec: { language: 'R' } } };
  expect(printed(await read(notebook))).toBe(`\`\`\`r\nrun()\n\`\`\`\n\n${shown}`);
});

it('drops inline images, and keeps an open comment to its cell', async () => {
  const cells = ['![map](data:image/png;base64,iVBOR+/=)', '<!-- note', 'Fees'];
  const document = await read({ cells: cells.map((source) => ({ cell_type: 'markdown', source })) });
  expect(printed(document)).toMatch(/^!\[map\]\(data:\)[\s\S]*Fees$/);
});

it('reads version 3', async () => {
  const cells = [
    { cell_type: 'heading', level: 2, source: ['Fees'] },
    { cell_type: 'code', input: ['a = 1'] },
  ];
  expect(printed(await read({ worksheets: [{ cells }] }))).toBe('## Fees\n\n```\na = 1\n```');
});

it('passes over cells of any other shape, and refuses a damaged file', async () => {
  expect(printed(await read({ cells: [null, 5, { source: { a: 1 }, outputs: 'x' }, code(null)] }))).toBe(
    '```\nrun()\n```',
  );
  for (const text of ['{"cells": [{"cell_type"', 'null', '{}'])
    await expect(readBytes(text, { fileName: 'a.ipynb' })).rejects.toMatchObject({ code: 'unsupported-type' });
});

it('refuses more cells than a document may have blocks', () =>
  expect(read({ cells: Array(300_001).fill(code()) })).rejects.toMatchObject({ code: 'too-large' }));

it("reads a file with Python's NaN in an output", async () => {
  const notebook = { cells: [code({ data: { 'text/plain': '[1, NaN]', 'application/json': [0, 0] } })] };
  const text = JSON.stringify(notebook, null, 1).replace('0', 'NaN').replace('0', '-Infinity');
  expect(printed(await readBytes(text, { fileName: 'a.ipynb' }))).toBe('```\nrun()\n```\n\n```output\n[1, NaN]\n```');
});
