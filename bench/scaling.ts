// How a run's time and memory grow with ten times the input, for each format and with a query.
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Bench, costOf, median, printTable, times } from './harness.ts';
import { WRITERS } from './inputs.ts';

const ROUNDS = 3;
const QUERY = ['--query', 'how much rope did the pilot order', '--max-tokens', '2000'];

const CASES: { label: string; format: keyof typeof WRITERS; sections: number; flags?: string[] }[] = [
  { label: 'HTML', format: 'html', sections: 2000 },
  { label: 'HTML with a query', format: 'html', sections: 2000, flags: QUERY },
  { label: 'Markdown', format: 'md', sections: 2000 },
  { label: 'Text', format: 'txt', sections: 2000 },
  { label: 'PDF', format: 'pdf', sections: 500 },
  { label: 'DOCX', format: 'docx', sections: 500 },
  { label: 'CSV', format: 'csv', sections: 2000 },
  { label: 'XLSX', format: 'xlsx', sections: 2000 },
  { label: 'JSON', format: 'json', sections: 2000 },
  { label: 'JSON with a query', format: 'json', sections: 2000, flags: QUERY },
  { label: 'YAML', format: 'yaml', sections: 2000 },
  { label: 'Source code', format: 'py', sections: 2000 },
  { label: 'Notebook', format: 'ipynb', sections: 2000 },
  { label: 'Feed', format: 'rss', sections: 2000 },
  { label: 'MHTML', format: 'mhtml', sections: 2000 },
  { label: 'E-mail', format: 'eml', sections: 2000 },
];

export async function scaling({ dist, folder }: Bench): Promise<void> {
  const rows: string[][] = [];
  for (const { label, format, sections, flags = [] } of CASES) {
    const measure = async (count: number) => {
      const file = join(folder, `${count}.${format}`);
      writeFileSync(file, await WRITERS[format](count));
      const args = [join(dist, 'cli.js'), file, '--state', '--no-record', '--timeout', '600', ...flags];
      const costs = Array.from({ length: ROUNDS }, () => costOf(args));
      const [ms, mb] = [costs.map(({ cpuMs }) => cpuMs), costs.map(({ peakMb }) => peakMb)].map(median);
      return { kb: statSync(file).size / 1000, ms, mb };
    };
    const [least, small, large] = [await measure(1), await measure(sections), await measure(10 * sections)];
    const pair = (key: keyof typeof least): string => `${small[key].toFixed(0)}, ${large[key].toFixed(0)}`;
    const growth = (key: keyof typeof least): string => times((large[key] - least[key]) / (small[key] - least[key]));
    rows.push([label, pair('kb'), pair('ms'), growth('ms'), pair('mb'), growth('mb')]);
  }
  printTable(
    'Ten times the input. Growth leaves out what a run on a tiny input costs',
    ['Input', 'kB', 'Processor ms', 'Growth', 'Peak MB', 'Growth'],
    rows,
  );
}
