// A thread keeps every post with its author and date, and says each thing once.
import { enclosingGroup } from '../../model/blocks.ts';
import { CHROME } from '../../model/landmarks.ts';
import { IDLE_ROLES, isWithin, type PageRecord, ROLE } from '../../model/structure.ts';
import { themeBit } from '../learned/themes.ts';
import { keepFields, keptWords, type Verdict } from '../verdict.ts';

/** A shorter quotation is cheap, and shows what a reply answers. */
const MAX_REPEATED_WORDS = 15;
const [QUOTE, SIDE] = [themeBit('quote'), themeBit('side')];
/** From this score up, the model outweighs a block's want of a role in its post. */
const SURE = 0.6;
const LIKELY_BODY = 0.25;
/** A post with no text kept gets the blocks of its body that score this. */
const POSSIBLE_BODY = 0.08;
/** What a forum leaves in place of a post, by language. */
const DELETION_NOTICES = {
  en: String.raw`\[(?:deleted|removed)\]|\(?(?:this )?(?:post|comment|reply|message) (?:is |was |has been )?(?:deleted|removed|withdrawn)(?: (?:by|at) [\w'’ ]{1,30})?`,
  de: '(?:dieser )?(?:beitrag|kommentar) (?:wurde )?(?:gelöscht|entfernt)',
  fr: '(?:ce )?(?:message|commentaire) (?:a été )?supprimé',
  es: '(?:este )?(?:mensaje|comentario) (?:ha sido )?(?:eliminado|borrado)',
  ru: '(?:сообщение|комментарий) удал[её]но?',
  ja: 'この(?:投稿|コメント|返信)は削除されました',
  zh: '[此该該](?:回复|回覆|评论|評論|帖子?)已被?[删刪]除',
  ko: '삭제된 (?:댓글|게시물|글)입니다',
};
const DELETED = new RegExp(`^(?:${Object.values(DELETION_NOTICES).join('|')})[.!。！)]{0,2}$`, 'i');

function dropRepeatedQuotes({ survey, kept }: Verdict): void {
  const { blocks, originals, words } = survey;
  const isQuoted = (at: number): boolean =>
    (survey.themes[blocks[at].container.index] & QUOTE) !== 0 || enclosingGroup(blocks[at], 'quote') !== undefined;
  for (let start = 0, end = 0; start < blocks.length; start = end + 1) {
    let repeated = 0;
    for (end = start; end < blocks.length && isQuoted(end); end++)
      if (originals[end] < start && kept[originals[end]]) repeated += words[end];
    if (repeated <= MAX_REPEATED_WORDS) continue;
    for (let at = start; at < end; at++) if (originals[at] < start && kept[originals[at]]) kept[at] = 0;
  }
}

/** The model's scores for bodies that are built alike are pooled, so that the shortest post is kept with the rest. */
function keepBodies({ survey, kept, scores }: Verdict, roles: Uint16Array): void {
  const { tree, words } = survey;
  const balances = new Float32Array(tree.pathCount);
  for (let at = 0; at < roles.length; at++)
    if (roles[at] & ROLE.body) balances[tree.paths[at]] += words[at] * (scores[at] - LIKELY_BODY);
  for (let at = 0; at < roles.length; at++) {
    if (roles[at] & ROLE.body && balances[tree.paths[at]] > 0) kept[at] = 1;
    else if (roles[at] & IDLE_ROLES && (scores[at] < SURE || survey.blocks[at].level > 0)) kept[at] = 0;
  }
}

/** Where the posts are most of what is kept, what follows them or stands in a side bar is no part of the thread. */
function dropSurroundings(verdict: Verdict, posts: PageRecord[]): void {
  const { survey, kept, scores } = verdict;
  const [{ start }, { end }] = [posts[0], posts[posts.length - 1]];
  if (2 * keptWords(verdict, start, end) < keptWords(verdict)) return;
  const isSide = (at: number): boolean =>
    isWithin(survey, survey.blocks[at], CHROME) || (survey.themes[survey.blocks[at].container.index] & SIDE) !== 0;
  const built = new Set(survey.tree.paths.subarray(start, end));
  for (let at = 0; at < kept.length; at++) {
    if (!kept[at] || (at >= start && at < end) || built.has(survey.tree.paths[at]) || at === survey.headline) continue;
    if (isSide(at) || (at >= end && scores[at] < SURE)) kept[at] = 0;
  }
}

/** A deleted post says nothing, and stays only as what others answer. */
function dropDeleted({ survey, kept }: Verdict, posts: PageRecord[], roles: Uint16Array): void {
  const answered = new Set(posts.map(({ parent }) => parent));
  for (const post of posts.slice(1)) {
    const body = survey.blocks.slice(post.start, post.end).filter((_, step) => roles[post.start + step] & ROLE.body);
    if (body.length === 1 && !answered.has(post) && DELETED.test(body[0].text)) kept.fill(0, post.start, post.end);
  }
}

export function keepThread(verdict: Verdict): void {
  const { survey, kept, scores } = verdict;
  const { roles, runs } = survey.thread();
  const posts = runs.flatMap(({ records }) => records);
  keepBodies(verdict, roles);
  if (posts.length > 1) dropSurroundings(verdict, posts);
  const hasText = ({ start, end }: PageRecord): boolean => kept.subarray(start, end).includes(1);
  const leading = posts.filter(({ parent }) => !parent);
  const areMostKept = 2 * leading.filter(hasText).length > leading.length;
  for (const post of posts) {
    if (hasText(post)) continue;
    const { start, end, author, date, parent } = post;
    // A signed post is one whatever it scores, if most posts are kept or the one that it answers is.
    const isTrusted = author && (parent ? hasText(parent) : areMostKept && date);
    const floor = isTrusted ? -1 : POSSIBLE_BODY;
    for (let at = start; at < end; at++) if (roles[at] & ROLE.body && scores[at] > floor) kept[at] = 1;
  }
  for (const post of posts.filter(hasText)) keepFields(verdict, [post.author, post.date]);
  dropDeleted(verdict, posts, roles);
  dropRepeatedQuotes(verdict);
}
