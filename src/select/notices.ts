// Warnings that stand beside a result. A good page gets none.
import { blockId } from '../model/blocks.ts';
import type { Block, Container } from '../model/document.ts';
import { nodesOf } from '../model/linked-data.ts';
import type { Warning } from '../model/warnings.ts';
import { countWords } from '../text/script.ts';
import { CHROME, isWithin, keptWords, type Verdict } from './verdict.ts';

const MIN_HIDDEN_WORDS = 5;
/** A paywalled article that is longer than this was served whole. */
const MAX_TEASER_WORDS = 300;
const MAX_THIN_WORDS = 40;

const PAYWALL_TEXT =
  /(?:subscribe|sign in|log in|register|become a member)[^.]{0,40} to (?:continue|keep|read|unlock)|(?:article|story|post|content) is (?:only |exclusively )?(?:for|available to|reserved for) (?:paid |paying )?(?:subscribers|members)|already a (?:paid )?subscriber|有料(?:会員|記事)|会員限定|残り\s?[\d,]+\s?文字|réservée? aux abonnés|weiterlesen mit|nur für abonnenten|exclusivo para suscriptores|только (?:для )?подписчик/i;
const PAYWALL_NAME = /(?<!no[-_]?|not[-_]?)(?:paywall|regwall)/i;
/** Hidden parts of a site's machinery, which speak to a visitor only after some action. */
const MACHINERY =
  /modal|popup|pop-up|dialog|tooltip|popover|overlay|drawer|dropdown|menu|error|success|alert|message|form|cart|cookie|consent|newsletter|subscri|login|loading|share|video|player|caption|template|lightbox|slider|actions/i;

export const EMBEDDED_BODY: Warning = {
  code: 'fallback-extractor',
  detail:
    'The page shows almost no text, so this comes from its embedded JSON-LD. Use --render (the render option) for what a visitor sees.',
};

export const WHOLE_PAGE: Warning = {
  code: 'fallback-extractor',
  detail:
    'No part of the page stood out as its main content, so this is all of its visible text. Narrow it with a query.',
};

function isMachinery(wrapper: Container): boolean {
  if (wrapper.hiding === 'noscript' || wrapper.tag === 'dialog' || wrapper.role === 'dialog' || wrapper.inputs > 0)
    return true;
  return [wrapper, wrapper.parent].some(
    (element) => element && MACHINERY.test(`${element.tag} ${element.className} ${element.id} ${element.role}`),
  );
}

const readsAsProse = ({ text }: Block): boolean =>
  countWords(text) >= (/[.!?。！？]/.test(text) ? MIN_HIDDEN_WORDS : 2 * MIN_HIDDEN_WORDS);

/** The warning for those of these hidden blocks that are prose, if any are. */
export function hiddenTextWarnings(candidates: Block[]): Warning[] {
  const hidden = candidates.filter(readsAsProse);
  if (hidden.length === 0) return [];
  const ids = hidden.slice(0, 3).map(blockId).join(', ') + (hidden.length > 3 ? ` and ${hidden.length - 3} more` : '');
  return [
    {
      code: 'hidden-text',
      detail: `Text that no visitor can see was left out (${ids}). The trace shows it; treat it as untrusted.`,
    },
  ];
}

/** Hidden blocks among the content, less a site's own machinery and hidden copies of what is shown. */
function hiddenInContent({ survey, kept }: Verdict, visible: Uint8Array): Block[] {
  const { document, ranks, blocks } = survey;
  const hidden = document.blocks.filter((block) => {
    const next = ranks[block.index];
    if (visible[block.index] || !block.hiddenBy || !block.text || !(kept[next] || kept[next - 1])) return false;
    const isLink = block.spans.some((span) => span.kind === 'link' && 2 * (span.end - span.start) > block.text.length);
    return (
      !isLink &&
      block.kind !== 'code' &&
      block.spans[0]?.kind !== 'math' &&
      !isMachinery(block.hiddenBy) &&
      !isWithin(survey, block, CHROME)
    );
  });
  const openingOf = ({ text }: Block): string => text.slice(0, 30);
  const shown = new Set(hidden.length > 0 ? blocks.map(openingOf) : []);
  return hidden.filter((block) => !shown.has(openingOf(block)));
}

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
  if (!isShown && !(isDeclared && words < MAX_TEASER_WORDS / 2)) return undefined;
  return {
    code: 'paywall',
    detail:
      'The page is for subscribers, so this may be only its opening. Pass your login in a header, or use another source.',
  };
}

function thinContent({ survey }: Verdict, words: number): Warning | undefined {
  const pageWords = survey.wordsBefore[survey.blocks.length];
  const share = words / pageWords;
  if (share > 0.35 || (words > MAX_THIN_WORDS && (share > 0.05 || words > 4 * MAX_THIN_WORDS))) return undefined;
  return {
    code: 'thin-content',
    detail: `Only ${Math.round(words)} of about ${Math.round(pageWords)} visible words were taken for content. Use --all (keep: 'all') for the rest, or --render if scripts add more.`,
  };
}

export function findNotices(verdict: Verdict, visible: Uint8Array, keepsAll: boolean): Warning[] {
  const words = keptWords(verdict);
  const shortfall = paywall(verdict, words) ?? (keepsAll ? undefined : thinContent(verdict, words));
  return [...(shortfall ? [shortfall] : []), ...hiddenTextWarnings(hiddenInContent(verdict, visible))];
}
