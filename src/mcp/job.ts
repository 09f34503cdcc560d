// What the jobs share. A job is the processor's part of a call; it takes and gives plain data, so a worker can run it.
import { clip } from '../focus/sections.ts';
import type { Source } from '../model/input.ts';
import type { Options } from '../model/options.ts';
import type { Result } from '../model/result.ts';
import type { Warning } from '../model/warnings.ts';
import { type Hooks, sieveWith } from '../sieve.ts';
import { MAX_DETAIL_CHARS } from './limits.ts';

export function sieveSource(source: Source, options: Options, reserve?: Hooks['reserve']): Promise<Result> {
  // The input is only a stand-in: the hook supplies the page.
  return sieveWith({ kind: 'html', html: '' }, options, { load: async () => source, reserve });
}

export const shortWarning = ({ code, detail }: Warning): Warning => ({ code, detail: clip(detail, MAX_DETAIL_CHARS) });
