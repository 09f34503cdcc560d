// npx tsx bench/pdf.ts FILE.pdf... [TWIN.html...] [--dist FOLDER] [--against FOLDER] [--rounds N]
// Our time against liteparse's and another build's, and the word F1 of the PDFs against the same text as HTML.
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { LiteParse } from '@llamaindex/liteparse';
import { parseHTML } from 'linkedom';
import { median, printTable, times } from './harness.ts';

type Reader = (bytes: Buffer) => Promise<unknown>;
type Time = Record<'wall' | 'processor', number>;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    dist: { type: 'string', default: 'dist' },
    against: { type: 'string' },
    rounds: { type: 'string', default: '5' },
  },
});
const files = positionals.filter((path) => /\.pdf$/i.test(path));
const twins = positionals.filter((path) => !files.includes(path));
if (files.length === 0) {
  console.error(
    'Usage: npx tsx bench/pdf.ts FILE.pdf... [TWIN.html...] [--dist FOLDER] [--against FOLDER] [--rounds N]',
  );
  process.exit(2);
}

async function readerOf(dist: string): Promise<(bytes: Buffer) => Promise<string>> {
  const { sieve } = await import(pathToFileURL(resolve(dist, 'index.js')).href);
  return async (bytes) => {
    const { ok, markdown, warnings } = await sieve({ kind: 'bytes', bytes }, { timeoutMs: 600_000 });
    if (!ok) throw new Error(warnings[0].detail);
    return markdown;
  };
}

/** Processor time takes in every thread, and suffers less from a busy machine. */
async function time(work: () => Promise<unknown>): Promise<Time> {
  const [startedAt, used] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(used);
  return { wall: performance.now() - startedAt, processor: (user + system) / 1000 };
}

/** Runs of letters and digits; in Chinese and Japanese, which have no spaces, each character. */
function countWords(text: string): Map<string, number> {
  const counts = new Map<string, number>();
  const spaced = text.normalize('NFKC').replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー]/gu, ' $& ');
  for (const word of spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}

/** Read with another parser than ours, so that a fault of ours cannot cancel out. */
function textOfTwin(path: string): string {
  const html = readFileSync(path, 'utf8').replace(/<\/(?:p|div|li|t[dh]|d[td]|h\d|pre)>|<br\b/g, ' $&');
  const { body } = parseHTML(html).document;
  for (const element of body.querySelectorAll('script, style')) element.remove();
  return body.textContent;
}

const ours = await readerOf(values.dist);
// The peer is native code, and writes Markdown too.
const peer = new LiteParse({ outputFormat: 'markdown', ocrEnabled: false, quiet: true, maxPages: 20_000 });
const rivals: Record<string, Reader> = { liteparse: (bytes) => peer.parse(bytes) };
if (values.against) rivals[values.against] = await readerOf(values.against);
const readers = [ours, ...Object.values(rivals)];

// The first round loads and warms all sides; in the others they take turns, so that a busy moment falls on all alike.
const measured = [];
for (const file of files) {
  const bytes = readFileSync(file);
  const pages = (await peer.parse(bytes)).pages.length;
  const markdown = await ours(bytes);
  await readers[2]?.(bytes);
  measured.push({ file, bytes, pages, markdown, spent: readers.map((): Time[] => []) });
}
for (let round = 0; round < Number(values.rounds); round++) {
  for (const { bytes, spent } of measured) {
    for (const [side, read] of readers.entries()) spent[side].push(await time(() => read(bytes)));
  }
}

const sum = (numbers: Iterable<number>): number => [...numbers].reduce((total, number) => total + number, 0);

for (const clock of ['wall', 'processor'] as const) {
  const rowOf = (name: string, some: typeof measured): string[] => {
    const pages = sum(some.map((each) => each.pages));
    const [own, ...others] = readers.map(
      (_, side) => sum(some.map(({ spent }) => median(spent[side].map((each) => each[clock])))) / pages,
    );
    return [name, String(pages), own.toFixed(1), ...others.flatMap((other) => [other.toFixed(1), times(own / other)])];
  };
  const rows = measured.map((each) => rowOf(basename(each.file), [each]));
  printTable(
    `Whole calls, ${clock} ms a page: medians of ${values.rounds} rounds`,
    ['File', 'Pages', 'ctxsieve', ...Object.keys(rivals).flatMap((name) => [name, 'Ours to it'])],
    files.length > 1 ? [...rows, rowOf('All', measured)] : rows,
  );
}

if (twins.length > 0) {
  const [got, gold] = [measured.map(({ markdown }) => markdown), twins.map(textOfTwin)].map((texts) =>
    countWords(texts.join('\n')),
  );
  const shared = sum([...got].map(([word, count]) => Math.min(count, gold.get(word) ?? 0)));
  const [precision, recall] = [got, gold].map((counts) => shared / sum(counts.values()));
  const scores = [precision, recall, (2 * precision * recall) / (precision + recall)];
  printTable('Words against the HTML', ['Precision', 'Recall', 'F1'], [scores.map((score) => score.toFixed(3))]);
}
