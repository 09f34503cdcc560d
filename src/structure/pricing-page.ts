// Whether a short headline (or else the title), or the end of the address, says that a page is there to list prices.
import { PRICING_PAGE } from '../lang/plans.ts';
import { countWords } from '../lang/script.ts';
import type { RecordPage } from './records/record-page.ts';

const MAX_TITLE_WORDS = 4;

export function isPricingPage({ document, blocks, headline, titles }: RecordPage): boolean {
  const step = /\/([a-z]+)(?:\.\w+)?\/?(?:\?|$)/i.exec(document.url ?? '')?.[1] ?? '';
  return [step, blocks[headline]?.text ?? titles[0]?.parts[0] ?? ''].some(
    (name) => PRICING_PAGE.test(name) && countWords(name) <= MAX_TITLE_WORDS,
  );
}
