// Documents: how alike a PDF's tables and the labelled ones are, as trees of rows and cells (TEDS).
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeHTML } from 'entities';
import { mean } from '../../metrics.ts';
import type { Suite } from '../suite.ts';
import { type Tree, treeSimilarity } from '../tree-similarity.ts';

const branch = (kind: string, children: Tree[]): Tree => ({ kind, text: '', children });
const cell = (text: string, spans = '1x1'): Tree => ({
  kind: spans,
  text: text.replace(/\s+/g, ' ').trim(),
  children: [],
});

/** A header with no text is not a row. */
function pipeTables(markdown: string): Tree[] {
  return (markdown.match(/^\|.*\n\|[-:| ]+(?:\n\|.*)*$/gm) ?? []).map((table) => {
    const [header, rule, ...body] = table.split('\n').map((line) => line.split(/(?<!\\)\|/).slice(1, -1));
    const rows = body.length > 0 && header.join('').trim() === '' ? body : [header, ...body];
    return branch(
      'table',
      rows.map((texts) =>
        branch(
          'row',
          rule.map((_, column) => cell(texts[column] ?? '')),
        ),
      ),
    );
  });
}

function htmlTables(html: string): Tree[] {
  const within = (outer: string, tag: string) => [
    ...outer.matchAll(new RegExp(`<${tag}\\b([^>]*)>(.*?)</${tag}>`, 'gs')),
  ];
  const toCell = ([, attributes, text]: string[]): Tree =>
    cell(
      decodeHTML(text),
      ['col', 'row'].map((axis) => new RegExp(`${axis}span="(\\d+)`).exec(attributes)?.[1] ?? 1).join('x'),
    );
  const toRow = (row: string[]): Tree => branch('row', within(row[2], 't[dh]').map(toCell));
  return within(html, 'table').map((table) => branch('table', within(table[2], 'tr').map(toRow)));
}

export const documents: Suite = {
  name: 'documents',
  accepts: (path) => existsSync(join(path, 'pdf')) && existsSync(join(path, 'truth')),
  async measure(path, { library }) {
    const scores: number[] = [];
    for (const name of readdirSync(join(path, 'pdf'))) {
      const wanted = htmlTables(readFileSync(join(path, 'truth', name.replace(/\.pdf$/, '.md')), 'utf8'));
      const { markdown } = await library.sieve({ kind: 'file', path: join(path, 'pdf', name) });
      if (wanted.length > 0) scores.push(treeSimilarity(pipeTables(markdown), wanted));
    }
    return { tables: mean(scores) };
  },
};
