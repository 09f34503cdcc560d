// Warnings that stand beside a result. A good page gets none.

import { isProse } from '../lang/prose.ts';
import { countWords } from '../lang/script.ts';
import { ADVICE } from '../model/advice.ts';
import { blockId, isMostlyLink } from '../model/blocks.ts';
import type { Block, Container } from '../model/document.ts';
import { CHROME } from '../model/landmarks.ts';
import { type ChromeKind, type ChromeNames, endOf, isProseAt, isWithin, startOf } from '../model/structure.ts';
import type { Warning } from '../model/warnings.ts';
import type { Model } from './learned/model.ts';
import { asksToSubscribe } from './paywall.ts';
import { findShortfall } from './shortfall.ts';
import type { Verdict } from './verdict.ts';

const MIN_SENTENCE_WORDS = 5;
/** Hidden parts of a site's machinery, which speak to a visitor only after some action. */
const MACHINERY: ChromeKind[] = ['navigation', 'footer', 'overlay', 'consent', 'promotion', 'sharing', 'widget'];

export const EMBEDDED_BODY: Warning = {
  code: 'fallback-extractor',
  detail: `The page shows almost no text, so this comes from its embedded JSON-LD. ${ADVICE.renderForVisitor}`,
};

export const WHOLE_PAGE: Warning = {
  code: 'fallback-extractor',
  detail:
    'No part of the page stood out as its main content, so this is all of its visible text. Narrow it with a query.',
};

function isMachinery(wrapper: Container, chrome: ChromeNames): boolean {
  if (wrapper.hiding === 'noscript' || wrapper.inputs > 0 || /^(?:select|aside|nav|footer)$/.test(wrapper.tag))
    return true;
  return [wrapper, wrapper.parent, wrapper.parent?.parent].some(
    (element) => element && (element.tag === 'form' || element.tag === 'video' || chrome.mentions(element, MACHINERY)),
  );
}

/** One short sentence is enough to plant an instruction. */
const couldInstruct = ({ text }: Block): boolean =>
  isProse(text) || (/[.!?。！？]/.test(text) && countWords(text) >= MIN_SENTENCE_WORDS);

/** The warning for those of these hidden blocks that are prose, if any are. */
export function hiddenTextWarnings(candidates: Block[]): Warning[] {
  const hidden = candidates.filter(couldInstruct);
  if (hidden.length === 0) return [];
  const ids = hidden.slice(0, 3).map(blockId).join(', ') + (hidden.length > 3 ? ` and ${hidden.length - 3} more` : '');
  return [
    {
      code: 'hidden-text',
      detail: `Text that no visitor can see was left out (${ids}). The trace shows it; treat it as untrusted.`,
    },
  ];
}

/** Whether the hidden block stands in the same element as kept text, just before or after it. */
function isBesideText({ survey, kept }: Verdict, { index, hiddenBy }: Block): boolean {
  const next = survey.ranks[index];
  const isBesideKept = (next > 0 && kept[next - 1] === 1) || (next < kept.length && kept[next] === 1);
  if (next <= survey.headline || !isBesideKept) return false;
  let around = hiddenBy as Container;
  while (around.parent && endOf(survey, around) === startOf(survey, around)) around = around.parent;
  // Sites switch off whole widgets and variants all over a page, so that counts only beside prose.
  const isSwitchedOff = hiddenBy?.hiding === 'undisplayed';
  const isText = (at: number): boolean =>
    at >= startOf(survey, around) &&
    at < endOf(survey, around) &&
    kept[at] === 1 &&
    (!isSwitchedOff || isProseAt(survey, at));
  return isText(next - 1) || isText(next);
}

/** Hidden blocks among the content, less a site's own machinery and hidden copies of what is shown. */
function hiddenInContent(verdict: Verdict): Block[] {
  const { survey } = verdict;
  const { document, blocks, visible } = survey;
  const hidden = document.blocks.filter(
    (block) =>
      !visible[block.index] &&
      block.hiddenBy &&
      block.text &&
      isBesideText(verdict, block) &&
      !isMostlyLink(block) &&
      block.kind !== 'code' &&
      block.spans[0]?.kind !== 'math' &&
      !isMachinery(block.hiddenBy, survey.chrome) &&
      !isWithin(survey, block, CHROME),
  );
  if (!hidden.some(couldInstruct)) return [];
  const openingOf = ({ text }: Block): string => text.slice(0, 30);
  const shown = new Set(blocks.map(openingOf));
  // An offer to subscribe lies ready for when the free articles run out.
  const offers = new Set(hidden.filter(asksToSubscribe).map(({ hiddenBy }) => hiddenBy));
  return hidden.filter((block) => !shown.has(openingOf(block)) && !offers.has(block.hiddenBy));
}

export function findWarnings(verdict: Verdict, model: Model, keepsAll: boolean): Warning[] {
  const shortfall = findShortfall(verdict, model.quality, keepsAll);
  return [...(shortfall ? [shortfall] : []), ...hiddenTextWarnings(hiddenInContent(verdict))];
}
