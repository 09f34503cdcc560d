import type { Document } from '../model/document.ts';
import { plainSelection, type SelectedPage, type Selection } from '../model/page.ts';
import { Failure } from '../model/warnings.ts';
import { withEmbeddedBody } from './embedded-body.ts';
import { type Model, shippedModel } from './learned/model.ts';
import { survey } from './learned/survey.ts';
import { chooseMainContent } from './main-content.ts';
import { EMBEDDED_BODY, hiddenTextWarnings } from './notices.ts';
import { PageSelection } from './page-selection.ts';
import { unseenReason } from './reasons.ts';
import { refuseEmpty, refuseNotices } from './refusals.ts';
import { shownBlocks, type Wishes } from './shown.ts';
import { keptWords, type Verdict } from './verdict.ts';
import { findVisible } from './visibility.ts';

/** Marks each block kept or dropped, and judges the page. It throws a `Failure` if there is nothing to read. */
export function select(document: Document, wishes: Wishes, rendered = false, model?: Model): SelectedPage {
  const visible = findVisible(document);
  if (document.format !== 'html') return { document, selection: selectAll(document, visible, wishes) };
  const surveyed = survey(document, visible);
  refuseNotices(surveyed);
  const verdict = surveyed.blocks.length > 0 ? chooseMainContent(surveyed, model ?? shippedModel()) : undefined;
  const embedded = withEmbeddedBody(
    document,
    verdict ? Math.max(keptWords(verdict), surveyed.proseBefore[surveyed.blocks.length] / 4) : 0,
  );
  if (embedded) return { document: embedded, selection: selectEmbedded(embedded, document.blocks.length, wishes) };
  refuseEmpty(surveyed, rendered);
  return { document, selection: new PageSelection(verdict as Verdict, visible, wishes, model ?? shippedModel()) };
}

/** Documents other than web pages have no chrome. */
function selectAll(document: Document, visible: Uint8Array, wishes: Wishes): Selection {
  const kept = shownBlocks(document, visible, wishes);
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

function selectEmbedded(document: Document, start: number, wishes: Wishes): Selection {
  const visible = findVisible(document);
  const main = new Uint8Array(visible.length).fill(1, start);
  return {
    ...selectAll(document, visible, wishes),
    ...(wishes.keep === 'main' && { kept: main }),
    main,
    scores: Float32Array.from(main),
    reason: (block) => (visible[block.index] ? 'outside the article that the page embeds' : unseenReason(block)),
    pageType: 'article',
    warnings: [EMBEDDED_BODY],
  };
}
