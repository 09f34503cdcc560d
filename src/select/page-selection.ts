// Carries the verdict on a web page's candidates over to all of its blocks.
import type { Block, Document, Post } from '../model/document.ts';
import type { Settings } from '../model/options.ts';
import type { Selection } from '../model/page.ts';
import type { Model } from './learned/model.ts';
import { droppedReason, unseenReason } from './reasons.ts';
import { keptWords, type Verdict } from './verdict.ts';
import { findWarnings, WHOLE_PAGE } from './warnings.ts';

export type SelectSettings = Pick<Settings, 'keep' | 'images'>;

/** With less than this beside the headline, the model has found nothing. */
const MIN_CONTENT_WORDS = 3;

function foundNothing(verdict: Verdict): boolean {
  const { kept, survey } = verdict;
  const headlineWords = survey.headline >= 0 && kept[survey.headline] ? survey.words[survey.headline] : 0;
  return kept.includes(0) && keptWords(verdict) - headlineWords < MIN_CONTENT_WORDS;
}

/** An image belongs to the content if the text on both sides does, or on one side if it has a paragraph or figure. */
function isContentImage({ survey, kept }: Verdict, block: Block): boolean {
  const next = survey.ranks[block.index];
  const followsContent = next > 0 && (kept[next - 1] === 1 || next - 1 === survey.headline);
  const precedesContent = kept[next] === 1;
  return /^(?:p|figure)$/.test(block.container.tag)
    ? followsContent || precedesContent
    : followsContent && precedesContent;
}

/** 1 for each visible block that has something to print. */
export function printableBlocks({ blocks }: Document, visible: Uint8Array, { images }: SelectSettings): Uint8Array {
  const printable = new Uint8Array(blocks.length);
  for (const { index, text, written } of blocks) if (text || images || written) printable[index] = visible[index];
  return printable;
}

function byBlock(verdict: Verdict, printable: Uint8Array): Pick<Selection, 'main' | 'scores'> {
  const { document, ranks } = verdict.survey;
  const main = new Uint8Array(printable.length);
  const scores = new Float32Array(printable.length);
  for (const block of document.blocks) {
    const { index, text } = block;
    if (!printable[index]) continue;
    main[index] = text ? verdict.kept[ranks[index]] : Number(isContentImage(verdict, block));
    if (text) scores[index] = verdict.scores[ranks[index]];
  }
  return { main, scores };
}

export function pageSelection(verdict: Verdict, settings: SelectSettings, model: Model): Selection {
  const { survey, pageType } = verdict;
  const { document, visible } = survey;
  const posts = pageType === 'forum' ? survey.findPosts() : [];
  const postByBlock = new Array<Post | undefined>(visible.length);
  for (const post of posts) postByBlock.fill(post, post.first, post.end);

  const fallsBack = foundNothing(verdict);
  if (fallsBack) verdict.kept.fill(1);
  const extent = { start: verdict.kept.indexOf(1), end: verdict.kept.lastIndexOf(1) };
  const warnings = findWarnings(verdict, model, settings.keep === 'all' || fallsBack);
  if (fallsBack && settings.keep === 'main') warnings.unshift(WHOLE_PAGE);

  const printable = printableBlocks(document, visible, settings);
  const { main, scores } = byBlock(verdict, printable);
  return {
    kept: settings.keep === 'all' ? printable : main,
    main,
    visible,
    scores,
    reason: (block) =>
      visible[block.index] && block.text ? droppedReason(verdict, extent, block, model.lexicon) : unseenReason(block),
    pageType,
    bareHeadings: settings.keep === 'all' || fallsBack ? new Set() : verdict.bareHeadings,
    // An article's comments matter only to a fragment or section that names one, so they are found on demand.
    // Not a getter: V8 keeps those of a literal in its old space, and the whole page would survive with it.
    posts: survey.findPosts,
    postOf: ({ index }) => postByBlock[index],
    warnings: [...(document.warnings ?? []), ...warnings],
  };
}
