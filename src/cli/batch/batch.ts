// `ctxsieve batch`.
import { type BatchRequest, checkOptions, OptionError, type Result, sieveMany } from '../../index.ts';
import { billLines, withCommas } from '../../runtime/bill.ts';
import { recordRun } from '../../runtime/history.ts';
import { printError, report } from '../../runtime/terminal.ts';
import { EXIT } from '../exit.ts';
import type { Flags } from '../flags.ts';
import { jsonOf } from '../json.ts';
import { headersOf, isUrl, nameOf, optionsOf, requestOf } from '../options.ts';
import { refuseToOverwrite } from '../output.ts';
import { Progress } from '../progress.ts';
import { OutputFile } from './output-file.ts';
import { listSources } from './sources.ts';

const NOTABLE_DELAY_MS = 5000;

type Request = BatchRequest & { name: string };

export async function batch(args: string[], flags: Flags): Promise<number> {
  const output = flags.output === '-' ? undefined : flags.output;
  checkUsage(args, output, flags);
  const options = optionsOf(flags);
  checkOptions(options);
  const headers = headersOf(flags, flags.headers && soleOrigin(args));
  const results = new OutputFile(output, Boolean(flags.resume));
  if (output && flags.resume) await results.resume();

  const list = { listed: 0, isListComplete: false };
  const progress = new Progress(() => ({ ...list, done: results.lines, failed: results.failed }));
  const tell = (message: string): void => {
    progress.erase();
    report(message);
  };

  async function* requests(): AsyncGenerator<Request> {
    for await (const source of listSources(args.length > 0 ? args : ['-'], results.isOutput)) {
      list.listed++;
      const name = nameOf(source);
      if (!results.claimEarlier(name)) yield { ...requestOf(source, options, headers), name };
    }
    list.isListComplete = true;
  }

  async function deliver(result: Result, { name }: Request): Promise<void> {
    if (!output && process.stdout.isTTY) progress.erase();
    await results.write(name, jsonOf(result, name, flags), result).catch((error) => {
      // With nowhere to write, nothing that is under way is worth waiting for.
      tell(error.message);
      process.exit(EXIT.failed);
    });
    if (!flags.noRecord) recordRun({ result, name, query: flags.query });
  }

  await sieveMany(requests(), deliver, {
    jobs: flags.jobs,
    perHost: flags.perHost,
    onCrawlDelay: (host, ms) => ms >= NOTABLE_DELAY_MS && tell(`${host} asks for ${ms / 1000} s between requests.`),
  }).finally(() => progress.stop());
  results.finish();

  const { total, failed } = results;
  printError(`Sources: ${withCommas(total.runs)} read, ${withCommas(failed)} failed\n${billLines(total.bill)}`);
  return failed > 0 && total.runs === 0 ? EXIT.failed : EXIT.done;
}

function checkUsage(args: string[], output: string | undefined, flags: Flags): void {
  if (args.length === 0 && process.stdin.isTTY) throw new OptionError('Name some sources, or pipe in a list of them.');
  if (flags.resume && !output) throw new OptionError('--resume needs -o FILE, which is its record of what is done.');
  for (const source of args.length > 0 ? args : ['-']) refuseToOverwrite(source, output);
}

/** `-H` names no origin, and a secret meant for one site must not go to a whole list of them. */
function soleOrigin(args: string[]): string | undefined {
  const origins = new Set(args.filter(isUrl).map((url) => URL.parse(url)?.origin));
  if (origins.size === 1) return [...origins][0];
  throw new OptionError('In a batch, -H needs URL arguments that share one origin. Otherwise use --headers-file.');
}
