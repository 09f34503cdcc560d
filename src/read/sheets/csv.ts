// Reads comma-, semicolon-, tab- or bar-separated values.
import Papa from 'papaparse';
import { createDocument, numberBlocks } from '../../model/create.ts';
import type { Document } from '../../model/document.ts';
import type { Source } from '../../model/input.ts';
import { checkCount, MAX_COUNTS } from '../../model/limits.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { SheetWriter } from './blocks.ts';
import { type Cell, cellText, type Row } from './grid.ts';

/** The comma comes last, so that it loses a tie: it is also a decimal sign. */
const SEPARATORS = ['\t', ';', '|', ','];
const SAMPLE_CHARS = 65_536;
const SAMPLE_ROWS = 100;
/** Excel's way to name the separator, on a first line of its own. */
const SEPARATOR_LINE = /^"?sep=(.)"?\n/i;
/** Quoted text, or the spaces between a separator and a quoted field, which would end its quoting. */
const QUOTED_OR_PADDING = /("[^"]*")|(?<=[,;]) +(?=")/g;
/** One column of figures with decimal commas, under its name. */
const DECIMAL_COLUMN = /^\n*\p{L}[^\n,]*(?:\n+-?\d[\d.]*(?:,\d*)?)+\n*$/u;
/** How exports keep Excel from dropping leading zeros. */
const TEXT_FORMULA = /^="([^"]*)"$/;

/** The most rows in succession that this separator cuts into the same number of fields. */
function regularity(sample: string, delimiter: string): number {
  const { data } = Papa.parse<string[]>(sample, {
    delimiter,
    newline: '\n',
    preview: SAMPLE_ROWS,
    skipEmptyLines: true,
  });
  let longest = 0;
  let run = 0;
  for (const [at, { length }] of data.entries()) {
    run = length === data[at - 1]?.length ? run + 1 : 1;
    if (length > 1) longest = Math.max(longest, run);
  }
  return longest;
}

/** Papa Parse's own guess averages over the first ten rows, so a title or decimal commas mislead it. */
function separatorOf(text: string, { contentType = '', fileName, url }: Source): string {
  const sample = text.slice(0, SAMPLE_CHARS);
  const saysTabs = contentType.includes('tab-separated') || /\.tsv(?:\?|$)/i.test(fileName ?? url ?? '');
  if (saysTabs && sample.includes('\t')) return '\t';
  if (DECIMAL_COLUMN.test(sample)) return ';';
  const scores = SEPARATORS.map((separator) => regularity(sample, separator));
  return SEPARATORS[scores.indexOf(Math.max(...scores))];
}

/** A stray quotation mark would swallow the lines after it, so each of those is read alone. */
function* lineByLine(text: string, delimiter: string): Generator<string[]> {
  for (const [line] of text.matchAll(/^.*$/gm)) {
    const quoted = line.includes('"') ? Papa.parse<string[]>(line, { delimiter }) : undefined;
    yield quoted?.errors.length === 0 ? quoted.data[0] : line.split(delimiter);
  }
}

/** A row is parsed whole, so one with too many fields is refused first. */
function refuseEndlessRows(text: string, delimiter: string): void {
  for (let start = 0, end = 0; start + MAX_COUNTS.cells <= text.length; start = end + 1) {
    end = text.indexOf('\n', start);
    if (end < 0) end = text.length;
    if (end - start >= MAX_COUNTS.cells)
      checkCount('cells', text.slice(start, end).split(delimiter, MAX_COUNTS.cells + 1).length);
  }
}

export function readCsv(raw: string, source: Source, deadline: Deadline): Document {
  const lines = raw.replace(/\r\n?/g, '\n');
  const padded = lines.replace(SEPARATOR_LINE, '');
  const text = /[,;] +"/.test(padded) ? padded.replace(QUOTED_OR_PADDING, '$1') : padded;
  const delimiter = SEPARATOR_LINE.exec(lines)?.[1] ?? separatorOf(text, source);
  refuseEndlessRows(text, delimiter);
  const rows: Row[] = [];
  let number = 0;
  let offset = 0;
  let filled = 0;

  function addRow(fields: string[]): void {
    if (++number % 1024 === 0) deadline.check();
    const cells: Cell[] = [];
    for (let column = 0; column < fields.length; column++) {
      const text = cellText(fields[column].replace(TEXT_FORMULA, '$1'));
      if (text) cells.push({ column, text });
    }
    filled += cells.length;
    checkCount('cells', filled);
    if (cells.length > 0) checkCount('blocks', rows.push({ number, cells }));
  }

  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors, meta }) {
      if (errors.length === 0) addRow(data);
      else for (const fields of lineByLine(text.slice(offset, meta.cursor).trimEnd(), delimiter)) addRow(fields);
      offset = meta.cursor;
    },
  });
  const document = createDocument('sheet', raw, source.url);
  new SheetWriter(document).add(rows);
  numberBlocks(document);
  return document;
}
