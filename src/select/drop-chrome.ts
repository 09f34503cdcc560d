// Drops what the markup plainly calls chrome, since the model takes most prose for content.

import { isMostlyLink } from '../model/blocks.ts';
import type { Block, Container } from '../model/document.ts';
import { bitOf } from '../model/landmarks.ts';
import { type ChromeKind, endOf, isProseAt, isWithin, linkShare, startOf } from '../model/structure.ts';
import { inPart } from './named-parts.ts';
import type { Verdict } from './verdict.ts';

const NAVIGATION: ChromeKind[] = ['navigation', 'footer'];
const CONSENT: ChromeKind[] = ['consent'];
const AFTER_ARTICLE: ChromeKind[] = ['comments', 'authorBox', 'related'];
const ADVERTISEMENT: ChromeKind[] = ['advertisement'];
const RANKING: ChromeKind[] = ['ranking'];
const FURTHER_READING =
  /^(?:more (?:stories|news|articles|posts)|related (?:stories|news|articles|posts)|you (?:may|might) also like|most (?:read|popular)|read next|keep reading|関連記事|おすすめ記事|アクセスランキング|相关(?:文章|新闻|阅读)|관련\s?기사|читайте также|mehr zum thema|à lire aussi|noticias relacionadas)\W*$/i;
const MIN_OWN_WORDS = 8;
const NAVIGATION_LANDMARKS = bitOf('nav') | bitOf('footer');
const DIALOG = bitOf('dialog');
/** Above this score, the model outweighs a name that sounds like navigation. */
const SURE = 0.92;
const MAX_LABEL_WORDS = 20;
/** With less prose than this beside it, the part in question is the page's real content. */
const MIN_REMAINING_PROSE = 40;

/** Drops such blocks from before and after the rest of the prose. Amid it, a name like "consent" is a topic. */
function dropAround({ survey, kept }: Verdict, isChrome: (block: Block) => boolean): void {
  const suspects: number[] = [];
  const rest = { first: kept.length, last: -1, words: 0 };
  for (let at = 0; at < kept.length; at++) {
    if (!kept[at]) continue;
    if (isChrome(survey.blocks[at])) suspects.push(at);
    else if (isProseAt(survey, at)) {
      rest.first = Math.min(rest.first, at);
      rest.last = at;
      rest.words += survey.words[at];
    }
  }
  if (rest.words < MIN_REMAINING_PROSE) return;
  for (const at of suspects) if (at < rest.first || at > rest.last) kept[at] = 0;
}

/** On a short page the cut falls low enough to let in a menu. */
export function dropNavigation(verdict: Verdict): void {
  const { survey, kept, scores } = verdict;
  const { blocks, words, headline, chrome } = survey;
  const isNavigation = inPart(survey, (element) => chrome.mentions(element, NAVIGATION));
  const isAdvertisement = inPart(survey, (element) => chrome.isNamed(element, ADVERTISEMENT));
  for (let at = 0; at < kept.length; at++) {
    if (!kept[at] || scores[at] >= SURE || words[at] >= MAX_LABEL_WORDS) continue;
    const isTrail = at < headline && at > headline - 4 && blocks[at].spans.length > 2 && linkShare(survey, at) > 0.5;
    const isNamed = isNavigation(blocks[at]) || (words[at] < 5 && isAdvertisement(blocks[at]));
    if (isTrail || isNamed || isWithin(survey, blocks[at], NAVIGATION_LANDMARKS)) kept[at] = 0;
  }
}

/** Links under a heading such as "More stories", after a text that is not itself a list of links. */
function dropFurtherReading({ survey, kept }: Verdict): void {
  const { blocks, headline, words } = survey;
  let ownWords = 0;
  for (let at = headline + 1; at < blocks.length; at++) {
    const { level, text } = blocks[at];
    if (level === 0 || text.length > 40 || !FURTHER_READING.test(text)) {
      if (kept[at]) ownWords += linkShare(survey, at) > 0.5 ? -10 * words[at] : words[at];
      continue;
    }
    const box = survey.document.containers[survey.tree.wider[blocks[at].container.index]];
    if (ownWords >= MIN_OWN_WORDS && startOf(survey, box) === at) kept.fill(0, at, endOf(survey, box));
  }
}

/** Pages that scroll on for ever append the next article, with a headline of its own. */
function dropNextArticle({ survey, kept }: Verdict): void {
  const { blocks, headline, proseBefore, ranks } = survey;
  const articleOf = (at: number): Container | undefined => {
    let element: Container | undefined = blocks[at].container;
    while (element && element.tag !== 'article') element = element.parent;
    return element;
  };
  const own = blocks[headline]?.level === 1 ? articleOf(headline) : undefined;
  if (!own || proseBefore[ranks[own.end]] - proseBefore[headline] < 2 * MIN_REMAINING_PROSE) return;
  for (let at = ranks[own.end]; at < blocks.length; at++) {
    const next = blocks[at].level === 1 ? articleOf(at) : undefined;
    if (next && next.first >= own.end && next.className === own.className)
      kept.fill(0, ranks[next.first], ranks[next.end]);
  }
}

/** Dialogs, consent notices, and what follows an article. */
export function dropAsides(verdict: Verdict): void {
  const { survey, pageType } = verdict;
  const { blocks, headline, chrome } = survey;
  const isNamed = inPart(
    survey,
    (element) => chrome.mentions(element, CONSENT) || (pageType !== 'forum' && chrome.isNamed(element, AFTER_ARTICLE)),
    1,
  );
  const dialogs = headline >= 0 && isWithin(survey, blocks[headline], DIALOG) ? 0 : DIALOG;
  const isRanking = inPart(survey, (element) => chrome.mentions(element, RANKING));
  dropAround(
    verdict,
    (block) => isWithin(survey, block, dialogs) || isNamed(block) || (isMostlyLink(block) && isRanking(block)),
  );
  dropFurtherReading(verdict);
  if (pageType === 'article') dropNextArticle(verdict);
}
