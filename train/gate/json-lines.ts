// Reads corpora that are JSONL files, with one labelled item on each line.
import { readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { type CorpusPage, readPage } from '../../bench/corpus.ts';

export function readLines<Line>(file: string): Line[] {
  const lines = readFileSync(file, 'utf8').split('\n');
  return lines.filter((line) => line.trim()).map((line) => JSON.parse(line));
}

/** Whether the path is a JSONL file whose first line has these fields. */
export function hasFields(path: string, ...fields: string[]): boolean {
  const [first] = path.endsWith('.jsonl') ? readLines<object>(path) : [];
  return first !== undefined && fields.every((field) => field in first);
}

/** The page that a line names as `corpus/id`, from the folder `pages` beside the file. */
export function readNamedPage(file: string, page: string): Promise<CorpusPage> {
  return readPage(join(dirname(file), 'pages', dirname(page)), basename(page));
}
