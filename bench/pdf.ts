// npx tsx bench/pdf.ts FILE.pdf [TWIN.html...] [--dist FOLDER]
// Our time against liteparse's, and the word F1 of a PDF against the same text as HTML.
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import { LiteParse } from '@llamaindex/liteparse';
import { parseHTML } from 'linkedom';
import { median, printTable, times } from './harness.ts';

const ROUNDS = 5;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { dist: { type: 'string', default: 'dist' } },
});
const [file, ...twins] = positionals;
if (!file) {
  console.error('Usage: npx tsx bench/pdf.ts FILE.pdf [TWIN.html...] [--dist FOLDER]');
  process.exit(2);
}
const { sieve } = await import(pathToFileURL(resolve(join(values.dist, 'index.js'))).href);
const bytes = readFileSync(file);

// The peer is native code, and writes Markdown too.
const peer = new LiteParse({ outputFormat: 'markdown', ocrEnabled: false, quiet: true, maxPages: 20_000 });
const extractWithPeer = () => peer.parse(bytes);

async function extractWithUs(): Promise<string> {
  const { ok, markdown, warnings } = await sieve({ kind: 'bytes', bytes }, { timeoutMs: 600_000 });
  if (!ok) throw new Error(warnings[0].detail);
  return markdown;
}

/** Processor time takes in every thread, and suffers less from a busy machine. */
async function time(work: () => Promise<unknown>): Promise<{ wall: number; processor: number }> {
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

// The first round loads and warms both sides; the others take turns, so that a busy moment falls on both alike.
const markdown = await extractWithUs();
const peerResult = await extractWithPeer();
const rounds: Record<'ours' | 'theirs', Awaited<ReturnType<typeof time>>>[] = [];
for (let round = 0; round < ROUNDS; round++) {
  rounds.push({ ours: await time(extractWithUs), theirs: await time(extractWithPeer) });
}
const perPage = (spent: number[]): string => (median(spent) / peerResult.pages.length).toFixed(1);
const rows = (['wall', 'processor'] as const).flatMap((clock) => [
  [`liteparse, ${clock} ms a page`, perPage(rounds.map(({ theirs }) => theirs[clock]))],
  [`ctxsieve, whole call, ${clock} ms a page`, perPage(rounds.map(({ ours }) => ours[clock]))],
  [`Ratio of ${clock} time`, times(median(rounds.map(({ ours, theirs }) => ours[clock] / theirs[clock])))],
]);

if (twins.length > 0) {
  const [ours, gold] = [markdown, twins.map(textOfTwin).join('\n')].map(countWords);
  const total = (counts: Iterable<number>): number => [...counts].reduce((sum, count) => sum + count, 0);
  const shared = total([...ours].map(([word, count]) => Math.min(count, gold.get(word) ?? 0)));
  const [precision, recall] = [ours, gold].map((counts) => shared / total(counts.values()));
  const scores = { Precision: precision, Recall: recall, 'Word F1': (2 * precision * recall) / (precision + recall) };
  rows.push(...Object.entries(scores).map(([name, score]) => [name, score.toFixed(3)]));
}
printTable(`${file}: medians of ${ROUNDS} rounds`, ['Measure', 'Value'], rows);
