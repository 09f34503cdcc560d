// One source's line of output. It is made in a worker, so that the main thread only has to write it.

import { load } from '../../load/load.ts';
import { publicUrl } from '../../load/public-url.ts';
import type { Source } from '../../model/input.ts';
import { Failure, type FailureCode } from '../../model/warnings.ts';
import { type Hooks, sieveWith } from '../../sieve.ts';
import { writeFailure } from '../../write/result.ts';
import type { Flags } from '../flags.ts';
import { type HistoryEntry, historyEntry } from '../history.ts';
import { jsonOf } from '../json.ts';
import { inputOf, isUrl, nameOf, optionsOf, withFragment } from '../options.ts';
import { printableJson } from '../terminal.ts';

export interface Task {
  source: string;
  flags: Flags;
  /** A URL comes loaded. A file is loaded here. */
  loaded?: Source;
}

export interface Line {
  text: string;
  /** Absent if the source failed. */
  entry?: HistoryEntry;
}

/** How every line begins. */
export const LINE_START = '{"input":';

export async function readLine({ source, flags, loaded }: Task): Promise<Line> {
  const hooks: Hooks = {
    load: async (...call) => loaded ?? withFragment(await load(...call), source),
    markdownOnly: !flags.state,
  };
  const result = await sieveWith(inputOf(source), optionsOf(flags), hooks);
  const name = nameOf(source);
  const run = { result, name, query: flags.query, credentialed: loaded?.credentialed };
  return { text: lineOf(name, jsonOf(result, name, flags)), entry: result.ok ? historyEntry(run) : undefined };
}

/** Whatever went wrong, even in the caller's URL or in a worker, costs only this source. */
export function failedLine({ source, flags }: Task, error: unknown): Line {
  const { code, message } = error as { code?: unknown; message: string };
  const kind: FailureCode = code === 'ERR_WORKER_OUT_OF_MEMORY' ? 'too-large' : 'fetch-failed';
  const failure = error instanceof Failure ? error : new Failure(kind, message);
  const result = writeFailure(failure, { url: isUrl(source) ? publicUrl(source) : undefined });
  return { text: lineOf(nameOf(source), jsonOf(result, nameOf(source), flags)) };
}

const lineOf = (input: string, json: object): string => `${printableJson({ input, ...json })}\n`;
