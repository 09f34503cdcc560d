// `ctxsieve batch` on two cores against one, and its memory as the list grows.
import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpusIds, readPage } from './corpus.ts';
import { type Bench, costOf, printTable, times } from './harness.ts';

const PAGES = 10_000;

/** Keeps a process to some cores where Linux's taskset can. Else one job still gets help from Node's other threads. */
function pinnedTo(cores: number): string[] {
  const under = ['taskset', '--cpu-list', `0-${cores - 1}`];
  return spawnSync(under[0], [...under.slice(1), 'true']).status === 0 ? under : [];
}

export async function batch({ corpus, limit, dist, folder }: Bench): Promise<void> {
  const pages = Math.min(PAGES, limit);
  const files: string[] = [];
  // Few enough that the shortest run meets each of them, the largest included.
  for (const id of corpusIds(corpus, Math.ceil(pages / 10))) {
    files.push(join(folder, `${id}.html`));
    writeFileSync(files[files.length - 1], (await readPage(corpus, id)).html);
  }
  const runs = [
    { cores: 1, count: pages },
    { cores: 2, count: pages },
    { cores: 2, count: Math.ceil(pages / 2) },
    { cores: 2, count: Math.ceil(pages / 10) },
  ].map(({ cores, count }) => {
    const input = Array.from({ length: count }, (_, index) => files[index % files.length]).join('\n');
    const args = [join(dist, 'cli.js'), 'batch', '--jobs', String(cores), '-o', join(folder, 'lines.jsonl')];
    const { wallMs, peakMb } = costOf(args, { input, under: pinnedTo(cores) });
    return { cores, count, peakMb, rate: (1000 * count) / wallMs };
  });
  printTable(
    `Batch over ${files.length} files in turn${pinnedTo(2).length ? '' : ' (not pinned to cores)'}`,
    ['Cores', 'Pages', 'Pages per second', 'Against one core', 'Peak MB'],
    runs.map(({ cores, count, rate, peakMb }) => [
      String(cores),
      String(count),
      rate.toFixed(0),
      count === pages ? times(rate / runs[0].rate) : '',
      peakMb.toFixed(0),
    ]),
  );
}
