// The stages that look at the whole page, in order.
import type { Document } from './model/document.ts';
import type { Settings } from './model/options.ts';
import type { AnalysedPage } from './model/page.ts';
import type { Model } from './select/learned/model.ts';
import { select } from './select/select.ts';
import { describe } from './state/metadata/describe.ts';

/** Throws a `Failure` if there is nothing to read. Cross-validation passes a `model` of its own. */
export function analyse(
  document: Document,
  settings: Pick<Settings, 'keep' | 'images'>,
  rendered = false,
  model?: Model,
): AnalysedPage {
  return describe(select(document, settings, rendered, model));
}
