// The model weighs much prose as content. Where the markup says plainly what it is, the markup decides.
import type { Block } from '../model/document.ts';
import { bitOf } from './learned/outline.ts';
import { namedBeside } from './names.ts';
import { isProseAt, isWithin, type Verdict } from './verdict.ts';

const NAVIGATION = /nav(?!y)|menu|breadcrumb|footer|page-?header|pagina|pager/i;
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

export function dropChrome(verdict: Verdict): void {
  const { survey, kept, scores, pageType } = verdict;
  const { blocks, words, headline } = survey;
  // On a short page the cut falls low enough to let in a menu.
  const isNavigation = namedBeside(survey, NAVIGATION);
  for (let at = 0; at < kept.length; at++) {
    if (!kept[at] || scores[at] >= SURE || words[at] >= MAX_LABEL_WORDS) continue;
    if (isWithin(survey, blocks[at], NAVIGATION_LANDMARKS) || isNavigation(blocks[at])) kept[at] = 0;
  }
  const isNamed = namedBeside(
    survey,
    pageType === 'article' || pageType === 'documentation' ? CONSENT_OR_AFTER_ARTICLE : CONSENT,
    1,
  );
  const dialogs = headline >= 0 && isWithin(survey, blocks[headline], DIALOG) ? 0 : DIALOG;
  dropUnlessAll(verdict, (block) => isWithin(survey, block, dialogs) || isNamed(block));
}
