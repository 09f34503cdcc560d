// Signs that the content returned is not all there is, or not the right part of the page.
import type { Container } from '../model/document.ts';
import { resolveLink } from '../model/resolve-link.ts';
import type { Warning } from '../model/warnings.ts';
import type { Forest } from './learned/forest.ts';
import { scoreRows } from './learned/score.ts';
import { isPaywalled } from './paywall.ts';
import { MAX_URL_CHARS } from './refusals.ts';
import { selectionFeatures } from './selection-features.ts';
import { keptWords, type Verdict } from './verdict.ts';

const MAX_THIN_WORDS = 40;
const MAX_THIN_SHARE = 0.2;
/** A smaller page has little to lose. */
const MIN_FULL_PAGE_WORDS = 150;
/** A pager stands within this many blocks of the text's end. */
const PAGER_REACH = 12;
/** Below this estimate of its word F1, a selection is uncertain. People agree less on what belongs to other pages. */
const MIN_TRUSTED_F1 = { article: 0.68, other: 0.58 };

const PAYWALL: Warning = {
  code: 'paywall',
  detail:
    'The page is for subscribers, so this may be only its opening. Pass your login in a header, or use another source.',
};

const UNCERTAIN: Warning = {
  code: 'uncertain-content',
  detail:
    "The main content was hard to tell from the rest, so some may be missing and some may not belong. If what you need is not here, pass a query, which searches the dropped text too, or use --all (keep: 'all').",
};

function thinContent({ survey }: Verdict, words: number): Warning | undefined {
  const pageWords = survey.wordsBefore[survey.blocks.length];
  if (words > MAX_THIN_WORDS || words > MAX_THIN_SHARE * pageWords || pageWords < MIN_FULL_PAGE_WORDS) return undefined;
  return {
    code: 'thin-content',
    detail: `Only ${Math.round(words)} of about ${Math.round(pageWords)} visible words were taken for content. Use --all (keep: 'all') for the rest, or --render if scripts add more.`,
  };
}

/** A list or a thread is expected to go on, and an article is not. A pager far from the text pages something else. */
function nextPage({ survey, kept, pageType }: Verdict): Warning | undefined {
  const next = pageType === 'article' ? survey.nextPage() : undefined;
  if (!next || next.length > MAX_URL_CHARS) return undefined;
  const { document, ranks } = survey;
  const last = kept.lastIndexOf(1);
  const isPager = ({ href, first }: Container): boolean =>
    href !== '' && Math.abs(ranks[first] - last) <= PAGER_REACH && resolveLink(href, document.baseUrl) === next;
  if (!document.containers.some(isPager)) return undefined;
  return { code: 'thin-content', detail: `This is one page of the article. Read on at ${next}` };
}

/** The word F1 that the selection is likely to have against a person's. */
const estimateF1 = (verdict: Verdict, quality: Forest): number =>
  scoreRows(quality, selectionFeatures(verdict), [0])[0];

export function findShortfall(verdict: Verdict, quality: Forest, keepsAll: boolean): Warning | undefined {
  const words = keptWords(verdict);
  const withheld = isPaywalled(verdict, words) ? PAYWALL : nextPage(verdict);
  if (withheld || keepsAll || !verdict.kept.includes(0)) return withheld;
  const trusted = MIN_TRUSTED_F1[verdict.pageType === 'article' ? 'article' : 'other'];
  return thinContent(verdict, words) ?? (estimateF1(verdict, quality) < trusted ? UNCERTAIN : undefined);
}
