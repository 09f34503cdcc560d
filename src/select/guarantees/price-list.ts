// A page that calls itself a price list keeps its prices and their headings, whatever type it is taken for.
import { CHROME, CONTROLS } from '../../model/landmarks.ts';
import { isPriceAt, isWithin, linkShare } from '../../model/structure.ts';
import type { Verdict } from '../verdict.ts';

const MIN_SCORE = 0.1;

export function keepListedPrices({ survey, kept, scores }: Verdict): void {
  if (!survey.isPricingPage()) return;
  const { blocks, judged, sections } = survey;
  for (const at of judged) {
    if (kept[at] || !isPriceAt(survey, at) || scores[at] < MIN_SCORE || linkShare(survey, at) > 0) continue;
    if (isWithin(survey, blocks[at], CHROME | CONTROLS)) continue;
    kept[at] = 1;
    const heading = sections.headings[at];
    if (heading >= 0 && scores[heading] >= MIN_SCORE) kept[heading] = 1;
  }
}
