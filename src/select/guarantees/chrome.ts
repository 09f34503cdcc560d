// Drops what the markup plainly calls chrome, since the model takes most prose for content.

import { isMostlyLink, lengthOf } from '../../model/blocks.ts';
import type { Block, Container } from '../../model/document.ts';
import { bitOf } from '../../model/landmarks.ts';
import { type ChromeKind, endOf, isProseAt, isWithin, linkShare, startOf } from '../../model/structure.ts';
import { themeBit } from '../learned/themes.ts';
import type { Verdict } from '../verdict.ts';
import { inPart } from './named-parts.ts';

const NAVIGATION: ChromeKind[] = ['navigation', 'footer'];
const CONSENT: ChromeKind[] = ['consent'];
const AFTER_ARTICLE: ChromeKind[] = ['comments', 'authorBox', 'related'];
const ADVERTISEMENT: ChromeKind[] = ['advertisement'];
const RANKING: ChromeKind[] = ['ranking'];
const FURTHER_READING =
  /^(?:more (?:stories|news|articles|posts)|related (?:stories|news|articles|posts)|you (?:may|might) also like|most (?:read|popular)|read next|keep reading|関連記事|おすすめ記事|アクセスランキング|相关(?:文章|新闻|阅读)|관련\s?기사|читайте также|mehr zum thema|à lire aussi|noticias relacionadas)\W*$/i;
const POINTER =
  /^[^\p{L}]{0,3}(?:(?:also |must )?read(?: more| also| next| this)?|(?:see )?also|related(?: \p{L}+)?|recommended|don['’]t miss|(?:lesen sie )?auch(?: interessant)?|mehr zum thema|(?:à )?lire aussi|le[ea] también|leia também|leggi anche|lees ook|czytaj (?:też|także)|читайте также|関連(?:記事)?|あわせて読みたい|相关(?:阅读|报道)|관련\s?기사)\s?(?:[:：|>»】\]–—-]|$)/iu;
const PROMOTION: ChromeKind[] = ['promotion'];
const SMALL_PRINT = /disclaimer|legal/i;
const [LEGAL, GALLERY] = [themeBit('legal'), themeBit('gallery') | themeBit('carousel')];
const [SELECT, FORM] = [bitOf('select'), bitOf('form')];
const MAX_PLEA_BLOCKS = 8;
const MIN_SLIDES = 4;
const MAX_LABEL_CHARS = 40;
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

/** Dialogs, notices, pleas to subscribe, and what follows an article. */
export function dropAsides(verdict: Verdict): void {
  const { survey, pageType } = verdict;
  const { blocks, headline, chrome, themes } = survey;
  const isAside = (element: Container): boolean =>
    chrome.mentions(element, CONSENT) ||
    (pageType !== 'forum' && chrome.isNamed(element, AFTER_ARTICLE)) ||
    (pageType === 'article' && element.end - element.first <= MAX_PLEA_BLOCKS && chrome.mentions(element, PROMOTION));
  const isNamed = inPart(survey, isAside, 1);
  const dialogs = headline >= 0 && isWithin(survey, blocks[headline], DIALOG) ? 0 : DIALOG;
  const isRanking = inPart(survey, (element) => chrome.mentions(element, RANKING));
  const isSmallPrint = inPart(
    survey,
    (element) =>
      pageType === 'article' &&
      (themes[element.index] & LEGAL) !== 0 &&
      SMALL_PRINT.test(element.className + element.id),
    1,
  );
  dropAround(
    verdict,
    (block) =>
      isWithin(survey, block, dialogs) ||
      isNamed(block) ||
      isSmallPrint(block) ||
      (isMostlyLink(block) && isRanking(block)),
  );
}

/** Whether a line is a label such as "Read more:" and a link. */
function isPointerLine({ text, spans }: Block): boolean {
  const link = spans.find(({ kind }) => kind === 'link');
  return (
    link !== undefined &&
    link.start < MAX_LABEL_CHARS &&
    2 * lengthOf(link) > text.length - link.start &&
    POINTER.test(text.slice(0, link.start || link.end))
  );
}

/** Such lines, and the links under a heading such as "More stories" after a text that is not itself a list of links. */
export function dropPointers({ survey, kept, pageType }: Verdict): void {
  const { blocks, headline, words } = survey;
  let ownWords = 0;
  for (let at = headline + 1; at < blocks.length; at++) {
    const { level, text } = blocks[at];
    if (kept[at] && pageType === 'article' && isPointerLine(blocks[at])) kept[at] = 0;
    if (level === 0 || text.length > MAX_LABEL_CHARS || !FURTHER_READING.test(text)) {
      if (kept[at]) ownWords += linkShare(survey, at) > 0.5 ? -10 * words[at] : words[at];
      continue;
    }
    const box = survey.document.containers[survey.tree.wider[blocks[at].container.index]];
    if (ownWords >= MIN_OWN_WORDS && startOf(survey, box) === at) kept.fill(0, at, endOf(survey, box));
  }
}

/** Pages that scroll on for ever append the next article, with a headline of its own. */
export function dropNextArticle({ survey, kept }: Verdict): void {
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

/** A slide show that interrupts the text. One that the text only introduces may be the article itself. */
export function dropGalleries({ survey, kept }: Verdict): void {
  const { tree, themes } = survey;
  const keptProseFrom = (from: number, step: number): number => {
    let at = from;
    while (at >= 0 && at < kept.length && !(kept[at] && isProseAt(survey, at))) at += step;
    return at;
  };
  for (const element of tree.elements) {
    const { index, parent, images } = element;
    if (images < MIN_SLIDES || !(themes[index] & GALLERY) || themes[(parent as Container).index] & GALLERY) continue;
    const [start, end] = [startOf(survey, element), endOf(survey, element)];
    const [before, after] = [keptProseFrom(start - 1, -1), keptProseFrom(end, 1)];
    if (before > survey.headline && tree.paths[before] === tree.paths[after]) kept.fill(0, start, end);
  }
}

/** The choices of a form's list, and the draft in its text box. Outside forms and threads, such a box holds a sample. */
export function dropOptions({ survey, kept, pageType }: Verdict): void {
  for (let at = 0; at < kept.length; at++) {
    const block = survey.blocks[at];
    if (!kept[at] || !isWithin(survey, block, SELECT)) continue;
    if (
      block.kind !== 'code' ||
      pageType === 'forum' ||
      (pageType !== 'documentation' && isWithin(survey, block, FORM))
    )
      kept[at] = 0;
  }
}
