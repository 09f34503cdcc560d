import type { Source } from '../model/input.ts';
import type { AnalysedPage } from '../model/page.ts';
import type { Result } from '../model/result.ts';
import { billLines, billOf } from './bill.ts';
import type { Flags } from './flags.ts';
import { Frame } from './frame.ts';
import { recordRun } from './history.ts';
import { jsonOf } from './json.ts';
import { nameOf, optionsOf } from './options.ts';
import { print } from './output.ts';
import { type Reading, readSource, reportWarnings } from './reading.ts';
import { printable, printableJson, printableLine, printError } from './terminal.ts';

/** `ctxsieve SOURCE`. */
export function run(source: string, flags: Flags): Promise<number> {
  return flags.json || flags.state ? runJson(source, flags) : runMarkdown(source, flags);
}

async function runJson(source: string, flags: Flags): Promise<number> {
  const reading = await readSource(source, flags, optionsOf(flags));
  const { result } = reading;
  record(reading, source, flags);
  await print(`${printableJson(jsonOf(result, nameOf(source), flags))}\n`, flags.output);
  reportWarnings(result.ok, result.warnings);
  return reading.exitCode;
}

async function runMarkdown(source: string, flags: Flags): Promise<number> {
  const options = optionsOf(flags);
  const { tokenizer, maxTokens } = options;
  // The cap holds for what is printed, in which control characters are replaced.
  if (maxTokens) options.tokenizer = { count: (text) => tokenizer.count(printable(text)) };
  const frame = new Frame(nameOf(source), flags);
  const fit = (page: AnalysedPage, loaded: Source): number => frame.fit(page.metadata.title, loaded, options);

  const reading = await readSource(source, flags, options, fit);
  const { result } = reading;
  record(reading, source, flags);
  if (result.ok) await print(frame.around(result), flags.output);
  if (result.ok && flags.stats && !frame.holdsBill) {
    printError(billLines(billOf(result.usage), result.usage.rawTokensEstimated));
  }
  printTrace(result);
  reportWarnings(result.ok, result.warnings);
  return reading.exitCode;
}

function record({ result, credentialed }: Reading, source: string, flags: Flags): void {
  if (!flags.noRecord) recordRun({ result, credentialed, name: nameOf(source), query: flags.query });
}

function printTrace({ trace }: Result): void {
  if (!trace) return;
  const lines = trace.dropped.map(({ id, reason, text }) => `dropped ${id} (${reason}): ${text}`);
  if (trace.dateSource) lines.push(`date from ${trace.dateSource}`);
  printError(lines.map((line) => `${printableLine(line)}\n`).join(''));
}
