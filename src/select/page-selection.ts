import type { Block, Post, Range } from '../model/document.ts';
import type { Selection } from '../model/page.ts';
import type { PageType } from '../model/result.ts';
import type { Warning } from '../model/warnings.ts';
import type { Model } from './learned/model.ts';
import { findNotices, WHOLE_PAGE } from './notices.ts';
import { findPosts } from './posts.ts';
import { droppedReason, unseenReason } from './reasons.ts';
import { shownBlocks, type Wishes } from './shown.ts';
import { keepThread } from './thread.ts';
import { keptWords, type Verdict } from './verdict.ts';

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

/** A verdict on a web page's candidates, carried over to all of its blocks. */
export class PageSelection implements Selection {
  readonly kept: Uint8Array;
  readonly main: Uint8Array;
  readonly visible: Uint8Array;
  readonly scores: Float32Array;
  readonly pageType: PageType;
  readonly warnings: Warning[];
  private readonly verdict: Verdict;
  private readonly model: Model;
  private readonly extent: Range;
  readonly postOf: Selection['postOf'];
  private knownPosts: Post[] | undefined;

  constructor(verdict: Verdict, visible: Uint8Array, wishes: Wishes, model: Model) {
    const { document, ranks } = verdict.survey;
    this.verdict = verdict;
    this.model = model;
    this.visible = visible;
    this.pageType = verdict.pageType;
    this.knownPosts = verdict.pageType === 'forum' ? keepThread(verdict) : undefined;
    const postByBlock = new Array<Post | undefined>(visible.length);
    for (const post of this.knownPosts ?? []) postByBlock.fill(post, post.first, post.end);
    this.postOf = ({ index }) => postByBlock[index];
    const fallsBack = foundNothing(verdict);
    if (fallsBack) verdict.kept.fill(1);
    this.extent = { start: verdict.kept.indexOf(1), end: verdict.kept.lastIndexOf(1) };
    this.warnings = findNotices(verdict, visible, wishes.keep === 'all');
    if (fallsBack && wishes.keep === 'main') this.warnings.unshift(WHOLE_PAGE);

    const shown = shownBlocks(document, visible, wishes);
    this.main = new Uint8Array(shown.length);
    this.scores = new Float32Array(shown.length);
    for (const block of document.blocks) {
      const { index, text } = block;
      if (!shown[index]) continue;
      this.main[index] = text ? verdict.kept[ranks[index]] : Number(isContentImage(verdict, block));
      if (text) this.scores[index] = verdict.scores[ranks[index]];
    }
    this.kept = wishes.keep === 'all' ? shown : this.main;
  }

  /** An article's comments matter only to a fragment or section that names one, so they are found on demand. */
  get posts(): Post[] {
    this.knownPosts ??= findPosts(this.verdict.survey, this.verdict.survey.wordsBefore);
    return this.knownPosts;
  }

  reason(block: Block): string {
    return this.visible[block.index] && block.text
      ? droppedReason(this.verdict, this.extent, block, this.model.lexicon)
      : unseenReason(block);
  }
}
