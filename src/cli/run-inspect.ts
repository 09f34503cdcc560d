import type { Flags } from './flags.ts';
import { optionsOf } from './options.ts';
import { print } from './output.ts';
import { readSource, reportWarnings } from './reading.ts';
import { printable } from './terminal.ts';

/** `ctxsieve inspect`. A page that was read but refused is written too, since that is when one wants to look. */
export async function inspect(source: string, flags: Flags): Promise<number> {
  const { result, page, exitCode } = await readSource(source, flags, { ...optionsOf(flags), trace: true });
  const { inspectionPage } = await import('./inspect-page.ts');
  if (page) await print(printable(inspectionPage(page, result)), flags.output);
  reportWarnings(result.ok, result.warnings);
  return exitCode;
}
