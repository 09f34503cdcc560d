// Whether a short headline, or the end of the address, says that a page is there to list prices.
import { PRICING_PAGE } from '../lang/plans.ts';
import type { PageElements } from './element-tree.ts';

const MAX_HEADLINE_WORDS = 4;

export function isPricingPage({ document, blocks, words }: PageElements, headline: number): boolean {
  const step = /\/([a-z]+)(?:\.\w+)?\/?(?:\?|$)/i.exec(document.url ?? '')?.[1] ?? '';
  return (
    PRICING_PAGE.test(step) ||
    (headline >= 0 && words[headline] <= MAX_HEADLINE_WORDS && PRICING_PAGE.test(blocks[headline].text))
  );
}
