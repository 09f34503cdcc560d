// Reads a Jupyter notebook as its Markdown and code cells, with their text outputs.
import { stripVTControlCharacters } from 'node:util';
import { createDocument, numberBlocks } from '../../model/create.ts';
import type { Document } from '../../model/document.ts';
import { Failure } from '../../model/warnings.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { addBlock, embed } from '../assemble.ts';
import { readHtmlInSlices } from '../html/reader.ts';
import { readMarkdown } from '../markdown/reader.ts';

type Fields = Record<string, unknown>;

const INLINE_FILE = /data:[\w.+-]+\/[\w.+-]+;base64,[\w+/=]+/g;
/** What Python prints for an object that is meant to be shown, not read. */
const PLACEHOLDER = /^<[^\n]*>$/;
/** Python writes these into JSON, which has none. Jupyter puts each value on a line, and no string ends one unquoted. */
const NOT_A_NUMBER = /(?:NaN|-?Infinity)(?=,?\r?\n)/g;

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : {});
const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.map(fieldsOf) : []);

/** Text is stored whole or as a list of lines. */
const textOf = (value: unknown, separator = ''): string =>
  [value]
    .flat()
    .filter((line) => typeof line === 'string')
    .join(separator);

export async function readNotebook(raw: string, url: string | undefined, deadline: Deadline): Promise<Document> {
  const { cells, metadata } = parse(raw);
  const document = createDocument('markdown', raw, url);
  const named = textOf(fieldsOf(metadata.language_info).name ?? fieldsOf(metadata.kernelspec).language);
  const language = /^[\w+#-]{1,24}$/.test(named) ? named.toLowerCase() : undefined;

  const addCode = (text: string, fence: string | undefined): void => {
    const code = text.replaceAll('\r\n', '\n').replace(/^\n+/, '').trimEnd();
    if (code) addBlock(document, 'code', code).language = fence;
  };
  const addMarkdown = async (text: string): Promise<void> => {
    const cell = await readMarkdown(text.replace(INLINE_FILE, 'data:'), url, deadline);
    if (document.blocks.length === 0) document.declared = cell.declared;
    embed(document, cell);
  };

  for (const cell of cells) {
    deadline.check();
    const source = textOf(cell.source ?? cell.input);
    if (cell.cell_type === 'code') addCode(source, language);
    else if (cell.cell_type === 'heading') await addMarkdown(`${'######'.slice(0, Number(cell.level) || 1)} ${source}`);
    else await addMarkdown(source);

    for (const output of listOf(cell.outputs)) {
      const data = fieldsOf(output.data);
      const plain = plainOutput(output);
      const html = textOf(data['text/html']);
      const markdown = textOf(data['text/markdown'] ?? data['text/latex']);
      if (markdown) await addMarkdown(markdown);
      else if (html && (!plain || PLACEHOLDER.test(plain)))
        embed(document, await readHtmlInSlices(html, url, deadline));
      else addCode(plain, 'output');
    }
  }
  // Badges and credits often stand above the title.
  const titles = document.blocks.filter(({ level }) => level === 1);
  document.declared.title ??= textOf(metadata.title) || (titles.length === 1 ? titles[0].text : undefined);
  numberBlocks(document);
  return document;
}

/** Version 3 of the format keeps its cells in worksheets. */
function parse(raw: string): { cells: Fields[]; metadata: Fields } {
  try {
    const { cells, worksheets, metadata } = JSON.parse(raw.replace(NOT_A_NUMBER, 'null'));
    return { cells: listOf(cells ?? worksheets.flatMap((sheet: Fields) => sheet.cells)), metadata: fieldsOf(metadata) };
  } catch (cause) {
    throw new Failure('unsupported-type', 'This notebook is damaged. Check that the file is whole.', { cause });
  }
}

/** As a terminal would leave it: without colours, and with only the last state of a progress bar. */
function plainOutput({ text, data, traceback, ename, evalue }: Fields): string {
  const printed =
    textOf(text ?? fieldsOf(data)['text/plain']) || textOf(traceback, '\n') || textOf([ename, evalue], ': ');
  return stripVTControlCharacters(printed)
    .split('\n')
    .map((line) => line.split('\r').findLast(Boolean) ?? '')
    .join('\n')
    .trimEnd();
}
