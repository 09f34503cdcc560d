// `ctxsieve inspect`.
import { printable } from '../runtime/terminal.ts';
import type { Flags } from './flags.ts';
import { inspectionPage } from './inspect-page.ts';
import { optionsOf } from './options.ts';
import { print } from './output.ts';
import { conclude, openSource } from './source.ts';

export async function inspect(source: string, flags: Flags): Promise<number> {
  const opened = await openSource(source, flags, optionsOf({ ...flags, state: true }));
  const { page } = opened;
  const result = await opened.sieve();
  if (page.ok) await print(printable(inspectionPage(page.metadata, await page.blocks(), result)), flags.output);
  return conclude(opened, result);
}
