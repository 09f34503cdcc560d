// Processor time per page beside the peers. Each tool has a process to itself, so it pays for all of its own garbage
// and compilation, on every thread, and for nobody else's.
import { type Bench, besideBench, median, printTable, quantile, runNode, times } from './harness.ts';
import { PEERS } from './peers.ts';

export interface Timing {
  label: string;
  pageMs: number[];
  threw: number;
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;

export async function speed({ corpus, limit, dist }: Bench): Promise<void> {
  const timings: Timing[] = ['ctxsieve', 'query', 'events', ...Object.keys(PEERS)].map((tool) => {
    const args = ['--expose-gc', '--import', 'tsx', besideBench('time-tool.ts'), tool, corpus, String(limit), dist];
    return JSON.parse(runNode(args).report);
  });
  const [{ pageMs: ours }] = timings;
  printTable(
    `Processor time per page in ms, on ${ours.length} pages that the process had not seen`,
    ['Tool', 'Mean', 'Median', '95th percentile', 'Mean against ours', 'Exceptions'],
    timings.map(({ label, pageMs, threw }) => [
      label,
      ...[mean(pageMs), median(pageMs), quantile(pageMs, 0.95)].map((ms) => ms.toFixed(2)),
      times(mean(pageMs) / mean(ours)),
      String(threw),
    ]),
  );
}
