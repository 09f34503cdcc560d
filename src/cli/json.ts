// The JSON that --json and --state print.
import type { Result } from '../index.ts';
import { billOf } from '../runtime/bill.ts';
import type { Flags } from './flags.ts';

/** With --state the library's result; else ctxpack's shape, with the warnings and the cursor. */
export function jsonOf(result: Result, name: string, flags: Flags): object {
  if (flags.state) return result;
  const { ok, source, state, markdown, usage, warnings, next, trace } = result;
  return {
    ok,
    source: { url: source.url ?? name, fetched_at: source.fetchedAt ?? new Date().toISOString() },
    title: state.title ?? null,
    query: flags.query || null,
    content: { format: 'markdown', text: markdown },
    stats: billOf(usage),
    warnings,
    next,
    trace,
  };
}
