import { f1Of, type Grade } from './metrics.ts';

/** One tool's result on one page. The metadata verdicts are undefined where the corpus has no label. */
export interface PageRow extends Grade {
  tool: string;
  corpus: string;
  id: string;
  url: string;
  type: string;
  foundType: string;
  title: boolean | undefined;
  author: boolean | undefined;
  date: boolean | undefined;
  dateOnUndated: boolean | undefined;
  rawTokens: number;
  tokens: number;
  ms: number;
  warnings: string[];
}

/** A page under this F1 has lost most of its content, or drowned it. */
const COLLAPSED = 0.5;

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

function mean(values: (number | boolean | undefined)[], digits = 3): string {
  const known = values.filter((value) => value !== undefined).map(Number);
  return known.length ? (known.reduce((sum, value) => sum + value, 0) / known.length).toFixed(digits) : '';
}

const median = (values: number[]): string => String(values.toSorted((a, b) => a - b)[values.length >> 1]);

function snippetScore(rows: PageRow[]): string {
  const [shared, sizes] = (['shared', 'sizes'] as const).map((part) =>
    rows.reduce((sum, row) => sum + row.snippets[part], 0),
  );
  return sizes ? f1Of({ shared, sizes }).toFixed(3) : '';
}

const COLUMNS: Record<string, (rows: PageRow[]) => string> = {
  tool: (rows) => rows[0].tool,
  pages: (rows) => String(rows.length),
  F1: (rows) => mean(rows.map(({ f1 }) => f1)),
  collapsed: (rows) => mean(rows.map(({ f1 }) => (f1 === undefined ? undefined : f1 < COLLAPSED))),
  snippets: snippetScore,
  title: (rows) => mean(rows.map(({ title }) => title)),
  author: (rows) => mean(rows.map(({ author }) => author)),
  date: (rows) => mean(rows.map(({ date }) => date)),
  'date on undated': (rows) => mean(rows.map(({ dateOnUndated }) => dateOnUndated)),
  type: (rows) =>
    mean(rows.map(({ type, foundType }) => (foundType && type !== 'mixed' ? type === foundType : undefined))),
  warned: (rows) => mean(rows.map(({ warnings }) => warnings.length > 0)),
  'median tokens before': (rows) => median(rows.map(({ rawTokens }) => rawTokens)),
  after: (rows) => median(rows.map(({ tokens }) => tokens)),
  'mean ms': (rows) =>
    mean(
      rows.map(({ ms }) => ms),
      1,
    ),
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
