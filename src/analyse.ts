// The stages that look at the whole page, in order.

import type { Document } from './model/document.ts';
import type { Metadata } from './model/metadata.ts';
import type { Settings } from './model/options.ts';
import { type AnalysedPage, plainSelection } from './model/page.ts';
import type { Failure } from './model/warnings.ts';
import type { Model } from './select/learned/model.ts';
import { select } from './select/select.ts';
import { describe, isShellFailure } from './state/metadata/describe.ts';
import { findStructure } from './structure/structure.ts';

/** Throws a `Failure` if there is nothing to read. Cross-validation passes a `model` of its own. */
export function analyse(
  document: Document,
  settings: Pick<Settings, 'keep' | 'images'>,
  rendered = false,
  model?: Model,
): AnalysedPage {
  return describe(select(findStructure(document), settings, rendered, model));
}

/** What a page that failed to give any text still declares about itself. */
export function describeUnseen(document: Document, failure: Failure): Metadata {
  if (!isShellFailure(document, failure)) return {};
  const none = new Uint8Array(document.blocks.length);
  return describe({ document, structure: findStructure(document, none), selection: plainSelection(none) }).metadata;
}
