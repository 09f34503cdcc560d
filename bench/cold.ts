// A whole run of the CLI in a new process, beside Defuddle's CLI and an empty Node.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { corpusIds, readPage } from './corpus.ts';
import { type Bench, besideBench, costOf, median, printTable, runNode, times } from './harness.ts';

const PAGE_BYTES = 120_000;
const PAGES = 5;
const ROUNDS = 3;

export async function cold(bench: Bench): Promise<void> {
  const commands: Record<string, (file: string) => string[]> = {
    'node -e 0': () => ['-e', '0'],
    'ctxsieve page.html': (file) => [join(bench.dist, 'cli.js'), file],
    'defuddle parse page.html --markdown': (file) => [
      besideBench('../node_modules/defuddle/dist/cli.js'),
      ...['parse', file, '--markdown'],
    ],
  };
  const files = await writeNearestPages(bench);
  const rows = Object.entries(commands).map(([label, argsFor]) => {
    // The probe for memory takes time, so it has runs of its own. They also fill the file cache.
    const peakMb = median(files.map((file) => costOf(argsFor(file)).peakMb));
    return { label, argsFor, peakMb, wallMs: [] as number[] };
  });
  // The commands take turns, so that a busy moment falls on all alike.
  for (let round = 0; round < ROUNDS; round++) {
    for (const file of files) for (const row of rows) row.wallMs.push(runNode(row.argsFor(file)).wallMs);
  }
  printTable(
    `Cold start: medians of ${ROUNDS} runs on each of the ${files.length} articles nearest ${PAGE_BYTES / 1000} kB`,
    ['Command', 'Wall ms', 'Against empty Node', 'Peak MB'],
    rows.map(({ label, wallMs, peakMb }) => [
      label,
      median(wallMs).toFixed(0),
      times(median(wallMs) / median(rows[0].wallMs)),
      peakMb.toFixed(0),
    ]),
  );
}

async function writeNearestPages({ corpus, folder }: Bench): Promise<string[]> {
  const pages: { distance: number; html: string }[] = [];
  for (const id of corpusIds(corpus)) {
    const { html, type = 'article' } = await readPage(corpus, id);
    if (type !== 'article') continue;
    pages.push({ distance: Math.abs(Buffer.byteLength(html) - PAGE_BYTES), html });
    pages.sort((a, b) => a.distance - b.distance).splice(PAGES);
  }
  return pages.map(({ html }, index) => {
    const file = join(folder, `${index}.html`);
    writeFileSync(file, html);
    return file;
  });
}
