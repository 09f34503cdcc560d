// The comparison with the peers, as a Markdown table and as CSV.
import { f1Of, mean } from './metrics.ts';
import { type PageScore, pageFigures } from './page-score.ts';

/** One tool's result on one page. */
export interface PageRow extends PageScore {
  tool: string;
  corpus: string;
  id: string;
  url: string;
  rawTokens: number;
  tokens: number;
  ms: number;
}

export function toCsv(rows: PageRow[]): string {
  const records = rows.map(({ f1, snippets, ms, warnings, ...rest }) => ({
    ...rest,
    f1: f1?.toFixed(4),
    snippets: snippets.sizes ? f1Of(snippets).toFixed(4) : '',
    ms: ms.toFixed(2),
    warnings: warnings.join(' '),
  }));
  const line = (values: unknown[]): string =>
    `${values.map((value) => `"${String(value ?? '').replaceAll('"', '""')}"`).join(',')}\n`;
  return line(Object.keys(records[0])) + records.map((record) => line(Object.values(record))).join('');
}

type Column = (rows: PageRow[]) => string;

const median = (values: number[]): string => String(values.toSorted((a, b) => a - b)[values.length >> 1]);

function figure(name: string): Column {
  return (rows) => pageFigures(rows)[name]?.toFixed(3) ?? '';
}

const COLUMNS: Record<string, Column> = {
  tool: (rows) => rows[0].tool,
  pages: (rows) => String(rows.length),
  F1: figure('f1'),
  collapsed: figure('collapsed'),
  snippets: figure('snippets'),
  title: figure('title'),
  author: figure('author'),
  date: figure('date'),
  'date on undated': figure('dateOnUndated'),
  type: figure('type'),
  warned: (rows) => mean(rows.map(({ warnings }) => warnings.length > 0))?.toFixed(3) ?? '',
  'median tokens before': (rows) => median(rows.map(({ rawTokens }) => rawTokens)),
  after: (rows) => median(rows.map(({ tokens }) => tokens)),
  'mean ms': (rows) => mean(rows.map(({ ms }) => ms))?.toFixed(1) ?? '',
};

const distinct = (values: string[]): string[] => [...new Set(values)];

/** A Markdown table, by corpus and then by page type. */
export function summarize(rows: PageRow[]): string {
  const lines = [
    ['pages of', ...Object.keys(COLUMNS)],
    Array.from({ length: Object.keys(COLUMNS).length + 1 }, () => '---'),
  ];
  const addGroup = (name: string, group: PageRow[]): void => {
    for (const tool of distinct(group.map((row) => row.tool))) {
      lines.push([name, ...Object.values(COLUMNS).map((column) => column(group.filter((row) => row.tool === tool)))]);
    }
  };
  for (const corpus of distinct(rows.map((row) => row.corpus))) {
    const own = rows.filter((row) => row.corpus === corpus);
    const types = distinct(own.map((row) => row.type)).sort();
    addGroup(corpus, own);
    if (types.length > 1)
      for (const type of types)
        addGroup(
          `${corpus}: ${type}`,
          own.filter((row) => row.type === type),
        );
  }
  return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
}
