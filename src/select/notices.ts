// Warnings that stand beside a result. A good page gets none.

import { countWords } from '../lang/script.ts';
import { blockId, isMostlyLink } from '../model/blocks.ts';
import type { Block, Container } from '../model/document.ts';
import type { Warning } from '../model/warnings.ts';
import { findShortfall } from './shortfall.ts';
import { CHROME, isWithin, type Verdict } from './verdict.ts';

const MIN_HIDDEN_WORDS = 5;
/** Hidden parts of a site's machinery, which speak to a visitor only after some action. */
const MACHINERY =
  /(?<![a-z])(?:nav|footer|modal|pop-?up|dialog|tooltip|popover|overlay|drawer|dropdown|menu|error|success|alert|message|form|cart|cookie|consent|newsletter|subscri\w+|login|loading|share|video|player|caption|template|lightbox|slider|actions)s?(?![a-z])/i;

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
  if (wrapper.hiding === 'noscript' || wrapper.inputs > 0) return true;
  const names = [wrapper, wrapper.parent, wrapper.parent?.parent].map(
    (element) => element && `${element.tag} ${element.className} ${element.id} ${element.role}`,
  );
  return MACHINERY.test(names.join(' ').replace(/(?<=[a-z])(?=[A-Z])/g, ' '));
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
    if (
      visible[block.index] ||
      !block.hiddenBy ||
      !block.text ||
      next <= survey.headline ||
      !(kept[next] || kept[next - 1])
    )
      return false;
    return (
      !isMostlyLink(block) &&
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

export function findNotices(verdict: Verdict, visible: Uint8Array, keepsAll: boolean): Warning[] {
  const shortfall = findShortfall(verdict, keepsAll);
  return [...(shortfall ? [shortfall] : []), ...hiddenTextWarnings(hiddenInContent(verdict, visible))];
}
