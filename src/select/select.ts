// The select stage: marks each block kept or dropped, and judges the page.
import type { Document } from '../model/document.ts';
import { plainSelection, type SelectedPage, type Selection } from '../model/page.ts';
import type { Structure } from '../model/structure.ts';
import { Failure } from '../model/warnings.ts';
import { withEmbeddedBody } from './embedded-body.ts';
import { type Model, shippedModel } from './learned/model.ts';
import { score } from './learned/score.ts';
import { survey } from './learned/survey.ts';
import { chooseMainContent } from './main-content.ts';
import { pageSelection, printableBlocks, type SelectSettings } from './page-selection.ts';
import { unseenReason } from './reasons.ts';
import { refuseEmpty, refuseNotices } from './refusals.ts';
import { keptWords, type Verdict } from './verdict.ts';
import { EMBEDDED_BODY, hiddenTextWarnings } from './warnings.ts';

/** Throws a `Failure` if there is nothing to read. */
export function select(structure: Structure, settings: SelectSettings, rendered = false, model?: Model): SelectedPage {
  const { document, visible, blocks, proseBefore } = structure;
  if (document.format !== 'html') return { document, structure, selection: selectAll(document, visible, settings) };
  refuseNotices(structure);
  const selector = model ?? shippedModel();
  const surveyed = survey(structure);
  const verdict = blocks.length > 0 ? chooseMainContent(surveyed, score(surveyed, selector), selector) : undefined;
  const embedded = withEmbeddedBody(
    document,
    verdict ? Math.max(keptWords(verdict), proseBefore[blocks.length] / 4) : 0,
  );
  if (embedded) return { document: embedded, structure, selection: selectEmbedded(embedded, visible, settings) };
  refuseEmpty(structure, rendered);
  return { document, structure, selection: pageSelection(verdict as Verdict, settings, selector) };
}

/** Documents other than web pages have no chrome. */
function selectAll(document: Document, visible: Uint8Array, settings: SelectSettings): Selection {
  const kept = printableBlocks(document, visible, settings);
  if (!kept.includes(1))
    throw new Failure('no-main-content', 'The document has no text. Check that it is the file you meant.');
  return {
    ...plainSelection(kept),
    visible,
    reason: unseenReason,
    warnings: [
      ...(document.warnings ?? []),
      ...hiddenTextWarnings(document.blocks.filter((block) => block.hiddenBy && !visible[block.index])),
    ],
  };
}

/** `shown` covers the page's own blocks, and the embedded article follows them. */
function selectEmbedded(document: Document, shown: Uint8Array, settings: SelectSettings): Selection {
  const main = new Uint8Array(document.blocks.length).fill(1, shown.length);
  const visible = main.slice();
  visible.set(shown);
  return {
    ...selectAll(document, visible, settings),
    ...(settings.keep === 'main' && { kept: main }),
    main,
    scores: Float32Array.from(main),
    reason: (block) => (visible[block.index] ? 'outside the article that the page embeds' : unseenReason(block)),
    pageType: 'article',
    warnings: [...(document.warnings ?? []), EMBEDDED_BODY],
  };
}
