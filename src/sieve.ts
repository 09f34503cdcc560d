// The stages after `load` and `read`, in order: `analyse` runs once for a page, and `present` for each call on it.

import type { Document } from './model/document.ts';
import { asksForPart, type Excerpt } from './model/excerpt.ts';
import type { Origin } from './model/input.ts';
import type { Metadata } from './model/metadata.ts';
import type { Settings } from './model/options.ts';
import { type AnalysedPage, plainSelection } from './model/page.ts';
import type { Result } from './model/result.ts';
import type { Failure } from './model/warnings.ts';
import type { Deadline } from './runtime/deadline.ts';
import { once } from './runtime/memo.ts';
import type { Model } from './select/learned/model.ts';
import { select } from './select/select.ts';
import { describe, isShellFailure } from './state/metadata/describe.ts';
import { findStructure } from './structure/structure.ts';
import { type Chunked, writeChunks } from './write/chunks.ts';
import { compact } from './write/compact.ts';
import { fitsInPart } from './write/parts.ts';
import { writeResult } from './write/result.ts';
import { wholeIfItFits } from './write/whole.ts';

/** Throws a `Failure` if there is nothing to read. Cross-validation passes a `model` of its own. */
export function analyse(
  document: Document,
  settings: Pick<Settings, 'keep' | 'images'> & { deadline?: Deadline },
  rendered = false,
  model?: Model,
): AnalysedPage {
  settings.deadline?.check();
  const structure = findStructure(document);
  settings.deadline?.check();
  const selected = select(structure, settings, rendered, model);
  settings.deadline?.check();
  return describe(selected);
}

/** What a page that failed to give any text still declares about itself. */
export function describeUnseen(document: Document, failure: Failure): Metadata {
  if (!isShellFailure(document, failure)) return {};
  const none = new Uint8Array(document.blocks.length);
  return describe({ document, structure: findStructure(document, none), selection: plainSelection(none) }).metadata;
}

/** A sixth of the code, which a call for Markdown alone does without. */
const loadValues = once(() => import('./state/values.ts'));

export async function present(
  source: Origin,
  page: AnalysedPage,
  settings: Settings,
  deadline: Deadline,
): Promise<Result> {
  const excerpt = await excerptOf(page, { ...settings, fragment: settings.fragment ?? source.fragment }, deadline);
  deadline.check();
  const values = settings.facts === false ? undefined : await loadValues();
  const facts = values ? [values.findFacts(page, excerpt.slices, deadline)] : [];
  const items = values ? values.findItems(page, excerpt.slices) : [];
  deadline.check();
  const resultWith = (...chunks: Chunked[]): Result =>
    writeResult(source, page, excerpt, items, [...chunks, ...facts], settings);
  const { inParts, tokenizer } = settings;
  const chunkFits = inParts && fitsInPart(resultWith(), inParts, tokenizer);
  const result =
    settings.chunks === false ? resultWith() : resultWith(await writeChunks(page, excerpt, settings, chunkFits));
  return inParts ? compact(result) : result;
}

/** A plain call loads none of the code that chooses and fits a part. */
export async function excerptOf(page: AnalysedPage, settings: Settings, deadline?: Deadline): Promise<Excerpt> {
  const whole = !asksForPart(settings) && wholeIfItFits(page, settings);
  if (whole) return whole;
  const [{ focus }, { writeExcerpt }] = await Promise.all([import('./focus/focus.ts'), import('./write/excerpt.ts')]);
  return writeExcerpt(page, await focus(page, settings, deadline), settings);
}
