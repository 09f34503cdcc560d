import type { Flags } from './flags.ts';
import { inspectionPage } from './inspect-page.ts';
import { optionsOf } from './options.ts';
import { print } from './output.ts';
import { readSource, reportWarnings } from './reading.ts';
import { printable } from './terminal.ts';

/** `ctxsieve inspect`. */
export async function inspect(source: string, flags: Flags): Promise<number> {
  const { result, page, exitCode } = await readSource(source, { ...flags, state: true }, optionsOf(flags));
  if (page) await print(printable(inspectionPage(page, result)), flags.output);
  reportWarnings(result.ok, result.warnings);
  return exitCode;
}
