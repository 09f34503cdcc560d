// `ctxsieve SOURCE`.
import type { Result } from '../index.ts';
import { billLines, billOf } from '../runtime/bill.ts';
import { recordRun } from '../runtime/history.ts';
import { printableJson, printableLine, printError } from '../runtime/terminal.ts';
import type { Flags } from './flags.ts';
import { Frame } from './front-matter.ts';
import { jsonOf } from './json.ts';
import { nameOf, optionsOf, tokenizerOf } from './options.ts';
import { print } from './output.ts';
import { conclude, openSource } from './source.ts';

export function run(source: string, flags: Flags): Promise<number> {
  return flags.json || flags.state ? runJson(source, flags) : runMarkdown(source, flags);
}

async function runJson(source: string, flags: Flags): Promise<number> {
  const opened = await openSource(source, flags, optionsOf(flags));
  const result = await opened.sieve();
  record(result, source, flags);
  await print(`${printableJson(jsonOf(result, nameOf(source), flags))}\n`, flags.output);
  return conclude(opened, result);
}

async function runMarkdown(source: string, flags: Flags): Promise<number> {
  const options = { ...optionsOf(flags), tokenizer: tokenizerOf(flags, true) };
  const frame = new Frame(nameOf(source), flags);
  const opened = await openSource(source, flags, options);
  const result = await opened.sieve(frame.fit(opened.page.metadata.title, opened.page.source, options));
  record(result, source, flags);
  if (result.ok) await print(frame.around(result), flags.output);
  if (result.ok && flags.stats && !frame.holdsBill) {
    printError(billLines(billOf(result.usage), result.usage.rawTokensEstimated));
  }
  printTrace(result);
  return conclude(opened, result);
}

function record(result: Result, source: string, flags: Flags): void {
  if (!flags.noRecord) recordRun({ result, name: nameOf(source), query: flags.query });
}

function printTrace({ trace }: Result): void {
  if (!trace) return;
  const lines = trace.dropped.map(({ id, reason, text }) => `dropped ${id} (${reason}): ${text}`);
  if (trace.dateSource) lines.push(`date from ${trace.dateSource}`);
  printError(lines.map((line) => `${printableLine(line)}\n`).join(''));
}
