// Signs that the content returned is not all there is.

import { nodesOf } from '../model/linked-data.ts';
import type { Warning } from '../model/warnings.ts';
import { keptWords, type Verdict } from './verdict.ts';

/** A paywalled article that is longer than this was served whole. */
const MAX_TEASER_WORDS = 300;
const MAX_THIN_WORDS = 40;
/** A smaller page has little to lose. */
const MIN_FULL_PAGE_WORDS = 150;

const PAYWALL_TEXT =
  /(?:subscribe|sign in|log in|register|become a member)[^.]{0,40} to (?:continue|keep|read|unlock)|(?:article|story|post|content) is (?:only |exclusively )?(?:for|available to|reserved for) (?:paid |paying )?(?:subscribers|members)|already a (?:paid )?subscriber|有料(?:会員|記事)|会員限定|残り\s?[\d,]+\s?文字|réservée? aux abonnés|weiterlesen mit|nur für abonnenten|exclusivo para suscriptores|только (?:для )?подписчик/i;
const PAGE_NUMBER = /[?&](?:page|seite|pg)=\d{1,2}(?:&|$)|[/_-]\d{1,2}(?:\/|\.html?)?$/;
const NO_BASE = 'https://local.invalid/';
const PAYWALL_NAME = /(?<!no[-_]?|not[-_]?)(?:paywall|regwall)/i;
/** A pager stands within this many blocks of the text's end. */
const PAGER_REACH = 8;

function paywall({ survey, kept, pageType }: Verdict, words: number): Warning | undefined {
  if (words > MAX_TEASER_WORDS) return undefined;
  const { document, blocks } = survey;
  const isDeclared = document.declared.linkedData.some((node) =>
    [node, ...nodesOf(node.hasPart)].some(
      ({ isAccessibleForFree }) =>
        isAccessibleForFree === false ||
        /^false$/i.test(typeof isAccessibleForFree === 'string' ? isAccessibleForFree : ''),
    ),
  );
  const last = kept.lastIndexOf(1);
  const isShown = blocks
    .slice(Math.max(0, last - 3), last + 12)
    .some(
      ({ text, container }) =>
        PAYWALL_TEXT.test(text.slice(0, 300)) ||
        (pageType === 'article' && PAYWALL_NAME.test(`${container.className} ${container.parent?.className}`)),
    );
  const isWithheld = document.blocks.some(
    ({ hiddenBy }) => hiddenBy && PAYWALL_NAME.test(hiddenBy.className) && hiddenBy.end - hiddenBy.first > 3,
  );
  if (!isShown && !isWithheld && !(isDeclared && words < MAX_TEASER_WORDS / 2)) return undefined;
  return {
    code: 'paywall',
    detail:
      'The page is for subscribers, so this may be only its opening. Pass your login in a header, or use another source.',
  };
}

function thinContent({ survey }: Verdict, words: number): Warning | undefined {
  const pageWords = survey.wordsBefore[survey.blocks.length];
  const share = words / pageWords;
  if (
    share > 0.35 ||
    pageWords < MIN_FULL_PAGE_WORDS ||
    (words > MAX_THIN_WORDS && (share > 0.05 || words > 4 * MAX_THIN_WORDS))
  )
    return undefined;
  return {
    code: 'thin-content',
    detail: `Only ${Math.round(words)} of about ${Math.round(pageWords)} visible words were taken for content. Use --all (keep: 'all') for the rest, or --render if scripts add more.`,
  };
}

/** An article's next page is its own address with a page number. */
function nextPage({ survey: { document, ranks }, kept, pageType }: Verdict): Warning | undefined {
  const link =
    pageType === 'article'
      ? document.containers.find(({ rel, href }) => rel === 'next' && PAGE_NUMBER.test(href))
      : undefined;
  const next = link && URL.parse(link.href, document.baseUrl ?? NO_BASE);
  if (!next || /comment/.test(next.href) || ranks[link.first] > kept.lastIndexOf(1) + PAGER_REACH || link.end === 0)
    return undefined;
  const stem = (path: string): string => path.replace(/(?:[/_-](?:page|seite|p)?[/_-]?\d{1,2})?(?:\/|\.html?)?$/, '');
  if (stem(next.pathname) !== stem(new URL(document.url ?? NO_BASE).pathname)) return undefined;
  const address = document.url ? next.origin + next.pathname + next.search : next.search;
  return { code: 'thin-content', detail: `This is one page of the article. Read on at ${address.slice(0, 300)}` };
}

export function findShortfall(verdict: Verdict, keepsAll: boolean): Warning | undefined {
  const words = keptWords(verdict);
  return paywall(verdict, words) ?? nextPage(verdict) ?? (keepsAll ? undefined : thinContent(verdict, words));
}
