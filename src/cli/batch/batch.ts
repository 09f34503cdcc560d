import { resolve } from 'node:path';
import { OptionError } from '../../model/warnings.ts';
import { resolveSettings } from '../../settings.ts';
import { billLines, withCommas } from '../bill.ts';
import { EXIT } from '../exit.ts';
import type { Flags } from '../flags.ts';
import { appendEntry } from '../history.ts';
import { headersOf, isUrl, nameOf, optionsOf } from '../options.ts';
import { printError, report } from '../terminal.ts';
import { Crew } from './crew.ts';
import { Limiter } from './limiter.ts';
import type { Line } from './line.ts';
import { Progress } from './progress.ts';
import { Results } from './results.ts';
import { listSources } from './sources.ts';

/** How far down the list a batch looks for work while the hosts nearer the top are busy. */
const LOOKAHEAD = 5000;

/** `ctxsieve batch`. */
export async function batch(args: string[], flags: Flags): Promise<number> {
  const output = flags.output === '-' ? undefined : flags.output;
  checkUsage(args, output, flags);
  const settings = resolveSettings(optionsOf(flags));
  const headers = headersOf(flags, flags.headers && soleOrigin(args));
  const results = new Results(output, Boolean(flags.resume));
  if (output && flags.resume) await results.resume(output);

  const list = { listed: 0, isListComplete: false };
  const progress = new Progress(() => ({ ...list, done: results.lines, failed: results.failed }));
  const crew = new Crew({ ...flags, headers: undefined }, settings, headers, (message) => {
    progress.erase();
    report(message);
  });
  const deliver = async (line: Line): Promise<void> => {
    if (!output && process.stdout.isTTY) progress.erase();
    await results.write(line);
    if (line.entry && !flags.noRecord) appendEntry(line.entry);
  };
  // With nowhere to write, nothing that is under way is worth waiting for.
  const giveUp = (error: Error): never => {
    progress.stop();
    report(error.message);
    process.exit(EXIT.failed);
  };

  const ahead = new Limiter(LOOKAHEAD);
  for await (const source of listSources(args.length > 0 ? args : ['-'], results.isOutput)) {
    list.listed++;
    if (results.claimEarlier(nameOf(source))) continue;
    await ahead.enter();
    crew.handle(source, deliver).then(() => ahead.leave(), giveUp);
  }
  list.isListComplete = true;
  await ahead.drain();
  progress.stop();
  await crew.close();

  const { total, failed } = results;
  printError(`Sources: ${withCommas(total.runs)} read, ${withCommas(failed)} failed\n${billLines(total.bill)}`);
  return failed > 0 && total.runs === 0 ? EXIT.failed : EXIT.done;
}

function checkUsage(args: string[], output: string | undefined, flags: Flags): void {
  if (args.length === 0 && process.stdin.isTTY) throw new OptionError('Name some sources, or pipe in a list of them.');
  if (flags.resume && !output) throw new OptionError('--resume needs -o FILE, which is its record of what is done.');
  if (output && args.some((arg) => resolve(arg) === resolve(output))) {
    throw new OptionError(`${output} is both a source and the output. Choose another file for -o.`);
  }
}

/** `-H` names no origin, and a secret meant for one site must not go to a whole list of them. */
function soleOrigin(args: string[]): string | undefined {
  const origins = new Set(args.filter(isUrl).map((url) => URL.parse(url)?.origin));
  if (origins.size === 1) return [...origins][0];
  throw new OptionError('In a batch, -H needs URL arguments that share one origin. Otherwise use --headers-file.');
}
