// The model weighs much prose as content. Where the markup says plainly what it is, the markup decides.
import type { Block } from '../model/document.ts';
import { bitOf } from './learned/outline.ts';
import { namedBeside } from './names.ts';
import { isProseAt, isWithin, linkShare, type Verdict } from './verdict.ts';

export const NAVIGATION =
  /nav(?!y)|menu|breadcrumb|footer|page-?header|pagina|pager|lang(?:$|\s)|lang(?:uage)?[-_]?(?:switch|select|list|bar)/i;
const CONSENT =
  /gdpr|consent|onetrust|cookie[-_]?(?:banner|bar|notice|law|modal|popup|dialog|wall|message|box|bot|notif|settings|pref)/i;
const AFTER_ARTICLE =
  /(?:^|\s)(?:comments?(?:[-_]?(?:area|list|section|container|wrapper|thread|body))?|disqus_thread|related[-_]?(?:posts|articles|stories))(?:\s|$)/i;
const CONSENT_OR_AFTER_ARTICLE = new RegExp(`${CONSENT.source}|${AFTER_ARTICLE.source}`, 'i');
const NAVIGATION_LANDMARKS = bitOf('nav') | bitOf('footer');
const DIALOG = bitOf('dialog');
/** Above this score, the model outweighs a name that sounds like navigation. */
const SURE = 0.8;
const MAX_LABEL_WORDS = 20;
/** With less prose than this beside it, the part in question is the page's real content. */
const MIN_REMAINING_PROSE = 40;

function dropUnlessAll({ survey, kept }: Verdict, isChrome: (block: Block) => boolean): void {
  const doomed: number[] = [];
  let remaining = 0;
  for (let at = 0; at < kept.length; at++) {
    if (!kept[at]) continue;
    if (isChrome(survey.blocks[at])) doomed.push(at);
    else if (isProseAt(survey, at)) remaining += survey.words[at];
  }
  if (remaining >= MIN_REMAINING_PROSE) for (const at of doomed) kept[at] = 0;
}

/** On a short page the cut falls low enough to let in a menu. */
export function dropNavigation(verdict: Verdict): void {
  const { survey, kept, scores } = verdict;
  const { blocks, words, headline } = survey;
  const isNavigation = namedBeside(survey, NAVIGATION);
  for (let at = 0; at < kept.length; at++) {
    if (!kept[at] || scores[at] >= SURE || words[at] >= MAX_LABEL_WORDS) continue;
    const isTrail = at < headline && at > headline - 4 && blocks[at].spans.length > 2 && linkShare(survey, at) > 0.5;
    if (isTrail || isWithin(survey, blocks[at], NAVIGATION_LANDMARKS) || isNavigation(blocks[at])) kept[at] = 0;
  }
}

/** Dialogs, consent notices, and what follows an article. */
export function dropAsides(verdict: Verdict): void {
  const { survey, pageType } = verdict;
  const { blocks, headline } = survey;
  const isNamed = namedBeside(survey, pageType === 'forum' ? CONSENT : CONSENT_OR_AFTER_ARTICLE, 1);
  const dialogs = headline >= 0 && isWithin(survey, blocks[headline], DIALOG) ? 0 : DIALOG;
  dropUnlessAll(verdict, (block) => isWithin(survey, block, dialogs) || isNamed(block));
}
