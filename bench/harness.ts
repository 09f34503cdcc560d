// What the suites share: running a process under measurement, and printing tables.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Bench {
  corpus: string;
  limit: number;
  dist: string;
  /** Empty, and removed after the suite. */
  folder: string;
}

export interface Cost {
  wallMs: number;
  cpuMs: number;
  peakMb: number;
}

export const besideBench = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export async function inTemporaryFolder(work: (folder: string) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'ctxsieve-bench-'));
  process.env.CTXSIEVE_HOME = join(folder, 'home');
  await work(folder).finally(() => rmSync(folder, { recursive: true, force: true }));
}

interface Launch {
  input?: string;
  /** A command to run Node under, such as `taskset`. */
  under?: string[];
}

/** Runs Node and discards its stdout. `report` is what it wrote to descriptor 3. A failed run is no measurement. */
export function runNode(args: string[], { input, under = [] }: Launch = {}): { wallMs: number; report: string } {
  const [program, ...rest] = [...under, process.execPath, ...args];
  const startedAt = performance.now();
  const run = spawnSync(program, rest, { input, stdio: ['pipe', 'ignore', 'pipe', 'pipe'], maxBuffer: 2 ** 28 });
  const wallMs = performance.now() - startedAt;
  if (run.status !== 0) throw new Error(`node ${args.join(' ')} failed: ${run.error ?? run.stderr.subarray(-2000)}`);
  return { wallMs, report: String(run.output[3]) };
}

export function costOf(args: string[], launch?: Launch): Cost {
  const { wallMs, report } = runNode(['--require', besideBench('report-cost.cjs'), ...args], launch);
  return { wallMs, ...JSON.parse(report) };
}

export const quantile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1) + 0.5)];

export const median = (values: number[]): number => quantile(values, 0.5);

export const times = (ratio: number): string => `${ratio.toFixed(ratio < 10 ? 2 : 1)}x`;

/** Markdown, lined up for a terminal. */
export function printTable(title: string, header: string[], rows: string[][]): void {
  const widths = header.map((_, column) => Math.max(...[header, ...rows].map((row) => row[column].length)));
  const line = (row: string[]): string =>
    `| ${row.map((cell, column) => (column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]))).join(' | ')} |`;
  const rule = widths.map((width) => '-'.repeat(width));
  console.log(['', title, '', ...[header, rule, ...rows].map(line)].join('\n'));
}
