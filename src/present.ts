// The stages that give the part of a page that the options ask for, in order.
import { asksForPart, type Excerpt } from './model/excerpt.ts';
import type { Source } from './model/input.ts';
import type { Settings } from './model/options.ts';
import type { AnalysedPage } from './model/page.ts';
import type { Result } from './model/result.ts';
import type { Deadline } from './runtime/deadline.ts';
import { findFacts } from './state/facts/facts.ts';
import { type Chunked, writeChunks } from './write/chunks.ts';
import { compact } from './write/compact.ts';
import { fitsInPart } from './write/parts.ts';
import { writeResult } from './write/result.ts';
import { wholeIfItFits } from './write/whole.ts';

export async function present(
  source: Omit<Source, 'body'>,
  page: AnalysedPage,
  settings: Settings,
  deadline: Deadline,
): Promise<Result> {
  const excerpt = await excerptOf(page, { ...settings, fragment: settings.fragment ?? source.fragment }, deadline);
  deadline.check();
  const facts = settings.facts === false ? [] : [findFacts(page, excerpt.slices, deadline)];
  const resultWith = (...chunks: Chunked[]): Result =>
    writeResult(source, page, excerpt, [...chunks, ...facts], settings);
  const { inParts, tokenizer } = settings;
  const chunkFits = inParts && fitsInPart(resultWith(), inParts, tokenizer);
  const result = settings.chunks === false ? resultWith() : resultWith(writeChunks(page, excerpt, settings, chunkFits));
  return inParts ? compact(result) : result;
}

/** A plain call loads none of the code that chooses and fits a part. */
export async function excerptOf(page: AnalysedPage, settings: Settings, deadline?: Deadline): Promise<Excerpt> {
  const whole = !asksForPart(settings) && wholeIfItFits(page, settings);
  if (whole) return whole;
  const [{ focus }, { writeExcerpt }] = await Promise.all([import('./focus/focus.ts'), import('./write/excerpt.ts')]);
  return writeExcerpt(page, await focus(page, settings, deadline), settings);
}
