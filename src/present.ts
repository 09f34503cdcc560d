// The stages that give the part of a page that the options ask for, in order.
import { focus } from './focus/focus.ts';
import type { Source } from './model/input.ts';
import type { Settings } from './model/options.ts';
import type { AnalysedPage } from './model/page.ts';
import type { Result } from './model/result.ts';
import type { Deadline } from './runtime/deadline.ts';
import { findFacts } from './state/facts/facts.ts';
import { writeChunks } from './write/chunks.ts';
import { writeResult } from './write/result.ts';

export async function present(
  source: Omit<Source, 'body'>,
  page: AnalysedPage,
  settings: Settings,
  deadline: Deadline,
): Promise<Result> {
  const fragment = settings.fragment ?? source.fragment;
  const excerpt = await focus(page, settings, { fragment, reserved: settings.reserveTokens, deadline });
  deadline.check();
  const state = [
    ...(settings.chunks === false ? [] : [writeChunks(page, excerpt, settings)]),
    ...(settings.facts === false ? [] : [findFacts(page, excerpt.slices, deadline)]),
  ];
  return writeResult(source, page, excerpt, state, settings);
}
