// The commands that sum and clear the history.
import { existsSync, rmSync } from 'node:fs';
import { OptionError } from '../index.ts';
import { billLines, isCounts, Total, withCommas } from '../runtime/bill.ts';
import type { HistoryEntry } from '../runtime/history.ts';
import { historyPath } from '../runtime/home.ts';
import { report } from '../runtime/terminal.ts';
import { EXIT } from './exit.ts';
import type { Flags } from './flags.ts';
import { readJsonLines } from './json-lines.ts';
import { print } from './output.ts';

/** `ctxsieve stats`. */
export async function stats(flags: Flags): Promise<number> {
  const { runs, bill } = await sumHistory();
  const { raw_html_tokens, ...rest } = bill;
  const json = JSON.stringify({ runs, raw_input_tokens: raw_html_tokens, ...rest });
  await print(flags.json ? `${json}\n` : `Runs: ${withCommas(runs)}\n${billLines(bill)}`);
  if (flags.reset) report(clearHistory(runs));
  return EXIT.done;
}

/** `ctxsieve reset`. */
export async function reset(flags: Flags): Promise<number> {
  if (!flags.yes) throw new OptionError('This clears the history for good. To go ahead, run `ctxsieve reset --yes`.');
  await print(`${clearHistory((await sumHistory()).runs)}\n`);
  return EXIT.done;
}

async function sumHistory(): Promise<Total> {
  const total = new Total();
  if (!existsSync(historyPath())) return total;
  for await (const entry of readJsonLines<HistoryEntry>(historyPath())) {
    if (isCounts(entry?.stats)) total.add(entry.stats);
  }
  return total;
}

function clearHistory(runs: number): string {
  rmSync(historyPath(), { force: true });
  return `Cleared ${withCommas(runs)} ${runs === 1 ? 'run' : 'runs'} from the history.`;
}
