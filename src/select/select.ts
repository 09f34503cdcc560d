import type { Block, Document, Post } from '../model/document.ts';
import type { Settings } from '../model/options.ts';
import type { Selection } from '../model/page.ts';
import { Failure } from '../model/warnings.ts';
import { adoptEmbeddedBody } from './embedded-body.ts';
import { type Model, shippedModel } from './learned/model.ts';
import { type Survey, survey } from './learned/survey.ts';
import { chooseMainContent } from './main-content.ts';
import { EMBEDDED_BODY, findNotices, hiddenTextWarnings, WHOLE_PAGE } from './notices.ts';
import { findPosts } from './posts.ts';
import { droppedReason, unseenReason } from './reasons.ts';
import { refuseEmpty, refuseNotices } from './refusals.ts';
import { keepThread } from './thread.ts';
import { keptWords, type Verdict } from './verdict.ts';
import { findVisible } from './visibility.ts';

type Wishes = Pick<Settings, 'keep' | 'images'>;

/** With less than this beside the headline, the model has found nothing. */
const MIN_CONTENT_WORDS = 3;

/** Marks each block kept or dropped, and judges the page. It throws a `Failure` if there is nothing to read. */
export function select(document: Document, wishes: Wishes, rendered = false, model?: Model): Selection {
  const visible = findVisible(document);
  if (document.format !== 'html') return selectAll(document, visible, wishes);
  const surveyed = survey(document, visible);
  refuseNotices(surveyed);
  const verdict = surveyed.blocks.length > 0 ? chooseMainContent(surveyed, model ?? shippedModel()) : undefined;
  const embedded = adoptEmbeddedBody(
    document,
    verdict ? Math.max(keptWords(verdict), surveyed.proseBefore[surveyed.blocks.length] / 4) : 0,
  );
  if (embedded.length > 0) return selectEmbedded(document, embedded, wishes);
  refuseEmpty(surveyed, rendered);
  return selectMain(verdict as Verdict, visible, wishes, model ?? shippedModel());
}

const isShown = (block: Block, { images }: Wishes): boolean =>
  block.text !== '' || images || block.written !== undefined;

function shownBlocks({ blocks }: Document, visible: Uint8Array, wishes: Wishes): Uint8Array {
  return visible.map((flag, index) => (isShown(blocks[index], wishes) ? flag : 0));
}

/** Documents other than web pages have no chrome. */
function selectAll(document: Document, visible: Uint8Array, wishes: Wishes): Selection {
  const kept = shownBlocks(document, visible, wishes);
  if (!kept.includes(1))
    throw new Failure('no-main-content', 'The document has no text. Check that it is the file you meant.');
  return {
    kept,
    main: kept,
    visible,
    scores: Float32Array.from(kept),
    reason: unseenReason,
    pageType: undefined,
    posts: [],
    warnings: [
      ...(document.warnings ?? []),
      ...hiddenTextWarnings(document.blocks.filter((block) => block.hiddenBy && !visible[block.index])),
    ],
  };
}

function selectEmbedded(document: Document, embedded: Block[], wishes: Wishes): Selection {
  const visible = findVisible(document);
  const main = new Uint8Array(visible.length).fill(1, embedded[0].index);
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

/** An image belongs to the content if the text on both sides does, or if it stands right under the headline. */
function mainBlocks(
  { document, ranks, headline }: Survey,
  kept: Uint8Array,
  visible: Uint8Array,
  wishes: Wishes,
): Uint8Array {
  return visible.map((flag, index) => {
    const [block, at] = [document.blocks[index], ranks[index]];
    if (!flag || !isShown(block, wishes)) return 0;
    if (block.text) return kept[at];
    const [before, after] = [kept[at - 1] || at - 1 === headline, kept[at]];
    return (before && after) || ((before || after) && /^(?:p|figure)$/.test(block.container.tag)) ? 1 : 0;
  });
}

function selectMain(verdict: Verdict, visible: Uint8Array, wishes: Wishes, model: Model): Selection {
  const { survey: surveyed, kept, pageType } = verdict;
  const { document, headline } = surveyed;
  let posts: Post[] | undefined = pageType === 'forum' ? keepThread(verdict) : undefined;
  const foundNothing =
    kept.includes(0) && keptWords(verdict) - (kept[headline] ? surveyed.words[headline] : 0) < MIN_CONTENT_WORDS;
  if (foundNothing) kept.fill(1);
  const warnings = findNotices(verdict, visible, wishes.keep === 'all');
  if (foundNothing && wishes.keep === 'main') warnings.unshift(WHOLE_PAGE);
  const main = mainBlocks(surveyed, kept, visible, wishes);
  const scores = new Float32Array(visible.length);
  surveyed.blocks.forEach((block, at) => {
    scores[block.index] = verdict.scores[at];
  });
  return {
    kept: wishes.keep === 'all' ? shownBlocks(document, visible, wishes) : main,
    main,
    visible,
    scores,
    reason: (block) =>
      visible[block.index] && block.text ? droppedReason(verdict, block, model.lexicon) : unseenReason(block),
    pageType,
    // An article's comments matter only to a fragment or section that names one.
    get posts() {
      posts ??= findPosts(surveyed, surveyed.wordsBefore);
      return posts;
    },
    warnings,
  };
}
